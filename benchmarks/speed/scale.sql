-- Grows the archive to 100,000 players, 250,000 pairs on 31,250 stories, and a million votes of the last
-- ten weeks, with their questions, points and labels. Player 1 has cast 10,000 of them.
CREATE TEMP TABLE numbers AS
WITH RECURSIVE counting(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counting WHERE n < 1000000)
SELECT n FROM counting;

CREATE TEMP TABLE crowd (n INTEGER PRIMARY KEY, player TEXT);
INSERT INTO crowd SELECT n, lower(hex(randomblob(12))) FROM numbers WHERE n <= 100000;
UPDATE crowd SET player = (SELECT player FROM accounts WHERE account = '1001') WHERE n = 1;
INSERT OR IGNORE INTO players (id, language, created_at, consented_at) SELECT player, 'cs', 0, 0 FROM crowd;
UPDATE players SET alias = 'Inspektor ' || rowid, alias_key = 'inspektor ' || rowid WHERE rowid % 5 = 0;
INSERT INTO accounts (frontend, account, player) SELECT 'telegram', 1000000 + n, player FROM crowd WHERE n > 1;
INSERT INTO dialogues (player, frontend, chat, state)
SELECT player, 'telegram', 1000000 + n, (SELECT state FROM dialogues LIMIT 1) FROM crowd WHERE n > 1;
INSERT INTO reliabilities (player, kind, record)
SELECT player, 'pair', '[[[6.1, 0.2, 0.2, 0.2], [0.1, 0.9, 0.1, 0], [0.2, 0.1, 0.7, 0.1], [0.1, 0, 0.2, 1.0]],
    [[], [], 0, 0], [[6, 3, 1], [6, 3, 1], 8.5, 9], 0]' FROM crowd;

CREATE TEMP TABLE models (n INTEGER PRIMARY KEY, payload TEXT, premise TEXT);
INSERT INTO models (payload, premise)
SELECT payload, premise FROM items JOIN texts ON texts.id = items.text WHERE items.origin = 'engine';

INSERT INTO texts (id, key, language, typed, premise, origin, author, licence, pack, openings, created_at)
SELECT 100000 + crowd.n, hex(randomblob(12)), 'cs', premise, premise, 'player', player, 'CC0-1.0', 'any', 4, 0
FROM crowd JOIN models ON models.n = 1 + crowd.n % (SELECT max(n) FROM models) WHERE crowd.n <= 31250;

INSERT INTO items (id, key, kind, language, text, payload, origin, created_at)
SELECT 100000 + numbers.n, lower(hex(randomblob(12))), 'pair', 'cs', 100001 + (numbers.n - 1) / 8, payload, 'engine', 0
FROM numbers JOIN models ON models.n = 1 + numbers.n % (SELECT max(n) FROM models) WHERE numbers.n <= 250000;

-- Four votes a pair; one pair in ten wants more, and one in fifty is disputed.
INSERT INTO labels (item, kind, language, answer, votes, open, place, settled, writer)
SELECT id, kind, language, 'true', 4, text % 10 = 0, 1, iif(text % 10 AND id % 50, 'true', NULL),
    (SELECT author FROM texts WHERE id = items.text)
FROM items WHERE id > 100000;

INSERT INTO judgments (id, item, player, answer, asked_at, answered_at, revealed_at)
SELECT lower(hex(randomblob(12))), 100001 + (vote - 1) / 4, player, iif(vote % 5, 'true', 'false'), at - 4, at, at
FROM (SELECT n AS vote, strftime('%s') - 6 * (1000000 - n) AS at FROM numbers)
CROSS JOIN crowd ON n = iif(vote % 100, 2 + vote * 7919 % 99999, 1);

INSERT OR IGNORE INTO questions (player, item, asked_at) SELECT player, item, asked_at FROM judgments ORDER BY 1, 2;

INSERT INTO ledger (player, points, reason, judgment, at)
SELECT player, 1 + abs(random() % 3), reason, id, answered_at
FROM judgments CROSS JOIN (SELECT 'answer' AS reason UNION ALL SELECT 'agreement');
