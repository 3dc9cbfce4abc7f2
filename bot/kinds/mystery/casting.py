"""Where a mystery comes from: a written one, or an old case whose pairs are dealt out to suspects."""

from collections.abc import AsyncIterator
from itertools import cycle

from bot.corpus import pairs
from bot.corpus.pairs import ANSWERS, Pair
from bot.game.cases import crowd, moods
from bot.game.stories import archive, seeding
from bot.game.turn import Turn
from bot.kinds.mystery import queries
from bot.kinds.mystery.lineup import MOST_LIARS, SUSPECTS, Lineup, Statement
from bot.labels import Detail, Verdict
from bot.labels.scale import CLASS_NAMES
from bot.store import items, pool, texts
from bot.store.items import NewItem
from bot.store.keys import content_key
from bot.store.origins import Origin
from bot.store.texts import NewText, Text
from engine import Label
from personas.mysteries import SPARE, Mystery, mysteries

DAILY, ANY_TIME = KINDS = ("daily", "mystery")
STATEMENTS = 6
MOST_UNSETTLED = 2
FEWEST_SETTLED = 3
SHORTLIST = 12
WITH_A_LIE = 0.8  # the share of mysteries from old cases that look for one


async def todays(turn: Turn) -> int | None:
    """The item of the day's accusation. A written mystery enters the database only now, on its day."""
    where = turn.db, turn.language, turn.day
    if (text := await queries.of_the_day(*where)) and (made := await _made(turn, DAILY, text)):
        return made
    used = set(await queries.days_before(*where))
    cast = None
    for mystery in mysteries(turn.language)[SPARE:]:
        if _story(turn, mystery).key not in used and (cast := await _written(turn, mystery)):
            break
    if not (cast := cast or await _well_judged(turn, None) or await _unjudged(turn)):
        return None
    text, lineup = cast
    lineup.number = await queries.last_number(turn.db, turn.language, DAILY) + 1
    await queries.set_day(*where, text.id)
    return await _save(turn, DAILY, text, lineup)


async def another(turn: Turn) -> int | None:
    cast = await _back_number(turn) or await _well_judged(turn, turn.player.id) or await _unjudged(turn)
    return await _save(turn, ANY_TIME, *cast) if cast else None


async def has_a_solvable_one(turn: Turn) -> bool:
    """Otherwise `another` gives one that nobody can win, which is not worth putting forward."""
    return bool(await anext(_unplayed(turn), None) or await _well_judged(turn, turn.player.id))


async def _made(turn: Turn, kind: str, text: Text) -> int | None:
    return await items.find(turn.db, content_key(kind, text.key))


async def _save(turn: Turn, kind: str, text: Text, lineup: Lineup) -> int | None:
    """A story keeps its first line-up."""
    key, payload = content_key(kind, text.key), lineup.model_dump_json()
    item = NewItem(key, kind, text.language, text.id, payload, Origin.MYSTERY)
    await items.add(turn.db, [item], turn.now, turn.policy.stamp)
    return await _made(turn, kind, text)


def _story(turn: Turn, mystery: Mystery) -> NewText:
    return NewText(turn.language, mystery.facts, mystery.facts, Origin.MYSTERY, None, seeding.LICENCE)


async def _written(turn: Turn, mystery: Mystery) -> tuple[Text, Lineup] | None:
    story = _story(turn, mystery)
    await texts.add(turn.db, [story], turn.now)
    text = await texts.find(turn.db, story.key)
    if text is None or not await texts.is_public(turn.db, text.id):  # reported, or removed
        return None
    suspects = list(dict.fromkeys(said.suspect for said in mystery.statements))
    made = [
        Pair(hypothesis=said.sentence, intended=Label(CLASS_NAMES[said.answer])).item(text, Origin.MYSTERY)
        for said in mystery.statements
    ]
    await items.add(turn.db, made, turn.now, turn.policy.stamp)
    statements = [
        Statement(suspect=suspects.index(said.suspect), pair=pair.key, answer=said.answer)
        for said, pair in zip(mystery.statements, made, strict=True)
    ]
    return text, Lineup(
        suspects=suspects, statements=statements, title=mystery.title, solution=mystery.solution
    )


