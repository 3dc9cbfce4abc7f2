"""A file into the database: all of it, or nothing."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import islice

from bot.corpus import pairs, vote_tables
from bot.corpus.inputs import BadRow, Entry, ImportOptions, InputFile, aliases, languages, read
from bot.corpus.inputs.languages import UNKNOWN_LANGUAGE
from bot.corpus.inputs.values import Unfit
from bot.corpus.intake import admission, incoming, journal, withdrawn
from bot.corpus.intake.staging import Stage, Terms
from bot.errors import UserError
from bot.labels import AS_ANSWER, Verdict
from bot.store import Database, Session, collected, texts

ROWS_AT_ONCE = 5000
SAMPLE = 3  # rows that a dry run shows
MOST_SHOWN = 20


@dataclass
class ImportSummary:
    rows: int = 0
    labels: Counter[str] = field(default_factory=Counter)  # the file's own, of its items
    refused: int = 0
    refusals: list[BadRow] = field(default_factory=list)  # the first of them
    left_out: withdrawn.LeftOut = field(default_factory=withdrawn.LeftOut)
    admitted: admission.Admitted | None = None  # None if a refused row has kept the file out
    is_export: bool = False
    languages: set[str] = field(default_factory=set)  # of its pairs that have no votes
    sample: list[Entry] = field(default_factory=list)

    def refuse(self, refusal: BadRow) -> None:
        self.refused += 1
        if len(self.refusals) < MOST_SHOWN:
            self.refusals.append(refusal)


async def load(
    store: Database,
    source: InputFile,
    options: ImportOptions,
    terms: Terms,
    *,
    skip_refused: bool = False,
    progress: Callable[[str], None] = lambda doing: None,
) -> ImportSummary:
    if terms.language is None and (language := languages.of_file(source, options)):
        terms = replace(terms, language=language)
        options = options if language == UNKNOWN_LANGUAGE else replace(options, language=language)
        source.note(f"Took the language to be {language}; --lang sets another.")
    elif terms.language is None and not source.is_unicode:  # its rows name their language
        options = replace(
            options, language=languages.of_file(source, options, stated=True) or options.language
        )
    terms = replace(terms, batch=admission.batch_name(terms.batch, source))
    async with journal.admitting(store):
        async with store.snapshot() as db:
            outcome = await _gather(db, source, options, terms, progress)
            outcome.left_out = await withdrawn.leave_out(db)
            for where, what, said, before in await incoming.drop_conflicts(db):
                whose = "this worker's vote on the item" if what == "vote" else "the item's label"
                outcome.refuse(BadRow(where, f"says {said}, but {whose} is already {before}"))
            if outcome.refused and not skip_refused:
                return outcome
            outcome.admitted = await admission.admit(db, source, terms, is_export=outcome.is_export)
        await journal.enter_import(store)
    return outcome


async def _gather(
    db: Session, source: InputFile, options: ImportOptions, terms: Terms, progress: Callable[[str], None]
) -> ImportSummary:
    outcome, stage = (
        ImportSummary(),
        Stage(terms, time.time(), await incoming.begin(db), await texts.mended_keys(db)),
    )
    entries = read(source, options)
    while some := list(islice(entries, ROWS_AT_ONCE)):
        for entry in some:
            _stage(stage, entry, outcome)
        rows = stage.texts, stage.items, stage.votes, stage.players, stage.rulings
        await incoming.gather(db, *rows)
        for gathered in rows:
            gathered.clear()
        progress(f"Read {outcome.rows:,} rows")
    if not outcome.rows:
        raise UserError(f"{source.name} holds no stories, pairs or votes.")
    progress(f"Checking and saving {outcome.rows:,} rows")
    outcome.is_export = stage.is_export
    await incoming.index(db)
    await incoming.point_at_known_items(db, pairs.KIND, stage.maybe_pairs)
    await _interpret_bare_labels(db, source)
    return outcome


def _stage(stage: Stage, entry: Entry | BadRow, outcome: ImportSummary) -> None:
    outcome.rows += 1
    if isinstance(entry, BadRow):
        outcome.refuse(entry)
        return
    try:
        stage.add(entry)
    except Unfit as error:
        outcome.refuse(BadRow(entry.where, str(error)))
    else:
        if len(outcome.sample) < SAMPLE:
            outcome.sample.append(entry)
        if entry.hypothesis and not entry.votes:
            outcome.languages.add(entry.language or stage.terms.language or UNKNOWN_LANGUAGE)
        if entry.label and entry.premise:
            outcome.labels[entry.label] += 1


async def _interpret_bare_labels(db: Session, file: InputFile) -> None:
    """A table's labels become the game's answers if they all can. Otherwise they are classes of its own."""
    tables: dict[str, dict[str, str]] = defaultdict(dict)
    for source, said, where in await incoming.bare_labels(db):
        tables[source].setdefault(said, where)
    for source, places in tables.items():
        stored = await collected.answers(db, collected.ItemGroup(vote_tables.KIND, source))
        folded = set(map(aliases.fold, places))
        words = {said: aliases.in_set(aliases.fold(said), folded) or "" for said in places}
        unknown = [said for said, word in words.items() if word in ("", aliases.NO_LABEL)]
        worded = any(word and len(said) > 1 for said, word in words.items())
        if stored - set(Verdict) or (unknown and source and not stored and not worded):
            if len(stored | set(places)) > vote_tables.MOST_CLASSES:
                raise UserError(
                    f"{file.name} has over {vote_tables.MOST_CLASSES} labels. Are its columns right?"
                )
            file.note(f"Kept the labels as they are: {', '.join(sorted(places))}.")
        elif unknown:
            said = unknown[0][:40]
            raise UserError(
                f"{file.name}, {places[unknown[0]]}: unknown label “{said}”. Say what it means, as in "
                f"--label '{said}=neutral', or name a separate table with --source."
            )
        else:
            if {"0", "1"} & set(places):
                file.note("Read the label 1 as true and 0 as false.")
            for said, word in words.items():
                if said not in list(Verdict):
                    await incoming.relabel(db, source, said, *AS_ANSWER.get(word, (word, None)))
