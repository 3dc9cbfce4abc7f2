"""Reading and writing a verb with its auxiliaries.

No table says how a language builds its tenses, so the story's auxiliaries stay in the clause as its `expl`
phrases, and are used again for as long as its tense, mood and voice stay. Any other form is made only of
what the dictionary and the pack's `[grammar]` vouch for.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.plain.habits import PlainWords
from engine.plain.morphology import PlainMorphology
from engine.realiser import UnsayableError, Word
from engine.tree import AGREEMENT, Node
from engine.words import Features, Token

_TOLD = "Told"  # a feature: the tense, mood and voice that the story's own verb group says
_THIRD = {"Person": "3", "Number": "Sing"}


class Group(NamedTuple):
    verb: Word
    auxiliaries: dict[int, Word]  # the story's, by their token's id
    new: tuple[Word, ...] = ()  # these stand before the verb


def is_auxiliary(node: Node) -> bool:
    return node.deprel == "expl" and node.upos == "AUX"


def is_negator(node: Node) -> bool:
    """A word of its own that negates the clause: "not", "nobody", "no" before a noun."""
    particle = node.upos == "PART" or (node.upos == "ADV" and "Degree" not in node.feats)
    pronouns = () if node.finite else (node, *node.all("det"))
    return (particle and node.negated) or any(each.has("PronType", "Neg") for each in pronouns)


class Verbs:
    def __init__(self, words: PlainWords, morphology: PlainMorphology) -> None:
        self.copula, self.habits, self.morphology = words.copula, words.grammar, morphology
        finite_past = morphology.inflect(self.copula, "AUX", {"VerbForm": "Fin", "Tense": "Past", **_THIRD})
        self.participle_is_past = self.habits.past_auxiliary is not None or finite_past is None

    def read(self, verb: Node, auxiliaries: Sequence[Node]) -> Node | None:
        group = [*auxiliaries, verb]
        passive = bool(auxiliaries) and (verb.has("Voice", "Pass") or any(map(_makes_passive, auxiliaries)))
        carriers = [each for each in (auxiliaries if passive else group) if self._is_tensed(each)]
        if not carriers or (verb.has("VerbForm", "Part") and verb.has("Voice", "Pass") and not passive):
            return None
        feats: dict[str, str] = {}
        for each in reversed(carriers):
            feats |= self._agreement_shown(each.feats)
        feats |= {"Tense": self._tense(verb, carriers, passive), "Voice": "Pass" if passive else "Act"}
        moods = {each.feats.get("Mood", "Ind") for each in group} - {"Ind"}
        modal = bool(auxiliaries) and not verb.has("VerbForm", "Part") and feats["Tense"] != "Fut"
        feats["Mood"] = min(moods) if moods else "Unknown" if modal else "Ind"
        negated = any(each.negated for each in group) or any(map(is_negator, verb.children))
        feats |= {"Polarity": "Neg" if negated else "Pos", "VerbForm": "Fin", _TOLD: _told(feats)}
        if verb.feats.get("Aspect") in ("Perf", "Imp"):
            feats["Aspect"] = verb.feats["Aspect"]
        for each in auxiliaries:
            verb = verb.with_phrase(each._replace(upos="AUX", deprel="expl", feats={}))
        return verb._replace(feats=feats)

    def _is_tensed(self, word: Node) -> bool:
        if word.has("VerbForm", "Part"):
            return self.participle_is_past and word.has("Tense", "Past")
        return word.finite or (
            "VerbForm" not in word.feats and not word.feats.keys().isdisjoint({"Tense", "Mood"})
        )

    def _tense(self, verb: Node, carriers: list[Node], passive: bool) -> str:
        tenses = {each.feats.get("Tense", "Pres") for each in carriers}
        if "Fut" in tenses:
            return "Fut"
        if tenses != {"Pres"} or (verb.has("VerbForm", "Part") and not passive):
            return "Past"
        return (
            "Fut"
            if verb.feats.get("Aspect") == "Perf" and self.participle_is_past and not passive
            else "Pres"
        )

    def _agreement_shown(self, feats: Features) -> dict[str, str]:
        """The copula is the verb whose forms the dictionary knows best, so it answers for all."""
        form = {name: feats[name] for name in ("VerbForm", "Tense", *AGREEMENT) if name in feats}
        for name in ("Animacy", "Gender"):
            if name in form and not self.morphology.shows(self.copula, form, name):
                del form[name]
        return {name: form[name] for name in AGREEMENT if name in form}

    def write(self, root: Node, agreement: Features) -> Group:
        auxiliaries = [each.token for each in root.children if is_auxiliary(each) and each.token]
        told = root.token if root.original and root.feats.get(_TOLD) == _told(root.feats) else None
        shown = any("Person" in each.feats for each in (*auxiliaries, told) if each)
        if told and (shown or agreement["Person"] == root.feats.get("Person", "3")):
            return self._as_told(root, told, auxiliaries, agreement)
        if any(map(is_negator, root.children)) or root.has("Voice", "Pass"):
            raise UnsayableError
        return self._anew(root, agreement)

    def _as_told(self, root: Node, verb: Token, auxiliaries: list[Token], agreement: Features) -> Group:
        tokens = [*auxiliaries, verb]
        was_negated = any(each.feats.get("Polarity") == "Neg" for each in tokens)
        flipped = root.negated != (was_negated or any(map(is_negator, root.children)))
        # Of a passive or an infinitive, the auxiliary takes the negation.
        tensed = [verb] if "Tense" in verb.feats and not root.has("Voice", "Pass") else auxiliaries
        if flipped and (len(tensed) != 1 or any(map(_is_polar, root.walk()))):
            raise UnsayableError
        words = {}
        for token in tokens:
            # After another auxiliary than the copula, a participle does not follow the subject.
            free = token is verb and any(each.lemma != self.copula for each in auxiliaries)
            shown = () if free else self._agreement_shown(token.feats)
            changed = {
                name: agreement[name]
                for name in shown
                if name in agreement
                and set(agreement[name].split(",")).isdisjoint(token.feats[name].split(","))
            }
            text = self._changed(token, agreement) if changed else token.form
            if flipped and token is tensed[0]:
                text = self._flipped(text, token, agreement, root.negated)
            words[token.id] = Word(text, token)
        return Group(words.pop(verb.id), words)

    def _changed(self, token: Token, agreement: Features) -> str:
        form = self._form(token.lemma, _kind(token), agreement, token.feats.get("Polarity") == "Neg")
        if form is None:
            raise UnsayableError
        return form

    def _flipped(self, text: str, token: Token, agreement: Features, negated: bool) -> str:
        form, prefix = self._form(token.lemma, _kind(token), agreement, negated), self.habits.negative_prefix
        if form is None and prefix and token.lemma != self.copula and not token.lemma.startswith(prefix):
            form = prefix + text if negated else text.removeprefix(prefix)
        if form in (None, text):  # a treebank may tag a verb as negative for the particle beside it
            raise UnsayableError
        return form

    def _anew(self, root: Node, agreement: Features) -> Group:
        tense, persons = root.feats["Tense"], self.habits.past_auxiliary

        def word(lemma: str, negated: bool, **kind: str) -> Word:
            form = self._form(lemma, kind, agreement, negated)
            if form is None:
                raise UnsayableError
            return Word(form, root.token if lemma == root.lemma else None)

        if persons is not None and tense == "Past":
            participle = word(root.lemma, root.negated, VerbForm="Part", Tense="Past")
            if int(agreement["Person"][0]) not in persons:
                return Group(participle, {})
            return Group(participle, {}, (word(self.copula, False, VerbForm="Fin", Tense="Pres"),))
        if persons is not None and tense == "Fut" and root.has("Aspect", "Perf"):
            tense = "Pres"
        return Group(word(root.lemma, root.negated, VerbForm="Fin", Tense=tense), {})

    def _form(self, lemma: str, kind: Features, agreement: Features, negated: bool) -> str | None:
        wanted = {**kind, **{name: agreement[name] for name in AGREEMENT if name in agreement}}
        if "Gender" not in wanted and self.morphology.shows(self.copula, wanted, "Gender"):
            return None
        wanted = {**kind, **self._agreement_shown(wanted)}
        plain = self.morphology.inflect(lemma, "VERB", wanted)
        if not negated:
            return plain
        form = self.morphology.inflect(lemma, "VERB", wanted | {"Polarity": "Neg"})
        if form is None and plain and self.habits.negative_prefix and lemma != self.copula:
            return self.habits.negative_prefix + plain
        return None if form == plain else form


def _is_polar(node: Node) -> bool:
    """Particles such as "also" and "already" may have to change with the polarity."""
    focus = node.token is not None and node.token.deprel == "advmod:emph"
    return focus or node.upos == "PART" or is_negator(node)


def _told(feats: Features) -> str:
    return " ".join(feats.get(name, "") for name in ("Tense", "Mood", "Voice"))


def _kind(token: Token) -> Features:
    return {name: token.feats[name] for name in ("VerbForm", "Tense", "Mood", "Voice") if name in token.feats}


def _makes_passive(auxiliary: Node) -> bool:
    return auxiliary.token is not None and auxiliary.token.deprel == "aux:pass"
