"""Which questions make up a case of briefs: work that others have begun comes before a new text."""

from collections.abc import Iterable, Sequence

from bot.corpus import pairs
from bot.game.stories import seeding
from bot.game.turn import Turn
from bot.game.voting import votes
from bot.kinds.briefs import payloads as steps
from bot.kinds.briefs import queries
from bot.kinds.briefs.queries import PARAPHRASE, RATING, SHIPPED, BriefItem
from bot.kinds.briefs.search_task import Ground, SearchTask
from bot.store import items, pool, texts
from bot.store.origins import Origin
from bot.store.texts import NewText
from personas.questions import shipped_briefs

SHORTLIST = 200
MOST_SUMMARIES = 3  # in a case, since they take long to read and to type
MOST_CROSSINGS = 3  # before the summaries, or a case would be little else
STRANGERS = 3  # who have not met a text, for it to get another summary: one of them must reword it
SKIPS_TO_DECLINE = 3  # a foreign language

# The work that opening a case does is bounded by these, however many texts there are.
BUNDLES_AT_ONCE = 2
PAIRS_AT_ONCE = 40
LATELY = 20  # answers, by which the bundles that have changed are found


async def gather(turn: Turn, length: int) -> Sequence[int]:
    for language in await _languages(turn):
        await _make_pairs(turn, language)
        if found := await _choose(turn, language, length):
            return found
    return []


async def _languages(turn: Turn) -> list[str]:
    """The player's own, and any in which the game cannot be played, until they have declined it by skipping.

    A foreign one that their app is in comes first, and one with only shipped texts last.
    """
    sizes = await queries.sizes(turn.db)
    foreign = sorted({language for language, _ in sizes} - set(turn.languages))
    offered = [turn.language]
    offered += [
        one for one in foreign if await queries.only_skipped(turn.db, turn.player.id, one) < SKIPS_TO_DECLINE
    ]
    imported = {language for language, source in sizes if source != SHIPPED}
    await _supply(turn, with_texts=imported.isdisjoint(offered) and not turn.policy.frozen)
    app = (turn.event.language or "").partition("-")[0]
    return sorted(offered, key=lambda one: (one != app or one not in foreign, one not in imported))


async def _supply(turn: Turn, *, with_texts: bool) -> None:
    """What is already there stays as it is."""

    def new(typed: str, origin: str) -> NewText:
        premise = " ".join(typed.split())
        return NewText(turn.language, premise, premise, origin, None, seeding.LICENCE)

    found = shipped_briefs(turn.language)
    if with_texts:
        await steps.add_texts(turn.db, [new(text, Origin.BRIEFS) for text in found.texts], SHIPPED, turn.now)
    stored = await steps.keep(turn.db, [new(gold.text, Origin.GOLD) for gold in found.gold], turn.now)
    known = [
        steps.sentence_item(RATING, text, gold.sentence, Origin.GOLD)._replace(gold=gold.rating)
        for text, gold in zip(stored, found.gold, strict=True)
    ]
    await items.add(turn.db, known, turn.now)


async def _make_pairs(turn: Turn, language: str) -> None:
    """Sends the most similar crossings to the true-or-false game, and disputes that a merge or a ban made.

    It looks at the bundle in which the player last worked, and at another by chance.
    """
    bundles = await queries.bundles(turn.db, language, begun=True)
    turn.rng.shuffle(bundles)
    lately = await queries.lately_judged(turn.db, turn.player.id, LATELY)
    latest = [bundle for text in lately for bundle in bundles if text in bundle.texts][:1]
    for bundle in [*latest, *(one for one in bundles if one not in latest)][:BUNDLES_AT_ONCE]:
        task = await SearchTask.of(turn.db, bundle)
        # A crossing shows its text to more players, so it waits until one of them has reworded a summary.
        reworded = {rated.text for rated in task.of_kind(RATING)}
        due = [
            entry
            for entry in task.entries()
            if entry.ground is Ground.VOTES and entry.text.id in reworded and not _is_in_play(entry.pair)
        ]
        due.sort(key=lambda entry: (entry.is_crossing, -(entry.similarity or 0)))
        new = [
            steps.pair_item(text, rated.hypothesis, rated.author, rated.parent, entry.similarity)
            for entry in due[:PAIRS_AT_ONCE]
            if (text := await texts.get(turn.db, entry.text.id)) and (rated := entry.hypothesis)
        ]
        await votes.put_to_players(turn, new)


def _is_in_play(pair: BriefItem | None) -> bool:
    """One that came by a merge is not, until it is labelled."""
    return pair is not None and pair.label_votes == len(pair.votes)


async def _choose(turn: Turn, language: str, length: int) -> list[int]:
    db, where = turn.db, (turn.player.id, language, turn.now)
    to_reword = await pool.open_items(db, *where, PARAPHRASE, SHORTLIST, blind=True)
    to_rate = await pool.open_items(db, *where, RATING, SHORTLIST)
    to_sum_up = await queries.to_sum_up(db, *where, STRANGERS, SHORTLIST)
    to_judge = await queries.open_pairs(db, *where, pairs.KIND, SHORTLIST)
    text_of = await queries.texts_of(db, turn.player.id, [*to_reword, *to_rate, *to_sum_up, *dict(to_judge)])

    # Few players are fit to reword a summary, so these keep off its text, in this case and until they have.
    unseen = {text_of[item]: item for item in reversed(to_reword)}

    def showing(ids: Iterable[int]) -> list[int]:
        return [item for item in ids if item in text_of and text_of[item] not in unseen]

    disputes = showing(item for item, is_crossing in to_judge if not is_crossing)
    crossings = showing(item for item, is_crossing in to_judge if is_crossing)
    rewordings = [item for item in to_reword if unseen[text_of[item]] == item]
    chosen = [*disputes, *showing(to_rate), *rewordings, *crossings[:MOST_CROSSINGS]][:length]
    hinted = {text_of[item] for item in chosen}  # a summary is to be the player's own idea
    summaries = [item for item in showing(to_sum_up) if text_of[item] not in hinted][:MOST_SUMMARIES]
    return [*chosen, *summaries, *crossings[MOST_CROSSINGS:]][:length]
