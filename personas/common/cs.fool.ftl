### Fool Watsonson. Model-written.

command-fool = Napalte Watsonsona
button-fool = 🎭 Napalte Watsonsona
intro-fool = Napište větu, kterou posoudím špatně.
help-fool = Dostanete příběh a odpověď. Napište větu, ke které ta odpověď patří, a já budu hádat. Když se spletu, vedete vy, když uhodnu, vedu já. Body dostanete, až vám dají za pravdu ostatní hráči, kteří váš záměr neznají. Opisování, nesmysly a ohraný trik se nepočítají.
none-fool = Teď na to nemám žádný příběh.
hint-fool =
    .a = Řekněte to oklikou. Pro ✅ napište, co muselo platit a co příběh bere jako samozřejmost. Pro ❌ popište, co být nemůže, ale bez záporu. Pro 🤷 nechte slova příběhu a přidejte jednu drobnost.
    .b = Vezměte poslední událost a zeptejte se, co znamená pro někoho jiného z příběhu. To pak napište jinými slovy.
fool-ask-entailment = Napište větu, která je ✅ pravda, a to tak, abych to nepoznal.
fool-ask-contradiction = Napište větu, kterou příběh vylučuje (❌), a to tak, abych to nepoznal.
fool-ask-neutral = Napište větu, o které příběh nerozhoduje (🤷), a to tak, abych ji měl za pravdu nebo za nepravdu.
fool-ask-again = Další větu, prosím. Správná odpověď má být zase { $answer }.
fool-guess-sure = Moje odpověď: { $answer }.
fool-guess-unsure = Moje odpověď, i když si nejsem jistý: { $answer }.
fool-odds = Moje šance: { $odds }
fool-clue-derived = Na tohle jsem přišel taky.
fool-clue-own-trick = Tenhle trik mám ve vlastním notesu.
fool-clue-opposite = Vidím slovo, jehož opak je v příběhu.
fool-clue-denial = Je tu zápor, který v příběhu není.
fool-clue-sister = Jedna věc je tu vyměněná za podobnou.
fool-clue-synonym = Slova jsou jiná, ale já vím, co znamenají.
fool-clue-nothing-new = Nenacházím tu jediné nové slovo.
fool-clue-added = Přidáváte něco, co v příběhu nenacházím.
fool-caught = Uhodl jsem.
fool-caught-narrowly = Uhodl jsem, ale jen těsně.
fool-fooled = Neuhodl jsem. Když vám ostatní hráči dají za pravdu, dostanete { points } a já vám to povím.
fool-old-trick = Spletl jsem se, ale tenhle trik už od vás znám, takže se počítá pro mě.
fool-enough = Spletl jsem se, ale placené výhry jsou pro dnešek vyčerpané. Větu si nechávám.
fool-doubted = Spletl jsem se, ale body máte pozastavené, dokud se vaše odpovědi nezlepší.
fool-copy = To je opsané z příběhu, nebo už jsme to tu měli. Napište vlastní větu.
fool-unrelated = To s příběhem nesouvisí. Jmenujte někoho nebo něco z něj. Vlastní příběh začněte příkazem /new.
fool-given-up = Výzva je uzavřena.
fool-broken-off = Souboj je přerušen. Co mi uniklo, platí dál.
fool-score = 🎭 Vy { $you } : { $me } Watsonson. Hraje se do { $goal }.
fool-won = Souboj vyhráváte { $you } : { $me }.
fool-lost = Souboj vyhrávám { $me } : { $you }.
news-fooled = 🎭 U věty „{ $sentence }“ dali ostatní za pravdu vám, a ne mně: +{ points }.
news-not-fooled = 🎭 Větu „{ $sentence }“ ostatní nepochopili podle vašeho záměru.

# Words that any two texts may share.
heard-grammar = ale, ani, aby, byl[aoiy]?, jsou, není, jsem, jsme, pro, pod, nad, při, před, přes, bez, jeho, její, jejich, ten, tak, pak, když, protože, kter\w+, jako, ještě, své\w*, svou, svůj
