"""The raw Czech text, and what it and wordfreq attest of each word."""

import lzma
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from training.steps import Folders, replacing, step

LETTERS = re.compile(r"[a-záäčďéěíňóöřšťúůüýž]+")
EVERYDAY = ("prose-capek", "prose-20c", "tatoeba", "pdtc-spoken", "multi30k", "common-voice")
PUBLIC = ("pdtc-written", "wmt-news", "parliament", "pirati-news")
DATED = ("prose-older",)  # good for its words, bad for its word order
_BEFORE_LOCATIVE = {"v", "ve", "na", "o", "po", "při"}


class Usage(NamedTuple):
    frequency: float  # in about 100 million words
    lower: int  # occurrences inside a sentence of the text, in lower case
    capital: int  # and with a capital
    locative: int  # occurrences after a preposition that can take the locative


def lines(data: Path, sources: Sequence[str] = (*EVERYDAY, *PUBLIC, *DATED)) -> Iterator[str]:
    for source in sources:
        with lzma.open(data / "cs-text" / f"{source}.txt.xz", "rt", encoding="utf-8") as stream:
            yield from stream


@step(needs=("data/cs-text",), makes=("work/usage.tsv",))
def word_usage(folders: Folders) -> None:
    """Count the words of the text, and add those of wordfreq."""
    import wordfreq

    anywhere, inside, locative = Counter[str](), Counter[str](), Counter[str]()
    for line in lines(folders.data):
        tokens = re.findall(r"\w+|\S", line)
        lowered = [token.lower() for token in tokens]
        anywhere.update(lowered)
        inside.update(b for a, b in pairwise(tokens) if a[0].isalpha() or a == ",")
        for place, token in enumerate(lowered[:-2]):
            if token in _BEFORE_LOCATIVE:
                past_adjective = lowered[place + 1].endswith(("ém", "ím", "tom", "mto", "šem"))
                locative[lowered[place + 1 + past_adjective]] += 1
    general = wordfreq.get_frequency_dict("cs")
    with replacing(folders.work / "usage.tsv") as path, path.open("w", encoding="utf-8") as out:
        for word in sorted(filter(LETTERS.fullmatch, {*anywhere, *general})):
            frequency = 1e8 * general.get(word, 0) + anywhere[word]
            print(
                word,
                f"{frequency:.1f}",
                inside[word],
                inside[word.title()],
                locative[word],
                sep="\t",
                file=out,
            )


def read_usage(work: Path) -> dict[str, Usage]:
    with (work / "usage.tsv").open(encoding="utf-8") as stream:
        return {w: Usage(float(f), int(a), int(b), int(c)) for w, f, a, b, c in map(str.split, stream)}
