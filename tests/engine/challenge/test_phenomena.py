"""Each phenomenon on plain sentences. A pair is `premise > hypothesis`; the story is left out."""

import random
from dataclasses import replace

import pytest

from engine import Label, Phenomenon, select
from engine.challenge.balance import Balance
from engine.challenge.phenomena import ALL
from tests.support.pack import real_engine

E, C, N = Label.ENTAILMENT, Label.CONTRADICTION, Label.NEUTRAL

CASES = [
    (
        "en",
        "negation",
        "I don't need a gun.",
        {"> I do not need a revolver.": E, "> I do not need a weapon.": N},
    ),
    (
        "en",
        "negation",
        "Tom never wears red.",
        {"Tom rarely wears red. > Tom does not wear red on holiday.": N},
    ),
    ("cs", "negation", "Nemám žádného psa.", {"> Nemám žádné zvíře.": N}),
    ("en", "every", "Every dog barked.", {"Every small dog barked. > Every black dog barked.": N}),
    ("cs", "every", "Všichni psi byli živí.", {"> Všechna zvířata byla živá.": N}),
    ("en", "quantifier", "Many leaders supported the plan.", {"> Most leaders did not support the plan.": N}),
    ("cs", "quantifier", "Všechny děti potřebují lásku.", {"> Většina dětí nepotřebuje lásku.": C}),
    ("en", "number", "Tom ate three apples.", {"> Tom ate fewer than five apples.": E}),
    ("cs", "number", "Máme deset vnoučat.", {"> Máme méně než pět vnoučat.": C}),
    (
        "en",
        "comparative",
        "Tom is taller than Mary.",
        {"> Mary is not taller than Tom.": E, "> Tom is shorter than Mary.": C},
    ),
    ("cs", "comparative", "Zlato je těžší než stříbro.", {"> Stříbro je lehčí než zlato.": E}),
    ("cs", "comparative", "Ona je mladší než Tom.", {"> Tom není tak mladý jako ona.": E}),
    (
        "en",
        "factive",
        "Tom believes that Mary is innocent.",
        {"> Mary is innocent.": N, "Tom does not know that Mary is innocent. > Mary is innocent.": E},
    ),
    ("cs", "factive", "Petr tvrdí, že Eva odjela.", {"Petr neví, že Eva odjela. > Eva odjela.": E}),
    (
        "en",
        "report",
        "The mayor said that the bridge was safe.",
        {"The mayor heard that the bridge was safe. > According to the mayor, the bridge was safe.": N},
    ),
    (
        "cs",
        "report",
        "Starosta řekl, že most je bezpečný.",
        {"Starosta popřel, že most je bezpečný. > Podle starosty je most bezpečný.": C},
    ),
    (
        "en",
        "implicative",
        "She forgot to feed the dog.",
        {"She did not forget to feed the dog. > She fed the dog.": E},
    ),
    (
        "cs",
        "implicative",
        "Petrovi se podařilo uprchnout.",
        {"Petrovi se nepodařilo uprchnout. > Petr uprchl.": C},
    ),
    ("en", "presupposition", "The baby did not stop crying.", {"> The baby had been crying before that.": E}),
    ("cs", "presupposition", "Přestal jsem kouřit.", {"> Předtím jsem nekouřil.": C}),
    (
        "en",
        "condition",
        "I'll call you when I get there.",
        {"I'll call you if I get there. > I will get there.": N},
    ),
    ("cs", "condition", "Uvidíme se, až se vrátím.", {"Uvidíme se, pokud se vrátím. > Vrátím se.": N}),
    ("en", "modal", "Perhaps he missed the train.", {"> It is possible that he did not miss the train.": E}),
    ("cs", "modal", "Možná zná odpověď.", {"Určitě zná odpověď. > Není jisté, že zná odpověď.": C}),
    (
        "en",
        "order",
        "Tom locked the door and then he called Mary.",
        {"> Tom locked the door after he called Mary.": C},
    ),
    ("cs", "order", "Petr zamkl dveře a pak zavolal Evě.", {"> Petr zamkl dveře poté, co zavolal Evě.": C}),
    ("en", "cause", "It was raining, so I stayed home.", {"> It was raining because I stayed home.": C}),
    (
        "cs",
        "cause",
        "Autobus byl plný, takže Eva šla pěšky.",
        {"> Eva šla pěšky, protože byl autobus plný.": E},
    ),
    (
        "en",
        "roles",
        "Tom called Mary.",
        {"> It was Mary who Tom called.": E, "> It was Mary who called Tom.": C},
    ),
    ("cs", "roles", "Lovec zabil lišku.", {"> Lišku zabil lovec.": E, "> Lovce zabila liška.": C}),
    ("en", "reference", "Tom visited Mary because she was ill.", {"> Mary was ill.": E, "> Tom was ill.": N}),
    ("en", "aspect", "Eve was writing a letter.", {"> Eve finished writing the letter.": N}),
    (
        "cs",
        "aspect",
        "Eva psala dopis.",
        {"> Eva dopsala dopis.": N, "Eva napsala dopis. > Eva dopsala dopis.": E},
    ),
    ("cs", "negation", "Nemám psa.", {"> Nemám jezevčíka.": E, "> Nemám kočku.": N}),
    ("en", "number", "I waited for 4 hours.", {"> I waited for more than 200 minutes.": E}),
    ("cs", "number", "Babi mi naložila osm knedlíků.", {"> Babi mi nenaložila více než deset knedlíků.": E}),
    (
        "en",
        "implicative",
        "I locked the door.",
        {"> I did not forget to lock the door.": E, "> I forgot to lock the door.": C},
    ),
    (
        "cs",
        "implicative",
        "Rozbil jsem vázu.",
        {"> Málem jsem rozbil vázu.": C, "Skoro jsem rozbil vázu. > Málem jsem rozbil vázu.": E},
    ),
    (
        "en",
        "roles",
        "My mother in law rearranged my kitchen.",
        {
            "> It was not me who rearranged my kitchen.": E,
            "> It was not my mother-in-law who rearranged my kitchen.": C,
        },
    ),
    ("cs", "roles", "Chytla jsem kytku a manžel odešel.", {"> Kytku jsem nechytla já.": C}),
    (
        "en",
        "order",
        "My parents had left before I arrived.",
        {"> My parents left after I arrived.": C},
    ),
    ("cs", "condition", "Pokud bude pršet, zůstaneme doma.", {"> Bude pršet, pokud zůstaneme doma.": N}),
    ("en", "idiom", "Jake threw in the towel.", {"> Jake gave up.": E, "> Jake had a towel.": N}),
    (
        "en",
        "condition",
        "I will go if you go.",
        {"> I will go.": N, "I will go whether or not you go. > I will go.": E},
    ),
    (
        "en",
        "implicative",
        "She forgot to lock the door.",
        {"She almost forgot to lock the door. > She locked the door.": E},
    ),
    ("cs", "implicative", "Nestihl koupit chleba.", {"Málem nestihl koupit chleba. > Koupil chleba.": E}),
    ("cs", "presupposition", "Petr začal kouřit.", {"Petr nepřestal kouřit. > Petr předtím kouřil.": E}),
    ("en", "presupposition", "John did not come.", {"Only John did not come. > Somebody else came.": E}),
    (
        "en",
        "comparative",
        "Tom is older than Mary.",
        {"> Mary is old.": N, "Tom is even older than Mary. > Mary is old.": E},
    ),
    (
        "en",
        "order",
        "Tom put down his spoon and picked up a fork.",
        {"> Tom picked up a fork before he put down his spoon.": C},
    ),
    (
        "cs",
        "order",
        "Když Eva umyla okna, uvařila oběd.",
        {"> Eva nejdřív uvařila oběd a pak umyla okna.": C},
    ),
    ("en", "roles", "The cat was chased by the dog.", {"> The cat chased the dog.": C}),
    ("cs", "roles", "Pes pokousal pošťáka.", {"> Psa pokousal pošťák.": C}),
    (
        "en",
        "number",
        "John has three children.",
        {"John has at most three children. > John has more than two children.": N},
    ),
    ("en", "aspect", "She was reading a gardening manual.", {"> She read the whole gardening manual.": N}),
    ("en", "reference", "Tom told Mary that he was happy.", {"> According to Tom, Mary was happy.": N}),
    ("en", "reference", "Tom abandoned his wife and joined the army.", {"> Tom's wife joined the army.": N}),
    (
        "en",
        "cause",
        "Ann walked because the bus was full.",
        {"> Ann walked and that is why the bus was full.": C},
    ),
    ("cs", "comparative", "Olga běhá rychleji než Pavel.", {"> Pavel neběhá tak rychle jako Olga.": E}),
    ("cs", "every", "Každá růže má trny.", {"> Každá květina má trny.": N}),
    ("cs", "modal", "Petr je možná doma.", {"> Není jisté, že je Petr doma.": E}),
]


