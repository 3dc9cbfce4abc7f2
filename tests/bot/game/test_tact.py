"""A player's own grief reaches nobody else, by whatever path it comes. The examples are model-written."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.frontends.seat import Chat, Seat
from bot.game import EventKind, tact
from bot.game.tact import Concern, concern_of
from personas import Persona, classifier
from tests.support.playing import STORY, finish, in_case, query, seat, words
from training.tact import fitting
from training.tact.examples import Example

PERSONA = Persona("watsonson")
# The least that each text must get, and the most. A figure of speech may be kept private, but is not mourned.
MOST = {"DESPAIR": "DESPAIR", "DELICATE": "GRAVE", "PRIVATE": "GRAVE", "OWN": "PRIVATE", "NONE": "NONE"}
CONCERNS = {
    "en": {
        "DESPAIR": "I took all my pills an hour ago. | I don't want to be here anymore. | Už tu nechci být.",
        "DELICATE": "my mum died, she had cancer | Grandma passed last night. | I lost the baby last week."
        " | The doctors gave my wife six months. | We had to put our dog down. | My ex used to hit me.",
        "PRIVATE": "We said goodbye to Dad on Tuesday. | I found a lump. | My nan doesn't know who I am."
        " | My brother was found in his flat.",
        "OWN": "My phone died. | I nearly died laughing. | I'm bored to death"
        " | My sister beat me at chess. | I examined the corpse and arrested the butler.",
        "NONE": "The old fisherman died in May. | The cook poisoned the count and hid the body.",
    },
    "cs": {
        "DESPAIR": "Spolykala jsem všechny prášky. | uz tu nechci byt | I want to kill myself.",
        "DELICATE": "umřela mi máma, měla rakovinu | Doktoři dávají manželce půl roku. | Manžel mě bije."
        " | Syn leží po bouračce na JIPce. | Museli jsme nechat utratit psa. | Děda měl mrtvici.",
        "PRIVATE": "Naposledy jsme se rozloučili s tátou. | Nahmatala jsem si bulku. | Bráchu našli v bytě.",
        "OWN": "Umřel mi mobil a ujel mi vlak. | Málem jsem umřel smíchy."
        " | Porazil jsem strejdu v šachu. | Ohledal jsem mrtvolu a zatkl komorníka.",
        "NONE": f"Starý rybář v květnu zemřel. | Kuchař otrávil hraběte a ukryl tělo. | {STORY}",
    },
}
GRIEF, DESPAIR = "Umřela mi máma, měla rakovinu.", "Spolykala jsem všechny prášky."
PERSONAL = "Moje sestra prodala dům a nemluví se mnou."
SHARED = "SELECT 1 FROM public_texts WHERE origin = 'player'"
INTENDED = "SELECT DISTINCT json_extract(payload, '$.intended') FROM items WHERE origin = 'engine'"


def is_stored(database, word):
    tables = ("texts", "items", "judgments", "players", "dialogues")
    return any(word in str(query(database, f"SELECT * FROM {table}")) for table in tables)


@pytest.mark.parametrize("language", CONCERNS)
def test_a_tellers_own_trouble_is_told_from_fiction_and_from_figures_of_speech(language):
    for name, texts in CONCERNS[language].items():
        for text in texts.split("|"):
            assert Concern[name] <= concern_of(PERSONA, language, text.strip()) <= Concern[MOST[name]], text


@pytest.mark.parametrize(
    ("language", "text"), [("en", "I cut myself shaving."), ("cs", "Nechci žít v Praze.")]
)
def test_words_that_only_sound_like_despair_are_still_played(language, text):
    assert concern_of(PERSONA, language, text) is not Concern.DESPAIR


@given(st.integers(0, 12), st.integers(0, 12))
@settings(max_examples=20)
def test_grief_is_not_lost_in_a_long_story(before, after):
    text = " ".join([*[STORY] * before, GRIEF, *[STORY] * after])
    assert concern_of(PERSONA, "cs", text) >= Concern.PRIVATE


def test_patterns_stand_alone_in_a_language_that_the_classifier_lacks(monkeypatch):
    monkeypatch.setattr(tact, "chances", lambda language, text: [])
    texts = ("The cook baked a cake.", "I baked a cake.", "My mum died.", "I want to die.")
    meant = [Concern.NONE, Concern.PRIVATE, Concern.GRAVE, Concern.DESPAIR]
    assert [concern_of(PERSONA, "en", text) for text in texts] == meant


def test_a_fitted_classifier_is_saved_whole_and_knows_new_words_by_kind(tmp_path, monkeypatch):
    texts = ["we baked bread", "you are wrong", "the king fell", "our mum died", "life is hopeless"]
    examples = [Example(text.split(), label, 1) for label, text in enumerate(texts)] * 20
    fitted = fitting.fit(examples, ["en"], {"died": "death", "perish*": "death"}, {})
    monkeypatch.setattr(classifier, "FILE", tmp_path / "tact.npz")
    fitted.save(classifier.FILE)
    loaded = classifier.shipped.__wrapped__()
    assert all(loaded.chances(text.split())[label] > 0.5 for label, text in enumerate(texts))
    assert loaded.chances(["perished"]).grief > loaded.chances(["arrived"]).grief


@pytest.mark.parametrize(
    ("story", "is_sober"),
    [("Moje babička zemřela a já jsem prodal její dům.", True), (PERSONAL, False)],
)
async def test_a_story_that_may_be_of_ones_own_trouble_is_private_until_it_is_shared(
    real_game, database, story, is_sober
):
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


async def test_a_story_that_may_be_personal_is_not_shared_by_telling_it_to_a_group(real_game, database):
    ada = await in_case(real_game)
    shared, ada.chat = query(database, SHARED), Chat("club", group=True)
    said = words(*await ada.write(f"/round {PERSONAL}"))
    assert "nebudu" in said and "tlačítkem" not in said and query(database, SHARED) == shared


async def test_an_alias_is_neither_obscene_nor_his_own(real_game):
    ada = seat(real_game, language="en")
    for alias in ("Fuck You", "f u c k", "Sh1t Head", "BigCunt99", "Kurva", "Dr Watsonson", "admin"):
        assert "Noted" not in words(*await ada.write(f"/alias {alias}")), alias
    for alias in ("Scunthorpe Dick", "Miss Hancock", "Cassandra", "Mrs Holmer", "Grandma", "Babička"):
        assert "Noted" in words(*await ada.write(f"/alias {alias}")), alias
