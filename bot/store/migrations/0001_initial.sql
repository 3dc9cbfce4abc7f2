-- Times are seconds since 1970, UTC. Integer ids are local and never reused, so a stale button cannot
-- name a new row. What identifies a row across databases is a random `id` or a content `key`.

CREATE TABLE players (
    id TEXT PRIMARY KEY,  -- random, so it serves as the pseudonym in exports
    language TEXT NOT NULL,
    points INTEGER NOT NULL DEFAULT 0,  -- the sum of the ledger, kept by its trigger
    created_at REAL NOT NULL,
    consented_at REAL,
    banned_at REAL,
    unbanned_at REAL,  -- in a merge, the later of a ban and its reversal wins
    alias TEXT,  -- shown on leaderboards; never exported
    alias_key TEXT,  -- the alias without what the eye overlooks, so that nobody takes a look-alike
    streak INTEGER NOT NULL DEFAULT 0,  -- days in a row with a closed case, up to `last_day`
    last_day INTEGER NOT NULL DEFAULT 0,  -- days since 1970
    heard INTEGER NOT NULL DEFAULT 0  -- the last ledger row of which the player was told
);
CREATE INDEX players_by_points ON players (points);
CREATE INDEX players_by_alias ON players (alias_key) WHERE alias_key IS NOT NULL;
CREATE INDEX banned_players ON players (id) WHERE banned_at IS NOT NULL;

-- All that is left of a forgotten player. It wins every merge.
CREATE TABLE tombstones (
    player TEXT PRIMARY KEY,
    forgotten_at REAL NOT NULL
) WITHOUT ROWID;

CREATE TABLE badges (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    badge TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (player, badge)
) WITHOUT ROWID;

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
    origin TEXT NOT NULL,  -- see origins.py
    author TEXT REFERENCES players ON DELETE CASCADE,
    licence TEXT NOT NULL,
    source TEXT NOT NULL DEFAULT '',  -- where an imported story comes from
    -- private by its author's wish; held by the filter until the operator decides; removed by the operator
    visibility TEXT NOT NULL DEFAULT 'public' CHECK (visibility IN ('public', 'private', 'held', 'removed')),
    visibility_at REAL,  -- when that last changed; in a merge, the later change wins
    decided_at REAL,  -- the operator's last decision, which answers all reports before it
    shared_from REAL NOT NULL DEFAULT 0,  -- until then its author may still mend or hide it, so nobody gets it
    pack TEXT,  -- the version of the pack that read it; null until one has
    openings INTEGER NOT NULL DEFAULT 0,  -- how often it was opened as a case
    created_at REAL NOT NULL
);
CREATE INDEX texts_by_author ON texts (author);
CREATE INDEX texts_by_openings ON texts (language, openings);

CREATE TABLE reports (
    text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
    player TEXT REFERENCES players ON DELETE SET NULL,
    item INTEGER REFERENCES items ON DELETE SET NULL,  -- the question that was on the screen
    at REAL NOT NULL,
    UNIQUE (text, player)
);

CREATE TABLE cases_of_the_day (
    language TEXT NOT NULL,
    day INTEGER NOT NULL,
    text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
    PRIMARY KEY (language, day)
) WITHOUT ROWID;
CREATE INDEX days_by_text ON cases_of_the_day (text);

-- One question, of any kind of case.
CREATE TABLE items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,  -- a hash of the kind, the text's key and the normalised question
    kind TEXT NOT NULL,
    language TEXT NOT NULL,
    text INTEGER REFERENCES texts ON DELETE CASCADE,
    payload TEXT NOT NULL CHECK (json_valid(payload)),  -- its kind's model in bot/corpus validates it
    origin TEXT NOT NULL,  -- see origins.py
    author TEXT REFERENCES players ON DELETE CASCADE,  -- whose words it holds, even as a copy
    parent INTEGER REFERENCES items ON DELETE SET NULL,
    gold TEXT,  -- the known answer of a control or practice question
    stamp TEXT,  -- the study that made it, with the versions and settings of the time
    fixed_votes INTEGER,  -- it was drawn, at its first vote, to get this many whatever they say
    trial_votes INTEGER,  -- the trial of a taught rule keeps it open until it has this many
    created_at REAL NOT NULL
);
-- With `kind` in these two as well, the planner never prefers to read all the items of a kind.
CREATE INDEX items_by_text ON items (text, kind, language);
CREATE INDEX items_by_parent ON items (parent, kind) WHERE parent IS NOT NULL;
CREATE INDEX items_by_kind ON items (kind, language);
CREATE INDEX items_by_author ON items (author) WHERE author IS NOT NULL;
CREATE INDEX gold_items ON items (language, kind) WHERE gold IS NOT NULL;

-- An item was shown to a player. Only then may they answer it.
CREATE TABLE questions (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    asked_at REAL NOT NULL,
    skipped_at REAL,
    spoilt INTEGER NOT NULL DEFAULT 0,  -- the player has seen its votes or its label
    PRIMARY KEY (player, item)
) WITHOUT ROWID;
CREATE INDEX questions_by_item ON questions (item);

