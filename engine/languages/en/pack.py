"""The code of the English pack."""

from engine.languages.en.grammar import NOTES, EnglishGrammar
from engine.languages.en.morphology import EnglishMorphology
from engine.languages.en.reader import EnglishReader
from engine.languages.en.spelling import EnglishSpelling
from engine.loading import Parts
from engine.plain.fluency import PlainFluency

PARTS = Parts(EnglishMorphology, EnglishGrammar, EnglishSpelling, PlainFluency, NOTES, reader=EnglishReader)
