"""Cutting one clause out of its sentence, as a set of phrases that can stand alone."""

from itertools import pairwise
from typing import NamedTuple

from engine.analysis.assertion import Site, Status, is_plain, own_words
from engine.analysis.mending import fitted_to_frame
from engine.analysis.phrases import Role, mention, role
from engine.analysis.polarity import mark_upward, restricts
from engine.analysis.pruning import PHRASES, DoubtError, Pruner, has_wh_word
from engine.analysis.valency import Match, has_its_arguments, match, may_take
from engine.function_words import Words
from engine.grammar import Grammar
from engine.knowledge.frames import Verb
from engine.tree import AGREEMENT, FIXED, NOUNS, Node, span
from engine.words import Token

MAIN_LINKS = ("root", "conj", "parataxis")
_JOINTS = frozenset({"punct", "cc", "mark", "discourse", "vocative", "conj", "parataxis", "appos"})
# With one of these doubts a clause is not used at all. With one of the others, only its words are.
_FATAL = frozenset({"no-subject", "gap", "disagrees"})
_SERIOUS = _FATAL | {"unsound", "lost-argument", "lacks-argument", "unable"}
_OF_FRAMES = ("odd-use", "odd-particle", "lacks-argument", "no-frame")


class Clause(NamedTuple):
    root: Node
    status: Status
    text: str  # as it stands in the story
    sentence: int
    doubts: tuple[str, ...] = ()  # the signs that it was cut out wrongly
    link: str = "root"  # its relation to the clause above
    marker: str = ""  # the conjunction that opens it
    parent: int | None = None  # where the verb of the clause above starts
    plain: bool = True  # nothing in the clause itself, such as a hedge, keeps it from being asserted
    conditional: bool = False  # only its condition keeps it from being asserted
    tokens: tuple[Token, ...] = ()  # all its own words, also those that pruning took
    quoted: bool = False  # somebody else may be speaking
    set_phrase: Match | None = None
    figurative: bool = False  # it has a set phrase, or may have, so no literal rule applies

    @property
    def sound(self) -> bool:
        return _SERIOUS.isdisjoint(self.doubts)

    @property
    def legible(self) -> bool:
        """Its verb and its subject can be trusted, if not the whole."""
        return _FATAL.isdisjoint(self.doubts)

    @property
    def finite(self) -> bool:
        """The story has it as a clause, and does not just imply it."""
        return self.link not in ("xcomp", "appos", "report", "aim")

    @property
    def asserted(self) -> bool:
        return self.status is Status.ASSERTED


def cut(site: Site, sentence: int, text: str, grammar: Grammar) -> Clause:
    root, doubts = _Cutter(site, text, grammar).clause()
    stretch = range(*span(site.node))
    own = [node.token for node in root.walk() if node.token and node.token.start in stretch]
    wording = text[min(token.start for token in own) : max(token.end for token in own)]
    marker = site.marker or next((each.lemma for each in site.node.all("cc")), "")
    parent = site.parent.node.start if site.parent else None
    return Clause(
        root,
        site.status,
        wording,
        sentence,
        doubts,
        "result" if site.consequence else site.node.deprel,
        marker,
        parent,
        is_plain(site, grammar),
        site.conditional,
        own_tokens(site.node),
        site.quoted,
    )


def own_tokens(verb: Node) -> tuple[Token, ...]:
    tokens = (each.token for each in (verb, *own_words(verb)) if each.token and each.upos != "PUNCT")
    return tuple(sorted(tokens, key=lambda token: token.id))


def _without_consequence(site: Site, needy: Words) -> Node:
    """ "It was so cold that we left" says that it was cold."""

    def plain(node: Node) -> Node:
        kept = (
            each
            for each in node.children
            if each is not degree
            and not (each.lemma in needy and any(word is degree for word in each.children))  # "so much"
            and not (each.finite and each.start > degree.start)
        )
        return node._replace(children=tuple(map(plain, kept)))

    degree = site.degree or site.node
    return plain(site.node) if site.degree else site.node


