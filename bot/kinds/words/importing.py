"""A list of word pairs into the database: all of it, or nothing."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from bot.corpus.inputs import ImportOptions, InputFile, values
from bot.corpus.inputs.languages import UNKNOWN_LANGUAGE
from bot.corpus.intake import admission, incoming, journal, withdrawn
from bot.corpus.intake.staging import TICKS, Terms
from bot.errors import UserError
from bot.kinds.words import queries
from bot.kinds.words.list_files import Listed, read_list
from bot.kinds.words.payloads import GAME_LIST, KIND, WordPair, as_answer
from bot.store import Database, Session
from bot.store.keys import random_id, tidy, vote_id
from bot.store.origins import Origin
from engine import identify

SAMPLE = 100  # pairs from which the language is told
_APART = "Mend it, or make it a list of its own with --source."


async def load(store: Database, source: InputFile, options: ImportOptions, terms: Terms) -> list[str]:
    if terms.language is None and (language := _language(source, options)):
        terms = replace(terms, language=language)
        options = options if language == UNKNOWN_LANGUAGE else replace(options, language=language)
        source.note(f"Took the language to be {language}; --lang sets another.")
    rows = read_list(source, options)
    if terms.named_source and len({row.name for row in rows}) > 1:
        raise UserError(f"{source.name} holds several lists, which --source would mix. Import it without.")
    now = time.time()
    made = _pairs(rows, _name(source, terms), terms)
    new = [
        _item(source, row, pair, terms, now + place / TICKS)
        for place, (row, pair) in enumerate(zip(rows, made, strict=True))
    ]
    async with journal.admitting(store):
        async with store.snapshot() as db:
            await _check_source_scores(db, source, new, made)
            players, votes = await _ratings(db, [] if terms.gold else rows, made, new, now)
            await incoming.gather(db, (), new, votes, players)
            await incoming.index(db)
            left_out = await withdrawn.leave_out(db)
            for where, what, said, before in await incoming.drop_conflicts(db):
                whose = "this rater's score" if what == "vote" else "the pair's mean"
                raise UserError(
                    f"{source.name}, {where}: says {said}, but {whose} is already {before}. {_APART}"
                )
            admitted = await admission.admit(db, source, terms)
        await journal.enter_import(store)

    lines = [f"List: {', '.join(dict.fromkeys(pair.source for pair in made))}"]
    lines += admitted.lines({"items": "Gold word pairs" if terms.gold else "Word pairs", "votes": "Ratings"})
    if votes:
        lines.append(f"Raters: {len({vote.player for vote in votes}):,}")
    if repeats := [row.where for row, pair in zip(rows, made, strict=True) if pair.repeat]:
        lines.append(
            f"Repeated pairs, kept as rows of their own: {len(repeats):,} (the first is {repeats[0]})"
        )
    return [*lines, *left_out.lines()]


def _language(source: InputFile, options: ImportOptions) -> str | None:
    """That of the first words. None if the rows name their own."""
    top = read_list(replace(source, notes={}), options, SAMPLE)
    if not (words := [word for row in top if not row.language for word in row.words]):
        return None
    told = identify(" ".join(words))
    return UNKNOWN_LANGUAGE if told is None else told or options.language


def _name(source: InputFile, terms: Terms) -> str:
    """The file's own, unless one is given."""
    if terms.named_source:
        return tidy(terms.source).lower()
    name = tidy(Path(source.name).name).lower()
    name = (name.rpartition(source.suffix)[0] if source.suffix else name).strip("-")
    return name if name not in ("", GAME_LIST) else KIND


def _pairs(rows: Sequence[Listed], name: str, terms: Terms) -> list[WordPair]:
    seen: Counter[str] = Counter()
    made = []
    for row in rows:
        pair = WordPair(
            first=row.words[0],
            second=row.words[1],
            source=(not terms.named_source and row.name.lower()) or name,
            licence=row.licence or terms.licence,
            original=row.original,
        )
        key = pair.key(row.language)
        made.append(pair.model_copy(update={"repeat": seen[key]}))
        seen[key] += 1
    return made


def _item(
    source: InputFile, row: Listed, pair: WordPair, terms: Terms, created: float
) -> incoming.StagedItem:
    mean = row.mean
    if terms.gold and mean is None:
        if not row.ratings:
            raise UserError(f"{source.name}, {row.where}: a gold pair needs a score.")
        mean = fmean(row.ratings.values())
    language = row.language or terms.language or UNKNOWN_LANGUAGE
    return incoming.StagedItem(
        *(row.where, pair.key(language), KIND, language, None, pair.model_dump_json()),
        origin=Origin.GOLD if terms.gold else Origin.IMPORT,
        author=None,
        parent=None,
        created_at=created,
        source=None,
        label=None if mean is None else as_answer(mean),
        is_gold=terms.gold,
        is_computed=False,
    )


async def _check_source_scores(
    db: Session, source: InputFile, new: Sequence[incoming.StagedItem], made: Sequence[WordPair]
) -> None:
    stored = await queries.payloads(db, (item.key for item in new))
    for item, pair in zip(new, made, strict=True):
        old = WordPair.model_validate_json(stored[item.key]).original if item.key in stored else None
        if old and pair.original and _shown(pair.original.score) not in (_shown(old.score), _shown(None)):
            raise UserError(
                f"{source.name}, {item.place}: says {_shown(pair.original.score)}, "
                f"but the source score is already {_shown(old.score)}. {_APART}"
            )


def _shown(score: float | None) -> str:
    return "missing" if score is None else as_answer(score)


async def _ratings(
    db: Session,
    rows: Sequence[Listed],
    made: Sequence[WordPair],
    new: Sequence[incoming.StagedItem],
    now: float,
) -> tuple[list[incoming.StagedPlayer], list[incoming.StagedVote]]:
    """Rater 1 of one file is not rater 1 of another, unless both files have the same pairs of one list.

    So an account is the list, the first pair that its panel of raters was imported with, and a heading.
    """
    known = await incoming.begin(db)
    prefix = f"{KIND}\t{made[0].source}\t"
    earlier = await queries.imported_rater(db, (item.key for item in new), prefix)
    panel = earlier.rpartition("\t")[0] if earlier else prefix + new[0].key
    players: dict[str, incoming.StagedPlayer] = {}
    votes = []
    for row, item in zip(rows, new, strict=False):
        for rater, rating in row.ratings.items():
            if rater not in players:
                # Only our own export's pseudonyms are kept. Any other name may be a real one.
                account = None if row.name and values.is_own_id(rater) else f"{panel}\t{rater}"
                player = (known.get(account) or random_id()) if account else rater
                players[rater] = incoming.StagedPlayer(player, account, item.language, False)
            votes.append(
                incoming.StagedVote(
                    *(row.where, vote_id(), item.key, players[rater].id, as_answer(rating)),
                    *(None, None, now, False, None),
                )
            )
    return list(players.values()), votes
