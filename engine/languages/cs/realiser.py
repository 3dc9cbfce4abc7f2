"""Czech word order and agreement: clitics in second position, compound verb forms, numerals' government."""

from itertools import chain

from engine.languages.cs import prepositions
from engine.languages.cs.arguments import COMPANION
from engine.languages.cs.numerals import counted_number, governing_numeral, is_governed
from engine.languages.cs.order import THAT, arranged
from engine.realiser import COMMA, Realiser, UnsayableError, Word
from engine.tree import FIXED, Node
from engine.words import Features

_IMPERSONAL = {"Person": "3", "Number": "Sing", "Gender": "Neut"}
_FEMININE_IN_PLURAL = frozenset({"dítě", "oko", "ucho"})
_AUXILIARY, _REFLEXIVE, _DATIVE, _ACCUSATIVE, _THAT = range(5)  # the order within the cluster
_STRESSED = frozenset({"jemu", "jeho", "tebe", "tobě", "mně"})
_CONTRACTED = {("jsi", "se"): "ses", ("jsi", "si"): "sis"}

Clitics = list[tuple[int, Word]]


class CzechRealiser(Realiser):
    def clause(self, root: Node) -> list[Word]:
        agreement = self.agreement(root.child("nsubj"))
        verb, clitics = self._verb(root, agreement)
        root = arranged(root, self.words.copula)
        before = self._constituents([child for child in root.children if child.leads], agreement, clitics)
        after = self._constituents([child for child in root.children if not child.leads], agreement, clitics)
        if len(verb) > 1:  # the auxiliary follows the subject, ahead of adverbs: "dopis byl omylem doručen"
            spoken = [each for each in root.children if each.leads and each.lemma and each.deprel != "expl"]
            index = next((index for index, each in enumerate(spoken) if each.deprel == "nsubj"), 0)
            before.insert(index + 1, [verb.pop(0)])
        first, *rest = before + [[word] for word in verb] + after
        return [*first, *(_cluster(clitics) if clitics else ()), *chain.from_iterable(rest)]

    def _constituents(self, phrases: list[Node], agreement: Features, clitics: Clitics) -> list[list[Word]]:
        """The phrases' words. Clitics, an infinitive's too, are set aside."""
        found = []
        for phrase in phrases:
            if phrase.has("VerbForm", "Inf") and not phrase.child("mark", "conj"):
                inner = [
                    [child for child in phrase.children if child.leads is side] for side in (True, False)
                ]
                found += self._constituents(inner[0], agreement, clitics)
                found.append([self.inflected(phrase, {})])
                found += self._constituents(inner[1], agreement, clitics)
            elif words := self.constituent(phrase, agreement):
                rank = _clitic_rank(phrase, words[0].text)
                if rank is None:
                    found.append(words)
                else:
                    clitics.append((rank, words[0]))
        return found

    def _verb(self, root: Node, agreement: Features) -> tuple[list[Word], Clitics]:
        if root.has("Voice", "Pass"):
            auxiliary = Node(self.words.copula, "AUX", "aux", {**root.feats, "Voice": "Act", "Aspect": "Imp"})
            words, clitics = self._verb(auxiliary, agreement)
            return [*words, self._participle(root, agreement, {"Voice": "Pass", "Polarity": "Pos"})], clitics
        polarity = {"Polarity": root.feats["Polarity"]}
        person = {
            "VerbForm": "Fin",
            "Mood": "Ind",
            "Person": agreement["Person"],
            "Number": agreement["Number"],
        }
        be = Node(self.words.copula, "AUX", "aux")
        if root.has("Tense", "Past"):
            participle = self._participle(root, agreement, {"Voice": "Act", "Tense": "Past", **polarity})
            if agreement["Person"] == "3":
                return [participle], []
            return [participle], [(_AUXILIARY, self.inflected(be, person | {"Tense": "Pres"}))]
        aspect = {"Aspect": root.feats["Aspect"]} if "Aspect" in root.feats else {}
        if root.has("Tense", "Pres") or root.has("Aspect", "Perf"):
            return [self.inflected(root, person | polarity | aspect | {"Tense": "Pres"})], []
        future = person | polarity | {"Tense": "Fut"}
        if root.lemma in (self.words.copula, "jít", "jet") or (
            root.original and root.token and root.token.feats.get("Tense") == "Fut"
        ):
            return [self.inflected(root, future)], []
        return [self.inflected(be, future), self.inflected(root, {"VerbForm": "Inf", "Polarity": "Pos"})], []

    def _participle(self, root: Node, agreement: Features, feats: Features) -> Word:
        wanted = {name: agreement[name] for name in ("Number", "Gender") if name in agreement}
        if wanted == {"Number": "Plur", "Gender": "Masc"}:
            wanted["Animacy"] = agreement.get("Animacy", "")
        if "Gender" not in wanted or "" in wanted.values():
            raise UnsayableError
        if "Aspect" in root.feats and not root.original:  # it tells "stal se" from "stál"
            wanted["Aspect"] = root.feats["Aspect"]
        return self.inflected(root, {"VerbForm": "Part", **wanted, **feats})

    def inflected(self, node: Node, feats: Features) -> Word:
        """A verb that is only negated keeps the story's variant: "nerozlehla se", not "nerozlehnula se"."""
        token = node.token
        if (
            token
            and node.upos == "VERB"
            and feats.get("Polarity") == "Neg"
            and node.lemma != self.words.copula
        ):
            past = node.original and feats.get("Tense") == "Past" and token.feats.get("Polarity") == "Pos"
            if past and super().inflected(node, {**feats, "Polarity": "Pos"}).text == token.form:
                return Word("ne" + token.form.lower(), token)
        return super().inflected(node, feats)

    def agreement(self, subject: Node | None) -> Features:
        if subject is None:
            return _IMPERSONAL
        if is_governed(subject):
            return _IMPERSONAL | {"Case": "Gen"}
        feats = {name: value.partition(",")[0] for name, value in super().agreement(subject).items()}
        if subject.feats.get("Number") == "Plur,Sing" or "Number" not in feats:
            feats["Number"] = "Sing"
        if conjuncts := [
            each for each in subject.children if each.deprel == "conj" or COMPANION in each.feats
        ]:
            feats["Number"] = "Plur"
            members = [subject, *conjuncts]
            men = any(each.has("Animacy", "Anim") for each in members)
            feats |= {"Gender": "Masc", "Animacy": "Anim"} if men else {"Gender": "Fem"}
            feats["Person"] = min(each.feats["Person"] if each.personal else "3" for each in members)
        elif "Gender" not in feats and subject.upos in ("PRON", "DET", "NUM") and not subject.personal:
            feats["Gender"] = "Masc" if subject.has("Animacy", "Anim") else "Neut"
        elif (feats["Person"], feats["Number"]) == ("1", "Plur") and "Gender" not in feats:
            feats |= {"Gender": "Masc", "Animacy": "Anim"}  # any company but one of women alone
        return feats | _plural_gender(subject)

    def phrase(self, node: Node, controller: Features) -> list[Word]:
        words = super().phrase(node, controller)
        if node.finite and any(each.upos == "SCONJ" for each in node.children):
            return [COMMA, *words]
        preposition = node.child("case")
        if preposition and not preposition.children and len(words) > 1 and node.children[0] is preposition:
            first, second = words[:2]
            as_written = first.token and second.token and second.token.id == first.token.id + 1
            if not (as_written and second.token and second.text == second.token.form):
                words[0] = first._replace(text=prepositions.before(preposition.lemma, second.text))
        return words

    def head(self, node: Node, feats: Features) -> list[Word]:
        if node.deprel == "expl" or node.lemma.isdecimal():
            return [Word(node.token.form if node.original and node.token else node.lemma, node.token)]
        if node.personal:
            if node.has("Person", "3") and node.has("Number", "Sing") and "Gender" not in node.feats:
                raise UnsayableError
            after_preposition = node.child("case") is not None
            if (
                node.has("Case", "Gen")
                and not after_preposition
                and not (node.token and node.token.feats.get("Case") == "Gen")
            ):
                raise UnsayableError  # after a noun it would have to be a possessive
            if (
                not node.original
                or not node.token
                or node.token.feats.get("Case") != node.feats.get("Case")
                or after_preposition != _had_preposition(node)
            ):
                node = node._replace(token=None, feats={})
                feats = {**feats, "PrepCase": "Pre" if after_preposition else "Npr"}
        return [self.inflected(node, feats)]

    def inflection(self, node: Node, controller: Features) -> tuple[Features, Features]:
        if node.upos == "ADJ" and node.deprel == "xcomp":
            if node.feats.get("Case", "Nom") not in ("Nom", "Ins"):  # it agrees with the object
                controller = {}
            elif controller.get("Case") == "Gen":  # "šest psů bylo unavených"
                controller = {"Case": "Gen", "Number": "Plur"}
            elif controller.get("Number") == "Sing" and "Gender" not in controller and not node.original:
                raise UnsayableError
        own, passed = super().inflection(node, controller)
        if governing_numeral(node) and is_governed(node._replace(feats={**node.feats, **own})):
            own = passed = {**own, "Case": "Gen", "Number": counted_number(node)}
        if node.deprel == "nummod" and not node.has("NumType", "Ord"):
            own = {name: value for name, value in own.items() if name != "Number" or node.lemma == "jeden"}
        return own, {**passed, **_plural_gender(node)}

    def imposed(self, node: Node, child: Node, controller: Features, passed: Features) -> Features:
        if child.deprel == "nummod" and child is governing_numeral(node):
            return {"Case": node.feats["Case"]} if "Case" in node.feats else {}
        return super().imposed(node, child, controller, passed)


