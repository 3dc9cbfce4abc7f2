"""The code of the Czech pack."""

from engine.languages.cs.fluency import CzechFluency
from engine.languages.cs.grammar import CzechGrammar
from engine.languages.cs.morphology import CzechMorphology
from engine.languages.cs.places import NA
from engine.languages.cs.reader import CzechReader
from engine.languages.cs.spelling import CzechSpelling
from engine.loading import Parts

PARTS = Parts(CzechMorphology, CzechGrammar, CzechSpelling, CzechFluency, frozenset({NA}), reader=CzechReader)
