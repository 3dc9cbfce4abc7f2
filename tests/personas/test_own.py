"""A persona in a folder of its writer's own."""

import shutil

import pytest
from pydantic import ValidationError

from bot.game import settings
from bot.game.settings import GameSettings
from personas import Persona, own
from personas.persona import HOME


def folder_with(path, lines):
    path.mkdir()
    (path / "en.ftl").write_text(lines)
    return path


def test_lines_that_the_game_does_not_have_are_named_and_stop_nothing(tmp_path, caplog):
    lines = "after-true = Noted.\ndaily-done = Done.\npair-aks = Well?\nmine = Hm.\nresume = { mine }\n"
    persona = Persona(GameSettings(persona=str(folder_with(tmp_path / "voice", lines))).persona)
    assert caplog.messages[0].endswith("after-true, daily-done, pair-aks (did you mean pair-ask?)")
    assert (persona.line("en", "resume"), persona.line("en", "pair-ask")[:9]) == ("Hm.", "Does this")


def test_rules_that_leave_out_the_fourth_button_get_a_warning(tmp_path):
    [warning] = own.check(folder_with(tmp_path / "voice", "help = ❌ False: it does not follow.\n"))
    assert "help-not-true" in warning


def test_every_fault_is_listed_at_once(tmp_path):
    lines = "pair-ask Well?\nresume = Again, { $name }?\nbutton-true = Yes\nbutton-false = { gone }\nme =\n"
    folder = folder_with(tmp_path / "voice", lines)
    (folder / "cs.ftl").write_text("top = { $who }\n")
    (folder / "faces.toml").write_text("sad = 1")
    with pytest.raises(ValidationError) as refusal:
        GameSettings(persona=str(folder))
    for fault in (
        "pair-ask Well?",
        "line resume",
        "button-true must",
        "line button-false",
        "me =",
        "line top",
    ):
        assert fault in str(refusal.value)
    assert "write sad" in str(refusal.value)


def test_a_copy_beside_the_shipped_ones_is_found_by_name_and_takes_newer_lines_from_plain(
    tmp_path, monkeypatch
):
    shutil.copy(HOME / "plain" / "faces.toml", folder_with(tmp_path / "mine", "resume = Once more.\n"))
    monkeypatch.setattr(settings, "HOME", tmp_path)
    persona = Persona(GameSettings(persona="mine").persona)
    assert [persona.line("en", key) for key in ("resume", "undone")] == ["Once more.", "Undone."]
