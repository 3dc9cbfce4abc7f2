import multiprocessing
from contextlib import closing
from itertools import cycle, islice

import pytest

from engine import PackError, PackFiles, old_cases
from engine.batch import read_all
from tests.engine.conftest import engine_for

STORIES = old_cases("en")[:12]


def test_results_come_in_order_and_before_the_inputs_error():
    def failing():
        yield from STORIES
        raise OSError("the disk is gone")

    outcomes = []
    with pytest.raises(OSError, match="the disk is gone"):
        outcomes.extend(read_all("en", None, failing(), jobs=2))
    assert outcomes == [engine_for("en").read(story) for story in STORIES]


def test_endless_input_is_read_only_a_little_ahead_and_closing_ends_the_workers():
    taken, others = [], multiprocessing.active_children()
    endless = (taken.append(story) or story for story in cycle(STORIES))
    with closing(read_all("en", None, endless, jobs=2)) as outcomes:
        assert len(list(islice(outcomes, 5))) == 5
    assert len(taken) < 50
    assert set(multiprocessing.active_children()) <= set(others)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bad_pack_is_named(tmp_path, jobs):
    with pytest.raises(PackError, match="is not a file"):
        list(read_all("en", PackFiles(parser=tmp_path / "none.udpipe"), STORIES, jobs))
