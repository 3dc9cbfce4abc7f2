"""Kneser-Ney models as quantised KenLM tries. Needs KenLM's `lmplz` and `build_binary` on the PATH."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from training.steps import BuildError, replacing


def has_tools() -> bool:
    return bool(shutil.which("lmplz") and shutil.which("build_binary"))


def train_ngrams(sentences: Iterable[Sequence[str]], target: Path, prune: Sequence[int]) -> None:
    """`prune` has a number for each order: the n-grams seen no more often than that are dropped."""
    if not has_tools():
        raise BuildError("lmplz and build_binary are not on the PATH: compile them from KenLM's source")
    with tempfile.TemporaryDirectory() as folder, replacing(target) as partial:
        text, arpa = Path(folder, "text"), Path(folder, "model.arpa")
        with text.open("w", encoding="utf-8") as out:
            out.writelines(" ".join(tokens) + "\n" for tokens in sentences)
        counting = ["-o", len(prune), "-S", "1G", "-T", folder, "--discount_fallback", "--prune", *prune]
        for command in (
            ["lmplz", *counting, "--text", text, "--arpa", arpa],
            ["build_binary", "-q", 8, "-b", 8, "-a", 22, "-T", folder, "trie", arpa, partial],
        ):
            done = subprocess.run([str(part) for part in command], capture_output=True, text=True)
            if done.returncode:
                raise BuildError(f"{command[0]} failed: {done.stderr.strip()[-300:]}")
