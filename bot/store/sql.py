"""Pieces of SQL that many queries share."""

AMONG = "IN (SELECT value FROM json_each(?1))"  # the first value is a JSON array
BANNED = "(SELECT id FROM players WHERE banned_at IS NOT NULL)"
# Of the row `items`: its words are not those of a new account in a browser.
TRUSTED = "NOT EXISTS (SELECT 1 FROM players AS writer WHERE writer.id = items.author AND trust = 'new')"
# Of the row `items`: its text is public. A crossing sums up its parent's text, which must be too.
SHARED = """(items.text IS NULL OR EXISTS (SELECT 1 FROM public_texts WHERE id = items.text) AND (
    items.origin != 'briefs' OR items.parent IS NULL OR EXISTS (
        SELECT 1 FROM items AS parent CROSS JOIN public_texts AS t ON t.id = parent.text
        WHERE parent.id = items.parent)))"""
