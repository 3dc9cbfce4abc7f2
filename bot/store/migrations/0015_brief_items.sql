-- The briefs' pairs may be few among many that want votes.
CREATE INDEX brief_items ON items (kind, language) WHERE origin = 'briefs';
