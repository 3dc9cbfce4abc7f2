"""The days' stories, and the old cases that a mystery can be made of."""

from bot.corpus import pairs
from bot.store import Session
from bot.store.origins import Origin
from bot.store.texts import TEXT_COLUMNS, Text

_OLD = f"'{Origin.OLD_CASE}', '{Origin.PLAYER}', '{Origin.IMPORT}'"


async def of_the_day(db: Session, language: str, day: int) -> Text | None:
    """None before the day's first request, and if the story has since been hidden."""
    row = await db.row(
        f"""SELECT {TEXT_COLUMNS} FROM public_texts
        WHERE id = (SELECT text FROM cases_of_the_day WHERE language = ? AND day = ?)""",
        *(language, day),
    )
    return Text(*row) if row else None


async def set_day(db: Session, language: str, day: int, text: int) -> None:
    await db.change("INSERT OR REPLACE INTO cases_of_the_day VALUES (?, ?, ?)", language, day, text)


async def days_before(db: Session, language: str, day: int) -> list[str]:
    """The keys of the earlier days' stories."""
    rows = await db.rows(
        """SELECT key FROM cases_of_the_day CROSS JOIN texts ON id = text
        WHERE texts.language = ? AND day < ?""",
        *(language, day),
    )
    return [key for (key,) in rows]


async def last_number(db: Session, language: str, kind: str) -> int:
    sql = "SELECT max(json_extract(payload, '$.number')) FROM items WHERE kind = ? AND language = ?"
    return int(await db.value(sql, kind, language) or 0)


async def is_played(db: Session, player: str, text: str, kinds: tuple[str, str]) -> bool:
    """Whether the player has made an accusation on the story with this key."""
    return bool(
        await db.value(
            """SELECT 1 FROM texts CROSS JOIN items ON text = texts.id CROSS JOIN judgments ON item = items.id
            WHERE texts.key = ? AND player = ? AND kind IN (?, ?)""",
            *(text, player, *kinds),
        )
    )


async def well_judged(
    db: Session, player: str | None, language: str, fewest: int, limit: int, *, frozen: bool
) -> list[Text]:
    """The newest old cases with so many settled pairs. For a player, those that they have never met."""
    rows = await db.rows(
        f"""SELECT {TEXT_COLUMNS} FROM public_texts AS t
        WHERE +language = ?2 AND +origin IN ({_OLD}) AND NOT (?5 AND origin != '{Origin.IMPORT}')
        AND (?1 IS NULL OR author IS NOT ?1) AND (
            SELECT count(*) FROM items CROSS JOIN labels ON item = id
            WHERE text = t.id AND items.kind = '{pairs.KIND}' AND author IS NULL AND settled NOT NULL) >= ?3
        AND NOT EXISTS (
            SELECT 1 FROM items CROSS JOIN questions ON item = items.id WHERE text = t.id AND player = ?1)
        AND NOT EXISTS (SELECT 1 FROM cases_of_the_day WHERE text = t.id)
        ORDER BY id DESC LIMIT ?4""",
        *(player, language, fewest, limit, frozen),
    )
    return list(map(Text._make, rows))


async def statements(db: Session, text: int) -> list[tuple[int, str, str]]:
    """The id, key and intended label of the story's pairs, but for players' own, which may be taken away."""
    return await db.rows(
        """SELECT id, key, json_extract(payload, '$.intended') FROM items
        WHERE text = ? AND kind = ? AND author IS NULL AND gold IS NULL ORDER BY id""",
        *(text, pairs.KIND),
    )


async def ever_said(db: Session, player: str, item: int, answers: tuple[str, str]) -> bool:
    """Even in a vote that was taken back, since what was thought once stays in mind."""
    sql = "SELECT 1 FROM judgments WHERE item = ? AND player = ? AND coalesce(detail, answer) IN (?, ?)"
    return bool(await db.value(sql, item, player, *answers))
