import shutil

import pytest

from tests.engine.plain.trees import trees
from training import treebank
from training.__main__ import main


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A pack as the training command leaves it."""
    folder = tmp_path_factory.mktemp("slovak")
    treebank.write(trees(), folder / "toy.conllu")
    (folder / "text.txt").write_text("Susedia predali starý dom a odišli do mesta.\n", "utf-8")
    sources = ["--treebank", str(folder / "toy.conllu"), "--text", str(folder / "text.txt")]
    main(["sk", *sources, "--pack", str(folder / "pack"), "--passes", "6"])
    return folder / "pack"


@pytest.fixture
def pack(built, tmp_path):
    """A copy that a test may change."""
    return shutil.copytree(built, tmp_path / "pack")
