import random

import pytest

from personas import mysteries
from tests.support.fuzzing import SEEDS, capped, mutated, swollen
from tests.support.paths import ROOT

MARKS = [*'"[]{}=.,#\n\\\0', "✅", "[[mystery]]\n", '""', "1"]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_damaged_file_gives_whole_mysteries_or_is_named(tmp_path, seed):
    rng, path, refused = random.Random(seed), tmp_path / "xx.toml", 0
    text = "[[mystery]]" + (ROOT / "personas/mysteries/en.toml").read_text("utf-8").split("[[mystery]]")[1]
    for number in range(100):
        damaged = mutated(text, MARKS, rng) if number % 10 else swollen(text, MARKS, rng, 5000)
        path.write_text(damaged, "utf-8")
        try:
            with capped(damaged):
                found = mysteries.read(path)
        except ValueError as error:
            assert str(error).startswith(str(path))
            refused += 1
        else:
            assert all(said.sentence for one in found for said in one.statements)
    assert 0 < refused < 100