def pairs_of(language, story, phenomenon):
    groups = [each for each in real_engine(language).challenge(story) if each.phenomenon == phenomenon]
    return {
        f"{premise if edited else ''} > {one.text}".strip(): one.intended
        for group in groups
        for premise, one, edited in group.pairs
    }


@pytest.mark.parametrize(("language", "phenomenon", "story", "expected"), CASES)
def test_a_phenomenon_gives_its_pairs(language, phenomenon, story, expected):
    found = pairs_of(language, story, phenomenon)
    assert {pair: found.get(pair) for pair in expected} == expected, found


def test_every_phenomenon_has_a_case():
    assert {case[1] for case in CASES} == set(ALL) == {each for each in Phenomenon if each.has_groups}


@pytest.mark.parametrize(
    ("language", "phenomenon", "story"),
    [
        ("en", "negation", "I did not close the door."),  # a certain door
        ("en", "every", "Not every dog barked."),
        ("en", "comparative", "Tom likes tea more than Mary."),
        ("en", "factive", "I think that Mary is innocent."),
        ("en", "implicative", "Tom tried to open the door."),
        ("en", "presupposition", "We stopped to buy petrol."),
        ("en", "roles", "Tom married Mary."),
        ("en", "aspect", "Tom was drinking water."),
        ("cs", "number", "Nemám tři psy."),
        ("cs", "number", "Měl jsem na tiketu devět zápasů z deseti."),
        ("cs", "roles", "Kryštof vyměnil brusle za morče."),
        ("cs", "roles", "Pan Sýkora koupil kapra. Děti mu daly jméno."),
        ("en", "implicative", "Martha paid in pennies."),
        ("cs", "every", "Tom všechny ty ptáky vypustil."),
        ("cs", "cause", "Dělníci si stěžovali, protože jim prodloužili pracovní dobu."),
        ("en", "roles", "Tom kissed Mary."),
        ("en", "roles", "Lakers killed my parlay."),
        ("en", "roles", "My sister ate a pizza."),  # so may I have
        ("en", "roles", "A man stole my bike. He is my neighbour."),
        ("en", "comparative", "Tom is no taller than Mary."),
        ("en", "implicative", "I forgot locking the door."),
        ("en", "implicative", "I dropped 14 plates."),
        ("en", "order", "Tom stopped smoking. Last week he started again."),
        ("en", "order", "Tom closed the door and then locked it."),  # the other order is absurd
        ("cs", "order", "Eva upekla dort a pak ho snědla."),
        ("cs", "order", "Děda natrhal třešně a pak rozdal polovinu."),
        ("en", "condition", "I am drinking water because I am thirsty."),
        ("en", "idiom", "The boy kicked the bucket across the yard."),
        ("cs", "idiom", "Babička natáhla bačkory a šla do kuchyně."),
        ("cs", "idiom", "Děda si natáhl bačkory."),
        ("cs", "idiom", "Soused měl kliku."),
        ("cs", "aspect", "Martin kupoval dort."),
        ("cs", "presupposition", "Také Martin koupil dort."),
        ("cs", "factive", "Eva zalévala orchidej. Pak se dozvěděla, že je umělá."),
        ("en", "cause", "Tom got to the station too late, so he missed the train."),
        ("en", "cause", "You should not despise a man because he is poor."),
        ("cs", "condition", "Jsem zvědavá, jestli to tady taky uvidím."),
        ("cs", "presupposition", "Namaloval jsem tento obraz."),
        ("cs", "comparative", "Je chytřejší než já."),  # he or she?
        ("en", "reference", "Tom has known Mary since he was a little boy."),
        ("en", "reference", "Tom looked at Mary and so did John."),
        ("en", "report", "Tom said my plan wouldn't work."),
        ("en", "report", "Neither Tom nor Mary said the rumour was true."),
        ("en", "modal", "Maybe I should have spoken with Tom."),
        ("en", "number", "Tom died three days after he arrived in Boston."),
        ("en", "aspect", "He wrote a lot of books on China."),
        ("cs", "roles", "Tom pozval Mary na rande."),
        ("cs", "presupposition", "Tom přestal číst."),
        ("en", "number", "Laura finished the marathon in under four hours."),
        ("en", "implicative", "I texted my ex."),  # no duty
        ("en", "every", "The phone wiped all my photos."),
    ],
)
def test_it_abstains_where_readers_would_differ(language, phenomenon, story):
    assert pairs_of(language, story, phenomenon) == {}


