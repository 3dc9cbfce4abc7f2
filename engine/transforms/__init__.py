"""The transformations. Each takes a clause and gives steps; `ranking.search` chains them."""

from engine.transforms import attributes, frames, herrings, lexical, places, roles, times, voice
from engine.transforms.bridge import bridge
from engine.transforms.joining import sequence
from engine.transforms.nominal import noun_to_verb
from engine.transforms.numbers import number
from engine.transforms.order import dative, order
from engine.transforms.possession import genitive, possession
from engine.transforms.split import split
from engine.transforms.step import Transformation
from engine.transforms.trim import trim

# These may follow one another in any order, each once in a chain.
CHAINED: tuple[Transformation, ...] = (
    trim,
    order,
    dative,
    lexical.synonym,
    lexical.hypernym,
    lexical.denied_hyponym,
    lexical.denied_antonym,
    frames.verb_rules,
    voice.to_passive,
    voice.to_active,
    voice.somebody,
    attributes.origin,
    genitive,
    places.wider_place,
    places.presence,
    times.wider_time,
    number,
    split,
    bridge,
    frames.verb_herrings,
    roles.swapped_roles,
    roles.other_doer,
    herrings.opposite_word,
    herrings.other_noun,
    herrings.other_circumstance,
    herrings.negation,
)
# These start a chain: the first needs the whole clause, and the others draw a new one out of a phrase.
SEQUENCING: tuple[Transformation, ...] = (sequence,)
OF_PHRASES: tuple[Transformation, ...] = (possession, attributes.attribute, noun_to_verb)
# What is not asserted stays so when it is said more briefly or in other words.
REWORDING: tuple[Transformation, ...] = (trim, lexical.synonym)
# These leave a condition or a source in its place.
WITHIN_CLAUSE: tuple[Transformation, ...] = (
    *REWORDING,
    lexical.hypernym,
    herrings.opposite_word,
    herrings.other_noun,
    herrings.other_circumstance,
    places.wider_place,
    times.wider_time,
)
