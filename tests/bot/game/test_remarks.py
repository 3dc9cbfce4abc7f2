"""What is said to Watsonson, or forwarded to him, reaches nobody else. The examples are model-written."""

import pytest

from bot.frontends.seat import Seat
from bot.game import EventKind
from bot.game.stories.remarks import Odds, odds
from personas import Persona
from tests.support.playing import (
    OTHER_STORY,
    PHONE_STORY,
    STORY,
    finish,
    in_case,
    query,
    question,
    seat,
    words,
)

PERSONA = Persona("watsonson")
TOLD = "SELECT typed FROM texts WHERE origin = 'player'"
REMARKS = {
    "cs": """
        už mě to přestává bavit | nic mě nenapadá | chci smazat svoje data | vrátím se zítra
        to mě nebaví | ty jsi ale blbec | Už mě to fakt nebaví. | ses uplne mimo
        Vy jste ale popleta, doktore | nudim se | Jsem unavená. | to je blbost | Tohle nedává smysl.
        nechci hrát | dej mi jiný příběh | Přestaň se ptát na kapra! | mám tě rád | miluju te
        Musím už jít spát. | kecáš nesmysly | nauč se česky | jdi do háje | Tahle hra je na nic.
        to se ti povedlo | spletl jsem se | Já už toho mám dost. | je mi smutno | tvoje věty jsou divný
        nech mě být | neumíš počítat | promiň, překlikl jsem se | díky za hru | mám hlad | to jsem neřekl
        Je to moc těžký | smaž ten příběh o sousedovi | ty vole to je nuda | nerozumím ti | nuuuda fakt
        Myslel jsem, že jsi chytřejší. | Pořád se opakuješ. | končím, nemám čas
        ta věta je gramaticky špatně | I am bored | Je to překrásné.
    """,
    "en": """
        not in the mood | nobody talks like that | I want my data deleted | it keeps repeating itself
        I am bored | I'm so bored | im tired of this | you are an idiot | You’re wrong. | ur dumb | u suck
        this is stupid | That makes no sense. | thats not what i said | I don't want to play anymore
        give me another one | Stop asking about the carp! | I love you | I hate this game | shut up
        I have to go now | leave me alone | that was fun | your grammar is awful
        I pressed the wrong button | sorry, I made a mistake | It doesn't work. | please delete my story
        I give up | I have no idea | go to hell | thanks for the game | I am hungry
        let's do something else | I thought you were smarter. | boooring, I quit | Watsonson is an idiot
        I feel awful | these questions are too easy | I don't get it | what a waste of time
        I said you were wrong | to mě nebaví
    """,
}
DOUBTFUL = {
    "cs": """
        dám si pauzu | nebaví mě to hodnotit | mám toho po krk | usínám u toho | mám depresi | Mám kočku.
        Mám doma dva psy. | Bolí mě zub. | Jsem učitelka a mám tři děti.
    """,
    "en": """
        I hate judging these | screw this | I'm really into this | I have a cat. | I have two dogs.
        I am a nurse and I work nights. | My tooth hurts. | I hate my boss because he never pays me.
        I love Anna. | I am flying to Rome on Friday.
    """,
}
STORIES = {
    "cs": """
        Petr je unavený. | Byl jsem v kině. | Eva měla nápad.
        Ujel mi autobus. | Ztratil jsem klíče. | Včera jsem byl v kině.
        Nudil jsem se, tak jsem šel ven.
        Škola mě nebaví, a tak jsem začal pracovat. | Ty boty jsem koupila v Brně. | Ti kluci rozbili okno.
        Tomáš uvařil guláš. | Dal jsem té paní kytku. | Máma řekla: „Ty jsi ale blbec.“
        Táta mi řekl, že jsi odjel. | Představ si, soused koupil kozu. | Ty vole, včera mi ukradli kolo.
        Doktor mi předepsal prášky. | Hráli jsme hru a já jsem vyhrál.
        Díky sousedovi babička uvařila polévku. | Dítě spí. | U babičky jsme jedli koláče.
        Je to už rok, co jsem se odstěhoval do Prahy.
        Tom byl pitomý.
    """,
    "en": """
        Tom is tired. | I was at school. | I got a dog.
        I missed the bus. | I lost my keys.
        I was bored, so I went for a walk.
        Mum said, "You are an idiot." | My boss told me you can't park there.
        You won't believe it, my cat caught a bat. | The doctor gave me pills. | We played a game and I won.
        This morning I burnt the toast. | That dog bit the postman. | It was raining.
        Thanks to Eve we caught the train. | Don bought a van. | I quit my job in May.
        He is bored. | Sam wrote a thank you note.
        The game ended in a draw. | Stop signs were stolen. | My mate broke a vase.
        I ran cos my sis was late.
    """,
}


