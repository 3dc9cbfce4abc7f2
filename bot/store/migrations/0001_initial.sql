-- Times are seconds since 1970, UTC. Integer ids are local and never reused, so a stale button cannot
-- name a new row. What identifies a row across databases is a random `id` or a content `key`.

CREATE TABLE players (
    id TEXT PRIMARY KEY,  -- random, so it serves as the pseudonym in exports
    language TEXT NOT NULL,
    points INTEGER NOT NULL DEFAULT 0,  -- the sum of the ledger, kept by its trigger
    created_at REAL NOT NULL,
    banned_at REAL
);

-- Who a player is to a front end. Never exported.
CREATE TABLE accounts (
    frontend TEXT NOT NULL,
    account TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (frontend, account)
) WITHOUT ROWID;
CREATE INDEX accounts_by_player ON accounts (player);

CREATE TABLE texts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,  -- a hash of the language and the normalised premise
    language TEXT NOT NULL,
    typed TEXT NOT NULL,
    premise TEXT NOT NULL,  -- what players judge; frozen before the first vote
    origin TEXT NOT NULL,  -- player, old-case or import
    author TEXT REFERENCES players ON DELETE CASCADE,
    licence TEXT NOT NULL,
    visibility TEXT NOT NULL DEFAULT 'public' CHECK (visibility IN ('public', 'private', 'held')),
    pack TEXT,  -- the version of the pack that read it; null until one has
    openings INTEGER NOT NULL DEFAULT 0,  -- how often it was opened as a case
    created_at REAL NOT NULL
);
CREATE INDEX texts_by_author ON texts (author);
CREATE INDEX texts_by_need ON texts (language, abs(openings - 1));

-- One question, of any kind of case.
CREATE TABLE items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,  -- a hash of the kind, the text's key and the normalised question
    kind TEXT NOT NULL,
    language TEXT NOT NULL,
    text INTEGER REFERENCES texts ON DELETE CASCADE,
    payload TEXT NOT NULL CHECK (json_valid(payload)),  -- its kind's model in bot/corpus validates it
    origin TEXT NOT NULL,  -- engine, player or import
    author TEXT REFERENCES players ON DELETE CASCADE,
    parent INTEGER REFERENCES items ON DELETE CASCADE,
    gold TEXT,  -- the known answer of a control question
    created_at REAL NOT NULL
);
CREATE INDEX items_by_text ON items (text);
CREATE INDEX items_by_author ON items (author) WHERE author IS NOT NULL;
CREATE INDEX items_by_parent ON items (parent) WHERE parent IS NOT NULL;

-- An item was shown to a player. Only then may they answer it.
CREATE TABLE questions (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    asked_at REAL NOT NULL,
    skipped_at REAL,
    PRIMARY KEY (player, item)
) WITHOUT ROWID;
CREATE INDEX questions_by_item ON questions (item);

CREATE TABLE judgments (
    id TEXT PRIMARY KEY,  -- random
    item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    answer TEXT NOT NULL,
    asked_at REAL,  -- imported votes may not say
    answered_at REAL NOT NULL,
    revealed_at REAL,  -- when the player was told how others voted
    retracted_at REAL
);
CREATE UNIQUE INDEX one_live_judgment ON judgments (item, player) WHERE retracted_at IS NULL;
CREATE INDEX judgments_by_item ON judgments (item);
CREATE INDEX judgments_by_player ON judgments (player, revealed_at);

-- Labels, agreement and tallies are all computed from this view and the next.
CREATE VIEW counted_judgments AS
SELECT judgments.rowid AS arrival, judgments.*
FROM judgments JOIN players ON players.id = judgments.player
WHERE judgments.retracted_at IS NULL AND players.banned_at IS NULL;

-- The texts that other players and the public may see.
CREATE VIEW public_texts AS
SELECT * FROM texts
WHERE visibility = 'public'
    AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = texts.author AND banned_at IS NOT NULL);

-- Rows are only added: points are taken back by a negative row.
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    points INTEGER NOT NULL,
    reason TEXT NOT NULL,
    judgment TEXT REFERENCES judgments ON DELETE SET NULL,
    text INTEGER REFERENCES texts ON DELETE SET NULL,
    at REAL NOT NULL
);
CREATE INDEX ledger_by_player ON ledger (player);
CREATE INDEX ledger_by_judgment ON ledger (judgment) WHERE judgment IS NOT NULL;
CREATE INDEX ledger_by_text ON ledger (text) WHERE text IS NOT NULL;

CREATE TRIGGER ledger_keeps_the_total AFTER INSERT ON ledger BEGIN
    UPDATE players SET points = points + new.points WHERE id = new.player;
END;

-- How the votes went for each transformation and word pair: a cache of counted_judgments.
CREATE TABLE tallies (
    language TEXT NOT NULL,
    key TEXT NOT NULL,
    successes INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    nonsense INTEGER NOT NULL,
    PRIMARY KEY (language, key)
) WITHOUT ROWID;

-- A done event keeps only its id, for a few days, so that a second delivery is recognised.
CREATE TABLE inbox (
    arrival INTEGER PRIMARY KEY,
    frontend TEXT NOT NULL,
    id TEXT NOT NULL,
    account TEXT,
    event TEXT,
    received_at REAL NOT NULL,
    status TEXT NOT NULL DEFAULT 'waiting' CHECK (status IN ('waiting', 'done', 'failed')),
    UNIQUE (frontend, id)
);

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    frontend TEXT NOT NULL,
    chat TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    reply TEXT NOT NULL
);

CREATE TABLE dialogues (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    frontend TEXT NOT NULL,
    chat TEXT NOT NULL,
    state TEXT NOT NULL,
    message TEXT,  -- the front end's id of the message that holds the latest buttons
    PRIMARY KEY (player, frontend, chat)
) WITHOUT ROWID;
