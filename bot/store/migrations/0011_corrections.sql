-- What a mended story said before, oldest first, as JSON. Its key is that of the first.
ALTER TABLE texts ADD COLUMN earlier_premises TEXT;
CREATE INDEX mended_texts ON texts (id) WHERE earlier_premises IS NOT NULL;

-- A known answer as the operator corrected it.
CREATE TABLE gold_corrections (
    item INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE,
    answer TEXT NOT NULL,
    revision INTEGER NOT NULL  -- in a merge, the higher wins
);

CREATE TRIGGER a_correction_sets_gold AFTER INSERT ON gold_corrections BEGIN
    UPDATE items SET gold = new.answer WHERE id = new.item AND gold IS NOT NULL;
END;

CREATE TRIGGER a_later_correction_sets_gold AFTER UPDATE ON gold_corrections BEGIN
    UPDATE items SET gold = new.answer WHERE id = new.item AND gold IS NOT NULL;
END;

-- No pack, file or merge puts the wrong answer back.
CREATE TRIGGER gold_stays_corrected AFTER UPDATE OF gold ON items
WHEN new.gold != (SELECT answer FROM gold_corrections WHERE item = new.id) BEGIN
    UPDATE items SET gold = (SELECT answer FROM gold_corrections WHERE item = new.id) WHERE id = new.id;
END;