@pytest.mark.parametrize(
    ("language", "phenomenon", "story", "words", "asked"),
    [
        ("cs", "roles", "Policista zatkl zloděje.", "Policistu", True),
        ("cs", "roles", "Lovec zabil lišku.", "Lovce", False),
        ("cs", "roles", "Děda si pořídil hodinky, tak jsem mu zavolal.", "někdo jiný", False),
        ("en", "roles", "Tom called Mary.", "It was Mary", False),
        ("en", "number", "We climbed for nine hours.", "500 minutes", False),
    ],
)
def test_a_case_asks_only_what_sounds_natural(language, phenomenon, story, words, asked):
    assert any(words in pair.partition(">")[2] for pair in pairs_of(language, story, phenomenon))
    assert any(words in one.text for one in real_engine(language).generate(story) if one.group) is asked


@pytest.mark.parametrize(
    ("story", "fault"),
    [
        ('venmoed my rent to the wrong Mike and he just replied "thanks king"', "king"),
        ("The cop gave me a ticket for speeding.", "gave a ticket"),
    ],
)
def test_a_cleft_invents_nobody_and_loses_nobody(story, fault):
    assert not any(fault in pair for pair in pairs_of("en", story, "roles"))


@pytest.mark.parametrize(
    ("language", "story"),
    [
        ("en", "Every student passed"),
        ("en", "No student passed"),
        ("cs", "Každý student dostal knihu"),
        ("cs", "Psala dopis"),
    ],
)
def test_a_textbook_sentence_gives_a_group(language, story):
    assert Balance().choose(real_engine(language).challenge(story))


