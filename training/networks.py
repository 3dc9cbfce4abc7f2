"""What the two networks of the build share."""

import random
import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import torch
from torch import Tensor, nn

Example = TypeVar("Example")


class Vocabulary(dict[Any, int]):
    """Numbers its entries in the order in which they come."""

    def __init__(self, entries: Iterable[Any] = ()) -> None:
        self.entries = list(dict.fromkeys(entries))
        super().__init__((entry, number) for number, entry in enumerate(self.entries))

    def add(self, entry: Any) -> int:
        if entry not in self:
            self[entry] = len(self)
            self.entries.append(entry)
        return self[entry]


def low_precision() -> torch.autocast:
    """Sixteen-bit arithmetic on processors that have it. Elsewhere it would be slower."""
    return torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported())


def fit(
    network: nn.Module,
    epochs: Sequence[Sequence[Example]],
    loss: Callable[[Example], Tensor],
    rate: float,
    report: Callable[[], str],
) -> None:
    """Take each epoch's batches in random order, at a rate that warms up and then falls to nothing."""
    total = sum(map(len, epochs))
    warm_up = min(100, total / 10)
    optimiser = torch.optim.AdamW(network.parameters(), rate, (0.9, 0.95), weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min((n + 1) / warm_up, 1 - n / total))
    rng, started = random.Random(0), time.monotonic()
    for number, batches in enumerate(epochs, 1):
        network.train()
        for batch in rng.sample(batches, len(batches)):
            with low_precision():
                error = loss(batch)
            optimiser.zero_grad()
            error.backward()  # type: ignore[no-untyped-call]
            optimiser.step()
            schedule.step()
        network.eval()
        print(f"  pass {number} of {len(epochs)}, {time.monotonic() - started:.0f} s: {report()}", flush=True)
