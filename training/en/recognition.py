"""The steps that train the word aligner and the English recogniser."""

from engine.recognition import Reader
from training.en.text import lines
from training.recognition import aligning, sets
from training.recognition.generated import generated
from training.recognition.shipping import GENERATED, PACK, RECOGNISER, engine_of, save_examples, ship
from training.steps import Folders, replacing, step

ALIGNER = "models/aligner.json"


@step(needs=(*PACK, f"data/{aligning.FOLDER}"), makes=(ALIGNER,))
def aligner(folders: Folders) -> None:
    """Weigh the evidence for a word link on the development part of the MSR alignments."""
    reader = Reader(engine_of("en", folders))
    pairs = [(aligning.candidates(one, reader), one) for one in aligning.alignments(folders.data, "dev")]
    with replacing(folders.path(ALIGNER)) as path:
        path.write_text(aligning.fit_aligner(pairs).model_dump_json() + "\n", "utf-8")


@step(needs=(*PACK, "data/en-text"), makes=(GENERATED,))
def generated_pairs(folders: Folders) -> None:
    """Make entailments and red herrings from everyday sentences."""
    save_examples(generated(engine_of("en", folders), lines(folders.data, ["tatoeba"]), 1500), folders)


@step(needs=(*PACK, ALIGNER, GENERATED, "data/papers/sick", "data/papers/rte"), makes=(RECOGNISER,))
def recogniser(folders: Folders) -> None:
    """Train the recogniser on the training parts of SICK and RTE, and on the generated pairs."""
    news, everyday = sets.rte(folders.data).training, sets.sick(folders.data).training
    ship("en", news, everyday, "SICK train and trial in both orders, RTE-2 and RTE-3 dev", folders)