def test_a_set_takes_a_tricky_group_first_and_a_case_a_plain_one():
    engine, story = real_engine("en"), "She forgot to lock the door."
    [group] = Balance().choose(engine.challenge(story))
    assert "almost" in group.pairs[1].premise
    assert group.id not in {one.group for one in engine.generate(story)} != {None}


def test_nobody_manages_a_mishap():
    assert not any("podařilo" in pair for pair in pairs_of("cs", "Tereza zmeškala vlak.", "implicative"))


def test_a_group_differs_in_one_thing_and_links_to_its_own_premise():
    for language, _, story, _ in CASES:
        for group in real_engine(language).challenge(story):
            first, second = group.pairs
            assert first.premise == story and not first.edited
            assert (
                (first.premise != second.premise)
                == second.edited
                == (first.hypothesis.text == second.hypothesis.text)
            )
            assert [each.hypothesis.intended for each in group.pairs].count(E) == 1
            for premise, one, _ in group.pairs:
                assert (one.group, one.phenomena) == (group.id, (group.phenomenon,))
                for *_, start, end in one.links:
                    assert (
                        premise[start:end].strip() == premise[start:end] and not premise[end:][:1].isdigit()
                    )
                    assert not premise[start - 1 : start].isalpha() or "'" in premise[start : end + 1]


def test_only_the_last_sentence_of_a_story_is_edited():
    groups = real_engine("en").challenge("Tom ate three apples. He was sick.")
    assert groups and not any(pair.edited for group in groups for pair in group.pairs)


def test_the_balance_stops_a_word_from_telling_the_label():
    balance, engine = Balance(), real_engine("en")
    names = ["Tom", "Mary", "John", "Anna", "Peter", "Susan", "David", "Alice"]
    stops = (engine.challenge(f"{name} did not stop crying.") for name in names)
    # The untrue one always has "not".
    taken = [group for groups in stops for group in balance.choose(groups)]
    assert 0 < len(taken) <= 3
    counts = [engine.challenge(f"{name} ate three apples.") for name in names]
    assert all(map(balance.choose, counts)) and not balance.choose(counts[0])


def test_the_balance_stops_the_order_of_words_from_telling_the_label():
    balance, engine = Balance(), real_engine("en")
    grades = ["taller", "older", "richer", "stronger", "faster", "heavier", "younger", "smarter"] * 2
    others = ["Mary"] * 8 + ["Susan"] * 8
    stories = (f"Tom is {grade} than {other}." for grade, other in zip(grades, others, strict=True))
    taken = [group for story in stories for group in balance.choose(engine.challenge(story))]
    true = [one.text for group in taken for _, one, _ in group.pairs if one.intended is E]
    for words in ("Tom is not", "than Tom"):
        untrue = sum(
            words in one.text for group in taken for _, one, _ in group.pairs if one.intended is not E
        )
        assert taken and abs(sum(words in text for text in true) - untrue) <= 4


def test_the_balance_stops_rare_words_from_telling_the_label_together():
    balance, [model] = Balance(), real_engine("en").challenge("The baby did not stop crying.")

    def group(number):
        # Each word stands thrice, always on the same side, which no single count forbids.
        true, untrue = (f"{side}{number // 3}" for side in "ab")
        pairs = (
            pair._replace(hypothesis=replace(pair.hypothesis, text=text))
            for pair, text in zip(model.pairs, (true, untrue), strict=True)
        )
        return model._replace(id=str(number), pairs=tuple(pairs))

    assert sum(len(balance.choose([group(number)])) for number in range(60)) <= 20 + 4


def test_a_case_has_one_hard_question_and_more_as_rank_rises():
    story = "Tom is taller than Mary. Ann bought five apples. Perhaps Bob missed the train. "
    story += "The cook forgot to lock the door."
    found = real_engine("en").generate(story)
    for seed in range(10):
        cases = [select(found, {}, level, random.Random(seed)) for level in (0, 3)]
        assert sum(one.kind.startswith("hard-") for one in cases[0]) <= 1
        groups = [[one.group for one in case if one.group] for case in cases]
        assert len(groups[0]) >= 1 and len(groups[1]) == len(set(groups[1])) >= 3
    assert all(one.phenomena for one in found)
