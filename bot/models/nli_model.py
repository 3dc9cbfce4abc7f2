"""A Hugging Face NLI model as a judge. It needs the extra `nli`."""

import hashlib
import re
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path

from bot.errors import UserError
from bot.models.judges import Chances, versioned
from engine import Label

MOST_TOKENS = 512  # where neither the tokeniser nor the model states a limit
BATCH = 12  # pairs at once: far quicker than one by one, and bounded in memory

_MEANINGS = {
    "entail(ment|s|ed)?|supports?|yes": Label.ENTAILMENT.value,
    "contradict(ion|s|ory)?|refutes?": Label.CONTRADICTION.value,
    "neutral|notenoughinfo|nei": Label.NEUTRAL.value,
    "(not?|non)entail(ment|ed)|no": "no",
}
_WEIGHTS = (".safetensors", ".bin")


class NliModel:
    def __init__(self, model: str) -> None:
        """`model` is a name on the Hub, or a folder. No code of its own is run."""
        try:
            from huggingface_hub import hf_hub_download
            from tqdm import tqdm
            from transformers import AutoModelForSequenceClassification, AutoTokenizer
        except ImportError:
            raise UserError(
                f'The judge {model} needs the extra nli. Install it with `pip install ".[nli]"`.'
            ) from None
        tqdm.set_lock(threading.RLock())  # its own is a semaphore, which leaks when a worker is ended
        try:
            self._tokeniser = AutoTokenizer.from_pretrained(model, trust_remote_code=False)
            self._network = AutoModelForSequenceClassification.from_pretrained(
                model, trust_remote_code=False, dtype="float32"
            )
            is_own = Path(model).is_dir()
            folder = Path(model) if is_own else Path(hf_hub_download(model, "config.json")).parent
        except (OSError, ValueError) as error:
            raise UserError(
                f"Cannot load the judge {model}: {str(error).splitlines()[0].rstrip('.')}. "
                "A judge is recogniser, chat, or an NLI model's name or folder."
            ) from None
        config = self._network.config
        self._labels = label_order(config.id2label, model)
        positions = getattr(config, "max_position_embeddings", MOST_TOKENS)
        stated = self._tokeniser.model_max_length  # huge, if it is not stated
        self._most_tokens = stated if stated <= positions else min(positions, MOST_TOKENS)
        weights = (_digest(file) for file in sorted(folder.iterdir()) if file.suffix in _WEIGHTS)
        self.name = versioned(folder.name if is_own else model, *self._labels, *weights)

    def chances(self, premise: str, hypothesis: str) -> Chances:
        return self.batch_chances(premise, [hypothesis])[0]

    def batch_chances(self, premise: str, hypotheses: Sequence[str]) -> list[Chances]:
        import torch

        rows, size = [], BATCH if self._tokeniser.pad_token else 1
        for start in range(0, len(hypotheses), size):
            batch = [(premise, one) for one in hypotheses[start : start + size]]
            pairs = self._tokeniser(
                batch, padding=size > 1, truncation=True, max_length=self._most_tokens, return_tensors="pt"
            )
            with torch.inference_mode():
                rows += self._network(**pairs).logits.softmax(-1).tolist()
        return [dict(zip(self._labels, row, strict=True)) for row in rows]


def label_order(id2label: Mapping[int, str], model: str) -> list[str]:
    """Models differ in it, and a guess would turn their answers round unnoticed."""
    names = [id2label[place] for place in sorted(id2label)]
    found = [
        meaning
        for name in names
        for pattern, meaning in _MEANINGS.items()
        if re.fullmatch(pattern, re.sub("[^a-z]", "", name.lower()))
    ]
    if len(found) == len(names) == 2 and set(found) == {Label.ENTAILMENT, "no"}:
        return ["no" if one == "no" else "yes" for one in found]
    if len(names) == 3 and sorted(found) == sorted(Label):
        return found
    raise UserError(
        f"The judge {model} calls its labels {', '.join(names[:5])}. Save it to a folder, and under id2label "
        "in its config.json call them entailment, contradiction and neutral, or entailment and "
        "not_entailment."
    )


def _digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