CREATE TABLE judgments (
    id TEXT PRIMARY KEY,  -- random
    item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    answer TEXT NOT NULL,
    detail TEXT,  -- the answer to one further question: for a false pair, impossible or unknown
    stamp TEXT,  -- as on an item
    asked_at REAL,  -- imported votes may not say
    answered_at REAL NOT NULL,
    revealed_at REAL,  -- when the player learnt how others voted, or what was meant; it ends the undo
    retracted_at REAL
);
CREATE UNIQUE INDEX one_live_judgment ON judgments (item, player) WHERE retracted_at IS NULL;
CREATE INDEX judgments_by_item ON judgments (item);
CREATE INDEX judgments_by_player ON judgments (player, revealed_at);

-- Labels, agreement and tallies are all computed from this view and those below.
CREATE VIEW counted_judgments AS
SELECT rowid AS arrival, * FROM judgments
WHERE retracted_at IS NULL AND player NOT IN (SELECT id FROM players WHERE banned_at IS NOT NULL);

CREATE VIEW open_reports AS
SELECT reports.* FROM reports JOIN texts ON texts.id = reports.text
WHERE reports.at > coalesce(texts.decided_at, 0)
    AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = reports.player AND banned_at IS NOT NULL);

-- The texts that other players and the public may see.
CREATE VIEW public_texts AS
SELECT * FROM texts AS t
WHERE visibility = 'public'
    AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = t.author AND banned_at IS NOT NULL)
    AND NOT EXISTS (SELECT 1 FROM open_reports WHERE open_reports.text = t.id);

-- The items that no banned player wrote, or wrote the text of.
CREATE VIEW counted_items AS
SELECT * FROM items AS i
WHERE NOT EXISTS (SELECT 1 FROM players WHERE players.id = i.author AND banned_at IS NOT NULL)
    AND NOT EXISTS (
        SELECT 1 FROM texts JOIN players ON players.id = texts.author
        WHERE texts.id = i.text AND banned_at IS NOT NULL);

-- Rows are only added: points are taken back by a negative row.
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    points INTEGER NOT NULL,
    reason TEXT NOT NULL,
    judgment TEXT REFERENCES judgments ON DELETE SET NULL,
    text INTEGER REFERENCES texts ON DELETE SET NULL,
    item INTEGER REFERENCES items ON DELETE SET NULL,
    at REAL NOT NULL
);
CREATE INDEX ledger_by_player ON ledger (player, reason);
CREATE INDEX ledger_by_judgment ON ledger (judgment) WHERE judgment IS NOT NULL;
CREATE INDEX ledger_by_item ON ledger (item) WHERE item IS NOT NULL;
CREATE INDEX ledger_by_text ON ledger (text) WHERE text IS NOT NULL;

-- The sums of the ledger by week, for the leaderboard.
CREATE TABLE weeks (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    monday INTEGER NOT NULL,  -- days since 1970
    points INTEGER NOT NULL,
    PRIMARY KEY (player, monday)
) WITHOUT ROWID;
CREATE INDEX weeks_by_points ON weeks (monday, points);

CREATE TRIGGER ledger_keeps_the_total AFTER INSERT ON ledger BEGIN
    UPDATE players SET points = points + new.points WHERE id = new.player;
    INSERT INTO weeks VALUES (new.player, (CAST(new.at AS INTEGER) / 86400 + 3) / 7 * 7 - 3, new.points)
    ON CONFLICT DO UPDATE SET points = points + excluded.points;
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

-- The next three tables are the game's cache of the label model, for routing. It refits them by itself
-- when votes have come from elsewhere, so an import or a merge leaves them alone.
CREATE TABLE crowds (
    kind TEXT PRIMARY KEY,
    shares TEXT NOT NULL,  -- JSON, as are `typical` and `record`
    typical TEXT NOT NULL,
    arrival INTEGER NOT NULL  -- the last judgment that it was fitted to
) WITHOUT ROWID;

CREATE TABLE reliabilities (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (player, kind)
) WITHOUT ROWID;

CREATE TABLE labels (
    item INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE,
    kind TEXT NOT NULL,
    language TEXT NOT NULL,
    answer TEXT,
    votes INTEGER NOT NULL,
    open INTEGER NOT NULL,  -- it wants more votes
    place REAL NOT NULL,  -- among open items, the lowest gets the next vote
    lent_until REAL NOT NULL DEFAULT 0  -- it is in a player's case, so others are asked something else
);
CREATE INDEX open_labels ON labels (kind, language, place) WHERE open;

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
    player TEXT REFERENCES players ON DELETE CASCADE,  -- null for someone of whom nothing is kept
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

-- The round that a group is playing.
CREATE TABLE rounds (
    frontend TEXT NOT NULL,
    chat TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (frontend, chat)
) WITHOUT ROWID;
CREATE INDEX dialogues_by_chat ON dialogues (frontend, chat);

