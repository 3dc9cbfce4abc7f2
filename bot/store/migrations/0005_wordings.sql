-- A hash of the premise's letters alone, by which withdrawn words are known in any spelling. SQL cannot
-- work it out, so bot/players/wordings.py fills it in for older rows.
ALTER TABLE texts ADD COLUMN wording TEXT;
CREATE INDEX texts_by_wording ON texts (wording);

-- A withdrawal of the kind 'wording' has that hash as its `item`, so it is known when the text has gone.
CREATE INDEX withdrawals_by_wording ON withdrawals (item) WHERE kind = 'wording';

CREATE VIEW withdrawn_wordings AS
SELECT w.item AS wording, r.subject AS key, r.kind, r.player
FROM withdrawals AS w CROSS JOIN withdrawals AS r ON r.subject = w.subject
WHERE w.kind = 'wording' AND NOT r.lifted AND +r.kind != 'wording' AND (r.kind != 'reported' OR (
    NOT EXISTS (SELECT 1 FROM players WHERE players.id = r.player AND banned_at IS NOT NULL)
    AND NOT EXISTS (SELECT 1 FROM withdrawals WHERE kind = 'banned' AND lifted = 0 AND account = r.account)));

DROP VIEW public_texts;

-- The texts that other players and the public may see. A player's story must have been played. A text with
-- no author may be a copy of one, from an export, so it is hidden whenever those words are.
CREATE VIEW public_texts AS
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
