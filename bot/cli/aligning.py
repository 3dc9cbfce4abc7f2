"""The word aligner on the command line."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import Options
from bot.cli.recognising import AnyLanguage, AsJson, OnePair, any_language, one_pair, plain_errors, reader_of
from bot.errors import UserError
from bot.printing import json_line, printable

if TYPE_CHECKING:
    from bot.corpus.reading import Source
    from engine.recognition import Link, Reader
    from engine.recognition.reading import Words


def align(
    context: typer.Context,
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="FILE...", help="Pairs in any import format, or MSR files.")
    ] = None,
    pair: OnePair = None,
    lang: AnyLanguage = None,
    score: Annotated[bool, typer.Option("--score", help="Against MSR files, one an annotator.")] = False,
    as_json: AsJson = False,
    as_msr: Annotated[bool, typer.Option("--msr", help="Print the MSR format.")] = False,
) -> None:
    """Link the words of each hypothesis to those of its text."""
    from bot.corpus import msr
    from bot.corpus.reading import Source
    from engine import recognition

    options: Options = context.obj
    if bool(files) == bool(pair) or (score and pair):
        raise UserError("Give either FILE or --pair. --score needs MSR files.")
    if as_msr and (as_json or score):
        raise UserError("--msr goes with neither --json nor --score.")
    language = any_language(options, lang)
    sources = [Source.open(file) for file in files or ()]
    if score:
        gold = msr.by_majority([msr.read(source, language) for source in sources])
        scores = msr.scores(gold, reader_of(options, language))
        for name, (precision, recall, f1) in scores.items():
            record = {"links": name, "pairs": len(gold), "precision": precision, "recall": recall, "f1": f1}
            line = f"{name:16} precision {precision:.1%}  recall {recall:.1%}  F1 {f1:.1%}"
            print(json_line(record) if as_json else line)
        return
    with plain_errors():
        reader = reader_of(options, language)
        for number, (text, hypothesis) in enumerate(_read(reader, sources, pair, language), 1):
            links = recognition.align(text, hypothesis, reader.lexicon)
            if as_msr:
                print(printable(msr.written(number, msr.of_links(text, hypothesis, links))))
            else:
                _print_links(text, hypothesis, links, as_json)


def _read(
    reader: "Reader", sources: Sequence["Source"], pair: tuple[str, str] | None, language: str
) -> Iterator[tuple["Words", "Words"]]:
    from bot.corpus import msr
    from bot.corpus.examples import pairs_in
    from bot.corpus.reading import Wishes

    if pair:
        premise, hypothesis = one_pair(pair)
        yield reader.words(premise), reader.words(hypothesis)
    for source in sources:
        if msr.is_msr(source):
            for one in msr.read(source, language):
                yield reader.tokenised(one.text), reader.tokenised(one.hypothesis)
        else:
            for entry in pairs_in(source, Wishes(language=language)):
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
