"""The code of a pack that has none of its own."""

from operator import attrgetter

from engine.loading import Parts
from engine.plain.fluency import PlainFluency
from engine.plain.grammar import PlainGrammar
from engine.plain.habits import PlainWords
from engine.plain.morphology import PlainMorphology
from engine.plain.spelling import PlainSpelling

PARTS = Parts(
    PlainMorphology, PlainGrammar, PlainSpelling, PlainFluency, frozenset(), PlainWords, attrgetter("knows")
)
