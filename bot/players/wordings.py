"""Withdrawn words, known in any spelling. A key names one text; a wording also fits every copy of it."""

from bot.store.keys import wording
from bot.store.origins import Origin
from bot.store.session import Session

KIND = "wording"  # of the withdrawal that ties a text's key to its wording
# Those of a forgotten player's stories. A sentence's record has the wording as its subject.
ERASED_STORIES = """SELECT w.item FROM main.erased CROSS JOIN main.withdrawals AS w ON w.subject = erased.key
    WHERE w.kind = 'wording'"""


async def fill_in(db: Session) -> None:
    """For texts that an earlier release has stored."""
    rows = await db.rows("SELECT premise, id FROM main.texts WHERE wording IS NULL")
    await db.change_many(
        "UPDATE main.texts SET wording = ? WHERE id = ?", [(wording(premise), text) for premise, text in rows]
    )


async def note(db: Session, key: str | None = None) -> None:
    """Records the wording of each withdrawn text, or of this one, while the text is still here."""
    await fill_in(db)
    await db.change(
        f"""INSERT OR IGNORE INTO main.withdrawals (id, kind, subject, item, at)
        SELECT '{KIND}:' || key, '{KIND}', key, wording, 0 FROM main.texts WHERE origin != '{Origin.RETOLD}'
        AND key IN ({"?" if key else "SELECT subject FROM main.withdrawals"})""",
        *filter(None, [key]),
    )


async def withdrawn(db: Session, words: str) -> list[tuple[str, str, str | None]]:
    """Each withdrawal that stands against this wording: its text's key, its kind, and who made it."""
    return await db.rows("SELECT key, kind, player FROM withdrawn_wordings WHERE wording = ?", words)


async def sentences(db: Session, player: str | None = None) -> dict[str, str]:
    """The author of each wording that a player, or this one, has written as a sentence."""
    rows = await db.rows(
        f"""SELECT json_extract(payload, '$.hypothesis'), author FROM main.items
        WHERE author {"= ?" if player else "IS NOT NULL"} AND origin = '{Origin.PLAYER}'""",
        *filter(None, [player]),
    )
    return {wording(sentence): author for sentence, author in rows if sentence}


async def delete_copies(db: Session) -> int:
    """Of erased stories. The very text that a named source has given is only hidden."""
    return await db.change(
        f"""DELETE FROM main.texts WHERE author IS NULL AND origin IN ('{Origin.IMPORT}', '{Origin.BRIEFS}')
        AND id IN (SELECT id FROM main.texts WHERE wording IN ({ERASED_STORIES})
            UNION SELECT id FROM main.texts WHERE key IN main.erased)
        AND (source = '' OR key NOT IN main.erased)"""
    )
