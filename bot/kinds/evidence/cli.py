"""The word aligner on the command line."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import Options
from bot.cli.recognising import (
    AnyLanguage,
    AsJson,
    OnePair,
    any_language,
    one_pair,
    plain_errors,
    reader_of,
    told_language,
)
from bot.errors import UserError
from bot.printing import json_line, printable

if TYPE_CHECKING:
    from bot.corpus.inputs import InputFile
    from bot.kinds.evidence.msr import Alignment
    from engine.recognition import Link, Reader, Words

    Golds = dict[tuple[str, str], list[Alignment]]  # by set and language


def register(watsonson: typer.Typer) -> None:
    watsonson.command()(align)


def align(
    context: typer.Context,
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="FILE...", help="Pairs in any import format, or MSR files.")
    ] = None,
    pair: OnePair = None,
    lang: AnyLanguage = None,
    score: Annotated[
        bool, typer.Option("--score", help="Against MSR files, one an annotator, or else the database.")
    ] = False,
    only_set: Annotated[
        str | None, typer.Option("--source", metavar="NAME", help="With --score: only this set of links.")
    ] = None,
    as_json: AsJson = False,
    as_msr: Annotated[bool, typer.Option("--msr", help="Print the MSR format.")] = False,
) -> None:
    """Link the words of each hypothesis to those of its text."""
    from bot.corpus.inputs import ImportOptions, InputFile
    from bot.kinds.evidence import msr
    from engine import recognition

    options: Options = context.obj
    if (pair and (files or score)) or not (files or pair or score):
        raise UserError("Give either FILE or --pair. --score takes MSR files, or none for the database.")
    if as_msr and (as_json or score):
        raise UserError("--msr goes with neither --json nor --score.")
    if only_set and (files or not score):
        raise UserError("--source names a set in the database, so it goes with --score and no FILE.")
    language = any_language(options, lang)
    sources = [InputFile.open(file) for file in files or ()]
    if score and sources:
        gold = msr.by_majority([msr.read(source, language) for source in sources])
        _score(options, {("", language if lang else msr.language_of(gold, language)): gold}, as_json)
        return
    if score:
        _score(options, _stored(options, lang and language, only_set), as_json)
        return
    with plain_errors():
        if sources and msr.is_msr(sources[0]):
            language = language if lang else msr.language_of(msr.read(sources[0], language), language)
        else:
            language = told_language(lang, next(iter(sources), None), pair, ImportOptions(language=language))
        reader = reader_of(options, any_language(options, language))
        for number, (text, hypothesis) in enumerate(_read(reader, sources, pair, language), 1):
            links = recognition.align(text, hypothesis, reader.lexicon)
            if as_msr:
                print(printable(msr.written(number, msr.of_links(text, hypothesis, links))))
            else:
                _print_links(text, hypothesis, links, as_json)


def _stored(options: Options, language: str | None, only_set: str | None) -> "Golds":
    from bot.cli.transactions import in_snapshot
    from bot.kinds.evidence import msr, sets
    from bot.store.collected import Window

    golds: Golds = {}
    for name, pairs in in_snapshot(options, lambda db: sets.read(db, Window(language), only_set)).items():
        for pair in pairs:
            golds.setdefault((name, pair.language), []).append(msr.majority([*pair.versions.values()]))
    return golds


def _score(options: Options, golds: "Golds", as_json: bool) -> None:
    from bot.kinds.evidence import msr

    golds = {key: own for key, pairs in golds.items() if (own := [one for one in pairs if not one.hinted])}
    if not golds:
        raise UserError("There are no links to score against. Hinted ones do not count.")
    readers = {language: reader_of(options, language) for language in {language for _, language in golds}}
    for (name, language), gold in golds.items():
        scope = {"source": name or None, "language": language, "pairs": len(gold)}
        if not as_json:
            print(printable(f"{name or 'Files'} ({language}), pairs: {len(gold):,}"))
        for links, found in msr.scores(gold, readers[language]).items():
            line = "  {:25} precision {:.1%}  recall {:.1%}  F1 {:.1%}".format(links, *found)
            print(json_line({"links": links, **scope, **found._asdict()}) if as_json else line)


def _read(
    reader: "Reader", sources: Sequence["InputFile"], pair: tuple[str, str] | None, language: str
) -> Iterator[tuple["Words", "Words"]]:
    from bot.corpus.examples import pairs_in
    from bot.corpus.inputs import ImportOptions
    from bot.kinds.evidence import msr

    if pair:
        premise, hypothesis = one_pair(pair)
        yield reader.words(premise), reader.words(hypothesis)
    for source in sources:
        if msr.is_msr(source):
            for one in msr.read(source, language):
                yield reader.tokenised(one.text), reader.tokenised(one.hypothesis)
        else:
            for entry in pairs_in(source, ImportOptions(language=language)):
                yield reader.words(entry.premise), reader.words(entry.hypothesis)


def _print_links(text: "Words", hypothesis: "Words", links: Sequence["Link"], as_json: bool) -> None:
    told, claimed = ([word.form for word in side] for side in (text, hypothesis))
    if as_json:
        records = [
            link._asdict() | {"confidence": round(link.confidence, 3), "sure": link.sure} for link in links
        ]
        print(json_line({"text": told, "hypothesis": claimed, "links": records}))
        return
    found = {link.hypothesis: link for link in links}
    print(printable(" ".join(told)))
    for place, form in enumerate(claimed):
        link = found.get(place)
        source = (
            f"{told[link.text]:18} {'sure' if link.sure else 'possible':8} {link.relation}" if link else "-"
        )
        print(printable(f"  {form:18} {source}"))
    print()
