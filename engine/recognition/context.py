"""What two linked words are to each other in these very sentences. The lexicon only knows them alone."""

from engine.analysis.positions import AGENT, PATIENT, RECIPIENT
from engine.recognition.reading import Word
from engine.recognition.relations import Relation
from engine.recognition.sides import BORNE_OUT, Side
from engine.recognition.verb_links import Use

_BY_RULE = (Relation.SYNONYM, Relation.OPPOSITE, Relation.IMPLIED)


def relation_in_context(claimed: int, text: Side, hypothesis: Side) -> Relation:
    """`POSITION` where the lexicon's relation does not hold here."""
    place, relation, _ = hypothesis.matches[claimed]
    told, word = text.words[place], hypothesis.words[claimed]
    if relation is Relation.SISTER:  # whoever has a cat may have a dog too
        verb = text.words[told.verb].lemma if told.position.role == PATIENT else ""
        return Relation.POSITION if verb in text.lexicon.words.verbs.states else relation
    if relation in BORNE_OUT and word.deprel == "root" and _is_another_event(told, word, text, hypothesis):
        return Relation.POSITION
    if told.lemma == word.lemma:
        return Relation.POSITION if _has_another_doer(claimed, text, hypothesis) else relation
    links = text.lexicon.verb_links.get((told.lemma, word.lemma))
    if relation not in _BY_RULE or not links:
        return relation
    holding = [link for link in links if _holds(link.use, claimed, text, hypothesis)]
    # Whoever lost a thing does not have it, but had it.
    found = {link.relation for link in holding if link.use.earlier} or {link.relation for link in holding}
    if told.position.denied and not word.position.denied:
        found.discard(Relation.IMPLIED)  # a purchase that was not made tells nothing of paying
    return next((each for each in _BY_RULE if each in found), Relation.POSITION)


def _is_another_event(told: Word, word: Word, text: Side, hypothesis: Side) -> bool:
    """One that is still to come, or is only wished for, or is the act of a speaker whom the text lacks."""
    old, new = told.position, word.position
    if old.doubted and not new.doubted:
        return told.deprel == "xcomp"
    ahead = "Fut" in (old.tense, new.tense) and old.tense != new.tense and all((old.tense, new.tense))
    return ahead or not _speakers(hypothesis) <= {each.feats.get("Person") for each in text.words}


def _speakers(side: Side) -> set[str]:
    """The first or second person of the subject, which a Czech verb may stand for."""
    subjects = [word for word in side.words if word.deprel.startswith("nsubj")]
    return {word.feats.get("Person", "") for word in subjects or side.tagged("VERB", "AUX")} & {"1", "2"}


def _has_another_doer(claimed: int, text: Side, hypothesis: Side) -> bool:
    """Whoever wakes another does not wake up, and whoever is baked a cake does not bake it."""
    place, doers = hypothesis.matches[claimed].place, _same_doers(claimed, text, hypothesis)
    if (text.words[place].lemma,) * 2 in text.lexicon.verb_links:
        return True in doers and _is_reflexive(place, text) != _is_reflexive(claimed, hypothesis)
    if doers != {False} or any(doer in text.matches for doer in _doers(place, text)):
        return False  # an exchange of roles has rules of its own
    others = (hypothesis.matches.get(doer) for doer in _doers(claimed, hypothesis))
    beside = (match.place for match in others if match and text.words[match.place].verb == place)
    served = RECIPIENT, *text.lexicon.words.prepositions.before_doer
    return any(text.role(each) in served for each in beside)


def _holds(use: Use, claimed: int, text: Side, hypothesis: Side) -> bool:
    place, doers = hypothesis.matches[claimed].place, _same_doers(claimed, text, hypothesis)
    particles = {"", *(text.words[child].form.casefold() for child in text.children[place])}
    prepositions = set(map(text.preposition, (*text.children[place], *text.phrases.get(place, ()))))
    said = hypothesis.lemmas | {word.form.casefold() for word in hypothesis.words}
    now = (text.words[place].position.tense, hypothesis.words[claimed].position.tense) == ("Past", "Pres")
    return (
        use.particle in particles
        and use.prepositions <= prepositions
        and use.words <= said
        and not (use.earlier and now)
        and (not doers or (not use.turns) in doers)
    )


def _same_doers(claimed: int, text: Side, hypothesis: Side) -> set[bool]:
    """For each doer of the hypothesis that the text has too: whether it is the doer there."""
    told = _doers(hypothesis.matches[claimed].place, text)
    matches = filter(None, map(hypothesis.matches.get, _doers(claimed, hypothesis)))
    found = {match.place in told for match in matches if match.relation in BORNE_OUT}
    named = told and all(text.words[place].upos != "PRON" for place in told)
    return found if named else found - {False}


def _doers(place: int, side: Side) -> set[int]:
    """A verb's agents, or a predicate's subject."""
    if side.words[place].upos == "VERB":
        return side.filling(place, AGENT)
    return {child for child in side.children[place] if side.words[child].deprel == "nsubj"}


def _is_reflexive(verb: int, side: Side) -> bool:
    below = (side.words[child] for child in side.children[verb])
    return any("Reflex" in word.feats and "Poss" not in word.feats for word in below)
