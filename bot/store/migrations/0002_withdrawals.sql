-- All that hides or erases something. Two sets of these rows unite without a clock: a row is never
-- forgotten, and a reversal lifts only the rows that it has seen. withdrawals.py explains the kinds.
-- `texts.visibility` and `players.banned_at` are caches of this table.
CREATE TABLE withdrawals (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    subject TEXT,  -- the key of a text or an item, or the id of a player or a place
    player TEXT,  -- who withdrew or reported it
    item TEXT,  -- of a report: the key of the question that was on the screen
    account TEXT,  -- of a ban or an open report: a keyed hash, by which it outlasts /forget
    at REAL NOT NULL,  -- only ever shown
    lifted INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;
CREATE INDEX withdrawals_by_subject ON withdrawals (subject, kind, lifted);
CREATE INDEX withdrawals_by_kind ON withdrawals (kind, lifted, account);

-- These ids are the same in every copy of a database, so that an old backup brings nothing new.
INSERT INTO withdrawals (id, kind, subject, at)
SELECT 'forgotten:' || player, 'forgotten', player, forgotten_at FROM tombstones
UNION ALL SELECT 'expired:' || id, 'expired', id, 0 FROM expired
UNION ALL SELECT printf('banned:%s:%.6f', id, banned_at), 'banned', id, banned_at
    FROM players WHERE banned_at IS NOT NULL;

-- Personal stories were shared without a question. They wait for the operator, unless already approved.
UPDATE texts SET visibility = 'held', visibility_at = NULL
WHERE iif(visibility = 'public' AND origin = 'player' AND author NOT NULL AND decided_at IS NULL,
    is_personal(language, premise), 0);

INSERT INTO withdrawals (id, kind, subject, player, at)
SELECT printf('%s:%s:%.6f', visibility, key, visibility_at), visibility, key,
    iif(visibility = 'private', author, NULL), coalesce(visibility_at, created_at)
FROM texts WHERE visibility != 'public';

INSERT OR IGNORE INTO withdrawals (id, kind, subject, player, item, at, lifted)
SELECT printf('reported:%s:%s:%.6f', key, player, at), 'reported', key, player,
    (SELECT key FROM items WHERE id = item), at, at <= coalesce(decided_at, 0)
FROM reports JOIN texts ON texts.id = reports.text;

DROP VIEW public_texts;  -- it comes back in 0010, which adds the last of its columns
DROP VIEW open_reports;
DROP TABLE reports;
DROP TABLE tombstones;
DROP TABLE expired;
ALTER TABLE players DROP COLUMN unbanned_at;
ALTER TABLE texts DROP COLUMN decided_at;
ALTER TABLE texts DROP COLUMN visibility_at;
ALTER TABLE texts DROP COLUMN shared_from;

CREATE VIEW tombstones AS SELECT subject AS player FROM withdrawals WHERE kind = 'forgotten';

CREATE VIEW expired AS SELECT subject AS id FROM withdrawals WHERE kind = 'expired';

CREATE VIEW erased AS SELECT subject AS key FROM withdrawals WHERE kind = 'erased';

-- Of a text's rows, the one with the lowest rank gives its visibility.
CREATE VIEW hidings AS
SELECT subject AS key, iif(kind IN ('removed', 'held'), kind, 'private') AS visibility,
    (kind = 'held') - (kind = 'removed') AS rank
FROM withdrawals WHERE +kind IN ('private', 'edited', 'held', 'removed') AND NOT lifted;

-- However a withdrawn story comes back, it is hidden from the start.
CREATE TRIGGER texts_stay_withdrawn AFTER INSERT ON texts
WHEN EXISTS (SELECT 1 FROM hidings WHERE key = new.key) BEGIN
    UPDATE texts SET visibility = (SELECT visibility FROM hidings WHERE key = new.key ORDER BY rank)
    WHERE id = new.id;
END;

-- A banned player's reports lapse, even those made before a /forget.
CREATE VIEW open_reports AS
SELECT texts.id AS text, r.player, r.item, r.account FROM withdrawals AS r JOIN texts ON key = r.subject
WHERE r.kind = 'reported' AND r.lifted = 0
    AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = r.player AND banned_at IS NOT NULL)
    AND NOT EXISTS (SELECT 1 FROM withdrawals WHERE kind = 'banned' AND lifted = 0 AND account = r.account);

-- A story that two players told independently: in two databases, or before it was shared. It stays while one
-- of them does.
CREATE TABLE tellings (
    text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    typed TEXT NOT NULL,
    origin TEXT NOT NULL,
    licence TEXT NOT NULL,
    created_at REAL NOT NULL,
    PRIMARY KEY (text, player)
) WITHOUT ROWID;
CREATE INDEX tellings_by_player ON tellings (player);

-- One row.
CREATE TABLE site (
    id TEXT NOT NULL,  -- a database shares it with its backups, even those from before this table
    compacted INTEGER NOT NULL DEFAULT 0  -- how many had been forgotten or expired at the last VACUUM
);
INSERT INTO site (id) SELECT coalesce(CAST(min(created_at) AS TEXT), hex(randomblob(12))) FROM texts;

-- The keys of `withdrawals.account`. The first is this database's, and a merge brings the others.
CREATE TABLE account_keys (key BLOB NOT NULL UNIQUE);
INSERT INTO account_keys VALUES (randomblob(32));

-- An account's other players: it joined on both sides of a merge, or after a backup that was restored.
CREATE TABLE former_players (
    login TEXT NOT NULL,
    player TEXT NOT NULL,  -- who may be only in another file
    noted_at REAL NOT NULL,
    PRIMARY KEY (login, player)
) WITHOUT ROWID;
CREATE INDEX former_players_by_id ON former_players (player);

-- An account in a form that holds across databases. A terminal's name means one person only at one site.
CREATE VIEW logins AS
SELECT frontend || ' ' || account || iif(frontend = 'terminal', ' ' || (SELECT id FROM site), '') AS login,
    player
FROM accounts
UNION ALL SELECT login, player FROM former_players;
