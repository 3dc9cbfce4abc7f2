"""A year said more loosely, and as a red herring wrongly.

The mill closed in 1987.  →  The mill closed before 1990.  The mill closed before 1980.
"""

from collections.abc import Iterator

from engine.results import Label, Phenomenon
from engine.transforms.step import Context, Step, Trait, transformation
from engine.transforms.times import retimed
from engine.tree import Node

_DECADE = 10


@transformation(Phenomenon.TIME, Trait.LOCAL)
def year(root: Node, context: Context) -> Iterator[Step]:
    words = context.words.time.years
    for phrase in root.all("obl") if len(words) == 3 and root.upward and root.stated else ():
        if (told := _year(phrase, context)) is None:
            continue
        earlier, later = (told - 1) // _DECADE * _DECADE, (told // _DECADE + 1) * _DECADE
        for kind, detail, said, label in (
            ("number", "more-than", words["after"].format(earlier), Label.ENTAILMENT),
            ("number", "less-than", words["before"].format(later), Label.ENTAILMENT),
            ("other-number", "less-than", words["before"].format(earlier), Label.CONTRADICTION),
        ):
            yield Step(kind, detail, retimed(root, phrase, [], said), label, fact="time")


def _year(phrase: Node, context: Context) -> int | None:
    """Of "in 1987", but not of "since 1987" or "in May 1987"."""
    years = [each.lemma for each in phrase.walk() if each.entity == "date" and each.lemma.isdecimal()]
    said = (context.grammar.realiser.spell(phrase) or "").lower() if len(years) == 1 else ""
    return int(years[0]) if said and said == context.words.time.years["in"].format(years[0]) else None
