"""The recogniser's SICK figure again, through the commands and a file of predictions.

python -m benchmarks.evaluation --data DATA
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from training.recognition import sets


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    rows = [
        {"id": f"sick-{n}", "premise": one.premise, "hypothesis": one.hypothesis, "label": one.label_among(3)}
        for n, one in enumerate(sets.sick(parser.parse_args().data).test[::2])
    ]
    with tempfile.TemporaryDirectory() as folder:
        pairs, answers = Path(folder, "pairs.jsonl"), Path(folder, "answers.jsonl")
        watsonson = [sys.executable, "-m", "bot.cli", "--db", f"{folder}/sick.db"]
        pairs.write_text("\n".join(map(json.dumps, rows)), "utf-8")
        subprocess.check_call([*watsonson, "import", pairs, "--lang", "en"])
        answers.write_bytes(
            subprocess.check_output([*watsonson, "recognise", pairs, "--lang", "en", "--json"])
        )
        subprocess.check_call([*watsonson, "evaluate", answers])


if __name__ == "__main__":
    main()
