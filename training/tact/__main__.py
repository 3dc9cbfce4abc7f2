"""python -m training.tact --data DIR --work DIR: fit the tact classifier to the examples."""

import argparse
from pathlib import Path

from personas import classifier
from training.tact import examples, fitting, vectors
from training.tact.examples import LANGUAGES


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder with the real text")
    parser.add_argument("--work", type=Path, required=True, help="a folder that keeps the word vectors")
    arguments = parser.parse_args()
    data, work = arguments.data, arguments.work
    work.mkdir(parents=True, exist_ok=True)
    kinds = {word: kind for language in LANGUAGES for word, kind in examples.kinds(language).items()}
    found = [one for language in LANGUAGES for one in examples.written(language)]
    found += list(examples.scraps(found, kinds))
    found += [one for language in LANGUAGES for one in examples.real(language, data)]
    model = fitting.fit(found, LANGUAGES, kinds, vectors.of_common_words(LANGUAGES, work))
    model.save(classifier.FILE)
    print(f"{len(found):,} examples, {len(model.rows):,} features")


if __name__ == "__main__":
    main()
