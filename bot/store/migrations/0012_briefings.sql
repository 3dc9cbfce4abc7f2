-- What a participant has been through of the study's own material, whose wordings are in `terms`.
CREATE TABLE briefings (
    place TEXT NOT NULL REFERENCES places ON DELETE CASCADE,
    material TEXT NOT NULL,  -- guidelines, practice or test
    version TEXT NOT NULL,
    language TEXT NOT NULL,
    answered INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    passed INTEGER,  -- null until the end, and false only for a test
    PRIMARY KEY (place, material, version)
) WITHOUT ROWID;
