-- The share of a story's pairs on which the judge disputes their source. Of the prepared stories of one
-- priority, those with the highest are begun first.
ALTER TABLE unstarted ADD COLUMN disputed REAL NOT NULL DEFAULT 0;
DROP INDEX unstarted_in_order;
CREATE INDEX unstarted_in_order ON unstarted (language, priority DESC, disputed DESC);

DROP TRIGGER stock_is_unstarted;
CREATE TRIGGER stock_is_unstarted AFTER INSERT ON items
WHEN new.kind = 'pair' AND (new.origin IN ('import', 'gold') OR EXISTS (
    SELECT 1 FROM texts WHERE id = new.text AND origin IN ('import', 'edited'))) BEGIN
    INSERT INTO unstarted (item, language, priority)
    SELECT item, new.language, priority FROM batch_terms WHERE item = new.id;
    UPDATE unstarted SET disputed = (
        -- A two-way judge's "no" disputes only an entailment.
        SELECT coalesce(avg(iif(
            json_extract(payload, '$.judged') = 'no',
            json_extract(payload, '$.intended') = 'entailment',
            json_extract(payload, '$.intended') != json_extract(payload, '$.judged')
        )), 0) FROM items WHERE text = new.text AND origin IN ('engine', 'chat'))
    WHERE new.origin IN ('engine', 'chat') AND json_extract(new.payload, '$.judged') IS NOT NULL
    AND item IN (SELECT id FROM items WHERE text = new.text);
END;
