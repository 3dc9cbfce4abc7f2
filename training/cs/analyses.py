"""What a word form can be in FicTree's terms: what the treebank has seen, and what a dictionary adds."""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from engine.analysis.typed.lists import lists_of
from training.cs.prague_tags import resolutions, to_ud
from training.treebank import Analysis, Tree

Entry = tuple[str, str]  # a MorphoDiTa lemma with its notes, and a PDT-C tag

# PDT-C redrew the other pronouns and numerals. The treebank has nearly all their forms.
SHARED_KINDS = re.compile(r"NN|A[ACGMU]|V[Befimps]|D[bg]|II|TT|C[lrv]|P[489DLSWZ]")
UNINFLECTED = ("ADV", "PART", "INTJ", "CCONJ", "SCONJ", "ADP")
WELL_KNOWN = 20  # so many occurrences show every word that a form usually belongs to
FEWEST_BEARERS = 30  # a rarer first name is more often met as a surname
PET_NAMES = lists_of("cs").tables["pet_names"]  # the dictionary does not tell them from surnames


class FirstNames:
    """Tells first names from surnames, which dictionaries do not."""

    def __init__(self, register: Path) -> None:
        with register.open(encoding="utf-8") as stream:
            self.rows = list(csv.DictReader(stream, delimiter="\t"))
        self._given = PET_NAMES.keys() | {
            row["name"] for row in self.rows if int(row["bearers"]) >= FEWEST_BEARERS
        }

    def name_type(self, stored: str, gender: str) -> str | None:
        lemma, notes = bare(stored), set(re.findall(r"_;(\w)", stored))
        if gender in "MF" and lemma in self._given and notes != {"G"}:
            return "Giv"
        if "E" in notes:
            return "Nat"
        if gender == "M" or (gender == "F" and lemma.endswith("á") and notes != {"G"}):
            return "Sur"
        return "Geo" if "G" in notes else "Giv" if "Y" in notes and gender == "F" else None


def bare(stored: str) -> str:
    return re.sub(r"(?<=.)(-\d|[_`]).*", "", stored)


class Analyser:
    def __init__(self, treebank: Iterable[Tree], entries: Callable[[str], list[Entry]], names: FirstNames):
        self._entries, self._names = entries, names
        self.seen: dict[str, Counter[Analysis]] = defaultdict(Counter)
        for tree in treebank:
            for word in tree:
                self.seen[word.form if word.upos == "PROPN" else word.form.lower()][word.analysis] += 1
        self._lemmas: dict[tuple[str, str], str] = {}
        self._lemmas = self._learn_lemmas()

    def __call__(self, form: str) -> list[Analysis]:
        if not any(map(str.isalnum, form)):
            return [Analysis(form, "PUNCT" if form not in "%+=°§$€&" else "SYM", "_")]
        if re.fullmatch(r"\d+([.,]\d+)?", form):
            return [Analysis(form, "NUM", "NumForm=Digit|NumType=Card")]
        seen = [analysis for variant in {form, form.lower()} for analysis in self.seen.get(variant, ())]
        return sorted({*seen, *self.admitted(form, self._entries(form))})

    def admitted(self, form: str, entries: list[Entry]) -> Iterator[Analysis]:
        """A dictionary's analyses, less those that the treebank speaks against."""
        seen = self.seen.get(form.lower(), Counter())
        for analysis in self._translated(form, entries):
            if analysis.upos in UNINFLECTED and any(known.upos in UNINFLECTED for known in seen):
                continue
            if seen.total() < WELL_KNOWN or any(known.lemma == analysis.lemma for known in seen):
                yield analysis

    def _translated(self, form: str, entries: list[Entry]) -> Iterator[Analysis]:
        standard = {stored for stored, tag in entries if tag[14] in "-1234"}
        for stored, tag in entries:
            if (
                not SHARED_KINDS.match(tag)
                or tag[13] != "-"
                or (tag[14] not in "-1234" and stored in standard)
            ):
                continue
            if older := _older_tag(bare(stored), tag):
                for resolved in resolutions(older):
                    name = self._names.name_type(stored, resolved[2]) if stored[0].isupper() else None
                    lemma, upos, feats = to_ud(form, bare(stored), resolved, lambda *_, name=name: name)
                    yield self._respelt(Analysis(lemma, upos, feats))

    def _respelt(self, analysis: Analysis) -> Analysis:
        lemma = self._lemmas.get(analysis[:2], analysis.lemma)
        if analysis.lemma == "ne" + lemma:
            analysis = analysis._replace(feats=analysis.feats.replace("Polarity=Pos", "Polarity=Neg"))
        return analysis._replace(lemma=lemma)

    def _learn_lemmas(self) -> dict[tuple[str, str], str]:
        """Where the treebank cites a word otherwise than the dictionary: lepší as dobrý, náš as můj."""
        votes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for form, seen in self.seen.items():
            offered = set(self._translated(form, self._entries(form)))
            for gold, count in seen.items():
                exact = [analysis for analysis in offered if analysis[:2] == gold[:2]]
                for analysis in exact or [a for a in offered if _same_slot(a, gold) and a.upos != "PROPN"]:
                    votes[analysis[:2]][gold.lemma] += count
        return {word: lemmas.most_common(1)[0][0] for word, lemmas in votes.items() if lemmas.total() >= 3}


def _same_slot(one: Analysis, other: Analysis) -> bool:
    return one.upos == other.upos and one.feats == other.feats.replace(
        "Polarity=Neg", "Polarity=Pos" if "Polarity=Pos" in one.feats else "Polarity=Neg"
    )


def _older_tag(lemma: str, tag: str) -> str | None:
    """A PDT-C tag as FicTree would write it, or nothing where the two cannot be matched."""
    kind = tag[:2]
    if kind == "P9":
        return f"PS{tag[2:5]}{'F' if tag[5] == 'F' else 'M'}{tag[6:]}"
    if kind == "Cl":
        return None if tag[4] == "X" else tag
    if tag[0] == "P" and (tag[2] == "-" or lemma == "jenž"):
        return None
    if tag[0] == "V" and kind not in ("VB", "Vi"):
        return f"{tag[:7]}-{tag[8:]}"
    return None if kind == "Vi" and tag[7] == "3" else tag
