"""Players' stories are full of first names, and the text has few but Tom and Mary. This puts more in."""

import random
from dataclasses import replace
from itertools import accumulate, chain

from engine.parser import features
from engine.words import Morphology
from training.cs.analyses import PET_NAMES, FirstNames
from training.treebank import Tree, Word, column

PEOPLE = {
    *(
        "maminka",
        "matka",
        "máma",
        "babička",
        "manželka",
        "žena",
        "dcera",
        "sestra",
        "teta",
        "dívka",
        "vnučka",
    ),
    *("kamarádka", "holka", "tatínek", "otec", "manžel", "bratr", "syn", "dědeček", "kamarád", "chlapec"),
}
BESIDE_A_NAME = ("case", "punct", "cc", "conj", "advmod:emph", "flat")
LONGEST = 16
WOMEN_COPIES = 2  # the text speaks of men far more often


def prefer_common_names(trees: list[Tree], register: FirstNames, morphology: Morphology) -> None:
    """Markovi is a form of Mark in translated news, but of Marek in a Czech's story."""
    bearers = {row["name"]: int(row["bearers"]) for row in register.rows}
    for word in chain.from_iterable(trees):
        if word.upos == "PROPN" and "Animacy=Anim" in word.feats:
            feats = features(word.feats)
            for lemma, _, other in morphology.readings(word.form):
                alike = all(other.get(name) == feats.get(name) for name in ("Case", "Number", "Animacy"))
                if alike and bearers.get(lemma, 0) > 20 * bearers.get(word.lemma, 50):
                    word.lemma, word.feats = lemma, column({**feats, "NameType": "Giv"})


def renamed(
    trees: list[Tree], register: FirstNames, morphology: Morphology, rng: random.Random
) -> list[Tree]:
    """Copies of the short sentences that mention a person, with a first name in the person's place."""
    pools = {}
    for letter, gender in (("M", "Masc"), ("F", "Fem")):
        bearers = {row["name"]: int(row["bearers"]) for row in register.rows if letter in row["gender"]}
        # The register's FM is mostly a woman's name that is a man's surname too, or the other way round.
        both = {row["name"] for row in register.rows if row["gender"] == "FM"}
        bearers = {
            n: k for n, k in bearers.items() if n not in both or n.endswith(("a", "e")) == (letter == "F")
        }
        bearers |= {name: 5000 for name, sex in PET_NAMES.items() if sex == letter}
        names = [name for name, count in bearers.items() if count >= 50]
        pools[gender] = names, list(accumulate(bearers[name] ** 0.5 for name in names))

    def rename(word: Word) -> Word:
        feats = {**features(word.feats), "NameType": "Giv"}
        names, weights = pools[feats["Gender"]]
        [name] = rng.choices(names, cum_weights=weights)
        form = morphology.inflect(name, "PROPN", feats)
        return replace(word, form=form, lemma=name, upos="PROPN", feats=column(feats)) if form else word

    copies = []
    for tree in trees:
        if len(tree) <= LONGEST and (people := _people(tree)):
            for _ in range(WOMEN_COPIES if any("Fem" in tree[i].feats for i in people) else 1):
                copies.append([rename(word) if i in people else word for i, word in enumerate(tree)])
    return copies


def _people(tree: Tree) -> list[int]:
    """Where a first name could stand: not for `matka` in `moje matka`, nor in `byla matka`."""
    modified = {word.head - 1 for word in tree if word.deprel not in BESIDE_A_NAME}
    titles = {word.head - 1 for word in tree if word.deprel == "flat"}
    return [
        i
        for i, word in enumerate(tree)
        if ("NameType=Giv" in word.feats or (word.lemma in PEOPLE and i not in titles))
        and i not in modified
        and "Number=Sing" in word.feats
        and features(word.feats).get("Gender") in ("Masc", "Fem")
    ]
