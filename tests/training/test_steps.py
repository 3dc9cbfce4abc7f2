import pytest

from training.__main__ import main, steps_of
from training.steps import BuildError, Folders, build, plan, replacing, step


@step(needs=("work/loud.txt",), makes=("models/length.txt",))
def count_letters(folders):
    """Count."""
    (folders.models / "length.txt").write_text(str(len((folders.work / "loud.txt").read_text())))


@step(needs=("data/texts",), makes=("work/loud.txt",))
def shout(folders):
    """Shout."""
    text = (folders.data / "texts" / "a.txt").read_text()
    with replacing(folders.work / "loud.txt") as path:
        path.write_text(text.upper())
        if text == "stop":
            raise KeyboardInterrupt


@pytest.fixture
def folders(tmp_path):
    (tmp_path / "data" / "texts").mkdir(parents=True)
    (tmp_path / "data" / "texts" / "a.txt").write_text("abc")
    return Folders(tmp_path / "data", tmp_path / "work", tmp_path / "models")


def steps_run(folders, redo=()):
    said = []
    build(plan([count_letters, shout]), folders, redo, said.append)
    return [line.split()[1].rstrip(":") for line in said if "done in" in line]


def test_steps_run_after_those_they_need_and_only_once(folders):
    assert steps_run(folders) == ["shout", "count-letters"]
    assert (folders.models / "length.txt").read_text() == "3"
    assert steps_run(folders) == []


@pytest.mark.parametrize(("text", "again"), [("abcd", ["shout", "count-letters"]), ("ABC", ["shout"])])
def test_a_change_reaches_as_far_as_it_matters(folders, text, again):
    steps_run(folders)
    (folders.data / "texts" / "a.txt").write_text(text)
    assert steps_run(folders) == again


def test_a_lost_or_altered_result_is_made_again(folders):
    steps_run(folders)
    (folders.models / "length.txt").write_text("99")
    assert steps_run(folders) == ["count-letters"]
    (folders.work / "loud.txt").unlink()
    assert steps_run(folders) == ["shout"]


def test_redo_runs_a_finished_step(folders):
    steps_run(folders)
    assert steps_run(folders, ["shout"]) == ["shout"]


def test_an_interrupted_step_leaves_the_old_result_and_runs_again(folders):
    steps_run(folders)
    (folders.data / "texts" / "a.txt").write_text("stop")
    with pytest.raises(KeyboardInterrupt):
        steps_run(folders)
    assert {path.name for path in folders.work.iterdir()} == {"finished", "loud.txt"}
    assert (folders.work / "loud.txt").read_text() == "ABC"
    (folders.data / "texts" / "a.txt").write_text("abc")
    assert steps_run(folders) == ["shout"]


def test_a_step_that_makes_nothing_is_an_error(folders):
    idle = step(needs=(), makes=("work/never.txt",))(lambda folders: None)
    with pytest.raises(BuildError, match=r"did not make .*never\.txt"):
        build([idle], folders)


def test_one_step_brings_only_what_it_rests_on():
    assert plan([count_letters, shout], ["shout"]) == [shout]


def test_the_czech_build_makes_everything_that_it_needs_but_the_data():
    steps = steps_of("cs")
    made = [name for each in steps for name in each.makes]
    assert len(made) == len(set(made))
    assert "models/parser.udpipe" in made
    assert {name for each in steps for name in each.needs if not name.startswith("data/")} <= set(made)


def test_the_parser_does_not_rest_on_the_evaluation_set():
    for each in plan(steps_of("cs"), ["udpipe-model"]):
        assert not [name for name in each.needs if "fictree" in name and "dev" in name]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [([], "which does not exist"), (["--step", "taggr"], "no step is called 'taggr'")],
)
def test_the_command_refuses_before_any_work(tmp_path, arguments, message):
    with pytest.raises(SystemExit, match=message):
        main(["cs", "--data", str(tmp_path), "--work", str(tmp_path / "work"), *arguments])
    assert not (tmp_path / "work").exists()
