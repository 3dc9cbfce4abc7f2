"""The steps that train the Czech recogniser."""

from training.cs.text import lines
from training.recognition import sets
from training.recognition.generated import generated
from training.recognition.shipping import GENERATED, PACK, RECOGNISER, engine_of, save_examples, ship
from training.steps import Folders, step


@step(needs=(*PACK, "data/cs-text"), makes=(GENERATED,))
def generated_pairs(folders: Folders) -> None:
    """Make entailments and red herrings from everyday sentences."""
    sentences = lines(folders.data, ["tatoeba", "multi30k"])
    save_examples(generated(engine_of("cs", folders), sentences, 1500), folders)


@step(needs=(*PACK, GENERATED, f"data/{sets.CTKFACTS}"), makes=(RECOGNISER,))
def recogniser(folders: Folders) -> None:
    """Train the recogniser on the training part of CTKFacts, and on the generated pairs."""
    ship("cs", sets.ctkfacts(folders.data).training, [], "four fifths of CTKFacts", folders)
