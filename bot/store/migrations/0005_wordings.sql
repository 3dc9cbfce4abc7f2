-- A hash of the premise's letters alone, by which withdrawn words are known in any spelling. SQL cannot
-- work it out, so bot/players/wordings.py fills it in for older rows.
ALTER TABLE texts ADD COLUMN wording TEXT;
CREATE INDEX texts_by_wording ON texts (wording);

-- A withdrawal of the kind 'wording' has that hash as its `item`, so it is known when the text has gone.
CREATE INDEX withdrawals_by_wording ON withdrawals (item) WHERE kind = 'wording';

-- A new account's report, of the kind 'flagged', hides nothing.
CREATE VIEW withdrawn_wordings AS
SELECT w.item AS wording, r.subject AS key, r.kind, r.player
FROM withdrawals AS w CROSS JOIN withdrawals AS r ON r.subject = w.subject
WHERE w.kind = 'wording' AND NOT r.lifted AND +r.kind NOT IN ('wording', 'flagged') AND (r.kind != 'reported' OR (
    NOT EXISTS (SELECT 1 FROM players WHERE players.id = r.player AND banned_at IS NOT NULL)
    AND NOT EXISTS (SELECT 1 FROM withdrawals WHERE kind = 'banned' AND lifted = 0 AND account = r.account)));
