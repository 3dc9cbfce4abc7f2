"""The one check of imported rows against erasures. No import enters without it, whatever its format.

What is only hidden may enter, since `public_texts` keeps it hidden for as long as the original is.
"""

from typing import NamedTuple

from bot.players import wordings
from bot.store.keys import wording
from bot.store.origins import Origin
from bot.store.session import Session

_FORGOTTEN = "(SELECT player FROM main.tombstones)"
_UNSIGNED = f"author IS NULL AND origin != '{Origin.ENGINE}'"


class LeftOut(NamedTuple):
    stories: int = 0
    items: int = 0
    votes: int = 0

    def lines(self) -> list[str]:
        counts = ", ".join(f"{name} {count:,}" for name, count in self._asdict().items() if count)
        return [f"Left out, as forgotten players' or resting on theirs: {counts}"] if counts else []


async def leave_out(db: Session) -> LeftOut:
    """Of the rows that `incoming` has gathered."""
    if not await db.value("SELECT 1 FROM main.tombstones UNION ALL SELECT 1 FROM main.erased LIMIT 1"):
        return LeftOut()
    await _note_wordings(db)
    stories = f"""SELECT key FROM new_texts GROUP BY key HAVING max(author IN {_FORGOTTEN})
        OR max(author) IS NULL AND key NOT IN (SELECT key FROM main.texts)
            AND (key IN main.erased OR wording IN ({wordings.ERASED_STORIES}))"""
    theirs = f"""author IN {_FORGOTTEN} OR text IN ({stories}) OR {_UNSIGNED}
        AND (key IN main.erased OR wording IN main.erased) AND key NOT IN (SELECT key FROM main.items)"""
    left_out = LeftOut(
        await db.value(f"SELECT count(*) FROM ({stories})"),
        await db.value(f"SELECT count(DISTINCT key) FROM new_items WHERE {theirs}"),
        await db.change(
            f"""DELETE FROM new_votes
            WHERE player IN {_FORGOTTEN} OR item IN (SELECT key FROM new_items WHERE {theirs})"""
        ),
    )
    await db.change(f"DELETE FROM new_items WHERE {theirs}")
    await db.change(f"DELETE FROM new_players WHERE id IN {_FORGOTTEN}")
    await db.change(f"DELETE FROM new_texts WHERE key IN ({stories})")
    return left_out


async def _note_wordings(db: Session) -> None:
    rows = await db.rows(
        f"""SELECT coalesce(json_extract(payload, '$.hypothesis'), ''), rowid FROM new_items
        WHERE wording IS NULL AND text IS NOT NULL AND {_UNSIGNED}"""
    )
    await db.change_many(
        "UPDATE new_items SET wording = ? WHERE rowid = ?", [(wording(said), row) for said, row in rows]
    )


async def credit(db: Session) -> None:
    """Gives back its author to a sentence that was written here, so that it goes when they do."""
    if not (authors := await wordings.sentences(db)):
        return
    await _note_wordings(db)
    copies = await db.rows(
        f"""SELECT rowid, wording FROM new_items WHERE {_UNSIGNED} AND NOT is_gold AND text IN (
            SELECT key FROM new_texts WHERE wording IN (SELECT wording FROM main.texts))"""
    )
    await db.change_many(
        "UPDATE new_items SET author = ? WHERE rowid = ?",
        [(authors[words], row) for row, words in copies if words in authors],
    )
