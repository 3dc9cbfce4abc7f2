-- An account in a browser is free, so it is new until it has shown care on gold questions.
-- Trust is given to any other player, and to whoever holds a study's code.
ALTER TABLE players ADD COLUMN trust TEXT NOT NULL DEFAULT 'given' CHECK (trust IN ('given', 'new', 'earned'));

-- Who holds the place, to Prolific. Like the code, it is never exported with the corpus.
ALTER TABLE places ADD COLUMN prolific_pid TEXT;
ALTER TABLE places ADD COLUMN prolific_study TEXT;
ALTER TABLE places ADD COLUMN prolific_session TEXT;
