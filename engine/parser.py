"""UDPipe: text in, Universal Dependencies trees out."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import MappingProxyType

import ufal.udpipe as udpipe

from engine.analysis.typed import units
from engine.analysis.typed.reader import Reader
from engine.words import Features, Sentence, Token

SIGNATURE = b"\x12morphodita_parsito"

SEARCH = "beam_search=3"  # as accurate as the default of five, in three fifths of the time
# At worst the search takes the cube of a sentence's length: 17 seconds for one verb said 500 times.
_SEARCH_ALLOWANCE = 90**3
_GREEDY = "beam_search=0"
MAX_SENTENCE_TOKENS = 120  # no parse of a longer one is worth trusting, and trees are walked by recursion

# UDPipe takes a C string in UTF-8, which ends at a NUL and cannot hold half a surrogate pair.
_UNREADABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")


class Parser:
    """Any UDPipe 1 model that has a tokenizer, a tagger and a parser."""

    def __init__(self, model: Path, reader: Reader | None = None) -> None:
        """A language's reader keeps units whole, and mends the tags. Without one, the model works alone."""
        self._reader = reader
        if not model.is_file():
            raise ValueError(f"the UDPipe model {model} is not a file")
        with model.open("rb") as stream:  # some other first bytes make UDPipe abort the process
            recognised = stream.read(len(SIGNATURE)) == SIGNATURE
        loaded = udpipe.Model.load(str(model)) if recognised else None
        if loaded is None:
            raise ValueError(f"{model} is not a UDPipe 1 model")
        self._model = loaded
        try:
            self.parse(".")
        except RuntimeError as error:
            raise ValueError(f"the UDPipe model {model} is incomplete: {error}") from None

    def parse(self, text: str, thrifty: bool = False) -> list[Sentence]:
        """`thrifty` bounds the work, and an over-long sentence then comes back empty."""
        if not (self._reader and self._reader.finds_units):
            return [tuple(_tokens(block)) for block in self._blocks(text, thrifty)]
        text = _UNREADABLE.sub(" ", text)
        found = units.apart(self._reader.units(text))
        mask = units.masked(text, found)
        sentences = (tuple(_tokens(block)) for block in self._blocks(mask.text, thrifty, self._reader))
        return [sentence and units.unmasked(sentence, mask, found, text) for sentence in sentences]

    def conllu(self, text: str, thrifty: bool = False) -> str:
        """The model's own trees as CoNLL-U, with each token's span as `TokenRange`."""
        return "".join(self._blocks(text, thrifty))

    def _blocks(self, text: str, thrifty: bool, reader: Reader | None = None) -> list[str]:
        """With a reader, each line is a sentence."""
        # Splitting UDPipe's own output is faster than reading each field through its bindings.
        writer = udpipe.OutputFormat.newConlluOutputFormat()
        sentence, error = udpipe.Sentence(), udpipe.ProcessingError()
        options = [udpipe.Model.TOKENIZER_RANGES, *([udpipe.Model.TOKENIZER_PRESEGMENTED] if reader else [])]
        # A new one each time, as a used one would count its spans on from the text before.
        tokenizer = self._model.newTokenizer(";".join(options))
        if tokenizer is None:
            raise RuntimeError("No tokenizer defined for the UDPipe model!")
        tokenizer.setText(_UNREADABLE.sub(" ", text))
        blocks, spent = [], 0
        while not error.occurred() and _next_sentence(tokenizer, sentence, error):
            length = len(sentence.words) - 1
            if thrifty and length > MAX_SENTENCE_TOKENS:
                blocks.append("")
            elif self._model.tag(sentence, udpipe.Model.DEFAULT, error):
                if reader:
                    _retag(sentence, tuple(_tokens(writer.writeSentence(sentence))), reader)
                greedy = thrifty and spent + length**3 > _SEARCH_ALLOWANCE
                spent += 0 if greedy else length**3
                self._model.parse(sentence, _GREEDY if greedy else SEARCH, error)
                blocks.append(writer.writeSentence(sentence))
        if error.occurred():
            raise RuntimeError(error.message)
        return blocks


def _retag(sentence: udpipe.Sentence, tagged: Sentence, reader: Reader) -> None:
    for old, new in zip(tagged, reader.retag(tagged), strict=True):
        if new is not old:
            word = sentence.words[new.id]
            word.lemma, word.upostag = new.lemma, new.upos
            word.feats = "|".join(f"{name}={new.feats[name]}" for name in sorted(new.feats, key=str.lower))


def _next_sentence(
    tokenizer: udpipe.InputFormat, sentence: udpipe.Sentence, error: udpipe.ProcessingError
) -> bool:
    """A word before a name can look like a sentence's end, but one word with no stop is not a sentence."""
    if not tokenizer.nextSentence(sentence, error):
        return False
    count = len(sentence.words) - 1
    fused = sum(each.idLast - each.idFirst for each in sentence.multiwordTokens)
    rest = udpipe.Sentence()
    if count - fused == 1 and sentence.words[count].form.isalpha() and tokenizer.nextSentence(rest, error):
        for word in list(rest.words)[1:]:
            sentence.addWord(word.form).misc = word.misc
        for each in rest.multiwordTokens:
            shifted = udpipe.MultiwordToken(each.idFirst + count, each.idLast + count, each.form, each.misc)
            sentence.multiwordTokens.append(shifted)
        sentence.setText(f"{sentence.getText()} {rest.getText()}")
    return True


@cache
def features(column: str) -> Features:
    """A FEATS column as a mapping, read-only because all words with these features share it."""
    return MappingProxyType(dict(pair.split("=", 1) for pair in column.split("|") if "=" in pair))


def _tokens(block: str) -> Iterator[Token]:
    start = end = 0
    for line in block.split("\n"):
        if line[:1].isdigit():
            number, form, lemma, upos, _, feats, head, deprel, _, misc = line.split("\t")
            if "TokenRange=" in misc:  # the parts of a fused word have none, and keep the span of the whole
                start, end = map(int, misc.rpartition("TokenRange=")[2].partition("|")[0].split(":"))
            if "-" not in number:
                yield Token(
                    int(number),
                    form,
                    lemma,
                    upos,
                    features(feats),
                    int(head.strip("_") or 0),
                    deprel,
                    start,
                    end,
                )
