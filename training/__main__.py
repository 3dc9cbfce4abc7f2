"""`python -m training LANGUAGE --data DIR`: build a language's pack."""

import argparse
import importlib
import pkgutil
import sys
from functools import partial
from pathlib import Path

from training.steps import BuildError, Folders, Step, build, plan

HERE = Path(__file__).parent


def steps_of(language: str) -> list[Step]:
    """Every step that a module of the language's folder defines."""
    package = f"training.{language}"
    modules = (
        importlib.import_module(f"{package}.{m.name}") for m in pkgutil.iter_modules([HERE / language])
    )
    return list(dict.fromkeys(v for module in modules for v in vars(module).values() if isinstance(v, Step)))


def main(arguments: list[str] | None = None) -> None:
    languages = [
        module.name for module in pkgutil.iter_modules([HERE]) if module.ispkg and len(module.name) == 2
    ]
    parser = argparse.ArgumentParser(
        prog="python -m training", description="Build a language pack. Finished steps are not run again."
    )
    parser.add_argument("language", choices=languages)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora and lexicons")
    parser.add_argument("--work", type=Path, help="where steps keep results (default: .training/LANGUAGE)")
    parser.add_argument("--models", type=Path, help="where the pack goes (default: into the engine)")
    parser.add_argument("--step", action="append", default=[], help="only this step and those it rests on")
    parser.add_argument("--redo", action="append", default=[], metavar="STEP", help="run it even if finished")
    parser.add_argument("--list", action="store_true", help="name the steps and stop")
    options = parser.parse_args(arguments)
    folders = Folders(
        options.data,
        options.work or HERE.parent / ".training" / options.language,
        options.models or HERE.parent / "engine" / "languages" / options.language / "models",
    )
    try:
        known = steps_of(options.language)
        plan(known, options.redo)  # refuses a misspelt name
        steps = plan(known, options.step and options.step + options.redo)
        if options.list:
            print("\n".join(f"{step.name:20} {step.summary}" for step in steps))
        else:
            build(steps, folders, options.redo, partial(print, flush=True))
    except BuildError as error:
        sys.exit(f"error: {error}")
    except ModuleNotFoundError as error:
        sys.exit(f"error: the build needs {error.name}: pip install -e '.[training]'")
    except KeyboardInterrupt:
        sys.exit("stopped: the same command goes on from the last finished step")


if __name__ == "__main__":
    main()