def _had_preposition(pronoun: Node) -> bool:
    preposition = pronoun.child("case")
    if preposition and preposition.token:
        return True
    return pronoun.token is not None and pronoun.token.feats.get("PrepCase") == "Pre"


def _plural_gender(noun: Node) -> dict[str, str]:
    return {"Gender": "Fem"} if noun.lemma in _FEMININE_IN_PLURAL and noun.has("Number", "Plur") else {}


def _clitic_rank(phrase: Node, form: str) -> int | None:
    if phrase.deprel == "expl":
        return _REFLEXIVE
    if phrase.upos == FIXED and form in THAT:
        return _THAT
    if phrase.children or phrase.upos == FIXED or form in _STRESSED:
        return None
    case = phrase.feats.get("Case")
    if phrase.personal and case in ("Dat", "Acc", "Gen"):
        return _DATIVE if case == "Dat" else _ACCUSATIVE
    return (
        _THAT if form in ("to", "toho", "tomu") and not (phrase.deprel == "nsubj" and phrase.leads) else None
    )


def _cluster(clitics: Clitics) -> list[Word]:
    words: list[Word] = []
    last = None
    for rank, word in sorted(clitics, key=lambda clitic: clitic[0]):
        if rank == last == _REFLEXIVE:
            if word.text != words[-1].text:
                raise UnsayableError
        elif words and (contracted := _CONTRACTED.get((words[-1].text, word.text))):
            words[-1] = Word(contracted, word.token)
        else:
            words.append(word)
        last = rank
    return words
