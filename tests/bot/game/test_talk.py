"""What is asked of Watsonson, and which stories are grave. The examples are model-written."""

import random
from types import SimpleNamespace

import pytest

from bot.game import Style
from bot.game.cases import moods
from bot.game.dialogue import requests
from personas import Persona
from tests.support.playing import OTHER_STORY, STORY, finish, in_case, part, query, seat, words

PERSONA = Persona("watsonson")
ASKED = {
    "en": {
        "who": "Who are you? | who r u | what's your name | tell me about yourself | and who is Holmer?",
        "robot": "are you ChatGPT | r u a bot | is this AI? | am I talking to a real person | Are you human?",
        "joke": "tell me a joke | know any jokes? | say something funny | joke pls | make me laugh",
        "mystery": "give me a mystery | I want a riddle | got any puzzles? | can I have a crime to solve",
        "stuck": "I don't know what to write | idk what to say | I can't think of anything | any ideas?",
        "points": "what are points for | how does scoring work? | what's the point of points",
        "bored": "I'm bored | this is boring | boooring | meh | this isn't fun | I am so sick of this",
        "insult": "you are an idiot | u suck | stupid bot | shut up | you're useless",
        None: "My dad told a joke. | That idiot broke my fence. | Anna solved the mystery.",
    },
    "cs": {
        "who": "Kdo jsi? | kdo vlastne jste | co jsi zač | jak se jmenuješ | představ se",
        "robot": "jsi ChatGPT? | seš robot | jste člověk? | to je umělá inteligence? | mluvím s botem",
        "joke": "řekni mi vtip | znáš nějaký fór? | rozesměj mě | vtip prosím | povězte něco vtipného",
        "mystery": "dej mi záhadu | chci hádanku | máš nějaký hlavolam? | chci něco vyřešit",
        "stuck": "nevím co napsat | nic mě nenapadá | o čem mám psát? | nemám žádný nápad | poraď mi",
        "points": "k čemu jsou body | na co jsou ty body? | jak funguje bodování | kolik mám bodů",
        "bored": "nudím se | to je nuda | nuuuda | už mě to nebaví | je to pořád dokola",
        "insult": "ty jsi blbec | seš k ničemu | debile | drž hubu | jdi do háje",
        None: "Táta řekl u večeře vtip. | Ten blbec odvedle mi rozbil plot. | Sparta získala tři body.",
    },
}
MOODS = {
    "en": {
        "sober": "my mum died, she had cancer | I was diagnosed with diabetes. | We had our dog put down."
        " | My ex used to hit me. | Grandad passed away on Sunday. | I was in hospital for a month.",
        "sad": "The old fisherman died in May.",
        "mishap": "My phone died and I missed the bus. | I nearly died laughing when he fell.",
    },
    "cs": {
        "sober": "umřela mi máma, měla rakovinu | Byl jsem měsíc v nemocnici. | Manžel mě bije."
        " | Museli jsme nechat utratit psa. | Děda měl mrtvici. | Ve škole mě šikanovali.",
        "sad": "Starý rybář v květnu zemřel.",
        "mishap": "Umřel mi mobil a ujel mi vlak. | Málem jsem umřel smíchy, když upadl.",
    },
}


def speaking(language):
    return SimpleNamespace(persona=PERSONA, language=language, line=lambda key: PERSONA.line(language, key))


@pytest.mark.parametrize("language", ASKED)
def test_a_request_is_known_in_many_wordings_and_a_story_is_none(language):
    meant = {text.strip(): topic for topic, texts in ASKED[language].items() for text in texts.split("|")}
    assert {text: requests.topic(speaking(language), text) for text in meant} == meant


@pytest.mark.parametrize("language", MOODS)
def test_a_tellers_own_grief_is_told_from_fiction_and_from_figures_of_speech(language):
    meant = {text.strip(): mood for mood, texts in MOODS[language].items() for text in texts.split("|")}
    assert {text: moods.of(speaking(language), text) for text in meant} == meant


async def test_grief_reaches_nobody_else_until_its_teller_shares_it(real_game, database):
    ada = await in_case(real_game, story="Moje babička zemřela a já jsem prodal její dům.")
    await finish(ada)
    intended = "SELECT DISTINCT json_extract(payload, '$.intended') FROM items WHERE origin = 'engine'"
    assert query(database, intended) == [("entailment",)]
    shared = "SELECT 1 FROM public_texts WHERE origin = 'player'"
    assert not query(database, shared)
    await ada.enter("Více")
    await ada.enter("🔓")
    assert query(database, shared)


async def test_an_old_case_that_was_put_down_does_not_come_straight_back(real_game):
    await finish(await in_case(real_game))
    ben, stories = seat(real_game, "ben"), []
    for _ in range(4):
        await ben.write("/old")
        stories.append(part(ben.card, Style.STORY))
        await ben.write("/stop")
    assert stories[0] == STORY and len(set(stories)) == 4


async def test_only_the_first_question_and_the_middle_one_have_a_line_of_his(real_game):
    ada, spoken = await in_case(real_game, story=OTHER_STORY), []
    while ada.button("✅"):
        spoken.append(bool(part(ada.card, Style.SPEECH)))
        await ada.enter(random.Random(len(spoken)).choice("✅❌🤷"))
    assert len(spoken) >= 3 and spoken == [at in (0, moods.MUSING_AFTER) for at in range(len(spoken))]


async def test_a_practice_toast_says_what_the_total_gains(real_game):
    ada = seat(real_game)
    ada.joined = True
    await ada.sit("cs")
    await ada.enter("Souhlasím")
    reply, *_ = await ada.enter("✅")
    assert reply.toast == "+5 bodů" and ada.card.status.startswith("5 bodů")


async def test_gold_is_not_called_agreement_with_others(open_game):
    async with open_game(gold=True) as game:
        ada = await in_case(game)
        await finish(ada)
        await ada.write("/consult")
        while ada.button("✅"):
            replies = await ada.enter("✅")
    assert "Celkem" in words(*replies) and "🤝" not in words(*replies)
