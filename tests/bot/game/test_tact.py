"""A player's own grief reaches nobody else, by whatever path it comes. The examples are model-written."""

import pytest

from bot.frontends.seat import Chat, Seat
from bot.game import EventKind
from bot.game.tact import Concern, concern_of
from personas import Persona
from tests.support.playing import STORY, finish, in_case, query, seat, words

PERSONA = Persona("watsonson")
CONCERNS = {
    "en": {
        "DESPAIR": "I took all my pills an hour ago. | I don't want to be here anymore. | Už tu nechci být.",
        "GRAVE": "my mum died, she had cancer | Grandma passed last night. | I lost the baby last week."
        " | The doctors gave my wife six months. | We had to put our dog down. | My ex used to hit me.",
        "DELICATE": "We said goodbye to Dad on Tuesday. | I found a lump. | My nan doesn't know who I am.",
        "KIN": "My brother was found in his flat. | My sister beat me at chess.",
        "OWN": "My phone died. | I nearly died laughing. | I'm bored to death | I cut myself shaving.",
        "NONE": "The old fisherman died in May. | Grandma baked a cake.",
    },
    "cs": {
        "DESPAIR": "Spolykala jsem všechny prášky. | uz tu nechci byt | I want to kill myself.",
        "GRAVE": "umřela mi máma, měla rakovinu | Doktoři dávají manželce půl roku. | Manžel mě bije."
        " | Syn leží po bouračce na JIPce. | Museli jsme nechat utratit psa. | Děda měl mrtvici.",
        "DELICATE": "Naposledy jsme se rozloučili s tátou. | Nahmatala jsem si bulku.",
        "KIN": "Bráchu našli v bytě. | Porazil jsem strejdu v šachu.",
        "OWN": "Umřel mi mobil a ujel mi vlak. | Málem jsem umřel smíchy. | Nechci žít v Praze.",
        "NONE": f"Starý rybář v květnu zemřel. | {STORY}",
    },
}
GRIEF, DESPAIR = "Umřela mi máma, měla rakovinu.", "Spolykala jsem všechny prášky."
SHARED = "SELECT 1 FROM public_texts WHERE origin = 'player'"
INTENDED = "SELECT DISTINCT json_extract(payload, '$.intended') FROM items WHERE origin = 'engine'"


def is_stored(database, word):
    tables = ("texts", "items", "judgments", "players", "dialogues")
    return any(word in str(query(database, f"SELECT * FROM {table}")) for table in tables)


@pytest.mark.parametrize("language", CONCERNS)
def test_a_tellers_own_trouble_is_told_from_fiction_and_from_figures_of_speech(language):
    meant = {
        one.strip(): Concern[name] for name, texts in CONCERNS[language].items() for one in texts.split("|")
    }
    assert {text: concern_of(PERSONA, language, text) for text in meant} == meant


@pytest.mark.parametrize(
    ("story", "is_sober"),
    [("Moje babička zemřela a já jsem prodal její dům.", True), ("Moje sestra prodala starý dům.", False)],
)
async def test_a_story_of_ones_own_people_is_private_until_it_is_shared(real_game, database, story, is_sober):
    ada = await in_case(real_game, story=story)
    assert (ada.card.sober, not ada.card.art, "bod" not in ada.card.status) == (is_sober,) * 3
    judged = await finish(ada)
    assert ("contradiction",) not in query(database, INTENDED) and not query(database, SHARED)
    assert not is_sober or judged[0] not in words(ada.card)
    await ada.enter("Více")
    await ada.enter("🔓")
    assert query(database, SHARED)


@pytest.mark.parametrize(("text", "answer"), [(GRIEF, "z vašeho života"), (DESPAIR, "116 123")])
async def test_grief_is_no_attempt_no_sentence_no_name_and_no_round(real_game, database, text, answer):
    ada = await in_case(real_game)
    for moves in (["🤪", "✏️", text], ["/fool", text], ["/alias", text], [f"/alias {text}"]):
        for move in moves:
            replies = await ada.enter(move)
        assert answer in words(*replies), moves
    ada.chat = Chat("club", group=True)
    said = words(*await ada.write(f"/round {text}"))
    assert answer in said and "Nikdo jiný" not in said
    assert not is_stored(database, text.split()[-1])


async def test_despair_gets_a_helpline_and_no_question_on_every_path(real_game, database):
    stranger, ada = Seat(real_game, "test", "stranger"), await in_case(real_game)
    for player, move in ((stranger, DESPAIR), (ada, f"/new {DESPAIR}"), (ada, f"/private {DESPAIR}")):
        assert "116 123" in words(*await player.write(move)) and not player.button("✅")
    assert "116 123" in words(*await ada.move(EventKind.EDIT, DESPAIR))
    assert "116 123" in words(*await ada.write("V garáži mám připravený provaz."))
    assert not is_stored(database, "prášky") and len(query(database, "SELECT * FROM players")) == 1


async def test_an_alias_is_neither_obscene_nor_his_own(real_game):
    ada = seat(real_game, language="en")
    for alias in ("Fuck You", "f u c k", "Sh1t Head", "BigCunt99", "Kurva", "Dr Watsonson", "admin"):
        assert "Noted" not in words(*await ada.write(f"/alias {alias}")), alias
    for alias in ("Scunthorpe Dick", "Miss Hancock", "Cassandra", "Mrs Holmer"):
        assert "Noted" in words(*await ada.write(f"/alias {alias}")), alias
