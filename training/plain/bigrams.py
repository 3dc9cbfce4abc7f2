"""A word model that needs no compiler: bigrams with absolute discounting, as an ARPA file."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import log10
from pathlib import Path

from training.steps import replacing

_DISCOUNT = 0.75


def train_bigrams(sentences: Iterable[Sequence[str]], target: Path) -> None:
    pairs = Counter(pair for tokens in sentences for pair in pairwise(("<s>", *tokens, "</s>")))
    uses, followers, predecessors = Counter[str](), Counter[str](), Counter({"<unk>": 1, "<s>": 1})
    for (first, second), count in pairs.items():
        uses[first] += count
        followers[first] += 1
        predecessors[second] += 1
    total = predecessors.total()
    spare = {word: _DISCOUNT * followers[word] / uses[word] for word in uses}
    with replacing(target) as path, path.open("w", encoding="utf-8") as out:
        out.write(f"\\data\\\nngram 1={len(predecessors)}\nngram 2={len(pairs)}\n\n\\1-grams:\n")
        for word, count in predecessors.items():
            out.write(f"{log10(count / total):.4f}\t{word}\t{log10(spare.get(word, 1)):.4f}\n")
        out.write("\n\\2-grams:\n")
        for (first, second), count in pairs.items():
            probability = (count - _DISCOUNT) / uses[first] + spare[first] * predecessors[second] / total
            out.write(f"{log10(probability):.4f}\t{first} {second}\n")
        out.write("\n\\end\\\n")
