import pytest

from engine.analysis.text import clean, is_hasty
from tests.support.pack import real_engine


class Reading:
    """One pack, from the typed text as far as the repaired parse."""

    def __init__(self, language):
        self.engine = real_engine(language)
        self.pack = self.engine.pack

    def text(self, typed):
        return self.pack.reader.rewrite(self.pack.spelling.restore(clean(typed)), is_hasty(clean(typed))).text

    def sentences(self, typed):
        return [self.pack.grammar.prepare(each) for each in self.pack.parser.parse(self.text(typed))]

    def word(self, typed, form):
        """The one token of this form, and the form of its head."""
        [found] = [
            (token, sentence[token.head - 1].form if token.head else None)
            for sentence in self.sentences(typed)
            for token in sentence
            if token.form == form
        ]
        return found


@pytest.fixture(scope="package")
def reading():
    return {language: Reading(language) for language in ("cs", "en")}
