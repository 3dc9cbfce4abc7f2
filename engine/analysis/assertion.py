"""Finding a sentence's clauses, and deciding which of them the story asserts."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from engine.analysis.unreal import is_unreal
from engine.analysis.valency import match
from engine.grammar import Grammar
from engine.tree import NOUNS, UNREAL, Node, span

_NEARBY = 25  # characters
_SIBLINGS = ("root", "conj", "parataxis", "appos", "dep")


class Status(Enum):
    ASSERTED = auto()
    OPEN = auto()  # a wish, a condition, a belief: a reader would not take it as true
    DENIED = auto()  # it did not happen, though it nearly did or might have
    UNCLEAR = auto()  # reported, quoted or probable: readers differ, so nothing is made of it


@dataclass(slots=True, eq=False)
class Site:
    """A finite clause where it stands in the sentence."""

    node: Node
    host: Node | None  # the word that it depends on
    parent: "Site | None"
    status: Status = Status.ASSERTED
    conditional: bool = False
    degree: Node | None = None  # the "so" of "so cold that…", in the clause that has the consequence
    consequence: bool = False
    quoted: bool = False

    @property
    def marker(self) -> str:
        """The conjunction that opens it. Treebanks take some for adverbs: "when"."""
        marks = (
            self.node.all("mark")
            or [
                each
                for each in self.node.all("advmod")
                if self.node.deprel == "advcl" and "PronType" in each.feats
            ][:1]
        )
        return next((mark.lemma for mark in reversed(marks) if mark.leads), "")


def find_sites(root: Node, text: str, grammar: Grammar) -> list[Site]:
    """The clauses in the order of their verbs."""
    sites = sorted(_sites(root, None, None), key=lambda site: site.node.start)
    if grammar.words.conjunctions.comma_closes_clause:
        for previous, site in pairwise(sites):
            joined = (
                site.node.deprel == "conj" and site.parent and site.parent.node.start < previous.node.start
            )
            if joined and not set(text[previous.node.start : site.node.start]) & set(",;:–-"):
                site.parent = previous if site not in _ancestors(previous) else site.parent
    for site in sites:
        if site.parent and _leaves_report(site, site.parent, grammar):
            site.parent = site.parent.parent
    for previous, site in pairwise(sites):
        if degree := _degree_before(site, previous, grammar):
            previous.degree, site.consequence, site.parent = degree, True, previous
    return sites


def _leaves_report(site: Site, report: Site, grammar: Grammar) -> bool:
    """In "he boasted that he will win, and cried" the tense, or a "then", shows that the story goes on."""
    node, told = site.node, report.node
    beside = (
        node.deprel in ("conj", "parataxis") and not site.marker and told.deprel in ("ccomp", "advcl", "dep")
    )
    past = report.parent is not None and report.parent.node.has("Tense", "Past") and node.has("Tense", "Past")
    if not beside or not past or not node.has("Mood", "Ind") or _is_condition(told, grammar):
        return False
    later = any(each.leads and each.lemma in grammar.words.time.then for each in node.children)
    if later and told.lemma == grammar.words.copula and not node.child("nsubj"):
        return True  # "said that I was ill, then went out"
    later |= node.has("Person", "1") and node.has("Aspect", "Perf")  # the narrator's own deed
    # Where subjects may be silent, a spoken pronoun turns to somebody else: "že přijdu, a on odešel".
    turns = grammar.words.silent_subjects and any(each.personal for each in node.all("nsubj"))
    if turns and node.child("cc") and not told.has("Tense", "Past"):
        return True
    wished = report.marker in grammar.words.conjunctions.final or not told.has("Mood", "Ind")
    return told.has("Tense", "Fut") or wished or (later and told.has("Tense", "Pres"))


def _degree_before(site: Site, previous: Site, grammar: Grammar) -> Node | None:
    """The word that makes this clause a consequence of the one before it."""
    conjunctions, verb = grammar.words.conjunctions, previous.node
    unmarked = not site.marker and not site.node.child("cc") and conjunctions.complement_optional
    if (
        (site.marker not in conjunctions.complement | conjunctions.consecutive and not unmarked)
        or site in _ancestors(previous)
        or verb.negated
    ):
        return None
    for head in (verb, *own_words(verb)):
        for word in head.children:
            # A bare "so" that opens its clause is a conjunction.
            grades = head is not verb or (
                site.marker and word.start > min(each.start for each in verb.children)
            )
            grades = grades and head.lemma not in grammar.words.scope.impressions
            if word.lemma in grammar.words.scope.so_much and grades and word.start < site.node.start:
                return (
                    word
                    if head.upos in ("ADJ", "ADV", "NOUN", "VERB")
                    and word.deprel in ("advmod", "det", "amod")
                    else None
                )
    return None


def _sites(node: Node, host: Node | None, parent: Site | None) -> Iterator[Site]:
    if node.finite and node.deprel not in ("aux", "cop"):
        parent = Site(node, host, parent)
        yield parent
    for child in node.children:
        yield from _sites(child, node, parent)


def _ancestors(site: Site) -> list[Site]:
    return [site.parent, *_ancestors(site.parent)] if site.parent else []


def decide(sites: list[Site], start: Status, quoted: list[range], grammar: Grammar) -> None:
    """Set each site's status. `start` is the sentence's own: a question asserts nothing."""
    spoken = any(_introduces_speech(site, grammar) for site in sites)
    if spoken or _has_stray_condition(sites, grammar):
        start = Status.UNCLEAR
    for site in sorted(sites, key=lambda site: len(_ancestors(site))):
        site.status = _inherited(site, start, grammar)
        site.quoted = spoken or any(site.node.start in stretch for stretch in quoted)
        if site.quoted or (
            site.marker in grammar.words.conjunctions.expletive_negation and site.node.negated
        ):
            site.status = Status.UNCLEAR
        elif _did_not_happen(site, start, grammar):
            site.status = Status.DENIED
        elif site.status is Status.ASSERTED:
            site.status = _own(site, grammar)
            conditions = [
                each for each in site.node.all("advcl") if each.finite and _is_condition(each, grammar)
            ]
            if conditions and site.status is Status.ASSERTED:
                mixed = site.node.has("Tense", "Past") and not any(
                    each.has("Tense", "Past") for each in conditions
                )
                site.status, site.conditional = Status.UNCLEAR if mixed else Status.OPEN, not mixed


def _did_not_happen(site: Site, start: Status, grammar: Grammar) -> bool:
    node, parent = site.node, site.parent
    if not is_unreal(node, site.host, parent.node if parent else None, grammar):
        return False
    hedged = any(
        each.lemma in grammar.words.scope.hearsay or "hedge" in grammar.adverb_flags(each)
        for each in node.children
    )
    if hedged or start is not Status.ASSERTED or (node.deprel == "ccomp" and UNREAL in node.feats):
        return False
    return parent is None or parent.status in (Status.ASSERTED, Status.DENIED)


def is_plain(site: Site, grammar: Grammar) -> bool:
    return _own(site, grammar) is Status.ASSERTED and not any(each.finite for each in site.node.all("advcl"))


def _has_stray_condition(sites: list[Site], grammar: Grammar) -> bool:
    """An "if" that opens no clause of the parse. Its clause was misread, and might govern any other."""
    conditional = grammar.words.conjunctions.conditional
    return any(
        word.lemma in conditional
        and word.upos != "VERB"
        and not any(word is each for each in site.node.children)
        for site in sites
        for word in own_words(site.node)
    ) or any(
        site.parent is None and (_is_condition(site.node, grammar) or _follows_infinitive(site))
        for site in sites
    )


def _follows_infinitive(site: Site) -> bool:
    """A bare infinitive can be a condition: "mít peníze, koupím si loď"."""
    opened = site.host is not None and site.host.has("VerbForm", "Inf") and site.node.deprel == "conj"
    return opened and not site.node.child("cc") and not site.node.has("Tense", "Past")


def _introduces_speech(site: Site, grammar: Grammar) -> bool:
    node = site.node
    if (
        node.lemma not in grammar.words.verbs.speech
        or node.negated
        or node.child("ccomp", "obj", "cc", "xcomp")
    ):
        return False
    reason = site.marker in grammar.words.conjunctions.factual | grammar.words.conjunctions.sequential
    reason |= any(each.lemma in grammar.words.conjunctions.resultative for each in node.children[:2])
    return node.deprel in ("conj", "parataxis", "advcl") and not node.child("obl") and not reason


def _inherited(site: Site, start: Status, grammar: Grammar) -> Status:
    node, parent, conjunctions = site.node, site.parent, grammar.words.conjunctions
    above = parent.status if parent else start
    if site.consequence:
        return above if above is Status.ASSERTED and not node.has("Mood", "Cnd") else Status.UNCLEAR
    if _is_condition(node, grammar):
        return Status.OPEN if above is not Status.UNCLEAR else above
    if (
        node.deprel in _SIBLINGS
        and site.marker not in conjunctions.complement
        and not node.has("Mood", "Cnd")
    ):
        if site.marker and site.marker not in conjunctions.factual | conjunctions.temporal:
            return Status.UNCLEAR
        if parent and UNREAL in parent.node.feats and not node.child("nsubj"):
            return Status.UNCLEAR  # "would have gone and seen"
        free = above is Status.DENIED or (
            start is Status.ASSERTED and parent and _escapes(node, parent, grammar)
        )
        return Status.ASSERTED if free else above
    if node.deprel == "conj" and parent and site.marker in conjunctions.complement:
        return above if parent.marker == site.marker else Status.UNCLEAR
    if node.deprel in ("ccomp", "csubj"):
        return _of_complement(site, above, grammar)
    if above is not Status.ASSERTED:
        return Status.UNCLEAR
    if node.has("Mood", "Cnd"):
        return Status.OPEN
    if site.marker in conjunctions.factual | conjunctions.temporal:
        # "Before anyone noticed" leaves it open whether anyone did.
        polar = any(each.lemma in grammar.words.scope.need_negation for each in node.all("nsubj", "obj"))
        polar |= site.marker == conjunctions.before and node.child("xcomp") is not None  # or "could"
        stops = parent is not None and parent.node.lemma in grammar.words.verbs.forestalling
        polar |= site.marker == conjunctions.before and (
            stops or node.lemma in grammar.words.verbs.culminating
        )
        return Status.UNCLEAR if polar and not node.negated else above
    if site.marker in conjunctions.preceding and node.leads:  # "before he could answer" is no fact
        done = node.has("Tense", "Past") and node.has("Aspect", "Perf") and not node.child("xcomp")
        return above if done and node.lemma not in grammar.words.verbs.infinitive else Status.UNCLEAR
    if site.marker in conjunctions.complement and site.host and site.host.has("PronType", "Dem"):
        granted = "+".join(grammar.marking(site.host)) in grammar.words.prepositions.factive
        return above if granted and not (parent and parent.node.negated) else Status.UNCLEAR
    if node.deprel == "acl" and site.host and parent and _is_relative(site, grammar):
        return above if _is_real(site.host, parent.node, grammar) else Status.UNCLEAR
    consequence = (
        node.deprel == "advcl" and site.marker in conjunctions.complement and node.has("Tense", "Past")
    )
    return above if consequence and parent and not _takes_clause(parent.node, grammar) else Status.UNCLEAR


def _is_relative(site: Site, grammar: Grammar) -> bool:
    """The "that" of "the radio that he found" may be tagged like that of "the news that he left"."""
    tangible = site.host is not None and site.host.is_a("animate", "thing") and not site.node.child("obj")
    return not site.marker or (site.marker in grammar.words.relatives and tangible)


def _escapes(sibling: Node, first: Site, grammar: Grammar) -> bool:
    """In "I should run, but I am lazy" the mood or the hedge of the first clause ends with it."""
    contrast = any(cc.lemma in grammar.words.conjunctions.adversative for cc in sibling.all("cc"))
    alone = first.parent is None and not any(each.finite for each in first.node.all("advcl"))
    # Nobody knows their own doings by hearsay.
    rumour = any(each.lemma in grammar.words.scope.hearsay for each in first.node.children)
    own = rumour and sibling.has("Person", "1") and not first.node.has("Person", "1")
    # What is told in the past is no part of an order, whether or not the order was misread.
    told = first.node.has("Mood", "Imp") and sibling.has("Tense", "Past")
    return alone and (
        contrast or own or told or (sibling.deprel == "parataxis" and first.node.has("Mood", "Unknown"))
    )


def _takes_clause(verb: Node, grammar: Grammar) -> bool:
    frames = grammar.knowledge.frames.get(grammar.verb(verb))
    slots = (slot for frame in frames or () for slot in frame.pattern.slots)
    return not frames or verb.negated or any(slot.marker == "that" for slot in slots)


def _of_complement(site: Site, above: Status, grammar: Grammar) -> Status:
    if not site.host or above is not Status.ASSERTED:
        return Status.UNCLEAR
    verb, words = str(grammar.verb(site.host)), grammar.words
    unmarked = not site.marker and not any(each.has("PronType", "Int") for each in site.node.walk())
    stated = site.marker in words.conjunctions.complement or (
        unmarked and words.conjunctions.complement_optional
    )
    seen = (
        verb in words.verbs.witnessing
        and site.marker in words.conjunctions.temporal
        and not site.host.negated
    )
    signs = next((words.verbs.gerund.get(each.lemma) for each in site.host.all("mark")), None)
    done = site.host.finite or (
        signs is not None and signs.affirmed == signs.negated == "+"
    )  # "after noticing"
    nobody = any(words.scope.quantities.get(each.lemma) == "none" for each in site.host.all("nsubj"))
    untold = (
        verb in words.verbs.informing and (site.host.negated or nobody) and site.host.has("Tense", "Past")
    )
    untold &= any(grammar.marking(each) == ("", "dat") for each in site.host.children)
    if (seen or ((verb in words.verbs.factive or untold) and stated)) and done:
        return Status.ASSERTED
    wished = site.node.has("Mood", "Cnd") and not stated
    return Status.OPEN if verb in words.verbs.doubtful or wished else Status.UNCLEAR


def _is_real(noun: Node, clause: Node, grammar: Grammar) -> bool:
    """Whether a relative clause's noun is something that exists, unlike in "looked for a man who knew"."""
    if noun.upos == "PROPN" or noun.entity == "person":
        return True
    if noun.upos not in NOUNS or any(
        child.lemma in grammar.words.scope.quantifiers for child in noun.children
    ):
        return False
    if noun.deprel == "xcomp" and noun.lemma in grammar.words.scope.deictic:
        return False  # "was the one who paid"
    found = match(clause, grammar)
    unreal = clause.negated or (found is not None and "opaque" in found.frame.flags)
    return noun.deprel == "nsubj" or noun.has("Definite", "Def") or not unreal


