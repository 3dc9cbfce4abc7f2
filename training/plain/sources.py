"""A linguist's own files, checked and copied into the work folder, where the steps find them."""

import lzma
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from training import treebank
from training.steps import BuildError, Folders
from training.treebank import Tree

TREES, TEXT, FORMS, PASSES = "work/treebank.conllu", "work/text.txt", "work/forms.tsv", "work/passes"


def gather(
    treebanks: Sequence[Path], texts: Sequence[Path], forms: Sequence[Path], passes: int, folders: Folders
) -> None:
    trees = [tree for path in treebanks for tree in _trees(path)]
    rows = [row for path in forms for row in _rows(path)]
    folders.work.mkdir(parents=True, exist_ok=True)
    with folders.path(TEXT).open("w", encoding="utf-8") as stream:
        stream.writelines(f"{treebank.text_of(tree)}\n" for tree in trees)
        stream.writelines(f"{line}\n" for path in texts for line in _lines(path) if line.strip())
    treebank.write(trees, folders.path(TREES))
    folders.path(FORMS).write_text("".join(rows), "utf-8")
    folders.path(PASSES).write_text(str(passes))


def _lines(path: Path) -> Iterator[str]:
    try:
        for line in treebank.lines_of(path):
            yield unicodedata.normalize("NFC", line.removeprefix("\ufeff"))
    except UnicodeDecodeError:
        raise BuildError(f"{path} is not UTF-8 text, plain or in an .xz file") from None
    except (OSError, EOFError, lzma.LZMAError) as error:
        raise BuildError(f"{path}: {getattr(error, 'strerror', None) or error}") from None


def _trees(path: Path) -> list[Tree]:
    try:
        trees = list(treebank.trees_in(_lines(path)))
    except ValueError:
        raise BuildError(f"{path} is not CoNLL-U: a word needs ten columns, with tabs between them") from None
    if not trees:
        raise BuildError(f"{path} is not CoNLL-U: it has no sentence")
    for number, tree in enumerate(trees, 1):
        if not treebank.is_tree(tree):
            raise BuildError(f"{path}: sentence {number} is not a tree with one root")
    return trees


def _rows(path: Path) -> Iterator[str]:
    for number, line in enumerate(_lines(path), 1):
        if line.strip():
            if len(fields := line.split("\t")) != 4 or not all(fields):
                raise BuildError(f"{path}:{number}: expected a form, a lemma, UPOS and features, with tabs")
            yield line + "\n"
