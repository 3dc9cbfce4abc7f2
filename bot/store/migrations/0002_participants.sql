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