async def _back_number(turn: Turn) -> tuple[Text, Lineup] | None:
    async for mystery in _unplayed(turn):
        cast = await _written(turn, mystery)
        if cast and cast[0].id not in turn.state.recent[-1:]:  # not the one that was just put down
            return cast
    return None


async def _unplayed(turn: Turn) -> AsyncIterator[Mystery]:
    """Of the spare ones, and those of earlier days."""
    past = set(await queries.days_before(turn.db, turn.language, turn.day))
    for place, mystery in enumerate(mysteries(turn.language)):
        key = _story(turn, mystery).key
        if (place < SPARE or key in past) and not await queries.is_played(
            turn.db, turn.player.id, key, KINDS
        ):
            yield mystery


async def _well_judged(turn: Turn, player: str | None) -> tuple[Text, Lineup] | None:
    found = await queries.well_judged(
        turn.db, player, turn.language, FEWEST_SETTLED, SHORTLIST, frozen=turn.policy.frozen
    )
    turn.rng.shuffle(found)
    wants_a_lie, without = turn.rng.random() < WITH_A_LIE, None
    for text in found:
        answers = await _answers(turn, text)
        if sum(answer is not None for answer in answers.values()) >= FEWEST_SETTLED:
            if not wants_a_lie or Detail.IMPOSSIBLE in answers.values():
                return text, _dealt(turn, answers, MOST_UNSETTLED)
            without = text, _dealt(turn, answers, MOST_UNSETTLED)
    return without


async def _unjudged(turn: Turn) -> tuple[Text, Lineup] | None:
    """The last resort, while too little is settled. Its solution may stay open."""
    async for text in _old_cases(turn):
        if not await queries.is_played(turn.db, turn.player.id, text.key, KINDS):
            await archive.prepare(turn, text)
            if len(answers := await _answers(turn, text)) >= SUSPECTS:
                return text, _dealt(turn, answers, STATEMENTS)
    return None


async def _old_cases(turn: Turn) -> AsyncIterator[Text]:
    """The one whose turn it is, and then others, since that one may be played, sad or too short."""
    if found := await archive.old_case(turn):
        yield found[0]
    where = turn.db, turn.player.id, turn.language, pairs.KIND
    for text in await pool.unseen(*where, SHORTLIST, frozen=turn.policy.frozen):
        yield text


async def _answers(turn: Turn, text: Text) -> dict[str, str | None]:
    """By the keys of the pairs that a suspect could say. Somebody's grief is no matter for a whodunnit."""
    if moods.of(turn, text.premise) is moods.Mood.SOBER:
        return {}
    found = {}
    for item, key, intended in await queries.statements(turn.db, text.id):
        answer = await crowd.settled(turn.db, item)
        # Where the voters and the generator are flatly opposed, one has blundered, and no win may hang on it.
        is_opposed = {answer, ANSWERS.get(intended)} == {Verdict.TRUE, Detail.IMPOSSIBLE}
        if answer != Verdict.NONSENSE and not is_opposed:
            found[key] = answer
    return found


def _dealt(turn: Turn, answers: dict[str, str | None], most_unsettled: int) -> Lineup:
    """In a random order, so that neither place nor speaker tells a lie or an unsettled pair."""
    keys = turn.rng.sample(list(answers), len(answers))
    lies = [key for key in keys if answers[key] == Detail.IMPOSSIBLE][:MOST_LIARS]
    unsettled = [key for key in keys if answers[key] is None][:most_unsettled]
    others = [key for key in keys if answers[key] not in (None, Detail.IMPOSSIBLE)]
    chosen = [*lies, *unsettled, *others][:STATEMENTS]
    turn.rng.shuffle(chosen)
    speakers = sorted(speaker for speaker, _ in zip(cycle(range(SUSPECTS)), chosen))
    return Lineup(
        suspects=turn.rng.sample(
            [name.strip() for name in turn.line("mystery-suspects").split(",")], SUSPECTS
        ),
        statements=[Statement(suspect=one, pair=key) for one, key in zip(speakers, chosen, strict=True)],
    )
