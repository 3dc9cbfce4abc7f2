import pytest

CHANGED = {
    "cs": [
        ("teta zase spalila buchty xDD", "Teta zase spálila buchty."),
        ("Ty vole, soused vyhrál auto.", "Soused vyhrál auto."),
        ("Soused mi, jako, vrátil pilu.", "Soused mi vrátil pilu."),
        ("Lol. Kočka shodila vázu.", "Kočka shodila vázu."),
        ("Zmokli jsme lol deštník zůstal doma.", "Zmokli jsme, deštník zůstal doma."),
        ("Nešel jsem ven protože pršelo.", "Nešel jsem ven, protože pršelo."),
        ("Potkal holku se kterou chodil do školy.", "Potkal holku, se kterou chodil do školy."),
        ("Když zazvonil budík babička vstala.", "Když zazvonil budík, babička vstala."),
        ("Došlo mléko musela jsem do obchodu.", "Došlo mléko, musela jsem do obchodu."),
        ("Sestra uklízela a já koukal na film.", "Sestra uklízela a já jsem koukal na film."),
        ("Chtěl, aby jsme přišli dřív.", "Chtěl, abychom přišli dřív."),
        ("Brácha mi řek pravdu.", "Brácha mi řekl pravdu."),
        ("Pršelo tak sem zůstal doma.", "Pršelo, tak jsem zůstal doma."),
        ("Zaplatil 300,- za 2kg masa.", "Zaplatil 300 Kč za 2 kg masa."),
        ("Maminka uvařila polévku a odešla do prcáe.", "Maminka uvařila polévku a odešla do práce."),
        ("Čekali jsme tři hodny.", "Čekali jsme tři hodiny."),
        ("teta rikala ze veceri nevarila", "Teta říkala, že večeři nevařila."),
        ("koupil jsem bagetu a snedl ji sam", "Koupil jsem bagetu a snědl ji sám."),
        ("videl jsem sousedku a dal ji klice", "Viděl jsem sousedku a dal jí klíče."),
        ("zas mi ujela tramvaj no prostě paráda", "Zas mi ujela tramvaj."),
        ("celá noc v autobuse a teď nemůžu spát", "Celá noc v autobuse. Teď nemůžu spát."),
        ("Dal jsem gól a radoval sem se.", "Dal jsem gól a radoval jsem se."),
        ("boli me v krku, kricel sem jak blazen", "Bolí mě v krku, křičel jsem jako blázen."),
        ("vylezl ze sklepa", "Vylezl ze sklepa."),
        ("objednal jsem pizzu pres wolt", "Objednal jsem pizzu přes Wolt."),
    ],
    "en": [
        ("my cat ate the fern lmao", "My cat ate the fern."),
        ("omg the oven exploded", "The oven exploded."),
        ("The soup was, like, frozen tbh.", "The soup was frozen."),
        ("forgot my umbrella again", "I forgot my umbrella again."),
        ("finally passed the test. told my dad", "I finally passed the test. I told my dad."),
        ("the oven broke its been cold toast all week", "The oven broke. It's been cold toast all week."),
        ("lost my ticket had to buy another", "I lost my ticket. I had to buy another."),
        ("the man i met at the gym said he was a spy", "The man I met at the gym said he was a spy."),
        ("we won the quiz, i knew one answer", "We won the quiz. I knew one answer."),
        ("if it rains again, i quit", "If it rains again, I quit."),
        ("if tom calls again im leaving", "If Tom calls again I'm leaving."),
        ("according to my sister, he owns a boat", "According to my sister, he owns a boat."),
        ("Yesterday bought shoes online.", "Yesterday I bought shoes online."),
        ("couldnt find my keys", "I couldn't find my keys."),
        ("me and my cousin painted the shed", "My cousin and I painted the shed."),
        ("Landlord raised the rent so wife is angry.", "My landlord raised the rent so my wife is angry."),
        ("We left early bc it was gonna rain.", "We left early because it was going to rain."),
        ("My neighbour borrowed the ladder yesteday.", "My neighbour borrowed the ladder yesterday."),
        ("Everone laughed at me.", "Everyone laughed at me."),
        ("we ate at burger king and then at subway", "We ate at Burger King and then at Subway."),
        *((f"The baker didn{mark}t come.", "The baker didn't come.") for mark in "`´ʼ’"),
    ],
}
KEPT = {
    "cs": [
        "Děda prodal vola a koupil si jako náhradu traktor.",
        "Ona ale nikdy nelhala.",
        "Přišel, i když pršelo.",
        "Byl by přišel včas.",
        "Dům byl postaven loni.",
        "Já mám hlad a ona koupila rohlík.",
        "Realiťák nám ukázal sklep.",
        "Lidi čekali před školou.",
        "Na koncertě se hrála klasika.",
        "Vrátím to co nejdřív to půjde.",
    ],
    "en": [
        "Masked men stole the painting.",
        "Frightened by the noise, Anna ran.",
        "Put the kettle on.",
        "Tom slipped. Broke his arm.",
        "Did you see that?",
        "I like my bro and the man next door.",
        "Well water tastes of iron.",
        "The apple fell on the steam iron.",
        "My son and daughter were late.",
        "We had to google the recipe.",
    ],
}


@pytest.mark.parametrize(
    ("language", "typed", "read"),
    [(language, *pair) for language, pairs in CHANGED.items() for pair in pairs],
)
def test_typed_text_becomes_standard(reading, language, typed, read):
    assert reading[language].text(typed) == read


@pytest.mark.parametrize(("language", "text"), [(key, text) for key, texts in KEPT.items() for text in texts])
def test_what_only_looks_alike_is_kept(reading, language, text):
    assert reading[language].text(text) == text


@pytest.mark.parametrize(
    ("language", "typed", "word"),
    [
        ("en", "omg lol bought a big carp at the markte", "carp"),
        ("cs", "lol mladej soused koupil kapra", "kapra"),
    ],
)
def test_links_point_into_the_premise(reading, language, typed, word):
    outcome = reading[language].engine.read(typed)
    linked = {
        (each.text[start:end], outcome.analysis.premise[first:last])
        for each in outcome.hypotheses
        for start, end, first, last in each.links
    }
    assert {source for said, source in linked if said == word} == {word}
    assert all(source and source.lower() not in ("lol", "omg") for _, source in linked)
