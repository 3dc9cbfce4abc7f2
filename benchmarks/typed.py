"""How the packs read what people type: `python -m benchmarks.typed DATA`."""

import argparse
import random
import re
import time
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from engine import Engine, PackFiles, identify
from engine.analysis.text import clean
from engine.analysis.typed.reader import Reader
from engine.loading import Pack
from engine.parser import Parser
from engine.words import Sentence
from training import chat, treebank
from training.cs.parsing import HABITS as CZECH
from training.en.parsing import HABITS as ENGLISH
from training.roughening import roughened
from training.scores import as_tree, score
from training.treebank import Tree, text_of

HELD_OUT = {"cs": "cs-treebank/ud/cs_fictree-ud-dev.conllu.xz", "en": "en-treebank/en_ewt-ud-test.conllu.xz"}
SLOVAK = "cs-treebank/ud-slovak/sk_snk-ud-test.conllu.xz"
FEWEST_WORDS, MOST_WORDS = 6, 25

Rows = Iterator[tuple[str, str]]


def story_sized(path: Path) -> list[Tree]:
    return [
        tree
        for tree in treebank.read(path)
        if FEWEST_WORDS <= len(tree) <= MOST_WORDS and tree[-1].form == "."
    ]


def parsing(trees: list[Tree], language: str, pack: Pack) -> Rows:
    """The model alone, a line at a time, as the reader's changes would leave no words to compare."""
    parser = Parser(pack.models["parser"])
    rough = list(roughened(trees, {"cs": CZECH, "en": ENGLISH}[language], random.Random(0)))
    for name, gold in (("clean", trees), ("roughened", rough)):
        parsed = [as_tree(each, text) for text in map(text_of, gold) for each in parser.parse(text)]
        scores = score(gold, parsed)
        yield f"{name} sentences ({len(gold)})", f"UPOS {scores['UPOS']:.1f}, LAS {scores['LAS']:.1f}"


def slips(texts: list[str], reader: Reader) -> Rows:
    """In each sentence, one word of five letters or more has a letter dropped, doubled or swapped."""
    rng, results = random.Random(0), Counter[str]()
    for text in texts:
        if words := [found for found in re.finditer(r"\b[^\W\d]{5,}\b", text) if found[0].islower()]:
            found = rng.choice(words)
            word, at = found[0], rng.randrange(1, len(found[0]) - 1)
            middle = rng.choice((word[at + 1], word[at + 1] + word[at], word[at] + word[at : at + 2]))
            if (slip := word[:at] + middle + word[at + 2 :]) != word:
                read = reader.rewrite(text[: found.start()] + slip + text[found.end() :]).text
                results[
                    "mended" if read == reader.rewrite(text).text else "left" if slip in read else "wrong"
                ] += 1
    yield f"slips ({results.total()})", _shares(results)


def languages(name: str, texts: list[str]) -> Rows:
    bare = [re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower())) for text in texts]
    for typed, some in (("as printed", texts), ("without accents and capitals", bare)):
        told = Counter({None: "foreign", "": "unsure"}.get(each) or str(each) for each in map(identify, some))
        yield f"{name} ({len(some)}), {typed}", _shares(told)


def cost(language: str, pack: Pack) -> Rows:
    """On a fifth of the written stories, after another fifth has loaded the models."""
    stories, bare = chat.stories(language), Parser(pack.models["parser"])

    def read(story: str) -> list[Sentence]:
        text = pack.reader.rewrite(pack.spelling.restore(clean(story))).text
        return list(map(pack.grammar.prepare, pack.parser.parse(text)))

    def seconds(parse: Callable[[str], object], some: list[str]) -> float:
        started = time.process_time()
        list(map(parse, some))
        return time.process_time() - started

    seconds(read, stories[1::5])
    ratio = seconds(read, stories[::5]) / seconds(bare.parse, stories[::5])
    yield "from typed text to repaired parse, in bare parses", f"{ratio:.2f}"


def _shares(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count / counts.total():.1%}" for name, count in counts.most_common())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora and lexicons")
    parser.add_argument("--language", choices=HELD_OUT, action="append", help="only this one")
    parser.add_argument("--model", type=Path, help="another UDPipe model")
    options = parser.parse_args()
    for language in options.language or HELD_OUT:
        pack = Engine(language, PackFiles(parser=options.model)).pack
        trees = story_sized(options.data / HELD_OUT[language])
        texts = list(map(text_of, trees))
        tables = [
            parsing(trees, language, pack),
            slips(texts, pack.reader),
            cost(language, pack),
            languages(language, texts),
        ]
        if language == "cs":
            tables.append(languages("Slovak", list(map(text_of, story_sized(options.data / SLOVAK)))))
        for measure, value in (row for rows in tables for row in rows):
            print(f"{language}  {measure:56} {value}", flush=True)


if __name__ == "__main__":
    main()
