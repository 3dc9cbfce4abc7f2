"""Pieces of SQL that many queries share."""

AMONG = "IN (SELECT value FROM json_each(?1))"  # the first value is a JSON array
BANNED = "(SELECT id FROM players WHERE banned_at IS NOT NULL)"
