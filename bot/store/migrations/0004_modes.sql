-- How the question was put: told, plain, consult, round, mystery and so on. Null where that is not known.
ALTER TABLE judgments ADD COLUMN mode TEXT;
-- The player could have reached the answer by elimination, so it settles nothing.
ALTER TABLE judgments ADD COLUMN guided INTEGER NOT NULL DEFAULT 0;

-- Each time that the recogniser was retrained on its defeats. The latest round of a language is in play.
CREATE TABLE fool_rounds (
    language TEXT NOT NULL,
    number INTEGER NOT NULL,  -- from 2; the first round is the shipped model's
    tuning TEXT NOT NULL CHECK (json_valid(tuning)),  -- weights of rules, and no word of any player
    defeats INTEGER NOT NULL,  -- that it learnt from
    started_at REAL NOT NULL,
    PRIMARY KEY (language, number)
) WITHOUT ROWID;

-- The few players who have asked for their news once a day.
CREATE INDEX dialogues_with_digest ON dialogues (frontend, json_extract(state, '$.digest_at'))
WHERE json_extract(state, '$.digest_at') IS NOT NULL;