def each(examples):
    return [one.strip() for line in examples.strip().splitlines() for one in line.split("|")]


@pytest.mark.parametrize("language", ["cs", "en"])
def test_remarks_are_told_from_stories(language):
    assert [one for one in each(REMARKS[language]) if odds(PERSONA, language, one) is not Odds.HIGH] == []
    assert [one for one in each(DOUBTFUL[language]) if odds(PERSONA, language, one) is not Odds.EVEN] == []
    assert [one for one in each(STORIES[language]) if odds(PERSONA, language, one) is not Odds.LOW] == []


async def test_a_remark_is_answered_and_keeps_the_question(real_game, database):
    ada = await in_case(real_game)
    asked = question(ada.card)
    for remark, advice in (("to mě nebaví", "/daily"), ("ty jsi ale blbec", ""), ("I am bored", "/new")):
        await ada.write(remark)
        assert question(ada.card) == asked and advice in words(ada.card)
    assert query(database, TOLD) == [(STORY,)]


async def test_a_wish_to_be_erased_is_pointed_to_the_command(real_game, database):
    ada = await in_case(real_game)
    for wish in ("delete my data", "smaž moje data", "Chci smazat svůj účet.", "Please forget about me"):
        assert "/forget" in words(*await ada.write(wish))
    assert query(database, TOLD) == [(STORY,)]


async def test_a_remark_before_the_welcome_is_not_taken_up_after_it(real_game, database):
    ada = Seat(real_game, "test", "ada")
    await ada.write("ty jsi ale blbec")
    await ada.join()
    assert query(database, TOLD) == []


async def test_a_remark_is_not_a_players_own_sentence(real_game, database):
    ada = await in_case(real_game)
    await ada.enter("🤪")
    await ada.enter("✏️")
    await ada.write("ty jsi ale blbec")
    assert query(database, "SELECT * FROM items WHERE author IS NOT NULL") == []


async def test_a_remark_is_not_a_brief(open_game, database):
    async with open_game(kinds={"briefs": "on"}) as game:
        ada = seat(game)
        await ada.write("/briefs")
        await ada.write("Tahle hra mě už vůbec nebaví.")
    assert query(database, "SELECT * FROM judgments") == []


async def test_a_forwarded_message_is_declined_and_keeps_the_question(real_game):
    ada = await in_case(real_game)
    asked = question(ada.card)
    await ada.move(EventKind.FORWARD)
    assert "Přeposlaná" in words(ada.card) and question(ada.card) == asked


async def test_he_says_who_will_see_a_story_until_the_first_is_told(real_game):
    ada, notice = seat(real_game), "uvidí další hráči"
    assert notice in words(*await ada.write("/start")) and notice in words(*await ada.write("/new"))
    await ada.write(OTHER_STORY)
    await finish(ada)
    assert notice not in words(ada.card, *await ada.write("/new"))


@pytest.mark.parametrize("way", ["long", "/new", "edit", "correction", "other language"])
async def test_a_remark_that_is_played_as_a_story_is_private(real_game, database, way):
    ada, remark = seat(real_game), "Soused koupil kapra a ty jsi blbec."
    if way == "long":
        await ada.write(f"{OTHER_STORY} {remark}")
    elif way == "/new":
        await ada.write(f"/new {remark}")
    elif way == "other language":
        await ada.write("The farmer sold his cow and you are an idiot.")
        await ada.enter("Switch to English")
    else:
        await ada.write(PHONE_STORY)
        if way == "correction":
            await ada.enter("=")
        await ada.move(EventKind.EDIT if way == "edit" else EventKind.TEXT, remark)
    assert ada.button("✅") and "🔒" in words(ada.card)
    await finish(ada)
    assert query(database, "SELECT * FROM public_texts WHERE origin = 'player'") == []


@pytest.mark.parametrize(
    ("story", "guess"),
    [
        ("Soused koupil kapra. " + "The farmer sold his old cow to a neighbour. " * 3, "en"),
        ("Soused koupil kapra. Potom išiel domov, kde ho čakala jeho stará mama s večerou.", None),
    ],
    ids=["the other language", "none of his"],
)
async def test_the_guess_at_the_language_can_be_overruled(real_game, database, story, guess):
    ada, story = seat(real_game), story.strip()
    await ada.write(f"/private {story}")
    assert query(database, TOLD) == [] and bool(ada.button("Switch to English")) == bool(guess)
    await ada.enter("Je to česky")
    told = query(database, "SELECT typed, language, visibility FROM texts WHERE origin = 'player'")
    assert told == [(story, "cs", "private")]
