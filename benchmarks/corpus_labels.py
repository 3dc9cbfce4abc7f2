"""Labels through `import` and `export`, beside crowd-kit's Dawid-Skene, on two real crowd data sets.

    python -m benchmarks.corpus_labels DATA/papers/crowd

Needs crowd-kit, which brings PyTorch; `--watsonson` names the command if that is in another environment.
"""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

import pandas as pd
from crowdkit.aggregation import DawidSkene


def ours(command: str, votes: Path, method: str, *options: str) -> dict[str, str | None]:
    with tempfile.TemporaryDirectory() as folder:
        run = [command, "--db", f"{folder}/votes.db"]
        subprocess.run(
            [*run, "import", votes, "--format", "votes", *options], check=True, capture_output=True
        )
        lines = subprocess.check_output([*run, "export", "--labels", method]).splitlines()
    return {record["id"]: record["label"] for record in map(json.loads, lines)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--watsonson", default="watsonson")
    arguments = parser.parse_args()
    for name in ("rte", "bluebird"):
        votes = arguments.folder / f"{name}_crowd.txt"
        truth = dict(map(str.split, (arguments.folder / f"{name}_truth.txt").read_text().splitlines()))
        table = pd.read_csv(votes, sep="\t", names=["task", "worker", "label"], dtype=str)
        worded = ours(arguments.watsonson, votes, "dawid-skene", "--label=1=false", "--label=2=true")
        results = {
            "crowd-kit Dawid-Skene": DawidSkene(n_iter=100).fit_predict(table).to_dict(),
            "Dawid-Skene": ours(arguments.watsonson, votes, "dawid-skene"),
            "Dawid-Skene, as true and false": {
                item: {"false": "1", "true": "2"}.get(label or "", label) for item, label in worded.items()
            },
            "majority": ours(arguments.watsonson, votes, "majority"),
        }
        for method, labels in results.items():
            right = sum(labels[item] == label for item, label in truth.items())
            ties = list(labels.values()).count(None)
            print(f"{name:9}{method:32}{right / len(truth):.2%} ({right} of {len(truth)}; {ties} tied)")


if __name__ == "__main__":
    main()
