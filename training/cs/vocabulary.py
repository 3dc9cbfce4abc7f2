"""The list of attested forms from which accents and capitals are restored."""

import math
from collections import Counter

from engine.languages.cs.morphology import CzechMorphology
from engine.languages.cs.vocabulary import Spelt, encode, strip_accents
from training.cs.text import read_usage
from training.steps import Folders, replacing, step

LEAST_SHARE = 0.2  # an unknown form rarer than this among its accented twins is their misspelling


@step(needs=("work/usage.tsv", "models/dictionary.dict"), makes=("models/vocabulary.gz",))
def vocabulary(folders: Folders) -> None:
    """List the attested forms with their frequencies and capitals."""
    usage, morphology = read_usage(folders.work), CzechMorphology(folders.models / "dictionary.dict")
    twins = Counter[str]()
    for form, use in usage.items():
        twins[strip_accents(form)] += round(10 * use.frequency)
    words = []
    for form, use in usage.items():
        entries = morphology.entries(form.upper())
        share = 10 * use.frequency / twins[strip_accents(form)]
        if entries or (share >= LEAST_SHARE and (use.frequency >= 3 or share < 1)):
            names = [tag for lemma, tag in entries if lemma.istitle()]
            familiar = any(tag.endswith(("=Giv", "=Geo")) for tag in names)
            only_name = len(names) == len(entries) > 0 and use.capital >= 4 * use.lower
            capital = (only_name and (familiar or use.capital > 0)) or (
                familiar and use.capital > 30 * use.lower + 5
            )
            words.append(Spelt(form.title() if capital else form, math.log10(10 * use.frequency)))
    with replacing(folders.models / "vocabulary.gz") as path:
        path.write_bytes(encode(words))
