"""The closed classes and the irregular words, read from the tables in `written/`.

    @hrad S14= S236=u P2=ů     a model: suffixes for cells. A cell is gender, number and one or more cases
    [NNI__-----A]              the tag of the lines below; a cell fills its blanks
    dům hrad dom S6=domě/domu  lemmas, a model, a stem, and the cells that differ from the model

`/` parts variants, the usual one first. `~` is the stem, and `*` is where a stem takes its suffixes.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from engine.languages.cs import tags

WRITTEN = Path(__file__).parent / "written"

_BEFORE_FRONT_VOWEL = {"ch": "š", "k": "c", "h": "z", "g": "z", "r": "ř"}
_UNMARKED = str.maketrans("ďťň", "dtn")


class Headword(NamedTuple):
    lemma: str
    notes: str = ""  # UD features for which a tag has no place


Cells = dict[str, list[str]]  # the forms for each tag, the usual one first
Lexicon = dict[Headword, Cells]


def table(name: str) -> Iterator[list[str]]:
    for line in (WRITTEN / name).read_text("utf-8").splitlines():
        if line.strip() and not line.startswith("#"):
            yield line.split()


def attach(stem: str, suffix: str) -> str:
    """Join the two as Czech spells them: ruk-ě is ruce, and koň-i is koni."""
    stem, _, tail = stem.partition("*")
    if suffix.startswith("ě") or suffix in ("í", "ích"):
        stem = re.sub(r"(ch|[khgr])$", lambda match: _BEFORE_FRONT_VOWEL[match[0]], stem)
    if suffix.startswith("ě") and stem.endswith(tuple("clszčřšžj")):
        suffix = "e" + suffix[1:]
    if stem.endswith(tuple("ďťň")) and suffix.startswith(tuple("eěií")):
        stem, suffix = stem[:-1] + stem[-1].translate(_UNMARKED), re.sub("^e", "ě", suffix)
    return stem + suffix + tail


def _cells(template: str, fields: list[str]) -> Cells:
    """The tags that the fields name, with their texts. Cells that the template rules out are left out."""
    cells: Cells = defaultdict(list)
    for field in fields:
        cell, text = field.split("=")
        head, cases = cell.rstrip("1234567"), cell.lstrip("FHIMNPQSTWXYZD")
        for filling in [head + case for case in cases] if cases.isdigit() else [cell]:
            start = tags.CASE + 1 - len(filling)
            tag = template.ljust(15, "-")
            if all(blank in ("_", mark) for blank, mark in zip(tag[start:], filling, strict=False)):
                cells[tag[:start] + filling + tag[tags.CASE + 1 :]] += text.split("/")
    return cells


def declined() -> Iterator[tuple[Headword, Cells]]:
    models: dict[str, list[str]] = {}
    template = notes = ""
    for name in ("nouns.txt", "pronouns.txt", "uninflected.txt"):
        for first, *fields in table(name):
            if first.startswith("@"):
                models[first[1:]] = fields
            elif first.startswith("["):
                template, _, notes = " ".join([first, *fields]).strip("[]").partition(" ")
            else:
                for lemma in first.split(","):
                    yield Headword(lemma, notes), decline(lemma, template, fields or ["=~"], models)


def decline(lemma: str, template: str, fields: list[str], models: dict[str, list[str]]) -> Cells:
    model, *given = [field for field in fields if "=" not in field] or [""]
    citation = models[model][0].partition("=")[2] if model else ""
    stem = given[0] if given else lemma[: len(lemma) - len(citation)]
    cells = {
        tag: [
            lemma if suffix == citation and tag[tags.CASE] != "2" else attach(stem, suffix)
            for suffix in suffixes
        ]
        for tag, suffixes in _cells(template, models.get(model, [])).items()
    }
    for tag, forms in _cells(template, [field for field in fields if "=" in field]).items():
        cells[tag] = [attach(stem, form[1:]) if form.startswith("~") else form for form in forms]
    return cells


def conjugated() -> Iterator[tuple[Headword, Cells]]:
    for infinitive, aspect, *rest in table("verbs.txt"):
        prefixes = [field[1:] for field in rest[6:]]
        for prefix in ("", *prefixes):
            parts = [
                [] if f == "-" else [prefix + x for x in re.split("[/,]", f)] for f in (infinitive, *rest[:6])
            ]
            cells = _conjugate(parts, fleeting="," in rest[4])
            yield (
                Headword(parts[0][0]),
                {tag + ("P" if prefix else aspect) + "--": f for tag, f in cells.items() if f},
            )


def _conjugate(parts: list[list[str]], fleeting: bool) -> Cells:
    infinitive, first, third, plural, imperative, past, passive = parts
    cells = {"Vf--------A-": sorted(infinitive, key=lambda form: form.endswith("ci"))}
    present = {"S1": first, "S3": third, "P3": plural}
    for cell, suffix, of_be in (("S2", "š", "jsi"), ("P1", "me", "jsme"), ("P2", "te", "jste")):
        present[cell] = [of_be] if infinitive == ["být"] else [form + suffix for form in third]
    cells |= {f"VB-{number}---{person}P-AA": forms for (number, person), forms in present.items()}  # type: ignore[str-unpack]
    stems = [attach(form[:-1], "ě") if form[-1] == "i" else form for form in imperative]
    cells["Vi-S---2--A-"] = imperative
    cells["Vi-P---1--A-"], cells["Vi-P---2--A-"] = [s + "me" for s in stems], [s + "te" for s in stems]
    past_stems = [past[1][:-1]] if fleeting else past
    for cell, suffix in (("YS", ""), ("QW", "a"), ("NS", "o"), ("MP", "i"), ("TP", "y")):
        cells[f"Vp{cell}----R-AA"] = past[:1] if fleeting and not suffix else [s + suffix for s in past_stems]
        cells[f"Vs{cell}----X-AP"] = [stem + suffix for stem in passive]
    return cells


def written_words() -> Lexicon:
    lexicon: Lexicon = defaultdict(dict)
    for headword, cells in (*declined(), *conjugated()):
        lexicon[headword] |= cells
    return lexicon
