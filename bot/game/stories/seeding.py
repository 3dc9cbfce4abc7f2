"""What a new database starts with: the old cases, and the practice and gold questions."""

from bot.corpus.pairs import Pair
from bot.store import Session, items, pool, texts
from bot.store.origins import Origin
from bot.store.texts import NewText
from engine import PackFiles, old_cases
from personas import known_questions

LICENCE = "MIT"  # they come with the code


async def supply(db: Session, language: str, now: float, files: PackFiles | None, own_licence: str) -> None:
    """What is already there stays as it is, but for the known answers."""
    questions = known_questions(language)
    stories = {
        (one.story, one.origin): NewText(language, one.story, one.story, one.origin, None, LICENCE)
        for one in questions
    }
    licence = own_licence if files and files.folder else LICENCE
    archive = [
        NewText(language, each, each, Origin.OLD_CASE, None, licence) for each in old_cases(language, files)
    ]
    await texts.add(db, [*archive, *stories.values()], now)
    stored = {key: await texts.find(db, story.key) for key, story in stories.items()}
    new = [
        Pair(hypothesis=one.sentence).item(text, one.origin)._replace(gold=one.answer)
        for one in questions
        if (text := stored[one.story, one.origin])
    ]
    await items.add(db, new, now)
    await items.set_gold(db, new)
    await pool.rest_other_gold(db, {item.text for item in new if item.text}, (item.key for item in new))
