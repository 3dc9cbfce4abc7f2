"""Word alignments in the format of Brockett (2007), and scoring links against them.

# sentence pair 1
Regina Schueller declined to comment .
NULL ({ / / }) Regina ({ 1 p2 / / }) works ({ / / }) . ({ 6 / / })

The word "hinted" after a pair's number is ours: whoever linked it saw the engine's links.
"""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from bot.corpus.inputs import InputFile, languages
from bot.corpus.inputs.values import MOST_CHARACTERS
from bot.errors import UserError
from bot.kinds.evidence.payloads import Cell, identical, most
from bot.printing import printable
from bot.store.keys import tidy

if TYPE_CHECKING:
    from engine.recognition import Link, Reader, Words

HINTED = "hinted"

_TOP = 50_000  # bytes, which hold the first pair
_SIGN = re.compile(rb"[ \t\xef\xbb\xbf\xff\xfe]*(?:(?i:# ?sentence pair \d)|NULL \(\{ )")
_HEADING = re.compile(r"# ?sentence pair \d+\b.*", re.IGNORECASE)
# One published file lacks its last bracket.
_TOKEN = re.compile(r"(\S+) \(\{ ((?:p?[0-9]{1,9} )*)(?:/ ?/ )?\}(?:\) |\)?$)")


class Alignment(NamedTuple):
    text: tuple[str, ...]
    hypothesis: tuple[str, ...]
    sure: frozenset[Cell]
    possible: frozenset[Cell]
    hinted: bool = False


class LinkScore(NamedTuple):
    precision: float
    recall: float
    f1: float


def is_msr(source: InputFile) -> bool:
    """Any of its own lines near the top will do, so that a damaged file is not taken for stories."""
    top = source.data[:_TOP].replace(b"\0", b"")
    return any(map(_SIGN.match, top.splitlines()))


def read(source: InputFile, language: str = "") -> list[Alignment]:
    return [pair for _, pair in placed(source, language)]


def placed(source: InputFile, language: str = "") -> list[tuple[str, Alignment]]:
    """Each pair, after the file and line where it starts."""
    # The published files have byte order marks inside lines too.
    numbered = (
        (number, tidy(line.replace("\ufeff", ""))) for number, line in enumerate(source.text(language), 1)
    )
    lines = [(f"{source.name}, line {number}", line) for number, line in numbered if line]
    if not lines:
        raise UserError(f"{source.name} is empty.")
    return [(lines[first][0], _alignment(lines[first : first + 3])) for first in range(0, len(lines), 3)]


def _alignment(lines: Sequence[tuple[str, str]]) -> Alignment:
    if not _HEADING.fullmatch(lines[0][1]):
        raise UserError(f"{lines[0][0]}: expected “# sentence pair N”, as in an MSR alignment file.")
    if len(lines) < 3:
        raise UserError(f"{lines[-1][0]}: the file ends in the middle of a pair.")
    text, (where, line) = tuple(lines[1][1].split()), lines[2]
    tokens = list(_tokens(where, line))
    if tokens[0][0] == "NULL":
        del tokens[0]
    if not tokens:
        raise UserError(f"{where}: the hypothesis has no words.")
    hypothesis = tuple(token for token, _ in tokens)
    if max(len(" ".join(side)) for side in (text, hypothesis)) > MOST_CHARACTERS:
        raise UserError(f"{where}: a text may have {MOST_CHARACTERS:,} characters at most.")
    links: dict[bool, set[Cell]] = {True: set(), False: set()}
    for place, (token, marks) in enumerate(tokens):
        for mark in marks:
            if not 1 <= (number := int(mark.lstrip("p"))) <= len(text):
                raise UserError(f"{where}: “{token}” links to token {number}, and the text has {len(text)}.")
            links[mark.isdigit()].add((number - 1, place))
    sure, hinted = frozenset(links[True]), HINTED in lines[0][1].lower().split()
    return Alignment(text, hypothesis, sure, frozenset(links[False]) - sure, hinted)


def _tokens(where: str, line: str) -> Iterator[tuple[str, list[str]]]:
    at = 0
    while at < len(line):
        if not (found := _TOKEN.match(line, at)):
            raise UserError(f"{where}: expected a token and its links at “{line[at : at + 30]}”.")
        yield found[1], found[2].split()
        at = found.end()


def of_links(text: "Words", hypothesis: "Words", links: Sequence["Link"]) -> Alignment:
    told, claimed = (tuple(word.form.replace(" ", "_") for word in side) for side in (text, hypothesis))
    sure = frozenset(link[:2] for link in links if link.sure)
    return Alignment(told, claimed, sure, frozenset(link[:2] for link in links) - sure)


def written(number: int, alignment: Alignment) -> str:
    marks: list[list[str]] = [[] for _ in alignment.hypothesis]
    for prefix, cells in (("", alignment.sure), ("p", alignment.possible)):
        for source, word in sorted(cells):
            marks[word].append(f"{prefix}{source + 1} ")
    told, claimed = ([printable(token).replace(" ", "_") for token in side] for side in alignment[:2])
    tokens = zip(("NULL", *claimed), ([], *marks), strict=True)
    linked = " ".join(f"{token} ({{ {''.join(links)}/ / }})" for token, links in tokens)
    mark = f" {HINTED}" if alignment.hinted else ""
    return f"# sentence pair {number}{mark}\n{' '.join(told)}\n{linked}"


def majority(versions: Sequence[Alignment]) -> Alignment:
    """A link is sure if most say so, and else possible if most have it at all.

    Hinted versions count only where there are no others, and the result is then hinted too.
    """
    versions = [one for one in versions if not one.hinted] or versions
    sure = most([one.sure for one in versions])
    return versions[0]._replace(
        sure=sure, possible=most([one.sure | one.possible for one in versions]) - sure
    )


def by_majority(files: Sequence[Sequence[Alignment]]) -> list[Alignment]:
    """One file an annotator."""
    if len({len(file) for file in files}) > 1:
        counts = ", ".join(str(len(file)) for file in files)
        raise UserError(f"The files must hold the same pairs, and they hold {counts}.")
    pairs = list(zip(*files, strict=True))
    for number, versions in enumerate(pairs, 1):
        if len({(len(one.text), len(one.hypothesis)) for one in versions}) > 1:
            raise UserError(f"The files must hold the same pairs, and pair {number} differs.")
    return list(map(majority, pairs))


def language_of(pairs: Sequence[Alignment], otherwise: str) -> str:
    return languages.of_stories(" ".join(pair.text) for pair in pairs) or otherwise


def score(found: Sequence[frozenset[Cell]], gold: Sequence[Alignment]) -> LinkScore:
    """Over all the sure links together, punctuation too. Finding a merely possible link counts as wrong."""
    right = sum(len(cells & pair.sure) for cells, pair in zip(found, gold, strict=True))
    offered, wanted = sum(map(len, found)), sum(len(pair.sure) for pair in gold)
    return LinkScore(right / max(offered, 1), right / max(wanted, 1), 2 * right / max(offered + wanted, 1))


def scores(gold: Sequence[Alignment], reader: "Reader") -> dict[str, LinkScore]:
    from engine.recognition import align

    read = ((reader.tokenised(pair.text), reader.tokenised(pair.hypothesis)) for pair in gold)
    found = {
        "aligner": [of_links(*pair, align(*pair, reader.lexicon)).sure for pair in read],
        "identical words": [identical(pair.text, pair.hypothesis, by_neighbours=False) for pair in gold],
        "identical, by neighbours": [identical(pair.text, pair.hypothesis) for pair in gold],
    }
    return {name: score(cells, gold) for name, cells in found.items()}
