"""The steps that make a pack's models and its first list of function words."""

import re
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.plain.fluency import straightened
from engine.ranking.language_model import tokenise
from training import ngrams, treebank, udpipe
from training.plain import lexicon
from training.plain.bigrams import train_bigrams
from training.plain.draft import draft
from training.plain.sources import FORMS, PASSES, TEXT, TREES
from training.steps import Folders, replacing, step
from training.treebank import Word

_SENTENCE_END = re.compile(r"(?<=[^\W\d_]{3}[.?!]) ")


def draft_function_words(folders: Folders) -> Path | None:
    """No step, since the file is the linguist's from then on. Gives its path if it is new."""
    target = folders.models.parent / "function_words.toml"
    if target.exists():
        return None
    text = draft(treebank.read(folders.path(TREES)))
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(text, "utf-8")
    return target


@step(needs=(TREES, FORMS, TEXT), makes=("models/dictionary.dict",))
def dictionary(folders: Folders) -> None:
    """List the word forms, and encode them for MorphoDiTa."""
    words = chain(*treebank.read(folders.path(TREES)), _listed(folders))
    rows = lexicon.rows(words, treebank.lines_of(folders.path(TEXT)))
    with TemporaryDirectory() as folder, replacing(folders.models / "dictionary.dict") as path:
        table = Path(folder, "rows")
        table.write_text("".join("\t".join(row) + "\n" for row in dict.fromkeys(rows)), "utf-8")
        path.write_bytes(udpipe.encode_dictionary(table))


@step(needs=(TEXT,), makes=("models/words.klm",))
def word_model(folders: Folders) -> None:
    """Count word trigrams with KenLM's tools, or bigrams without them."""
    lines = map(straightened, treebank.lines_of(folders.path(TEXT)))
    text = (tokenise(sentence) for line in lines for sentence in _SENTENCE_END.split(line))
    if ngrams.has_tools():
        ngrams.train_ngrams(text, folders.models / "words.klm", prune=(0, 0, 1))
    else:
        train_bigrams(text, folders.models / "words.klm")


@step(needs=(TREES, FORMS, PASSES), makes=("models/parser.udpipe",))
def parser(folders: Folders) -> None:
    """Train UDPipe's tagger and parser."""
    model = udpipe.train_whole(
        treebank.read(folders.path(TREES)),
        ((word.form, word.analysis) for word in _listed(folders)),
        int(folders.path(PASSES).read_text()),
    )
    with replacing(folders.models / "parser.udpipe") as path:
        path.write_bytes(model)


def _listed(folders: Folders) -> list[Word]:
    rows = (line.split("\t") for line in treebank.lines_of(folders.path(FORMS)))
    return [Word(form, lemma, upos, feats=feats) for form, lemma, upos, feats in rows]
