"""Texts to sum up, or gold ratings, from a file: all of it, or nothing."""

import re
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from pydantic import BaseModel

from bot.corpus.inputs import BadRow, ImportOptions, InputFile, aliases, documents, tables, values
from bot.corpus.inputs.file import Row
from bot.corpus.inputs.languages import UNKNOWN_LANGUAGE
from bot.corpus.inputs.parsing import language_code
from bot.corpus.inputs.values import Unfit
from bot.corpus.intake import admission, incoming, journal, withdrawn
from bot.corpus.intake.staging import Terms
from bot.errors import UserError
from bot.kinds.briefs import overlap, queries
from bot.kinds.briefs import payloads as steps
from bot.kinds.briefs.payloads import Rating
from bot.labels import Verdict
from bot.store import Database, Session
from bot.store.keys import content_key
from bot.store.origins import Origin
from bot.store.texts import NewText
from engine import identify
from engine.results import Label

DEFAULT_SOURCE = "texts"
_EXPORT = re.compile(r'\s*(\{"(id|premise|text)":|(<\?xml.*\s*)?<entailment-corpus)')


class _Read(NamedTuple):
    where: str
    text: NewText
    hypothesis: str = ""  # of a gold question, with its rating
    rating: str = ""


async def load(store: Database, source: InputFile, options: ImportOptions, terms: Terms) -> list[str]:
    found = [_read(source, row, options, terms) for row in _rows(source, replace(options, format=None))]
    if not found:
        raise UserError(f"{source.name} holds no texts.")
    found = _with_languages(source, found)
    if not terms.gold:
        different = {one.text.key: one for one in reversed(found)}
        found = [different[key] for key in dict.fromkeys(one.text.key for one in found)]
    name, now = terms.named_source or DEFAULT_SOURCE, time.time()
    # So that the pairs which players make of a text belong to its batch.
    meta = None if terms.gold else incoming.story_meta(admission.batch_name(terms.batch, source), {})
    async with journal.admitting(store):
        async with store.snapshot() as db:
            await incoming.begin(db)
            new = await (
                _gold(db, source, found, now) if terms.gold else _to_sum_up(db, source, found, name, now)
            )
            await incoming.gather(db, (_staged(one.text, now, meta) for one in found), new, (), ())
            await incoming.index(db)
            left_out = await withdrawn.leave_out(db)
            for where, _, said, before in await incoming.drop_conflicts(db):
                raise _refusal(source, where, f"says {said}, but the rating is already {before}")
            admitted = await admission.admit(db, source, terms)
        await journal.enter_import(store)
    return [*admitted.lines({"items": "Gold ratings" if terms.gold else "Texts"}), *left_out.lines()]


def _rows(source: InputFile, options: ImportOptions) -> Iterator[Row | BadRow]:
    if not _is_plain(source, options):
        yield from documents.rows(source, options)
        return
    lines = enumerate(source.text(options.language), 1)
    blocks = [list(block) for filled, block in groupby(lines, lambda line: bool(line[1].strip())) if filled]
    if len(blocks) > 1:
        source.note("Took blank lines to separate the texts.")
    elif blocks and len(blocks[0]) > 1:
        source.note("Took each line for a text, since no blank line separates them.")
        blocks = [[line] for line in blocks[0]]
    for block in blocks:
        yield Row(f"line {block[0][0]}", {"premise": "".join(line for _, line in block).strip()})


def _is_plain(source: InputFile, options: ImportOptions) -> bool:
    """A messy text may begin like any format, so a `.txt` file is plain but for a header or an export."""
    if source.suffix == ".txt":
        if _EXPORT.match(source.text(options.language).read(200)):
            return False
        return tables.layout(source, options)[0].known < 2
    first = next(documents.rows(source, options), None)
    return (
        isinstance(first, Row)
        and first.where.startswith("line")
        and first == next(documents.rows(source, replace(options, format="text")))
    )


