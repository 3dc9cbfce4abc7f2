-- The label model has four classes. Its cache is emptied, and the game fills it again when it starts.
DELETE FROM reliabilities;
DROP TABLE crowds;
CREATE TABLE crowds (
    kind TEXT PRIMARY KEY,
    shares TEXT,  -- of the classes, as JSON; null before the first fit
    rule TEXT NOT NULL,  -- the stopping rule by which the items were labelled; with another, a refit is due
    arrival INTEGER NOT NULL  -- the last judgment that it was fitted to
) WITHOUT ROWID;
INSERT INTO crowds
SELECT DISTINCT kind, NULL, '', 0 FROM items WHERE kind != 'bare' AND id IN (SELECT item FROM judgments);

-- `answer` is the likeliest of true, false and nonsense.
ALTER TABLE labels ADD COLUMN settled TEXT;  -- the class, or with three buttons the answer, once it is sure
ALTER TABLE labels ADD COLUMN firm INTEGER NOT NULL DEFAULT 0;  -- so sure that it can serve as gold
UPDATE labels SET open = 1 WHERE kind = 'pair';
