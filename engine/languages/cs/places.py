"""Where, where to and where from: "v Brně, do Brna", but "na poště, na poštu" and "u babičky, k babičce"."""

from engine.knowledge import Knowledge
from engine.tree import Node

NA = "na"  # the note on the nouns that take this preposition

ALL_OVER = "po"  # it needs a verb of motion: one walks "po pláži", but is "na pláži"

_ENCLOSING = frozenset({"zoologický", "botanický", "zimní"})  # one is "v" such a garden, and "na" any other

Marking = tuple[str, str]

_INSIDE = {"where": ("v", "loc"), "to": ("do", "gen"), "from": ("z", "gen")}
_ON = {"where": ("na", "loc"), "to": ("na", "acc"), "from": ("z", "gen")}
_NEAR = {"where": ("u", "gen"), "to": ("k", "dat"), "from": ("od", "gen")}
_SERIES = {"v": _INSIDE, "do": _INSIDE, "na": _ON, "u": _NEAR, "k": _NEAR, "od": _NEAR}
_SERIES |= {
    word: {"where": (word, "ins"), "to": (word, "acc")} for word in ("před", "za", "pod", "nad", "mezi")
}
_ADVERBS = [
    dict(zip(("where", "to", "from"), words.split(","), strict=True))
    for words in (
        "doma,domů,z domova",
        "venku,ven,zvenku",
        "nahoře,nahoru,shora",
        "dole,dolů,zdola",
        "uvnitř,dovnitř,zevnitř",
        "tam,tam,odtamtud",
        "tady,sem,odsud",
    )
]


def adverb(phrase: Node, direction: str) -> Node | None:
    series = next((series for series in _ADVERBS if phrase.lemma in series.values()), None)
    return Node(series[direction], "ADV", "advmod") if series else None


def marking(noun: Node, preposition: str, direction: str, knowledge: Knowledge) -> Marking | None:
    """`preposition` is the one with which the noun already names a place, if any."""
    series = _SERIES.get(preposition) if preposition not in ("", "z", ALL_OVER) else _usual(noun, knowledge)
    return series.get(direction) if series else None


def refitted(old: Node, new: Node, current: Marking, knowledge: Knowledge) -> Marking | None:
    """The marking that a new noun needs, where the old one had its usual one: "na výletě", "v budově"."""
    before, after = _usual(old, knowledge), _usual(new, knowledge)
    if before is None or after is None or before is after:
        return None
    return next((after[direction] for direction in ("where", "to") if before[direction] == current), None)


def _usual(noun: Node, knowledge: Knowledge) -> dict[str, Marking] | None:
    if noun.is_a("individual"):
        return _NEAR
    entry = knowledge.places.get(noun.referent) if noun.entity == "place" else noun.sense
    if entry is None:
        return None
    if NA in entry.flags and _ENCLOSING.isdisjoint(each.lemma for each in noun.all("amod")):
        return _ON
    return _INSIDE if noun.is_a("place", "event", "organisation", "vehicle", "container") else None