class _Cutter:
    def __init__(self, site: Site, text: str, grammar: Grammar) -> None:
        self.site, self.text, self.grammar = site, text, grammar
        self.pruner = Pruner(text, grammar)
        self.root = mark_upward(_without_consequence(site, grammar.words.scope.need_negation), grammar)
        self.doubts: list[str] = []

    def clause(self) -> tuple[Node, tuple[str, ...]]:
        phrases = []
        for child in self.root.children:
            try:
                if phrase := self._phrase(child):
                    phrases.append(phrase)
            except DoubtError:
                if core := self._core(child):
                    phrases.append(core)
                elif child.deprel != "nsubj" and not child.leads and (copy := self.pruner.copied(child)):
                    phrases.append(copy)
                    self.doubts.append("copied-phrase")
                else:
                    self._lose(child)
        tails = (each for noun in self.root.all("nsubj") for each in noun.all("amod") if not each.leads)
        if self.root.lemma == self.grammar.words.copula and not self.root.child("xcomp") and any(tails):
            self.doubts.append("lost-argument")  # it is the predicate: "byl bazén zavřený"
        root = self.root._replace(children=self._up_to_comma(phrases), deprel="root")
        root = self._with_relative_filled(self._checked_against_frames(self._with_subject(root)))
        return root, (*self.doubts, *["unsound"] * (not self.grammar.is_sound(root)))

    def _core(self, phrase: Node) -> Node | None:
        """A subject or object without all that follows its noun, which is where parses go wrong."""
        nameable = phrase.upward and phrase.upos in NOUNS and phrase.is_a("animate", "artefact", "building")
        tail = [each for each in phrase.children if not each.leads and each.deprel != "flat"]
        if phrase.deprel not in ("nsubj", "obj") or not nameable or not tail:
            return None
        if any(each.upos == "VERB" and not each.children for each in tail):
            return None  # "got my nose pierced"
        if any(each.deprel == "amod" and each.feats.get("Case") != phrase.feats.get("Case") for each in tail):
            return None
        if any(each.deprel == "conj" or (each.deprel == "nmod" and not each.child("case")) for each in tail):
            return None
        try:
            core = self.pruner.phrase(phrase.without(*tail))
        except DoubtError:
            return None
        self.doubts.append("lost-modifier")
        return core

    def _lose(self, phrase: Node) -> None:
        spare = self.root.upward and role(phrase, self.root, self.grammar) is not Role.ARGUMENT
        self.doubts.append("lost-phrase" if spare else "lost-argument")
        if phrase.deprel == "nsubj" and len(self.root.all("nsubj")) == 1:
            self.doubts.append("no-subject")  # or a silent one would be looked for in the clause before

    def _phrase(self, child: Node) -> Node | None:
        conjunctions = self.grammar.words.conjunctions
        marks = {mark.lemma for mark in child.all("mark") if "PronType" not in mark.feats}
        circumstance = (
            marks & (conjunctions.factual | conjunctions.temporal) and not marks & conjunctions.complement
        )
        seen = self.root.lemma in self.grammar.words.verbs.witnessing  # "viděl, jak krade"
        if child.finite and child.deprel in ("ccomp", "csubj") and (seen or not circumstance):
            return self.pruner.quoted(child, "ccomp")
        if child.finite and child.leads and self._is_free_relative(child):
            self.doubts.append("no-subject")
        if child.lemma in self.grammar.words.scope.so_much and not (self.root.upward or child.leads):
            self.doubts.append("lost-argument")  # "has never been so happy"
        if child.finite or child.deprel in _JOINTS or self._is_dropped(child):
            return self._dropped_clause(child, marks) if child.deprel == "advcl" else None
        if child.deprel not in PHRASES:
            raise DoubtError
        phrase = self.pruner.phrase(child)
        if child.deprel == "xcomp" and any(each.finite for each in child.all("acl")):
            self.doubts.append("lost-argument")  # "he was the one who left"
        return phrase._replace(deprel="obl") if phrase.deprel == "nmod" else phrase

    def _is_free_relative(self, clause: Node) -> bool:
        """It is the subject: "kdo zaspal, zmeškal vlak"."""
        return not self.root.child("nsubj") and any(map(has_wh_word, clause.all("nsubj")))

    def _dropped_clause(self, clause: Node, marks: set[str]) -> Node | None:
        """Its words as they stand, if the main clause cannot do without them."""
        conjunctions = self.grammar.words.conjunctions
        if self._completes(clause, marks):
            rest = self.pruner.completing(clause)
            self.doubts.append("copied-phrase" if rest else "lacks-argument")
            return rest
        words = self.grammar.words
        likens = any(each.partition("_")[0] == words.prepositions.role[0] for each in marks)
        likens |= clause.has("Mood", "Cnd") and marks.isdisjoint(
            conjunctions.conditional | conjunctions.final
        )
        bare = not self.root.child("xcomp", "advmod", "obl", "obj")
        if likens and bare and str(self.grammar.verb(self.root)) in words.verbs.need_manner:
            self.doubts.append("lost-argument")  # "behaved as if he had won"
        elif not self.root.upward and marks & (conjunctions.denying | words.scope.need_negation):
            self.doubts.append("lost-argument")  # "did not eat until Mum came"
        elif (marks & words.conjunctions.complement or has_wh_word(clause)) and self._is_empty(marks):
            self.doubts.append("lost-argument")  # it is the subject: "vyšlo najevo, že lhal"
        elif marks & conjunctions.complement or not (self.root.upward or marks & conjunctions.factual):
            self.doubts.append("lost-context")
        return None

    def _is_empty(self, marks: set[str]) -> bool:
        """The clause names nobody and nothing, and its dependent clause tells no time or cause."""
        conjunctions, root = self.grammar.words.conjunctions, self.root
        unnamed = not root.child("nsubj", "obj") and root.has("Person", "3") and root.has("Number", "Sing")
        impersonal = (
            unnamed and root.feats.get("Gender", "Neut") == "Neut" and self.site.node.deprel != "conj"
        )
        return impersonal and marks.isdisjoint(conjunctions.factual | conjunctions.temporal)

    def _completes(self, clause: Node, marks: set[str]) -> bool:
        root, words = self.root, self.grammar.words
        grades = (each.lemma for phrase in root.all("xcomp") for each in phrase.all("advmod"))
        if not marks.isdisjoint(grades):  # "as tall as…"
            return True
        if clause.has("VerbForm", "Inf"):  # "hard to fix"
            return root.lemma == words.copula
        if not marks:  # "spent a day baking", "left the tap running"
            kept = root.lemma in words.verbs.keeping and not clause.child("punct")
            return kept or any(each.is_a("time") for each in root.all("obj"))
        # "Is used to waiting", "never left without paying"
        needed = words.conjunctions.final | (Words() if root.upward else words.scope.lacking)
        return not clause.finite and not marks.isdisjoint(needed)

    def _is_dropped(self, child: Node) -> bool:
        """Words that only tie the clause to its sentence, and the hedge of an unasserted one."""
        if child.deprel == "advcl" or (child.deprel == "xcomp" and child.upos == "ADJ"):
            return child.upos == "VERB" or child.child("punct") is not None
        openers = (*self.root.all("mark"), *filter(has_wh_word, self.root.all("advmod")))
        marks = openers if self.site.node.deprel == "advcl" else ()
        if any(child.start < mark.start < self.root.start for mark in marks) and child.deprel != "nsubj":
            return True  # "two days after", "right when"
        only = child.lemma in self.grammar.words.scope.focusing and not self.root.negated
        if (only or child.lemma in self.grammar.words.time.nearness) and self._opens_next_clause(child):
            return True
        if child.upos == "ADV" and has_wh_word(child) and self.site.node.deprel in ("acl", "advcl"):
            return True
        if child.upos == "ADV" and any(each.finite for each in child.children):
            return True
        if self.text[slice(*span(child))].lower().strip(" ,") in self.grammar.words.scope.fillers:
            return True
        flags = self.grammar.adverb_flags(child)
        return "link" in flags or ("hedge" in flags and self.site.status is not Status.ASSERTED)

    def _opens_next_clause(self, adverb: Node) -> bool:
        """The "right" of "left right before it rained", which parsers hang on the first verb."""
        later = [each for each in self.root.children if each.start > adverb.start and each.deprel != "punct"]
        clauses = [each for each in later if each.lemma not in self.grammar.words.time.nearness]
        return not adverb.leads and bool(clauses) and clauses[0].deprel == "advcl"

    def _up_to_comma(self, phrases: list[Node]) -> tuple[Node, ...]:
        """A bare comma after the verb opens an afterthought or a clause, wherever the parser hung it."""
        for index, (before, after) in enumerate(pairwise([self.root._replace(children=()), *phrases])):
            gap = self.text[max(span(before)[1], self.root.start) : span(after)[0]] if not after.leads else ""
            if after.upos != FIXED and gap.rstrip(' "').endswith((",", ";", ":")) and gap.count(",") < 2:
                for phrase in phrases[index:]:
                    self._lose(phrase)
                return tuple(phrases[:index])
        return tuple(phrases)

    def _with_subject(self, root: Node) -> Node:
        shown = {name: root.feats[name] for name in AGREEMENT if name in root.feats}
        subject = root.child("nsubj")
        if subject is None:
            # Where the verb shows no gender, its predicate may.
            for each in root.all("xcomp"):
                if each.upos == "ADJ" and each.has("Number", "Sing") and not each.has("Case", "Acc"):
                    shown = {name: each.feats[name] for name in ("Gender",) if name in each.feats} | shown
            if not self.grammar.words.silent_subjects and self.site.node.deprel != "conj":
                self.doubts.append("no-subject")
            return root.opening_with(Node("", "PRON", "nsubj", {"Person": "3", "Case": "Nom"} | shown))
        unknown_name = subject.upos == "PROPN" and not self.grammar.morphology.readings(subject.lemma)
        if (subject.personal or unknown_name) and not subject.child("conj"):  # the verb knows its gender best
            gender = {name: shown[name] for name in ("Gender", "Animacy") if name in shown}
            return root.swap(subject, subject.with_feats(**gender))
        return root.swap(subject, self.grammar.completed(subject))

    def _checked_against_frames(self, root: Node) -> Node:
        grammar = self.grammar
        if root.has("Voice", "Pass") or root.lemma == grammar.words.copula:
            return root
        for infinitive in (each for each in root.all("xcomp") if each.has("VerbForm", "Inf")):
            shared = root.without(infinitive, root.child("expl")).children
            whole = infinitive._replace(children=(*shared, *infinitive.children))
            if not has_its_arguments(whole, grammar):
                self.doubts.append("odd-infinitive")
        if root.lemma in grammar.words.scope.idle and not root.child("obj", "xcomp", "obl"):
            self.doubts.append("lacks-argument")  # "and she did"
        tag = self.site.node.deprel in ("advcl", "parataxis") or any(
            not each.leads for each in root.all("nsubj")
        )
        if tag and root.lemma in grammar.words.verbs.reporting:
            self.doubts += ["lacks-argument"] * (
                not root.child("obj", "ccomp", "xcomp")
            )  # "as the mayor said"
        root, found = fitted_to_frame(root, grammar)
        if (quoted := root.child("ccomp")) and not (
            root.lemma in grammar.words.verbs.witnessing or may_take(root, "that", grammar)
        ):
            root = root.without(quoted)  # it tells a consequence or a reason, and cannot be carried along
            found = match(root, grammar)
            complete = root.upward and root.child("obj", "xcomp", "obl")
            self.doubts.append("lost-clause" if complete else "lost-argument")
        if found and not found.whole and root.child("obj") and not may_take(root, "acc", grammar):
            self.doubts.append("stray-object")
        elif found is None and "copied-phrase" not in self.doubts and not has_its_arguments(root, grammar):
            # Where the clause has all its words, nothing can have gone astray: the frames are at fault.
            rest = self.text[span(root)[1] :].split(maxsplit=1)[:1] or ["."]
            joints = grammar.words.conjunctions.adversative | grammar.words.conjunctions.final
            if not root.children[-1].leads:  # unlike in "washed and dried the dishes"
                joints |= grammar.words.conjunctions.additive
            closed = not self.doubts and (rest[0][0] in ".!," or rest[0] in joints)
            closed &= not grammar.words.means_having(root.lemma)
            self.doubts.append("odd-use" if closed or root.child("obj") else "lacks-argument")
        elif found is None and root.child("expl") and Verb(root.lemma, "") in grammar.knowledge.frames:
            self.doubts.append("odd-particle")
        elif found is None or not found.whole:
            self.doubts.append("no-frame")
        return root

    def _with_relative_filled(self, root: Node) -> Node:
        grammar, node = self.grammar, self.site.node
        relative = next((each for each in root.children if each.lemma in grammar.words.relatives), None)
        if node.deprel == "acl" and relative and (noun := self._host(relative)):
            silent = any(each.silent and each.has("Person", "3") for each in root.all("nsubj"))
            if silent and relative.deprel == "obj" and "no-frame" in self.doubts:
                self.doubts.append("gap")  # it may be the subject itself: "balík, který tikal"
            noun = grammar.mark(noun._replace(upward=relative.upward), *grammar.marking(relative))
            root, noun = root.without(relative), noun._replace(deprel=relative.deprel)
            opens = relative.deprel == "nsubj" or not any(each.leads for each in root.children)
            return root.opening_with(noun) if opens else root.closing_with(noun)
        # With no relative word at all, the noun is missing from somewhere: "the things they enjoyed".
        gapped = node.deprel == "acl" and not self.site.marker and not has_wh_word(node)
        unnamed = node.deprel == "acl" and self.site.marker in ("", *grammar.words.relatives)
        if unnamed and not has_wh_word(node) and (whole := self._with_host_as_object(root)):
            self.doubts = [each for each in self.doubts if each not in _OF_FRAMES] + ["filled-gap"]
            return whole
        if gapped or has_wh_word(root):
            self.doubts.append("gap")
        return root

    def _with_host_as_object(self, root: Node) -> Node | None:
        """ "The cake my flatmate made" says that she made the cake. "The day I left" says no such thing."""
        subject, told = root.child("nsubj"), self.site.node
        if not subject or subject.silent or told.child("obj", "ccomp", "xcomp") or told.has("Voice", "Pass"):
            return None
        noun = self._host(Node("", "PRON", "obj", {"PronType": "Rel"}))
        stranded = any(each.upos == "ADP" and each.deprel != "expl" for each in told.children)
        if not noun or stranded or not noun.is_a("animate", "thing") or noun.is_a("place", "time"):
            return None
        noun = self.grammar.mark(noun._replace(upward=root.upward), "", "acc")._replace(leads=False)
        index = sum(each.leads or each.deprel in ("expl", "iobj") for each in root.children)
        whole = root._replace(children=(*root.children[:index], noun, *root.children[index:]))
        found = match(whole, self.grammar)
        return whole if found and found.whole else None

    def _host(self, relative: Node) -> Node | None:
        host, parent = self.site.host, self.site.parent
        if host and parent and host.deprel == "appos":  # "Novák, our neighbour, who…" speaks of Novák
            anchors = (each for each in parent.node.walk() if any(child is host for child in each.children))
            host = next((each for each in anchors if each.entity == "person"), host)
        if host is None or host.upos not in NOUNS or not self.grammar.may_stand_for(relative, host):
            return None
        if host.deprel == "xcomp" and parent and not mark_upward(parent.node, self.grammar).upward:
            return None  # "it was not Tom who broke it"
        if restricts(
            host.without(host.child("case")), self.grammar
        ):  # "the first pope who came" need not be the first pope
            return None
        alone = host.without(*(child for child in host.children if child.finite or child.deprel == "appos"))
        try:
            return mention(self.pruner.phrase(alone._replace(deprel="xcomp")), self.grammar)
        except DoubtError:
            return None
