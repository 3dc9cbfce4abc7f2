"""What is asked of Watsonson. The examples are model-written."""

import random
from types import SimpleNamespace

import pytest

from bot.game import Style
from bot.game.cases import moods
from bot.game.dialogue import requests
from personas import Persona
from tests.support.playing import OTHER_STORY, STORY, finish, in_case, part, seat, words

PERSONA = Persona("watsonson")
ASKED = {
    "en": {
        "who": "Who are you? | who r u | what's your name | tell me about yourself | and who is Holmer?",
        "robot": "are you ChatGPT | r u a bot | is this AI? | am I talking to a real person | Are you human?",
        "joke": "tell me a joke | know any jokes? | say something funny | joke pls | make me laugh",
        "mystery": "give me a mystery | I want a riddle | got any puzzles? | can I have a crime to solve",
        "stuck": "I don't know what to write | idk what to say | I can't think of anything | any ideas?",
        "points": "what are points for | how does scoring work? | what's the point of points",
        "bored": "I'm bored | this is boring | boooring | meh | I'm bored to death | this game is killing me",
        "insult": "you are an idiot | u suck | stupid bot | shut up | you're useless",
        "alias": "change my name | can I pick a different nickname?",
        "length": "how long does this go on | how many more questions?",
        "help": "I don't get it | what are the rules?",
        None: "My dad told a joke. | That idiot broke my fence. | Anna solved the mystery.",
    },
    "cs": {
        "who": "Kdo jsi? | kdo vlastne jste | co jsi zač | jak se jmenuješ | představ se",
        "robot": "jsi ChatGPT? | seš robot | jste člověk? | to je umělá inteligence? | mluvím s botem",
        "joke": "řekni mi vtip | znáš nějaký fór? | rozesměj mě | vtip prosím | povězte něco vtipného",
        "mystery": "dej mi záhadu | chci hádanku | máš nějaký hlavolam? | chci něco vyřešit",
        "stuck": "nevím co napsat | nic mě nenapadá | o čem mám psát? | nemám žádný nápad | poraď mi",
        "points": "k čemu jsou body | na co jsou ty body? | jak funguje bodování | kolik mám bodů",
        "bored": "nudím se | to je nuda | umírám nudou | už mě to nebaví | to je ale votrava",
        "insult": "ty jsi blbec | seš k ničemu | debile | drž hubu | jdi do háje",
        "alias": "chci si změnit jméno | můžu mít jinou přezdívku?",
        "length": "jak dlouho to ještě potrvá | kolik otázek zbývá?",
        "praise": "to bylo dobrý | to se ti povedlo",
        None: "Táta řekl u večeře vtip. | Ten blbec odvedle mi rozbil plot. | Sparta získala tři body.",
    },
}


def speaking(language):
    return SimpleNamespace(persona=PERSONA, language=language, line=lambda key: PERSONA.line(language, key))


@pytest.mark.parametrize("language", ASKED)
def test_a_request_is_known_in_many_wordings_and_a_story_is_none(language):
    meant = {text.strip(): topic for topic, texts in ASKED[language].items() for text in texts.split("|")}
    assert {text: requests.topic(speaking(language), text) for text in meant} == meant


async def test_another_one_is_another_joke_only_after_a_joke(real_game):
    ada = seat(real_game, language="en")
    jokes = [part((await ada.write(one))[0], Style.SPEECH) for one in ("tell me a joke", "another one")]
    assert len(set(jokes)) == 2 and not ada.button("✅")
    await ada.write("who are you?")
    await ada.write("another one")
    assert ada.button("✅")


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
        judged = await finish(await in_case(game))
        await (ben := seat(game, "ben")).write("/consult")
        asked = ben.card.progress[1]
        while ben.button("✅"):
            replies = await ben.enter("✅")
    assert asked > len(judged) and f"detektivy: {len(judged)}/{len(judged)}," in words(*replies)
