"""Build a language's pack.

python -m training LANGUAGE --data DIR                                        one with code of its own
python -m training LANGUAGE --treebank FILE... [--text FILE...] --pack DIR    any other
"""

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


def _prepare(options: argparse.Namespace, folders: Folders) -> None:
    from training.plain.build import draft_function_words
    from training.plain.sources import gather

    gather(options.treebank, options.text, options.forms, options.passes, folders)
    if drafted := draft_function_words(folders):
        print(f"drafted {drafted}")


def main(arguments: list[str] | None = None) -> None:
    languages = [
        module.name for module in pkgutil.iter_modules([HERE]) if module.ispkg and len(module.name) == 2
    ]
    parser = argparse.ArgumentParser(
        prog="python -m training", description="Build a language pack. Finished steps are not run again."
    )
    parser.add_argument("language", help=f"{', '.join(languages)}, or with --treebank any code")
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--data", type=Path, help="the folder of corpora and lexicons")
    source.add_argument("--treebank", type=Path, nargs="+", metavar="FILE", help="CoNLL-U, plain or .xz")
    own = parser.add_argument_group("with --treebank")
    own.add_argument("--pack", type=Path, metavar="DIR", help="the new pack's folder (required)")
    own.add_argument("--text", type=Path, nargs="+", default=[], metavar="FILE", help="raw text")
    own.add_argument("--forms", type=Path, nargs="+", default=[], metavar="FILE", help="more word forms")
    own.add_argument("--passes", type=int, default=4, help="over the treebank (default: 4)")
    parser.add_argument(
        "--work",
        type=Path,
        help="where steps keep results (default: .training/LANGUAGE, or .work in the --pack)",
    )
    parser.add_argument("--models", type=Path, help="where the pack goes (default: into the engine)")
    parser.add_argument("--step", action="append", default=[], help="only this step and those it rests on")
    parser.add_argument("--redo", action="append", default=[], metavar="STEP", help="run it even if finished")
    parser.add_argument("--list", action="store_true", help="name the steps and stop")
    options = parser.parse_args(arguments)
    if options.treebank and (not options.pack or options.models or options.passes < 1):
        parser.error("--treebank needs --pack, takes no --models, and needs at least one pass")
    if options.data and (options.language not in languages or options.pack or options.text or options.forms):
        parser.error(f"--data alone builds {' or '.join(languages)}; any other pack needs --treebank")
    if options.pack:
        options.models = options.pack / "models"
        options.work = options.work or options.pack / ".work"
    folders = Folders(
        options.data or options.work,
        options.work or HERE.parent / ".training" / options.language,
        options.models or HERE.parent / "engine" / "languages" / options.language / "models",
    )
    try:
        known = steps_of("plain" if options.treebank else options.language)
        plan(known, options.redo)  # refuses a misspelt name
        steps = plan(known, options.step and options.step + options.redo)
        if options.list:
            print("\n".join(f"{step.name:20} {step.summary}" for step in steps))
        else:
            if options.treebank:
                _prepare(options, folders)
            build(steps, folders, options.redo, partial(print, flush=True))
    except BuildError as error:
        sys.exit(f"error: {error}")
    except ModuleNotFoundError as error:
        sys.exit(f"error: the build needs the module {error.name}: see docs/reference/packs.md")
    except KeyboardInterrupt:
        sys.exit("stopped: the same command goes on from the last finished step")


if __name__ == "__main__":
    main()
