"""Real keystrokes, through prompt_toolkit's pipe input."""

import io

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.utils import get_cwidth

from bot.frontends.seat import plain
from bot.frontends.terminal import card
from bot.frontends.terminal.screen import play_on_screen
from bot.game import Button, Part, Reply, Style
from tests.support.playing import OTHER_STORY, PHONE_STORY, STORY, finish, in_case, query, seat

CTRL_A, CTRL_C, CTRL_D, BACKSPACE = "\x01", "\x03", "\x04", "\x7f"
TYPED = "SELECT typed FROM texts WHERE origin = 'player'"
ANSWERS = "SELECT answer FROM judgments ORDER BY rowid"


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    """However busy the machine, the keys come in one go."""
    monkeypatch.setattr("bot.frontends.terminal.screen.TYPING_SECONDS", 3600)


async def type_keys(game, keys, rows=40, columns=100):
    screen = io.StringIO()
    output = Vt100_Output(screen, lambda: Size(rows, columns), enable_cpr=False)
    with create_pipe_input() as keyboard, create_app_session(keyboard, output):
        keyboard.send_text(keys)
        player = seat(game)
        await play_on_screen(player, await player.sit())
    return screen.getvalue()


@pytest.mark.parametrize("leave", [CTRL_C, CTRL_D, "/quit\r"])
async def test_a_whole_case_takes_one_key_a_vote(open_game, database, leave):
    async with open_game(questions=4) as game:
        screen = await type_keys(game, f"{STORY}\r1043{leave}")
    assert query(database, ANSWERS) == [("true",), ("false",), ("nonsense",)]
    assert "Celkem za případ" in screen
    assert screen.rstrip().endswith("\x1b[0m") and "Na shledanou" in screen


async def test_the_line_can_be_edited_and_digits_in_a_story_press_nothing(real_game, database):
    keys = f"2 sousedé koupili kapraX{BACKSPACE}.\rkluk prodal učiteli 3 mince.{CTRL_A}Malý \r{CTRL_D}"
    await type_keys(real_game, keys)
    assert query(database, TYPED) == [("2 sousedé koupili kapra.",), ("Malý kluk prodal učiteli 3 mince.",)]
    assert query(database, ANSWERS) == []


async def test_tab_completes_a_command(real_game):
    assert "Tento týden" in await type_keys(real_game, f"/to\t\r{CTRL_D}")


async def test_a_pasted_story_of_several_lines_is_one_story(real_game, database):
    await type_keys(real_game, f"\x1b[200~{STORY}\r\n{OTHER_STORY}\x1b[201~\r{CTRL_D}")
    assert query(database, TYPED) == [(f"{STORY}\n{OTHER_STORY}",)]


async def test_a_correction_starts_from_the_restored_story(real_game, database):
    await type_keys(real_game, f"{PHONE_STORY}\r={BACKSPACE} k narozeninám.\r{CTRL_D}")
    ((premise,),) = query(database, "SELECT premise FROM texts WHERE origin = 'player'")
    assert premise.startswith("Soused koupil") and premise.endswith(" k narozeninám.")


def shown(lines):
    return "".join(text for _, text in card.joined(lines))


def test_a_story_cannot_steer_the_terminal():
    reply = Reply("chat", (Part(Style.STORY, "Pes\x1b[2J \x9b31m\u202e\x07 <b>spí</b>."),))
    for text in (plain(reply), shown(card.message(reply, 80))):
        assert not set(text) & set("\x1b\x9b\u202e\x07")
        assert "<b>spí</b>." in text


@pytest.mark.parametrize("columns", [30, 45, 80])
def test_a_card_fits_the_terminal(columns):
    row = tuple(Button("🤪 Nesmysl", "data", key) for key in "1234")
    reply = Reply("chat", (Part(Style.SPEECH, "✅ a " * 40), Part(Style.STORY, STORY)), (row,), face="🙂")
    lines = shown(card.message(reply, columns) + card.keys(reply, columns)).splitlines()
    assert max(map(get_cwidth, lines)) <= columns


def test_the_live_card_has_the_portrait_where_there_is_room():
    reply = Reply("chat", (Part(Style.SPEECH, "Dobrý den."),), face="🙂", art=" .-.\n(o o)")
    assert shown(card.message(reply, 80, portrait=True)).split() == [".-.", "Dobrý", "den.", "(o", "o)"]
    assert shown(card.message(reply, 40, portrait=True)).split() == ["🙂", "Dobrý", "den."]


@pytest.mark.parametrize(
    "start",
    ["3", "1.", "1st", "2-letí", "3D", "19x", "1/2", "1234321", "41", "51"],
)
async def test_a_story_that_starts_with_a_number_leaves_no_vote_behind(real_game, database, start):
    story = f"{start} kluci našli minci. {OTHER_STORY}"
    await type_keys(real_game, f"{STORY}\r{story}\r{CTRL_D}")
    assert query(database, TYPED) == [(STORY,), (story,)]
    assert query(database, "SELECT * FROM counted_judgments") == []


