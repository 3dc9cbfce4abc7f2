"""Links between words that are related in other sentences, but bear nothing out in these."""

from engine.analysis.positions import AGENT, PATIENT
from engine.recognition.reading import Word
from engine.recognition.relations import Relation
from engine.recognition.sides import BORNE_OUT, Side

_BY_RULE = (Relation.SYNONYM, Relation.OPPOSITE, Relation.IMPLIED)


def is_false(claimed: int, text: Side, hypothesis: Side) -> bool:
    place, relation, _ = hypothesis.matches[claimed]
    told, word = text.words[place], hypothesis.words[claimed]
    if relation is Relation.SISTER:  # whoever has a cat may have a dog too
        verb = text.words[told.verb].lemma if told.position.role == PATIENT else ""
        return verb in text.lexicon.words.verbs.states
    if relation in BORNE_OUT and word.deprel == "root" and _is_another_event(told, word, text, hypothesis):
        return True
    if told.lemma == word.lemma:  # whoever wakes another does not wake up
        turned = (told.lemma, told.lemma) in text.lexicon.uses
        other = turned and _is_reflexive(place, text) != _is_reflexive(claimed, hypothesis)
        return other and True in _same_doers(claimed, text, hypothesis)
    return relation in _BY_RULE and _breaks_rule(claimed, text, hypothesis)


def _is_another_event(told: Word, word: Word, text: Side, hypothesis: Side) -> bool:
    """One that is still to come, or is only wished for, or is the act of a speaker whom the text lacks."""
    old, new = told.position, word.position
    if old.doubted and not new.doubted:
        return told.deprel == "xcomp"
    ahead = "Fut" in (old.tense, new.tense) and old.tense != new.tense and all((old.tense, new.tense))
    return ahead or not _speakers(hypothesis) <= _persons(text)


def _persons(side: Side) -> set[str]:
    return {word.feats.get("Person", "") for word in side.words}


def _speakers(side: Side) -> set[str]:
    """The first or second person of the subject, which a Czech verb may stand for."""
    subjects = [word for word in side.words if word.deprel.startswith("nsubj")]
    return {word.feats.get("Person", "") for word in subjects or side.tagged("VERB", "AUX")} & {"1", "2"}


def _breaks_rule(claimed: int, text: Side, hypothesis: Side) -> bool:
    """Whether the two verbs are linked only by rules whose terms these sentences do not meet."""
    place, relation, _ = hypothesis.matches[claimed]
    old, new = text.words[place].position, hypothesis.words[claimed].position
    uses = text.lexicon.uses.get((text.words[place].lemma, hypothesis.words[claimed].lemma))
    if not uses:
        return False
    if relation is Relation.IMPLIED and old.denied and not new.denied:
        return True  # a purchase that was not made tells nothing of paying
    doers = _same_doers(claimed, text, hypothesis)
    particles = {"", *(text.words[child].form.casefold() for child in text.children[place])}
    prepositions = set(map(text.preposition, (*text.children[place], *text.phrases.get(place, ()))))
    now = new.tense == "Pres" and old.tense == "Past"
    fitting = (
        use
        for use in uses
        if use.particle in particles and use.prepositions <= prepositions and not (use.earlier and now)
    )
    return not any(not doers or (not use.turns) in doers for use in fitting)


def _same_doers(claimed: int, text: Side, hypothesis: Side) -> set[bool]:
    """For each doer of the hypothesis that the text has too: whether it is the doer there."""
    told = _doers(hypothesis.matches[claimed].place, text)
    matches = filter(None, map(hypothesis.matches.get, _doers(claimed, hypothesis)))
    found = {match.place in told for match in matches if match.relation in BORNE_OUT}
    named = told and all(text.words[place].upos != "PRON" for place in told)
    return found if named else found - {False}


def _is_reflexive(verb: int, side: Side) -> bool:
    below = (side.words[child] for child in side.children[verb])
    return any("Reflex" in word.feats and "Poss" not in word.feats for word in below)


def _doers(place: int, side: Side) -> set[int]:
    """A verb's agents, or a predicate's subject."""
    if side.words[place].upos == "VERB":
        return side.filling(place, AGENT)
    return {child for child in side.children[place] if side.words[child].deprel == "nsubj"}
