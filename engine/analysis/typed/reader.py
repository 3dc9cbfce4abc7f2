"""What the engine asks of a language between the premise and its parse."""

import re
from collections.abc import Iterable

from engine.analysis.text import for_parser
from engine.analysis.typed.edits import Edit, Rewritten
from engine.analysis.typed.units import Unit
from engine.ranking.language_model import LanguageModel
from engine.words import Morphology, Sentence, Spelling

_SEMICOLON = re.compile(r"(?<=[^\W\d]); (\w)(?=\w*(?:,? \w+){2})")


class Reader:
    """As it is, it serves a language that has no code of its own."""

    finds_units = False  # and with them the ends of sentences, which the model's tokenizer finds otherwise

    def __init__(self, spelling: Spelling, morphology: Morphology, word_model: LanguageModel) -> None:
        self.spelling, self.morphology, self.word_model = spelling, morphology, word_model

    def rewrite(self, premise: str, hasty: bool = False) -> Rewritten:
        """The text that is parsed: the premise in the standard language, with whole clauses.

        A `hasty` typist may have left out the stops between sentences.
        """
        text = Rewritten.of(for_parser(premise)).reworded(for_parser(self.spelling.standardise(premise)))
        # Short sentences are parsed better, and a doubt about one does not spread to the next.
        stops = _SEMICOLON.finditer(text.text) if self.finds_units else ()
        return text.edited(Edit(*each.span(), f". {each[1].upper()}") for each in stops)

    def units(self, text: str) -> Iterable[Unit]:
        """They may overlap, and come in any order."""
        return ()

    def retag(self, sentence: Sentence) -> Sentence:
        """The tagger's choices, mended before the parser builds on them. Units are still masked."""
        return sentence

    def is_neighbour(self, text: str) -> bool:
        """Whether the text is in a close language, which shares most of its words with this one."""
        return False
