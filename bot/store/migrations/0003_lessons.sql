-- What players teach: predicates for the recogniser, rules in plain words, and verb rules for the generator.
CREATE TABLE rules (
    id TEXT PRIMARY KEY,  -- a hash of the next five columns
    language TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('predicate', 'words', 'verb')),
    author TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    text TEXT NOT NULL,  -- a canonical expression, the player's own words, or a verb frame
    label TEXT NOT NULL,  -- where its author says that it points
    wording TEXT NOT NULL,  -- how it reads in the players' language
    verdict TEXT NOT NULL DEFAULT '',  -- of a predicate's last test on the held-out pairs
    weights TEXT,  -- of an accepted predicate, as JSON: a cache of the last lesson's fit
    paid_uses INTEGER NOT NULL DEFAULT 0,
    taught_at REAL NOT NULL,
    tried_at REAL NOT NULL,
    accepted_at REAL,  -- it passed its test, was formalised, or was first confirmed by votes
    retired_at REAL  -- by the operator, for good
);
CREATE INDEX rules_by_author ON rules (author);
CREATE INDEX rules_by_kind ON rules (language, kind);

-- A story with none of a verb rule's forms cannot set it off.
CREATE TABLE rule_forms (
    form TEXT NOT NULL,  -- without capitals and accents
    rule TEXT NOT NULL REFERENCES rules ON DELETE CASCADE,
    PRIMARY KEY (form, rule)
) WITHOUT ROWID;
CREATE INDEX forms_by_rule ON rule_forms (rule);
