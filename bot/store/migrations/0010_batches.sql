-- An import. A record in `withdrawals` withdraws it, and its name is then free.
CREATE TABLE batches (
    key TEXT PRIMARY KEY,  -- a hash of the name, and of how many of that name were withdrawn before
    name TEXT NOT NULL,
    source TEXT NOT NULL,
    licence TEXT NOT NULL,
    created_at REAL NOT NULL,
    priority INTEGER NOT NULL DEFAULT 0,  -- the highest is asked first
    votes INTEGER NOT NULL DEFAULT 0,  -- the least for a pair, if that is more than the config's
    description TEXT NOT NULL DEFAULT '',
    paused INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0  -- how often those four were set; in a merge, the higher wins
) WITHOUT ROWID;

CREATE VIEW withdrawn_batches AS SELECT subject AS key FROM withdrawals WHERE kind = 'batch';

CREATE VIEW standing_batches AS
SELECT * FROM batches WHERE NOT EXISTS (SELECT 1 FROM withdrawals WHERE subject = batches.key AND kind = 'batch');

-- What each batch said of a story or an item, so that the others' word holds when it is withdrawn.
-- The batch '' stands for what was here before any batch had it.
CREATE TABLE batch_texts (
    batch TEXT NOT NULL,
    text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
    licence TEXT NOT NULL,
    source TEXT NOT NULL,
    meta TEXT,
    alone INTEGER NOT NULL,  -- it came without pairs, so those that are made of it belong to the batch
    PRIMARY KEY (batch, text)
) WITHOUT ROWID;
CREATE INDEX batches_by_text ON batch_texts (text);

CREATE TABLE batch_items (
    batch TEXT NOT NULL,
    item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    payload TEXT NOT NULL,
    gold TEXT,
    PRIMARY KEY (batch, item)
) WITHOUT ROWID;
CREATE INDEX batches_by_item ON batch_items (item);

CREATE TABLE batch_votes (
    judgment TEXT NOT NULL REFERENCES judgments ON DELETE CASCADE,
    batch TEXT NOT NULL,
    PRIMARY KEY (judgment, batch)
) WITHOUT ROWID;
CREATE INDEX votes_by_batch ON batch_votes (batch);

-- Of a story that came without pairs, as JSON: `batch`, its batch's name, and `columns`, the file's own.
ALTER TABLE texts ADD COLUMN meta TEXT;

-- Caches of `withdrawals`.
ALTER TABLE texts ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0;
ALTER TABLE items ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0;
CREATE INDEX withdrawn_texts ON texts (id) WHERE withdrawn;
CREATE INDEX withdrawn_items ON items (id) WHERE withdrawn;

DROP VIEW counted_items;

-- The items that are not withdrawn, and that no banned player wrote, or wrote the text of.
CREATE VIEW counted_items AS
SELECT * FROM items AS i
WHERE NOT i.withdrawn AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = i.author AND banned_at IS NOT NULL)
    AND NOT EXISTS (
        SELECT 1 FROM texts WHERE texts.id = i.text AND (texts.withdrawn
            OR EXISTS (SELECT 1 FROM players WHERE players.id = texts.author AND banned_at IS NOT NULL)));

-- The texts against which nothing stands. A player's story must have been played. A text with no author may
-- be a copy of one, from an export, so it is hidden whenever those words are.
CREATE VIEW unhidden_texts AS
SELECT * FROM texts AS t
WHERE visibility = 'public' AND origin != 'retold' AND NOT t.withdrawn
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

-- What an item's batches want of it, together.
CREATE VIEW batch_terms AS
SELECT i.id AS item,
    (SELECT coalesce(max(priority), 0) FROM standing_batches WHERE key IN (
        SELECT batch FROM batch_items WHERE item = i.id
        UNION ALL SELECT batch FROM batch_texts WHERE text = i.text AND alone AND i.origin != 'import')) AS priority,
    (SELECT coalesce(max(votes), 0) FROM standing_batches WHERE key IN (
        SELECT batch FROM batch_items WHERE item = i.id
        UNION ALL SELECT batch FROM batch_texts WHERE text = i.text AND alone AND i.origin != 'import')) AS votes,
    (SELECT coalesce(max(paused), 0) FROM standing_batches WHERE key IN (
        SELECT batch FROM batch_items WHERE item = i.id
        UNION ALL SELECT batch FROM batch_texts WHERE text = i.text AND alone AND i.origin != 'import')) AS paused
FROM items AS i;

ALTER TABLE labels ADD COLUMN priority INTEGER NOT NULL DEFAULT 0;
DROP INDEX open_labels_by_writer;
CREATE INDEX open_labels_by_writer ON labels (kind, language, writer, priority DESC, place) WHERE open;

-- The imported and the prepared pairs that have not joined the queue in `labels` yet.
CREATE TABLE unstarted (
    item INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE,
    language TEXT NOT NULL,
    priority INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX unstarted_in_order ON unstarted (language, priority DESC);

INSERT INTO unstarted (item, language) SELECT id, language FROM items
WHERE kind = 'pair' AND id NOT IN (SELECT item FROM labels) AND (origin = 'import' OR EXISTS (
    SELECT 1 FROM texts WHERE id = items.text AND origin IN ('import', 'edited')));

CREATE TRIGGER stock_is_unstarted AFTER INSERT ON items
WHEN new.kind = 'pair' AND (new.origin IN ('import', 'gold') OR EXISTS (
    SELECT 1 FROM texts WHERE id = new.text AND origin IN ('import', 'edited'))) BEGIN
    INSERT INTO unstarted (item, language, priority) VALUES (new.id, new.language, iif(
        EXISTS (SELECT 1 FROM batches WHERE priority), (SELECT priority FROM batch_terms WHERE item = new.id), 0));
END;

CREATE TRIGGER a_label_starts_its_item AFTER INSERT ON labels BEGIN
    DELETE FROM unstarted WHERE item = new.item;
END;
