"""Choosing from a word's forms the one that has the features asked for."""

from functools import cache
from typing import NamedTuple

from engine.words import Features

_AGREEING = ("Case", "Number", "Gender", "Animacy", "Polarity", "Degree", "Gender[psor]", "Number[psor]")
_OF_VERB_FORM = {
    "Fin": ("VerbForm", "Mood", "Tense", "Person", "Number", "Polarity"),
    "Part": ("VerbForm", "Voice", "Gender", "Animacy", "Number", "Polarity"),
}
_UNLESS_ASKED = {"Polarity": "Pos", "Degree": "Pos", "Mood": "Ind", "Tense": "Pres", "Voice": "Act"}
_IF_POSSIBLE = {"Case": "Nom", "Number": "Sing", "Gender": "Masc", "Animacy": "Anim", "PrepCase": "Npr"}


class Form(NamedTuple):
    text: str
    upos: str
    feats: Features


def fits(has: Features, wanted: Features, names: tuple[str, ...] | None = None) -> bool:
    """Whether no named feature conflicts. One that either side leaves out conflicts with nothing."""
    for name in wanted if names is None else names:
        ours, theirs = has.get(name), wanted.get(name)
        if ours and theirs and ours != theirs and _are_disjoint(ours, theirs):
            return False
    return True


@cache
def _are_disjoint(values: str, others: str) -> bool:
    return set(values.split(",")).isdisjoint(others.split(","))


def _having(forms: list[Form], name: str, value: str) -> list[Form]:
    """The forms that fit one feature."""
    if not value:
        return forms
    return [
        form
        for form in forms
        if (own := form.feats.get(name, value)) == value or not _are_disjoint(own, value)
    ]


def choose(forms: list[Form], upos: str, asked: Features) -> str | None:
    """The first form that has all the required features and the most of the preferred ones."""
    required = _UNLESS_ASKED | dict(asked)
    if required.get("Gender", "Masc") != "Masc":
        required.pop("Animacy", None)
    preferred = [(name, value) for name, value in _IF_POSSIBLE.items() if name not in asked]
    names: tuple[str, ...] = _AGREEING
    if upos in ("VERB", "AUX"):
        verb_form = required.setdefault("VerbForm", "Fin" if "Person" in asked else "Inf")
        names = _OF_VERB_FORM.get(verb_form, ("VerbForm", "Number", "Gender", "Polarity"))
        preferred += [("Person", "3"), ("Aspect", asked.get("Aspect", "Imp"))]
    elif upos == "NOUN":
        names = ("Case", "Number", "Polarity")
        preferred[:0] = [(name, required.get(name, "")) for name in ("Gender", "Animacy")]
    elif upos == "ADJ":
        short = asked.get("Variant") == "Short"
        only_short = all("Variant" in form.feats for form in forms)  # rád
        forms = [form for form in forms if only_short or ("Variant" in form.feats) == short]
    elif forms[0].feats.get("PronType") == "Prs" and "Poss" not in forms[0].feats:
        names = ("Case", "Gender", "Animacy", "Number") if forms[0].feats.get("Person") == "3" else ("Case",)
        stressed = asked.get("PrepCase") == "Pre" or asked.get("Variant") == "Long"
        forms = sorted(forms, key=lambda form: ("Variant" in form.feats) == stressed)
        forms.sort(key=lambda form: form.text != "mě")  # "mne" is bookish, even after a preposition
    preferred.append(("PrepCase", asked.get("PrepCase", "")))
    if upos in ("ADJ", "ADV"):  # a word with no degrees or no negative must not pass for one that has them
        marked = [name for name in ("Degree", "Polarity") if required[name] != "Pos"]
        forms = [form for form in forms if all(name in form.feats for name in marked)]
    fitting = forms
    for name in names:
        fitting = _having(fitting, name, required.get(name, ""))
    # MorfFlex has an indeclinable "dva", and the obsolete accusative "přeloženu".
    declines = upos not in ("VERB", "AUX") and not any("Variant" in form.feats for form in fitting)
    fitting = [form for form in fitting if ("Case" in form.feats) == declines] or fitting
    for name, value in preferred if len(fitting) > 1 else ():
        fitting = _having(fitting, name, value) or fitting
    return fitting[0].text if fitting else None
