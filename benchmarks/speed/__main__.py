"""Every feature, through every interface, beside its floor or peer.

    python -m benchmarks.speed --data DATA [--quick] [--potato PROGRAM] [PART...]

Times are CPU times. Rates and percentiles go by the wall clock, so they need a quiet machine.
"""

import argparse
import os
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed.potato import PROGRAM_VARIABLE
from benchmarks.speed.row import Row

PARTS = ("engine", "features", "scale", "commands", "kinds", "terminal", "telegram", "web")


def line(row: Row) -> str:
    beside = "" if row.theirs is None else f"{row.beside}: {_figure(row.theirs)}"
    times = "" if row.theirs is None else "×"
    bounds = (("at most", row.at_most), ("at least", row.at_least))
    goal = ", ".join(f"{word} {bound:,g}{times}" for word, bound in bounds if bound is not None)
    cells = (
        *(row.work, f"{_figure(row.ours)} {row.unit}", beside),
        *(times and f"{row.ratio:.2f}×", f"{goal}: **missed**" if row.is_missed else goal),
    )
    return f"| {' | '.join(cells)} |"


def _figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; by default, all")
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--quick", action="store_true", help="small inputs only")
    parser.add_argument("--potato", help="the `potato` program, in an environment of its own")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    if options.potato:
        os.environ[PROGRAM_VARIABLE] = options.potato
    with TemporaryDirectory(ignore_cleanup_errors=True) as cache:  # a killed server's worker may still write
        # An installed program has its bytecode, whatever this shell's settings. So do those beside it.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = cache
        for part in options.parts or PARTS:
            print(f"\n{part}\n\n| Work | Ours | Beside | Ratio | Goal |\n|---|---|---|---|---|")
            for row in import_module(f"benchmarks.speed.{part}").rows(options.data, options.quick):
                print(line(row), flush=True)
    print(f"\nIt took {sum(os.times()[:4]) / 60:.1f} minutes of CPU time.")


if __name__ == "__main__":
    main()
