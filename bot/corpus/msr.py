"""Word alignments in the format of Brockett (2007), and scoring links against them.

# sentence pair 1
Regina Schueller declined to comment .
NULL ({ / / }) Regina ({ 1 p2 / / }) works ({ / / }) . ({ 6 / / })
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from bot.corpus.reading import Source
from bot.corpus.reading.values import MOST_CHARACTERS
from bot.errors import UserError
from bot.store.keys import tidy
from engine.recognition import Link, Reader, align
from engine.recognition.reading import Words

Cell = tuple[int, int]  # a token of the text and one of the hypothesis, from 0

_HEADING = re.compile(r"# ?sentence pair \d+\b.*", re.IGNORECASE)
_TOKEN = re.compile(
    r"(\S+) \(\{ ((?:p?[0-9]{1,9} )*)(?:/ / )?\}(?:\) |\)?$)"
)  # one real file lacks its last sign


class Alignment(NamedTuple):
    text: tuple[str, ...]
    hypothesis: tuple[str, ...]
    sure: frozenset[Cell]
    possible: frozenset[Cell]


class Score(NamedTuple):
    precision: float
    recall: float
    f1: float


def is_msr(source: Source) -> bool:
    return b"sentence pair" in source.data[:1000].replace(b"\0", b"").lower().lstrip().partition(b"\n")[0]


def read(source: Source, language: str = "") -> list[Alignment]:
    # The published files have byte order marks inside lines too.
    numbered = (
        (number, tidy(line.replace("\ufeff", ""))) for number, line in enumerate(source.text(language), 1)
    )
    lines = [(f"{source.name}, line {number}", line) for number, line in numbered if line]
    if not lines:
        raise UserError(f"{source.name} is empty.")
    return [_alignment(lines[first : first + 3]) for first in range(0, len(lines), 3)]


def _alignment(lines: Sequence[tuple[str, str]]) -> Alignment:
    if not _HEADING.fullmatch(lines[0][1]):
        raise UserError(f"{lines[0][0]}: expected “# sentence pair N”, as in an MSR alignment file.")
    if len(lines) < 3:
        raise UserError(f"{lines[-1][0]}: the file ends in the middle of a pair.")
    text, (where, line) = tuple(lines[1][1].split()), lines[2]
    tokens = list(_tokens(where, line))
    if tokens[0][0] == "NULL":
        del tokens[0]
    hypothesis = tuple(token for token, _ in tokens)
    if max(len(" ".join(side)) for side in (text, hypothesis)) > MOST_CHARACTERS:
        raise UserError(f"{where}: a text may have {MOST_CHARACTERS:,} characters at most.")
    links: dict[bool, set[Cell]] = {True: set(), False: set()}
    for place, (token, marks) in enumerate(tokens):
        for mark in marks:
            if not 1 <= (number := int(mark.lstrip("p"))) <= len(text):
                raise UserError(f"{where}: “{token}” links to token {number}, and the text has {len(text)}.")
            links[mark.isdigit()].add((number - 1, place))
    return Alignment(text, hypothesis, frozenset(links[True]), frozenset(links[False]))


def _tokens(where: str, line: str) -> Iterator[tuple[str, list[str]]]:
    at = 0
    while at < len(line):
        if not (found := _TOKEN.match(line, at)):
            raise UserError(f"{where}: expected a token and its links at “{line[at : at + 30]}”.")
        yield found[1], found[2].split()
        at = found.end()


def of_links(text: Words, hypothesis: Words, links: Sequence[Link]) -> Alignment:
    told, claimed = (tuple(word.form.replace(" ", "_") for word in side) for side in (text, hypothesis))
    sure = frozenset(link[:2] for link in links if link.sure)
    return Alignment(told, claimed, sure, frozenset(link[:2] for link in links) - sure)


def written(number: int, alignment: Alignment) -> str:
    marks: list[list[str]] = [[] for _ in alignment.hypothesis]
    for prefix, cells in (("", alignment.sure), ("p", alignment.possible)):
        for told, claimed in sorted(cells):
            marks[claimed].append(f"{prefix}{told + 1} ")
    tokens = zip(("NULL", *alignment.hypothesis), ([], *marks), strict=True)
    linked = " ".join(f"{token} ({{ {''.join(links)}/ / }})" for token, links in tokens)
    return f"# sentence pair {number}\n{' '.join(alignment.text)}\n{linked}"


def by_majority(files: Sequence[Sequence[Alignment]]) -> list[Alignment]:
    """One file an annotator. A link is sure if most say so, and else possible if most have it at all."""
    if len({len(file) for file in files}) > 1:
        counts = ", ".join(str(len(file)) for file in files)
        raise UserError(f"The files must hold the same pairs, and they hold {counts}.")

    def most(sets: Iterable[Collection[Cell]]) -> frozenset[Cell]:
        counts = Counter(cell for cells in sets for cell in cells)
        return frozenset(cell for cell, count in counts.items() if 2 * count > len(files))

    merged = []
    for number, versions in enumerate(zip(*files, strict=True), 1):
        if len({(len(one.text), len(one.hypothesis)) for one in versions}) > 1:
            raise UserError(f"The files must hold the same pairs, and pair {number} differs.")
        sure = most(one.sure for one in versions)
        possible = most(one.sure | one.possible for one in versions) - sure
        merged.append(versions[0]._replace(sure=sure, possible=possible))
    return merged


def identical_words(pair: Alignment) -> frozenset[Cell]:
    """The baseline: each token links to the first of its equals that is still free."""
    free: dict[str, list[int]] = {}
    for told, token in reversed(list(enumerate(pair.text))):
        free.setdefault(token.casefold(), []).append(told)
    tokens = enumerate(map(str.casefold, pair.hypothesis))
    return frozenset((free[token].pop(), claimed) for claimed, token in tokens if free.get(token))


def score(found: Sequence[frozenset[Cell]], gold: Sequence[Alignment]) -> Score:
    """Over all the sure links together, punctuation too. Finding a merely possible link counts as wrong."""
    right = sum(len(cells & pair.sure) for cells, pair in zip(found, gold, strict=True))
    offered, wanted = sum(map(len, found)), sum(len(pair.sure) for pair in gold)
    return Score(right / max(offered, 1), right / max(wanted, 1), 2 * right / max(offered + wanted, 1))


def scores(gold: Sequence[Alignment], reader: Reader) -> dict[str, Score]:
    read = ((reader.tokenised(pair.text), reader.tokenised(pair.hypothesis)) for pair in gold)
    ours = [of_links(*pair, align(*pair, reader.lexicon)).sure for pair in read]
    return {"aligner": score(ours, gold), "identical words": score([*map(identical_words, gold)], gold)}