def _read(source: InputFile, row: Row | BadRow, options: ImportOptions, terms: Terms) -> _Read:
    if isinstance(row, BadRow):
        raise _refusal(source, *row)
    said = row.fields
    try:
        if "premise" not in said:
            raise Unfit("there is no text; name its field with --column 'NAME=premise'")
        typed = said["premise"]
        premise = values.text(typed, "text")
        if len(premise) > steps.LONGEST_TEXT:
            raise Unfit(f"the text has {len(premise):,} characters, and the most is {steps.LONGEST_TEXT:,}")
        if not overlap.words(premise):
            raise Unfit("the text has no words")
        text = NewText(
            language=language_code(said.get("language")) or terms.language or "",
            typed=typed if isinstance(typed, str) else premise,
            premise=premise,
            origin=Origin.GOLD if terms.gold else Origin.BRIEFS,
            author=None,
            licence=values.text(said.get("licence"), "licence") or terms.licence,
        )
        if not terms.gold:
            if "hypothesis" in said:
                source.note("Took only the texts, and not their hypotheses.")
            return _Read(row.where, text)
        if not (hypothesis := values.text(said.get("hypothesis"), "hypothesis")):
            raise Unfit("a gold question needs a hypothesis")
        return _Read(row.where, text, hypothesis, _rating(said.get("label", said.get("?rating")), options))
    except Unfit as error:
        raise _refusal(source, row.where, str(error)) from None


def _rating(value: object, options: ImportOptions) -> Rating:
    """An entailment counts as perfect, since gold holds only against the opposite rating."""
    said = values.text(value, "label")
    words = aliases.labels() | {aliases.fold(theirs): ours for theirs, ours in options.labels.items()}
    if rating := {aliases.fold(rating): rating for rating in Rating}.get(aliases.fold(said)):
        return rating
    if word := words.get(aliases.fold(said)):
        return Rating.PERFECT if word in (Verdict.TRUE, Label.ENTAILMENT) else Rating.NO_GOOD
    raise Unfit(f"the label “{said[:40]}” is none of perfect, incomplete, no good, true and false")


def _with_languages(source: InputFile, found: list[_Read]) -> list[_Read]:
    """Every text is looked at, so that a foreign one cannot slip into a language that is played."""
    unnamed = {one.text.premise: one.where for one in reversed(found) if not one.text.language}
    if not unnamed:
        return found
    told = {premise: identify(premise) for premise in reversed(unnamed)}
    counts = Counter(language for language in told.values() if language != "")
    usual = counts.most_common(1)[0][0] if counts else None
    for premise, language in told.items():
        if language not in (usual, ""):
            reason = "the text seems to be in another language than most; give --lang, or a language column"
            raise _refusal(source, unnamed[premise], reason)
    language = usual or UNKNOWN_LANGUAGE
    source.note(f"Took the language to be {language}; --lang sets another.")
    return [one._replace(text=one.text._replace(language=one.text.language or language)) for one in found]


async def _to_sum_up(
    db: Session, source: InputFile, found: list[_Read], name: str, now: float
) -> list[incoming.StagedItem]:
    on_offer, gold = await queries.roles(db)
    sizes, new = Counter(await queries.sizes(db)), []
    for one in found:
        if one.text.key in gold:
            raise _refusal(source, one.where, "the text is a gold question's, which anyone may be shown")
        place = steps.BundlePlace(source=name, bundle=sizes[one.text.language, name] // steps.BUNDLE)
        sizes[one.text.language, name] += one.text.key not in on_offer
        new.append(_item(one, queries.SUMMARY, place, Origin.IMPORT, now))
    return new


async def _gold(db: Session, source: InputFile, found: list[_Read], now: float) -> list[incoming.StagedItem]:
    on_offer, _ = await queries.roles(db)
    for one in found:
        if one.text.key in on_offer:
            raise _refusal(source, one.where, "the text is one to sum up, which paraphrasers must not see")
    return [
        _item(one, queries.RATING, steps.Sentence(hypothesis=one.hypothesis), Origin.GOLD, now)
        for one in found
    ]


def _staged(text: NewText, now: float, meta: str | None) -> incoming.StagedText:
    return incoming.StagedText(text.key, *text, "public", now, meta=meta)


def _item(one: _Read, kind: str, payload: BaseModel, origin: str, now: float) -> incoming.StagedItem:
    key = content_key(kind, one.text.key, *filter(None, [one.hypothesis]))
    return incoming.StagedItem(
        *(one.where, key, kind, one.text.language, one.text.key, payload.model_dump_json(), origin),
        author=None,
        parent=None,
        created_at=now,
        source=None,
        label=one.rating or None,
        is_gold=bool(one.rating),
        is_computed=False,
    )


def _refusal(source: InputFile, where: str, reason: str) -> UserError:
    return UserError(f"{source.name}, {where}: {reason}.\nNothing was imported.")
