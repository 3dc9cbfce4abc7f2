"""The step that gives the trained tagger a cleaner dictionary, and a saner guesser for unknown words.

UDPipe learns both from every word of its lessons. From "Thu" for "Thursday" it would take the lemma of "Rahu"
to be "Rahursday", and from one slip of the pen that "to" may be "do".
"""

from collections import Counter

import wordfreq

from training import treebank, udpipe
from training.en.analyses import RAREST_SHARE, Analyser
from training.en.lexicon import FORMS, read_forms
from training.en.parsing import LESSONS, TEMPLATES, TIDY_TAGGER
from training.parts import TAGGER
from training.steps import Folders, save, step
from training.treebank import Analysis, Word

RAREST_IRREGULAR_SHARE = 0.1
LONGEST_ACRONYM = 5
OPEN_CLASSES = ("NOUN", "VERB", "ADJ", "ADV")


@step(needs=(TAGGER, LESSONS, FORMS), makes=(TIDY_TAGGER,))
def guesser(folders: Folders) -> None:
    """Rebuild the tagger's dictionary without slips, and its guesser from regular words alone."""
    words = [word for tree in treebank.read(folders.path(LESSONS)) for word in tree]
    uses, forms = Counter((word.form, word.analysis) for word in words), Counter(word.form for word in words)
    rows = [
        (form, analysis)
        for (form, analysis), count in uses.items()
        if count > forms[form] * (RAREST_SHARE if _is_regular(form, analysis) else RAREST_IRREGULAR_SHARE)
    ]
    models = [[Word(form, a.lemma, a.upos, feats=a.feats)] for form, a in rows if _is_a_model(form, a)]
    rows += Analyser(read_forms(folders.path(FORMS)), []).rows()
    # Nor has the tagger had practice in guessing. A word that it does not know is, with a capital, a name.
    known = {form for form, _ in rows}
    unknown = [word for word in wordfreq.iter_wordlist("en") if word.isalpha() and word not in known]
    names = [
        *map(str.capitalize, unknown),
        *(word.upper() for word in unknown if len(word) <= LONGEST_ACRONYM),
    ]
    rows += [(name, Analysis(name, "PROPN", "Number=Sing")) for name in names if name not in known]
    untrained = udpipe.train_tagger(models, rows, TEMPLATES, iterations=0)
    save(udpipe.with_dictionary(folders.path(TAGGER).read_bytes(), untrained), folders.path(TIDY_TAGGER))


def _is_regular(form: str, analysis: Analysis) -> bool:
    lemma = analysis.lemma.lower()
    return len(lemma) <= len(form) and form.lower().startswith(
        lemma[:-1] if len(lemma) < len(form) else lemma
    )


def _is_a_model(form: str, analysis: Analysis) -> bool:
    """Whether an unknown word may be taken to be like this one."""
    lemma, upos, feats = analysis
    if upos in OPEN_CLASSES:
        inflected = form.endswith(("s", "ed", "ing")) and any(
            mark in feats for mark in ("Plur", "Tense", "Ger")
        )
        plain = form.islower() and form.isalpha() and "Abbr" not in feats
        return plain and (form == lemma or (inflected and _is_regular(form, analysis)))
    if upos == "PROPN":
        return form == lemma + "s" * ("Plur" in feats) and "Abbr" not in feats
    return upos in ("NUM", "PUNCT", "SYM") and form == lemma and not any(map(str.isalpha, form))
