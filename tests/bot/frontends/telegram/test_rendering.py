import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.frontends.telegram.rendering import pages, toast
from bot.game import Part, Reply, Style
from tests.support.telegram.rules import parse, utf16_length

NASTY = ["<b>", "</i>", "&", "&amp;", "@irena", "#tag", "/forget", "example.org", "tg://x", "+420123456789"]
NASTY += ["\x1b[2J", "\u202e", "\u2066", "\x9b", "🤪", "ž", "a", ".", "/", "@", " ", "\n", "\xa0"]
texts = st.builds(
    lambda pieces, times: "".join(pieces) * times, st.lists(st.sampled_from(NASTY)), st.sampled_from([1, 300])
)


def shown(*parts, commands=(), **fields):
    return [parse(page, "HTML") for page in pages(Reply("1", parts, **fields), commands)]


def visible(text):
    return "".join(c for c in text if not c.isspace() and unicodedata.category(c) not in ("Cc", "Cf"))


def test_a_question():
    parts = Part(Style.STORY, "Sam spal."), Part(Style.SPEECH, "Is it so?"), Part(Style.CLAIM, "Někdo spal.")
    assert pages(Reply("1", parts, face="🤔", status="2 of 8"), ()) == [
        "<blockquote>Sam spal.</blockquote>\n\n🤔 Is it so?\n\n<b>Někdo spal.</b>\n\n<i>2 of 8</i>"
    ]


@settings(max_examples=60)
@given(st.lists(st.builds(Part, st.sampled_from(Style), texts), max_size=3))
def test_any_text_arrives_whole_inert_and_within_the_limit(parts):
    messages = shown(*parts)
    assert visible("".join(message.text for message in messages)) == visible(
        "".join(text for _, text in parts)
    )
    for message in messages:
        assert message.text.strip() and utf16_length(message.text) <= 4096
        assert not message.tappable
        assert not set(message.text) & set("\x1b\x9b\u202e\u2066")


@pytest.mark.parametrize("text", ["Přišel 3.10. v 8.30, tj. pozdě... a/nebo ne?", "J.K. paid $5.", "👨‍👩‍👧"])
def test_ordinary_text_is_left_alone(text):
    assert pages(Reply("1", (Part(Style.SPEECH, text),)), ()) == [text]


def test_only_watsonsons_own_commands_can_be_tapped():
    parts = Part(Style.SPEECH, "Try /help, not /other."), Part(Style.STORY, "He typed /help")
    parts += (Part(Style.RECORD, "✅ He typed /help"),)
    assert shown(*parts, commands={"/help"})[0].tappable == ["/help"]


def test_many_mentions_do_not_use_up_the_entities():
    assert shown(Part(Style.STORY, "@irena " * 140))[0].tags == ["blockquote", "code"]


def test_a_long_toast_is_cut_between_characters():
    assert toast(Reply("1", toast="a" + "🤪" * 200)) == "a" + "🤪" * 99
