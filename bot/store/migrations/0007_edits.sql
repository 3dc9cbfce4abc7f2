-- The key of the story that the engine edited to make this text. That story need not be here.
ALTER TABLE texts ADD COLUMN original TEXT;
CREATE INDEX texts_by_original ON texts (original) WHERE original IS NOT NULL;

CREATE TRIGGER edits_go_with_their_story AFTER DELETE ON texts BEGIN
    DELETE FROM texts WHERE original = old.key;
END;

CREATE INDEX items_by_group ON items (json_extract(payload, '$.group'))
WHERE json_extract(payload, '$.group') IS NOT NULL;

DROP VIEW public_texts;

-- The texts against which nothing stands. A player's story must have been played. A text with no author may
-- be a copy of one, from an export, so it is hidden whenever those words are.
CREATE VIEW unhidden_texts AS
SELECT * FROM texts AS t
WHERE visibility = 'public' AND origin != 'retold'
    AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = t.author AND banned_at IS NOT NULL)
    AND NOT EXISTS (SELECT 1 FROM open_reports WHERE open_reports.text = t.id)
    AND (origin != 'player' OR EXISTS (
        SELECT 1 FROM items CROSS JOIN judgments ON item = items.id
        WHERE items.text = t.id AND retracted_at IS NULL))
    AND (author IS NOT NULL OR origin IN ('old-case', 'practice') OR (
        NOT EXISTS (SELECT 1 FROM withdrawn_wordings AS w WHERE w.wording = t.wording)
        AND NOT EXISTS (
            SELECT 1 FROM texts AS told CROSS JOIN players ON players.id = told.author
            WHERE told.wording = t.wording AND told.origin = 'player' AND banned_at IS NOT NULL)));

-- The texts that other players and the public may see. An edit is hidden whenever its story is.
CREATE VIEW public_texts AS
SELECT * FROM unhidden_texts AS t
WHERE original IS NULL OR EXISTS (SELECT 1 FROM unhidden_texts WHERE key = t.original) OR NOT EXISTS (
    SELECT 1 FROM texts WHERE key = t.original
    UNION ALL SELECT 1 FROM withdrawals WHERE subject = t.original AND kind != 'wording' AND NOT lifted);
