-- Who wrote the item or, failing that, its text; '' for nobody. Authors take turns in the queue.
ALTER TABLE labels ADD COLUMN writer TEXT NOT NULL DEFAULT '';
UPDATE labels SET writer = (
    SELECT coalesce(author, (SELECT author FROM texts WHERE id = items.text), '') FROM items WHERE id = item);
CREATE INDEX open_labels_by_writer ON labels (kind, language, writer, place) WHERE open;

-- Items whose votes a group has lately been shown. Anyone may have watched, so nobody is asked them.
CREATE TABLE resting (
    item INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE,
    until REAL NOT NULL
);
CREATE INDEX resting_by_time ON resting (until);
