-- An account in a browser is free, so it is new until it has shown care on gold questions.
-- Trust is given to any other player, and to whoever holds a study's code.
ALTER TABLE players ADD COLUMN trust TEXT NOT NULL DEFAULT 'given' CHECK (trust IN ('given', 'new', 'earned'));

-- Who holds the place, to Prolific. Like the code, it is never exported with the corpus.
ALTER TABLE places ADD COLUMN prolific_pid TEXT;
ALTER TABLE places ADD COLUMN prolific_study TEXT;
ALTER TABLE places ADD COLUMN prolific_session TEXT;

-- A new account's report, of the kind 'flagged', hides nothing.
DROP VIEW withdrawn_wordings;
CREATE VIEW withdrawn_wordings AS
SELECT w.item AS wording, r.subject AS key, r.kind, r.player
FROM withdrawals AS w CROSS JOIN withdrawals AS r ON r.subject = w.subject
WHERE w.kind = 'wording' AND NOT r.lifted AND +r.kind NOT IN ('wording', 'flagged') AND (r.kind != 'reported' OR (
    NOT EXISTS (SELECT 1 FROM players WHERE players.id = r.player AND banned_at IS NOT NULL)
    AND NOT EXISTS (SELECT 1 FROM withdrawals WHERE kind = 'banned' AND lifted = 0 AND account = r.account)));
