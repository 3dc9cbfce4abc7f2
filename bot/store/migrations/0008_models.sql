-- Whether a player lets their words go to the chat model at this host. A merge leaves these out and a
-- restore deletes them, so that no old yes can outlast a later no. The player is then asked again.
CREATE TABLE permissions (
    player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    host TEXT NOT NULL,
    granted INTEGER NOT NULL,
    at REAL NOT NULL
) WITHOUT ROWID;

CREATE TABLE chat_calls (
    day INTEGER PRIMARY KEY,  -- since 1970
    calls INTEGER NOT NULL
);

-- A cache of what judges have said of settled pairs, from which a long evaluation resumes.
CREATE TABLE predictions (
    item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    judge TEXT NOT NULL,  -- with its version
    chances TEXT NOT NULL CHECK (json_valid(chances)),
    PRIMARY KEY (item, judge)
) WITHOUT ROWID;
