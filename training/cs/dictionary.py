"""The steps that make the dictionary, its list of forms, and the guesser for names."""

import json
import pickle
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from pathlib import Path

from engine.languages.cs import tags
from training.cs import derivation
from training.cs.analogy import Analogy
from training.cs.induction import Inducer
from training.cs.lexicon import believed, entry, vouched_for, with_aspects, without_misspellings
from training.cs.patterns import MORFFLEX, Patterns, Teacher, Word, word_of
from training.cs.text import Usage, read_usage
from training.cs.word_lists import WORD_LISTS, known_words, listed_words, read_word_lists
from training.cs.written_words import Lexicon, written_words
from training.steps import Folders, replacing, step
from training.udpipe import encode_dictionary

GUESSED_ENDING = 4  # letters
NOUN_ENDINGS = {"ka": "NF", "ča": "NF", "ice": "NF", "ák": "N[IM]", "as": "NI", "ko": "NN", "er": "NM"}


@step(needs=(f"data/{MORFFLEX}", *WORD_LISTS, "work/usage.tsv"), makes=("work/proposals.pickle",))
def induction(folders: Folders) -> None:
    """Learn the inflection patterns, and weigh the words that may lie behind the attested forms."""
    usage, lists, teacher = read_usage(folders.work), read_word_lists(folders.data), Teacher(folders.data)
    common = teacher.commonest(usage, lists.names)
    fit = cache(Patterns(common, usage).fit)
    taught = [word for word in map(fit, common) if word]

    def is_right(word: Word) -> bool:
        return any(real and real[:2] == word[:2] for real in map(fit, teacher.words(word.lemma)))

    proposals = Inducer(taught, usage, lists.words | lists.names).weigh(is_right)
    (folders.work / "proposals.pickle").write_bytes(pickle.dumps((taught, proposals)))


@step(
    needs=("work/proposals.pickle", "work/usage.tsv", *WORD_LISTS),
    makes=("work/forms.tsv", "models/dictionary.dict", "models/names.json"),
)
def dictionary(folders: Folders) -> None:
    """Choose the words, add what follows from them, and encode the dictionary."""
    usage, lists = read_usage(folders.work), read_word_lists(folders.data)
    taught, proposals = pickle.loads((folders.work / "proposals.pickle").read_bytes())
    lexicon = written_words()
    teacher, patterns = Teacher(folders.data), Patterns(taught, usage)
    known = known_words()
    # A listed word is taken for what MorfFlex says that it is, or else for what its ending says.
    for lemma in listed_words() - {headword.lemma for headword in lexicon} - {lemma for lemma, _ in known}:
        fits = filter(None, map(patterns.fit, teacher.words(lemma)))
        guesses = (kind for ending, kind in NOUN_ENDINGS.items() if lemma.endswith(ending) and len(lemma) > 3)
        known |= {(lemma, kind) for kind in islice(chain((fit.pattern.kind for fit in fits), guesses), 1)}
    # The engine leans on these words most, so they serve as examples too.
    lemmas = sorted({lemma for lemma, _ in known} - {word.lemma for word in taught})
    examples = taught + [
        fit for lemma in lemmas for word in teacher.words(lemma) if (fit := patterns.fit(word))
    ]
    required = known | {(name, f"N{gender}Y") for name, gender in lists.first_names.items()}
    required |= {(place, "N[IFN]G") for place in lists.places}
    words = without_misspellings(believed(proposals, lexicon, usage, lists.words), taught, usage)
    words += vouched_for(required, words, lexicon, Analogy(examples, proposals, usage))
    for word in with_aspects(words, examples):
        headword, cells = entry(word, usage, lists)
        lexicon[headword] |= cells
    derivation.add_futures(lexicon)
    derivation.add_feminines(lexicon)
    derivation.add_degrees_and_adverbs(lexicon, usage)
    derivation.add_possessives(lexicon, usage, lists.women)
    with replacing(folders.models / "names.json") as path:
        path.write_text(json.dumps(_guesser(taught, lexicon), ensure_ascii=False), "utf-8")
    with tempfile.TemporaryDirectory() as folder:
        rows = Path(folder, "rows")
        with (
            replacing(folders.work / "forms.tsv") as path,
            path.open("w", encoding="utf-8") as listing,
            rows.open("w", encoding="utf-8") as for_encoder,
        ):
            for form, lemma, tag, notes in _rows(lexicon, usage):
                use = usage.get(form.lower())
                listing.write(f"{form}\t{lemma}\t{tag}\t{round(use.frequency) if use else 0}\n")
                for_encoder.write(f"{form}\t{lemma}\t_\t{tag}\t{notes or '_'}\n")
        with replacing(folders.models / "dictionary.dict") as path:
            path.write_bytes(encode_dictionary(rows))


def _rows(lexicon: Lexicon, usage: dict[str, Usage]) -> Iterator[tuple[str, str, str, str]]:
    for (lemma, notes), cells in sorted(lexicon.items()):
        for tag, forms in (derivation.negated(lemma, cells, usage) | cells).items():
            for variant, form in zip(tags.STANDARD_VARIANTS, forms, strict=False):
                yield form, lemma, tag[: tags.VARIANT] + variant, notes


def _guesser(taught: list[Word], lexicon: Lexicon) -> dict[str, object]:
    """For each ending of a name, or of a possessive, the commonest way to decline it."""
    names = [word for word in taught if word.pattern.is_name]
    for lemma in ("otcův", "matčin"):
        cells = next(cells for headword, cells in lexicon.items() if headword.lemma == lemma)
        names += 3 * [word_of(lemma, "NUY", [(tag, forms[0]) for tag, forms in cells.items()])]
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for word in names:
        kind, ending, cells_of_pattern = word.pattern
        suffixes: dict[str, str] = {}
        for tag, suffix in sorted(cells_of_pattern, key=lambda cell: not cell[1].endswith("ovi")):
            for cell in _plain_cells(tag):
                suffixes.setdefault(cell, suffix)
        pattern = json.dumps([len(ending), suffixes], sort_keys=True)
        whole = word.lemma.lower()
        for length in range(len(ending), min(GUESSED_ENDING, len(whole) - 1) + 1):
            # A name in a vowel is never declined like one in a consonant, so one letter must be seen.
            if length or not suffixes.get(kind[1] + "S2", "").strip():
                votes[kind[1] + whole[len(whole) - length :]][pattern] += 1
    patterns: dict[str, int] = {}
    endings = {
        ending: patterns.setdefault(counts.most_common(1)[0][0], len(patterns))
        for ending, counts in sorted(votes.items())
        if counts.total() >= (3 if len(ending) > 3 else 1)
    }
    return {"endings": endings, "patterns": [json.loads(pattern) for pattern in patterns]}


def _plain_cells(tag: str) -> Iterator[str]:
    gender, number, case = (tag[place] for place in (tags.GENDER, tags.NUMBER, tags.CASE))
    for plain in {"X": "MIFN", "Y": "MI", "Z": "MIN"}.get(gender, gender):
        yield from (plain + n + c for n in number.replace("X", "SP") for c in case.replace("X", "1234567"))
