"""Word forms of any language, chosen by their UD features alone."""

from engine.plain.dictionary import Dictionary, Form
from engine.words import Features

BEFORE = "Before"  # a feature of a word that varies with the next one: the letters that may follow this form

# The value that a form has when it shows no other, and that is meant when no other is asked for.
_UNMARKED = {
    "Polarity": "Pos",
    "Degree": "Pos",
    "Mood": "Ind",
    "Voice": "Act",
    "Variant": "",
    "Poss": "",
    "VerbForm": "",
}
_VERBS = ("VERB", "AUX")


def letter_runs(word: str) -> list[str]:
    """Each three letters in a row, with the word's edges. The dictionary lists those of its language."""
    edged = f"#{word.lower()}#"
    return ["#" + edged[start : start + 3] for start in range(len(word))]


class PlainMorphology(Dictionary):
    def inflect(self, lemma: str, upos: str, feats: Features) -> str | None:
        """The form on which all fitting entries agree."""
        cells: dict[frozenset[tuple[str, str]], str] = {}
        for form in self._paradigm(lemma):
            if (form.upos == upos or (form.upos in _VERBS and upos in _VERBS)) and _fits(form, feats):
                cells.setdefault(frozenset(form.feats.items()), form.text)
        texts = set(cells.values())
        return texts.pop() if len(texts) == 1 else None

    def has_lemma(self, lemma: str) -> bool:
        return bool(self._paradigm(lemma))

    def knows(self, word: str) -> bool:
        """Whether it may be a word of the language. A dictionary from a small treebank lacks too many."""
        return bool(self.readings(word)) or all(map(self.readings, letter_runs(word)))

    def shows(self, lemma: str, feats: Features, name: str) -> bool:
        """Whether the verb's form changes with the feature. Treebanks also tag what no form shows."""
        others = {key: value for key, value in feats.items() if key != name}
        return self.inflect(lemma, "VERB", others) is None


def _fits(form: Form, wanted: Features) -> bool:
    for name in wanted.keys() | _UNMARKED.keys():
        has, asked = form.feats.get(name, _UNMARKED.get(name)), wanted.get(name, _UNMARKED.get(name))
        open_to_all = has is None or (name == "VerbForm" and not asked and form.upos not in _VERBS)
        if not open_to_all and set(str(has).split(",")).isdisjoint(str(asked).split(",")):
            return False
    return True
