"""UDPipe: text in, Universal Dependencies trees out."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import MappingProxyType

import ufal.udpipe as udpipe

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

    def __init__(self, model: Path) -> None:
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
        return [tuple(_tokens(block)) for block in self._blocks(text, thrifty)]

    def conllu(self, text: str, thrifty: bool = False) -> str:
        """The same trees as CoNLL-U, with each token's span as `TokenRange`."""
        return "".join(self._blocks(text, thrifty))

    def _blocks(self, text: str, thrifty: bool = False) -> list[str]:
        # Splitting UDPipe's own output is faster than reading each field through its bindings.
        writer = udpipe.OutputFormat.newConlluOutputFormat()
        sentence, error = udpipe.Sentence(), udpipe.ProcessingError()
        # A new one each time, as a used one would count its spans on from the text before.
        tokenizer = self._model.newTokenizer(udpipe.Model.TOKENIZER_RANGES)
        if tokenizer is None:
            raise RuntimeError("No tokenizer defined for the UDPipe model!")
        tokenizer.setText(_UNREADABLE.sub(" ", text))
        blocks, spent = [], 0
        while not error.occurred() and _next_sentence(tokenizer, sentence, error):
            length = len(sentence.words) - 1
            if thrifty and length > MAX_SENTENCE_TOKENS:
                blocks.append("")
            elif self._model.tag(sentence, udpipe.Model.DEFAULT, error):
                greedy = thrifty and spent + length**3 > _SEARCH_ALLOWANCE
                spent += 0 if greedy else length**3
                self._model.parse(sentence, _GREEDY if greedy else SEARCH, error)
                blocks.append(writer.writeSentence(sentence))
        if error.occurred():
            raise RuntimeError(error.message)
        return blocks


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
                yield Token(int(number), form, lemma, upos, features(feats), int(head), deprel, start, end)
