-- The key of the story that the engine edited to make this text. That story need not be here.
ALTER TABLE texts ADD COLUMN original TEXT;
CREATE INDEX texts_by_original ON texts (original) WHERE original IS NOT NULL;

CREATE TRIGGER edits_go_with_their_story AFTER DELETE ON texts BEGIN
    DELETE FROM texts WHERE original = old.key;
END;

CREATE INDEX items_by_group ON items (json_extract(payload, '$.group'))
WHERE json_extract(payload, '$.group') IS NOT NULL;