async def test_even_a_vote_that_was_final_at_once_does_not_stay(open_game, database):
    async with open_game(questions=1) as game:
        await finish(await in_case(game, "ben"))
        await type_keys(game, f"{STORY}\r1. května našel kluk minci.\r{CTRL_D}")
    assert query(database, "SELECT count(*) FROM counted_judgments") == [(1,)]
    assert query(database, "SELECT count(*) FROM judgments WHERE retracted_at AND revealed_at") == [(1,)]
    assert query(database, TYPED)[-1] == ("1. května našel kluk minci.",)


@pytest.mark.parametrize("then", [OTHER_STORY, "/stop", "=Soused má rybu."])
async def test_a_vote_stays_before_what_is_no_part_of_a_number(real_game, database, then):
    await type_keys(real_game, f"{STORY}\r3{then}\r{CTRL_D}")
    assert query(database, "SELECT answer FROM counted_judgments") == [("nonsense",)]


async def test_a_vote_stays_after_a_pause(real_game, database, monkeypatch):
    monkeypatch.setattr("bot.frontends.terminal.screen.TYPING_SECONDS", 0)
    await type_keys(real_game, f"{STORY}\r1{PHONE_STORY}\r{CTRL_D}")
    assert query(database, "SELECT answer FROM counted_judgments") == [("true",)]


@pytest.mark.parametrize("start", ["3", "1.", "1st", "2-letí", "2letí", "3D", "1/2"])
async def test_a_number_leaves_no_vote_however_slowly_it_is_typed(real_game, database, monkeypatch, start):
    monkeypatch.setattr("bot.frontends.terminal.screen.TYPING_SECONDS", 0)
    story = f"{start} kluci našli minci. {OTHER_STORY}"
    await type_keys(real_game, f"{STORY}\r{story}\r{CTRL_D}")
    assert query(database, TYPED) == [(STORY,), (story,)]
    assert query(database, "SELECT * FROM counted_judgments") == []


async def test_my_data_goes_to_a_new_private_file(real_game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    await type_keys(real_game, f"{STORY}\r/mydata\r/mydata\r{CTRL_D}")
    files = sorted(tmp_path.glob("*.json"))
    assert len(files) == 2 and STORY in files[0].read_text("utf-8")
    assert files[0].stat().st_mode & 0o077 == 0


async def test_enter_after_a_key_does_nothing(real_game, database):
    screen = await type_keys(real_game, f"{STORY}\r1\r1\r{CTRL_D}")
    assert query(database, ANSWERS) == [("true",), ("true",)]
    assert "odpovíte tlačítkem" not in screen


async def test_a_card_taller_than_the_window_shows_its_top_and_its_buttons(real_game):
    screen = await type_keys(real_game, f"{STORY}\r\r\r\r{CTRL_D}", rows=10, columns=40)
    assert screen.count("+") == 1  # the story's points, which scroll up once
    assert "Pravda" in screen and "Uzavřít" in screen


@pytest.mark.parametrize(
    ("columns", "end"), [(80, "stačí klávesa · Ctrl-D konec"), (45, "│  stačí klávesa"), (30, "otázka 1/8")]
)
def test_the_status_is_never_cut_in_a_word(columns, end):
    reply = Reply("chat", face="🙂", status="30 bodů · otázka 1/8")
    line = card.status(reply, "stačí klávesa · Ctrl-D konec", columns)
    assert line.endswith(end) and get_cwidth(line) <= columns


def test_a_long_move_is_kept_in_whole_words():
    lines = shown(card.echo("Holmer › ", STORY, 40)).splitlines()
    assert max(map(get_cwidth, lines)) <= 40 and " ".join(lines).split()[2:] == STORY.split()


def test_a_button_that_is_its_own_key_says_so_once():
    reply = Reply(
        "chat", (Part(Style.SPEECH, "?"),), ((Button("7", "data", "7"), Button("Ne", "data", "x")),)
    )
    assert plain(reply).split()[1:] == shown(card.keys(reply, 80)).split() == ["[7]", "[x]", "Ne"]


async def test_what_would_scroll_off_unread_waits_for_a_key(real_game):
    """At 80 by 24, the solution and the menu do not fit together."""
    screen = await type_keys(
        real_game,
        "/daily\r" + "".join(f"\r{key}" for key in "1111117") + f"\r\r{CTRL_C}",
        rows=24,
        columns=80,
    )
    solution = screen.rindex("Lže: ")
    assert solution < screen.index("libovolnou klávesou", solution) < screen.index("Nový příběh", solution)
