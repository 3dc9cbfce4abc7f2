"""One annotator's MSR file into the database."""

import re
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from bot.corpus.inputs import ImportOptions, InputFile, values
from bot.corpus.intake import admission, incoming, journal, withdrawn
from bot.corpus.intake.staging import TICKS, Terms
from bot.errors import UserError
from bot.kinds.evidence import msr, payloads, queries
from bot.kinds.evidence.payloads import Links, TokenisedPair
from bot.store import Database, Session, items, judgments, label_cache
from bot.store.keys import content_key, random_id, tidy, vote_id
from bot.store.origins import Origin

DEFAULT_SET = "imported"
LONGEST_NAME = 50  # of a set, which becomes part of a file's name
_NAMED = re.compile(r"(.+)_([^_]+)\.align(?:\.txt)?", re.IGNORECASE)


class _Row(NamedTuple):
    where: str
    key: str
    pair: TokenisedPair
    answer: Links


async def load(store: Database, source: InputFile, options: ImportOptions, terms: Terms) -> list[str]:
    placed = msr.placed(source, options.language)
    language = terms.language or msr.language_of([pair for _, pair in placed], options.language)
    if terms.language is None:
        source.note(f"Took the language to be {language}; --lang sets another.")
    name, annotator = _names(source, terms)
    rows, now = list(_rows(placed, name)), time.time()
    if terms.gold:
        _check_gold(source, rows)
    is_answered = not terms.gold and any(row.answer.cells for row in rows)

    async with journal.admitting(store):
        async with store.snapshot() as db:
            player = _player(name, annotator, language, await incoming.begin(db))
            known = await queries.story_keys(db, (row.key for row in rows))
            texts = [_text(row, language, terms, now) for row in rows]
            await incoming.gather(
                db,
                # A pair from the game stays on its story, which is spelt otherwise than its tokens.
                (
                    text
                    for row, text in zip(rows, texts, strict=True)
                    if known.get(row.key, text.key) == text.key
                ),
                (
                    _item(row, text, terms, now + place / TICKS)
                    for place, (row, text) in enumerate(zip(rows, texts, strict=True))
                ),
                await _votes(db, rows, player.id, now) if is_answered else (),
                [player],
            )
            await incoming.index(db)
            left_out = await withdrawn.leave_out(db)
            if conflicts := await incoming.drop_conflicts(db):
                whose = "gold links" if terms.gold else f"links by “{annotator}”"
                raise UserError(
                    f"{conflicts[0][0]}: the set “{name}” already has other {whose} for this pair.\n"
                    "Nothing was imported. Another annotator needs another file name, "
                    "and another set --source."
                )
            admitted = await admission.admit(db, source, terms)
        await journal.enter_import(store)
    await store.run(lambda db: _count_answers(db, rows))

    lines = [f"Set “{name}”, " + (f"annotator “{annotator}”" if is_answered else "no annotator")]
    lines += admitted.lines({"items": "Gold pairs" if terms.gold else "Pairs", "votes": "Answers"})
    return [*lines, *left_out.lines()]


def _names(source: InputFile, terms: Terms) -> tuple[str, str]:
    """The set and the annotator."""
    file = tidy(re.sub(r"(?i)\.(?:xz|gz|bz2)$", "", Path(source.name).name))
    found = _NAMED.fullmatch(file)
    name, annotator = found.groups() if found else (DEFAULT_SET, Path(file).stem)
    if terms.named_source:
        name = tidy(terms.source)
    return re.sub(r"[^\w-]+", "-", name)[:LONGEST_NAME], annotator.encode(errors="replace").decode()


def _rows(placed: Sequence[tuple[str, msr.Alignment]], name: str) -> Iterator[_Row]:
    seen = Counter[str]()
    for where, (told, claimed, sure, possible, hinted) in placed:
        pair = TokenisedPair(source=name, hypothesis=" ".join(claimed), told=told, claimed=claimed)
        first = pair.key
        pair = pair.model_copy(update={"repeat": seen[first]})
        seen[first] += 1
        yield _Row(where, pair.key, pair, Links(sure, possible, hinted=hinted))


def _check_gold(source: InputFile, rows: Sequence[_Row]) -> None:
    if not any(row.answer.cells for row in rows):
        raise UserError(f"{source.name} has no links, and a gold question needs them.")
    for row in rows:
        if len(row.pair.hypothesis) > payloads.LONGEST_HYPOTHESIS:
            most = payloads.LONGEST_HYPOTHESIS
            raise UserError(f"{row.where}: a gold question's hypothesis may have {most} characters at most.")


def _player(name: str, annotator: str, language: str, known: dict[str, str]) -> incoming.StagedPlayer:
    if values.is_own_id(annotator):  # from our export
        return incoming.StagedPlayer(annotator, None, language, False)
    account = f"{name}\t{annotator}"
    return incoming.StagedPlayer(known.get(account) or random_id(), account, language, False)


def _text(row: _Row, language: str, terms: Terms, now: float) -> incoming.StagedText:
    premise, origin = " ".join(row.pair.told), Origin.GOLD if terms.gold else Origin.IMPORT
    key = content_key(language, premise)
    return incoming.StagedText(
        key, language, premise, premise, origin, None, terms.licence, "public", now, row.pair.source
    )


def _item(row: _Row, text: incoming.StagedText, terms: Terms, created: float) -> incoming.StagedItem:
    return incoming.StagedItem(
        *(row.where, row.key, payloads.KIND, text.language, text.key, row.pair.model_dump_json()),
        origin=text.origin,
        author=None,
        parent=None,
        created_at=created,
        source=None,
        label=str(row.answer) if terms.gold else None,
        is_gold=terms.gold,
        is_computed=False,
    )


async def _votes(db: Session, rows: Sequence[_Row], player: str, now: float) -> list[incoming.StagedVote]:
    """A file does not say what came linked, so an answer that was played here is known by its links."""
    stored = {
        (key, *Links.parse(answer)[:2]): answer
        for key, answer in await queries.answers_by(db, player, payloads.KIND)
    }
    answers = (stored.get((row.key, *row.answer[:2]), str(row.answer)) for row in rows)
    return [
        incoming.StagedVote(row.where, vote_id(), row.key, player, answer, None, None, now, False, None)
        for row, answer in zip(rows, answers, strict=True)
    ]


async def _count_answers(db: Session, rows: Sequence[_Row]) -> None:
    """At once, so that a running game asks nobody about a pair that has its answers."""
    cast = await judgments.on_items(db, await items.find_all(db, (row.key for row in rows)))
    counts = {item: len(votes) for item, votes in cast.items()}
    await label_cache.save(
        db,
        {item: label_cache.Cached(None, count, count < payloads.VOTES, 0) for item, count in counts.items()},
    )
