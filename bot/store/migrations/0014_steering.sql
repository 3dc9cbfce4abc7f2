-- The share of a story's pairs on which the judge disputes their source. Of the prepared stories of one
-- priority, those with the highest are begun first.
ALTER TABLE unstarted ADD COLUMN disputed REAL NOT NULL DEFAULT 0;
DROP INDEX unstarted_in_order;
CREATE INDEX unstarted_in_order ON unstarted (language, priority DESC, disputed DESC);

CREATE TRIGGER disputes_steer_a_story AFTER INSERT ON unstarted
WHEN (SELECT json_extract(payload, '$.judged') FROM items WHERE id = new.item AND origin IN ('engine', 'chat'))
    IS NOT NULL BEGIN
    UPDATE unstarted SET disputed = (
        -- A two-way judge's "no" disputes only an entailment.
        SELECT coalesce(avg(iif(
            json_extract(payload, '$.judged') = 'no',
            json_extract(payload, '$.intended') = 'entailment',
            json_extract(payload, '$.intended') != json_extract(payload, '$.judged')
        )), 0) FROM items
        WHERE text = (SELECT text FROM items WHERE id = new.item) AND origin IN ('engine', 'chat'))
    WHERE item IN (SELECT id FROM items WHERE text = (SELECT text FROM items WHERE id = new.item));
END;
