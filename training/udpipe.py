"""Trains the parts of a UDPipe model one at a time, and joins them."""

import lzma
import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import ufal.udpipe as udpipe

from engine.parser import SIGNATURE
from training import treebank
from training.steps import BuildError
from training.treebank import Analysis, Tree, Word

# A model is this header, a tokenizer, a tagger and a parser. A part that is left out is one zero byte.
HEADER = SIGNATURE + b"\x03\x7f\x7f"
ABSENT = b"\0"
_DICTIONARY_START, _DICTIONARY_HEADER = 5, struct.Struct("<BIII5x")  # within a tagger


def train_tokenizer(trees: Iterable[Tree], epochs: int) -> bytes:
    options = f"epochs={epochs};dimension=24;allow_spaces=0;learning_rate_final=0.0005"
    return _train(trees, options, udpipe.Trainer.NONE)[len(HEADER) : -2]


def train_tagger(
    trees: Iterable[Tree], dictionary: Iterable[tuple[str, Analysis]], templates: Path, iterations: int
) -> bytes:
    features = "".join(f"{line}\n" for line in treebank.lines_of(templates) if line and line[0] != "#")
    with _dictionary_file(dictionary) as rows:
        options = (
            f"iterations={iterations};use_xpostag=0;prune_features=1;guesser_suffix_rules=12;"
            f"dictionary_file={_quoted(str(rows))};templates={_quoted(features)}"
        )
        return _train(trees, udpipe.Trainer.NONE, options)[len(HEADER) + 1 : -1]


def train_whole(trees: Iterable[Tree], dictionary: Iterable[tuple[str, Analysis]], passes: int) -> bytes:
    """A whole model by UDPipe's own trainers, set for speed. Its tokenizer is the rule-based one."""
    with _dictionary_file(dictionary) as rows:
        # Unless guessed analyses compete with the right ones in training, it never learns to tag a new word.
        tagger = (
            f"iterations={passes};use_xpostag=0;provide_xpostag=0;guesser_enrich_dictionary=6;"
            f"dictionary_file={_quoted(str(rows))}"
        )
        parser = f"iterations={passes};hidden_layer=100;structured_interval=0;embedding_form=25"
        return _train(trees, "model=generic", tagger, parser)


def encode_dictionary(rows: Path) -> bytes:
    """A MorphoDiTa dictionary of rows in UDPipe's five columns.

    MorphoDiTa's bindings have no encoder, but UDPipe has: a tagger's model begins with its dictionary.
    """
    stop = [Word(".", ".", xpos="Z:-------------", deprel="root")]
    model = _train([stop], udpipe.Trainer.NONE, f"dictionary_file={_quoted(str(rows))};iterations=1")
    tagger = model[len(HEADER + ABSENT) :]
    return tagger[_DICTIONARY_START : _dictionary_end(tagger)]


def with_dictionary(tagger: bytes, donor: bytes) -> bytes:
    """The tagger with the dictionary and guesser of another.

    Its weights are keyed by forms, lemmas and tags, so they work with any dictionary.
    """
    return donor[: _dictionary_end(donor)] + tagger[_dictionary_end(tagger) :]


def pack_parser(encoded: bytes) -> bytes:
    """Compress a parser as UDPipe does.

    Python ends an LZMA stream with a marker of a few bytes, which UDPipe refuses. Only it can tell how few.
    """
    packed = lzma.compress(encoded, lzma.FORMAT_ALONE)
    for marker in range(3, 12):
        stream = packed[13:-marker]
        checksum = (len(encoded) * 19991 + len(stream) * 199999991 + 1234567890) % 2**32
        part = b"\1" + struct.pack("<III", len(encoded), len(stream), checksum) + packed[:5] + stream
        if load(join(parser=part)):
            return part
    raise BuildError("this version of UDPipe cannot read the trained parser")


def join(tokenizer: bytes = ABSENT, tagger: bytes = ABSENT, parser: bytes = ABSENT) -> bytes:
    return HEADER + tokenizer + tagger + parser


def load(model: bytes) -> udpipe.Model | None:
    with TemporaryDirectory() as folder:
        path = Path(folder, "model.udpipe")
        path.write_bytes(model)
        return udpipe.Model.load(str(path))


def annotated(model: udpipe.Model, trees: Iterable[Tree], *, tag: bool, parse: bool) -> list[Tree]:
    """Copies of the trees, with the model's tags or heads or both in place of their own."""
    tagger, parser = (udpipe.Pipeline.DEFAULT if used else udpipe.Pipeline.NONE for used in (tag, parse))
    pipeline = udpipe.Pipeline(model, "conllu", tagger, parser, "conllu")
    return list(
        treebank.trees_in(
            line for tree in trees for line in pipeline.process(treebank.conllu(tree)).split("\n")
        )
    )


def _dictionary_end(tagger: bytes) -> int:
    length: int = _DICTIONARY_HEADER.unpack_from(tagger, _DICTIONARY_START)[2]
    return _DICTIONARY_START + _DICTIONARY_HEADER.size + length


@contextmanager
def _dictionary_file(dictionary: Iterable[tuple[str, Analysis]]) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        rows = Path(folder, "dictionary.tsv")
        with rows.open("w", encoding="utf-8") as stream:
            stream.writelines(f"{form}\t{a.lemma}\t{a.upos}\t_\t{a.feats}\n" for form, a in dictionary)
        yield rows


def _quoted(value: str) -> str:
    """An option's value, safe from any semicolon in it."""
    return f"data:{len(value.encode())}:{value}"


def _train(trees: Iterable[Tree], tokenizer: str, tagger: str, parser: str = udpipe.Trainer.NONE) -> bytes:
    reader = udpipe.InputFormat.newConlluInputFormat()
    reader.setText("".join(map(treebank.conllu, trees)))
    sentences, sentence, error = udpipe.Sentences(), udpipe.Sentence(), udpipe.ProcessingError()
    while reader.nextSentence(sentence, error):
        sentences.append(sentence)
    if not error.occurred():
        model: bytes = udpipe.Trainer.train(
            "morphodita_parsito", sentences, udpipe.Sentences(), tokenizer, tagger, parser, error
        )
    if error.occurred():
        raise BuildError(f"UDPipe: {error.message}")
    return model
