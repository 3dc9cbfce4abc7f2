-- What /stats and /me count, kept by triggers so that no turn reads a whole table. Bans are left to the reader.
CREATE TABLE totals (
    players INTEGER NOT NULL,
    stories INTEGER NOT NULL,  -- told by players
    votes INTEGER NOT NULL,  -- that were not taken back
    judged INTEGER NOT NULL,  -- pairs with a vote
    seconded INTEGER NOT NULL,  -- with a second
    settled INTEGER NOT NULL
);
INSERT INTO totals SELECT
    (SELECT count(*) FROM players),
    (SELECT count(*) FROM texts WHERE origin = 'player'),
    (SELECT count(*) FROM judgments WHERE retracted_at IS NULL),
    total(votes > 0), total(votes > 1), count(settled) FROM labels WHERE kind = 'pair';

ALTER TABLE players ADD COLUMN vote_count INTEGER NOT NULL DEFAULT 0;
UPDATE players SET vote_count = (
    SELECT count(*) FROM judgments WHERE player = players.id AND retracted_at IS NULL);

CREATE TRIGGER a_player_comes AFTER INSERT ON players BEGIN
    UPDATE totals SET players = players + 1;
END;
CREATE TRIGGER a_player_goes AFTER DELETE ON players BEGIN
    UPDATE totals SET players = players - 1;
END;

CREATE TRIGGER a_story_comes AFTER INSERT ON texts WHEN new.origin = 'player' BEGIN
    UPDATE totals SET stories = stories + 1;
END;
CREATE TRIGGER a_story_changes AFTER UPDATE OF origin ON texts BEGIN
    UPDATE totals SET stories = stories + (new.origin = 'player') - (old.origin = 'player');
END;
CREATE TRIGGER a_story_goes AFTER DELETE ON texts WHEN old.origin = 'player' BEGIN
    UPDATE totals SET stories = stories - 1;
END;

CREATE TRIGGER a_vote_comes AFTER INSERT ON judgments WHEN new.retracted_at IS NULL BEGIN
    UPDATE totals SET votes = votes + 1;
    UPDATE players SET vote_count = vote_count + 1 WHERE id = new.player;
END;
CREATE TRIGGER a_vote_changes AFTER UPDATE OF retracted_at, player ON judgments BEGIN
    UPDATE totals SET votes = votes + (new.retracted_at IS NULL) - (old.retracted_at IS NULL);
    UPDATE players SET vote_count = vote_count + (new.retracted_at IS NULL) WHERE id = new.player;
    UPDATE players SET vote_count = vote_count - (old.retracted_at IS NULL) WHERE id = old.player;
END;
CREATE TRIGGER a_vote_goes AFTER DELETE ON judgments WHEN old.retracted_at IS NULL BEGIN
    UPDATE totals SET votes = votes - 1;
    UPDATE players SET vote_count = vote_count - 1 WHERE id = old.player;
END;

CREATE TRIGGER a_label_comes AFTER INSERT ON labels WHEN new.kind = 'pair' BEGIN
    UPDATE totals SET judged = judged + (new.votes > 0), seconded = seconded + (new.votes > 1),
        settled = settled + (new.settled NOT NULL);
END;
CREATE TRIGGER a_label_changes AFTER UPDATE OF votes, settled ON labels WHEN new.kind = 'pair' BEGIN
    UPDATE totals SET judged = judged + (new.votes > 0) - (old.votes > 0),
        seconded = seconded + (new.votes > 1) - (old.votes > 1),
        settled = settled + (new.settled NOT NULL) - (old.settled NOT NULL);
END;
CREATE TRIGGER a_label_goes AFTER DELETE ON labels WHEN old.kind = 'pair' BEGIN
    UPDATE totals SET judged = judged - (old.votes > 0), seconded = seconded - (old.votes > 1),
        settled = settled - (old.settled NOT NULL);
END;

-- The share of an unsettled item's votes that are against its commonest answer.
ALTER TABLE labels ADD COLUMN dissent REAL NOT NULL DEFAULT 0;
UPDATE labels SET dissent = coalesce(1 - (
    SELECT count(*) FROM counted_judgments WHERE item = labels.item
    GROUP BY coalesce(detail, answer) ORDER BY 1 DESC) * 1.0 / votes, 0)
WHERE kind = 'pair' AND settled IS NULL;
-- With the kind first, SQLite would compile each query that has `kind = ?` afresh every time it is run.
CREATE INDEX disputed_labels ON labels (open, dissent DESC)
WHERE settled IS NULL AND votes > 1 AND (NOT open OR dissent > 0.34) AND kind = 'pair';

CREATE INDEX held_texts ON texts (id) WHERE visibility = 'held';
CREATE INDEX voters_in_blocs ON reliabilities (kind) WHERE json_extract(record, '$[3]') > 0;