-- What a front end calls a picture that it has already sent.
CREATE TABLE uploads (
    key TEXT PRIMARY KEY,
    handle TEXT NOT NULL
) WITHOUT ROWID;

-- The tables from here to `expired` serve studies.
CREATE TABLE studies (
    name TEXT PRIMARY KEY,
    retention_days INTEGER  -- as last configured, so that it holds in a merge and a restore too
) WITHOUT ROWID;

-- Each consent text that anyone has accepted. It cannot change under its version.
CREATE TABLE terms (
    study TEXT NOT NULL,
    version TEXT NOT NULL,
    language TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (study, version, language)
) WITHOUT ROWID;

CREATE TABLE consents (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    study TEXT NOT NULL,
    version TEXT NOT NULL,
    language TEXT NOT NULL,
    accepted_at REAL NOT NULL,
    PRIMARY KEY (player, study, version)
) WITHOUT ROWID;

-- A personal code, and whoever has used it. Never exported with the corpus.
CREATE TABLE places (
    id TEXT PRIMARY KEY,  -- random
    code TEXT NOT NULL UNIQUE,
    completion_code TEXT NOT NULL,  -- random too
    study TEXT NOT NULL,
    cohort TEXT NOT NULL,
    quota INTEGER NOT NULL,
    deadline REAL,
    set_at REAL NOT NULL,  -- when those two were last set; in a merge, the later wins
    player TEXT REFERENCES players ON DELETE SET NULL,
    joined_at REAL,
    active_at REAL NOT NULL,  -- the invitation, the joining or the last vote
    votes INTEGER NOT NULL DEFAULT 0,  -- the work that counts; it outlasts /forget, as a receipt
    completed_at REAL,
    withdrawn INTEGER NOT NULL DEFAULT 0,  -- by /forget
    banned INTEGER NOT NULL DEFAULT 0,  -- at that moment, which the receipt must not hide
    of_age INTEGER NOT NULL DEFAULT 0,  -- the age that they confirmed having reached
    native_language TEXT  -- empty if they would not say
) WITHOUT ROWID;
CREATE INDEX places_by_player ON places (player, study) WHERE player IS NOT NULL;

-- A participant's votes as work done, which stays done when a story's author erases the story.
CREATE TABLE work (
    place TEXT NOT NULL REFERENCES places ON DELETE CASCADE,
    judgment TEXT NOT NULL,
    counts INTEGER NOT NULL,  -- towards the quota
    asked_at REAL NOT NULL,
    answered_at REAL NOT NULL,
    PRIMARY KEY (place, judgment)
) WITHOUT ROWID;

-- Only those who have asked for reminders have a row.
CREATE TABLE reminders (
    place TEXT PRIMARY KEY REFERENCES places ON DELETE CASCADE,
    frontend TEXT NOT NULL,
    chat TEXT NOT NULL,
    at REAL NOT NULL,  -- the last reminder, or the request
    unanswered INTEGER NOT NULL DEFAULT 0  -- sent since the last vote
) WITHOUT ROWID;

-- Wrong codes. A bucket is a few bits of an account's hash, which name nobody.
CREATE TABLE guesses (
    bucket INTEGER PRIMARY KEY,
    wrong INTEGER NOT NULL,
    since REAL NOT NULL
);

-- The ids of players and places whose retention period is over. Like a tombstone, it wins every merge.
CREATE TABLE expired (
    id TEXT PRIMARY KEY
) WITHOUT ROWID;

-- What players teach: predicates for the recogniser, rules in plain words, and verb rules for the generator.
CREATE TABLE rules (
    id TEXT PRIMARY KEY,  -- a hash of the next five columns
    language TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('predicate', 'words', 'verb')),
    author TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    text TEXT NOT NULL,  -- a canonical expression, the player's own words, or a verb frame
    label TEXT NOT NULL,  -- where its author says that it points
    wording TEXT NOT NULL,  -- how it reads in the players' language
    verdict TEXT NOT NULL DEFAULT '',  -- of a predicate's last test on the held-out pairs
    weights TEXT,  -- of an accepted predicate, as JSON: a cache of the last lesson's fit
    paid_uses INTEGER NOT NULL DEFAULT 0,
    taught_at REAL NOT NULL,
    tried_at REAL NOT NULL,
    accepted_at REAL,  -- it passed its test, was formalised, or was first confirmed by votes
    retired_at REAL  -- by the operator, for good
);
CREATE INDEX rules_by_author ON rules (author);
CREATE INDEX rules_by_kind ON rules (language, kind);

-- A story with none of a verb rule's forms cannot set it off.
CREATE TABLE rule_forms (
    form TEXT NOT NULL,  -- without capitals and accents
    rule TEXT NOT NULL REFERENCES rules ON DELETE CASCADE,
    PRIMARY KEY (form, rule)
) WITHOUT ROWID;
CREATE INDEX forms_by_rule ON rule_forms (rule);
