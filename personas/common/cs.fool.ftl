### Fool Watsonson. Model-written.

command-fool = Napalte Watsonsona
button-fool = 🎭 Napalte Watsonsona
intro-fool = Napište větu, kterou posoudím špatně.
help-fool = Dostanete příběh a odpověď. Napište větu, ke které ta odpověď patří, a já budu hádat. Vyhráváte, když se spletu a ostatní hráči, kteří váš záměr neznají, dají za pravdu vám. Opisování, nesmysly a ohraný trik se nepočítají.
none-fool = Teď na to nemám žádný příběh.
hint-fool =
    .a = Řekněte to oklikou. Pro ✅ napište, co muselo platit a co příběh bere jako samozřejmost. Pro ❌ popište, co být nemůže, ale bez záporu. Pro 🤷 nechte slova příběhu a přidejte jednu drobnost.
    .b = Vezměte poslední událost a zeptejte se, co znamená pro někoho jiného z příběhu. To pak napište jinými slovy.
fool-ask-entailment = Napište větu, která je ✅ pravda, a to tak, abych to nepoznal.
fool-ask-contradiction = Napište větu, kterou příběh vylučuje (❌), a to tak, abych to nepoznal.
fool-ask-neutral = Napište větu, o které příběh nerozhoduje (🤷), a to tak, abych ji měl za pravdu nebo za nepravdu.
fool-tries = Zbývající pokusy: { $left }
fool-guess-sure = Moje odpověď: { $answer }.
fool-guess-unsure = Moje odpověď, i když si nejsem jistý: { $answer }.
fool-caught = Uhodl jsem. Zkuste to znovu.
fool-out-of-tries = Uhodl jsem, a to byl poslední pokus.
fool-fooled = Neuhodl jsem. Když vám ostatní hráči dají za pravdu, dostanete { points } a já vám to povím.
fool-old-trick = Spletl jsem se, ale tenhle trik už od vás znám, takže je bez bodů. Zkuste jiný.
fool-enough = Spletl jsem se, ale výhry jsou pro dnešek vyčerpané. Větu si nechávám.
fool-doubted = Spletl jsem se, ale body máte pozastavené, dokud se vaše odpovědi nezlepší.
fool-copy = To je opsané z příběhu, nebo už jsme to tu měli. Napište vlastní větu.
fool-unrelated = To s příběhem nesouvisí. Pište o někom nebo o něčem z něj.
fool-given-up = Výzva je uzavřena.
news-fooled = 🎭 U věty „{ $sentence }“ dali ostatní za pravdu vám, a ne mně: +{ points }.
news-not-fooled = 🎭 Větu „{ $sentence }“ ostatní nepochopili podle vašeho záměru.
