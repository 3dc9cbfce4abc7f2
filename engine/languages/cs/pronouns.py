"""Czech personal and possessive words: what they may stand for, and which of them a changed clause needs."""

from engine.analysis.anaphora import UNKNOWN
from engine.tree import Node
from engine.words import Features, Morphology

_HE_OR_IT: list[Features] = [{"Number": "Sing", "Gender": gender} for gender in ("Masc", "Neut")]
_SHE: list[Features] = [{"Number": "Sing", "Gender": "Fem"}]
_THEY: list[Features] = [{"Number": "Plur"}]
# The tagger can only guess the gender of these forms.
_OPTIONS = {
    **dict.fromkeys(
        ("ho", "jej", "jeho", "něj", "něho", "mu", "jemu", "němu", "něm", "jím", "ním"), _HE_OR_IT
    ),
    **dict.fromkeys(("ji", "jí", "ni", "ní"), _SHE),
    **dict.fromkeys(("je", "ně", "jim", "nim", "jich", "nich", "jimi", "nimi", "jejich"), _THEY),
}
_PERSONAL = {"1": "já", "2": "ty", "3": "on"}
_POSSESSIVE = {"1": "můj", "2": "tvůj", "3": "jeho"}
_OWN = "svůj"
_BEFORE_IN = {"c": "č", "z": "ž"}


def options(pronoun: Node) -> list[Features]:
    form = pronoun.token.form.lower() if pronoun.token else ""
    if pronoun.silent and pronoun.has("Number", "Sing"):  # only the plural shows animacy
        return [{name: pronoun.feats[name] for name in ("Number", "Gender") if name in pronoun.feats}]
    if pronoun.silent and not pronoun.has("Animacy", "Anim") and "Gender" in pronoun.feats:
        return [
            {"Number": "Plur", "Gender": "Fem"},
            {"Number": "Plur", "Gender": "Masc", "Animacy": "Inan"},
            {"Number": "Plur", "Gender": "Neut"},
        ]
    if pronoun.silent and pronoun.has("Animacy", "Anim"):
        return [{"Number": "Plur", "Gender": "Masc", "Animacy": "Anim"}]
    return _OPTIONS.get(form) or (_SHE if form.startswith("její") else [])


def voiced(phrase: Node, case: str) -> Node:
    """A personal pronoun is silent as a subject, and spoken in any other case."""
    if not phrase.personal or phrase.child("conj"):
        return phrase
    if case == "nom":
        return phrase._replace(lemma="", token=None, children=())
    return phrase._replace(lemma=_PERSONAL[phrase.feats["Person"]]) if phrase.silent else phrase


def repossess(root: Node) -> Node | None:
    """What belongs to the subject is "svůj", and nothing else is."""
    subject = root.child("nsubj")
    for phrase in root.children:
        for node in phrase.walk():
            known = node.referent not in ("", UNKNOWN) or node.lemma == _OWN  # two strangers may differ
            own = bool(subject and known and node.referent and node.referent == subject.referent)
            own &= phrase is not subject
            if node.lemma == _OWN and not own:
                plain = _plain_possessive(node)
                if plain is None:
                    return None
                root = root.swap(node, plain)
            elif own and "Poss" in node.feats and node.lemma != _OWN:
                root = root.swap(
                    node, node._replace(lemma=_OWN, upos="DET", feats={"Poss": "Yes", "Reflex": "Yes"})
                )
            elif node.has("Reflex", "Yes") and node.deprel != "expl" and node.lemma != _OWN:
                return None
    return root


def _plain_possessive(own: Node) -> Node | None:
    owner = own.antecedent
    if owner is None or owner.child("conj") or "Number" not in owner.feats:
        return None
    person = owner.feats["Person"] if owner.personal else "3"
    feats = {"Poss": "Yes", "Person": person, "Number[psor]": owner.feats["Number"]}
    if person == "3" and owner.has("Number", "Sing"):
        if "Gender" not in owner.feats:
            return None
        feats["Gender[psor]"] = owner.feats["Gender"]
    return own._replace(lemma=_POSSESSIVE[person], feats=feats)


def possessive_adjective(noun: Node, morphology: Morphology) -> Node | None:
    """Petr gives Petrův and matka matčin. The dictionary has the last word."""
    gender = noun.feats.get("Gender")
    if (
        noun.children
        or not noun.is_a("individual")
        or not noun.has("Number", "Sing")
        or gender not in ("Masc", "Fem")
    ):
        return None
    form = morphology.inflect(
        noun.lemma, noun.upos, {**noun.feats, "Case": "Gen" if gender == "Masc" else "Dat"}
    )
    if not form or (gender == "Fem" and not noun.lemma.endswith("a")):
        return None
    stem = form[:-1]
    lemma = stem + "ův" if gender == "Masc" else stem[:-1] + _BEFORE_IN.get(stem[-1], stem[-1]) + "in"
    owner = morphology.possessor(lemma)
    if owner is None or owner.lemma != noun.lemma:
        return None
    return Node(lemma, "ADJ", "amod", {"Poss": "Yes", "Gender[psor]": gender}, referent=noun.referent)