def _is_condition(node: Node, grammar: Grammar) -> bool:
    conjunctions = grammar.words.conjunctions
    marks = {child.lemma for child in node.all("mark", "advmod", "cc")}
    if node.deprel in ("ccomp", "csubj"):
        return False
    temporal = any(
        mark.lemma in conjunctions.temporal
        for mark in node.all("mark", "advmod")
        if mark.deprel == "mark" or mark.has("PronType", "Int")
    )
    return bool(marks & conjunctions.conditional) or (temporal and not node.has("Tense", "Past"))


def _own(site: Site, grammar: Grammar) -> Status:
    node, scope = site.node, grammar.words.scope
    if UNREAL in node.feats:
        return Status.UNCLEAR
    if node.feats.get("Mood", "Ind") != "Ind":
        return Status.OPEN if node.has("Mood", "Cnd") else Status.UNCLEAR
    if _kills_narrator(node, grammar):
        return Status.UNCLEAR
    joins = [cc for clause in (node, *node.all("conj")) for cc in clause.all("cc")]
    if any(cc.lemma in grammar.words.conjunctions.alternative for cc in joins):
        return Status.OPEN
    if not node.negated and any(cc.lemma in grammar.words.conjunctions.neither for cc in node.all("cc")):
        return Status.DENIED
    # Deeper down, it may concern one phrase.
    asides = (each for each in node.all("conj", "parataxis", "appos") if each.child("punct"))
    if any(word.lemma in scope.hearsay for word in own_words(node.without(*asides))):
        return (
            Status.OPEN
            if any(
                word.lemma in scope.hearsay and abs(word.start - node.start) < _NEARBY
                for word in node.children
            )
            else Status.UNCLEAR
        )
    for phrase in node.children:
        if phrase.lemma in scope.near_miss and _modifies_verb(phrase, node):
            return Status.DENIED
        if "hedge" in grammar.adverb_flags(phrase):
            return Status.UNCLEAR
    return Status.ASSERTED


def _kills_narrator(verb: Node, grammar: Grammar) -> bool:
    """Whoever tells us "I'm dead", or "Mum killed me", does not mean it."""
    heads = verb.all("xcomp") if verb.lemma == grammar.words.copula else [verb]
    deadly = any(each.lemma in grammar.words.verbs.ending_life for each in heads)
    victim = verb.child("obj") or verb.child("nsubj") or verb
    nearly = any(each.lemma in grammar.words.scope.near_miss for each in verb.children)
    return deadly and victim.has("Person", "1") and not verb.negated and not nearly


def _modifies_verb(adverb: Node, verb: Node) -> bool:
    """In "almost all night" the parser may hang "almost" on the verb."""
    following = [child for child in verb.children if child.token and span(child)[0] > adverb.start]
    return adverb.leads or not following or following[0].deprel == "xcomp"


def own_words(node: Node) -> Iterator[Node]:
    for child in node.children:
        if not child.finite:
            yield child
            yield from own_words(child)
