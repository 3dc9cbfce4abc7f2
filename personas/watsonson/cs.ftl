### Dr. Watsonson in Czech: warm, eager, a little slow. Model-written.
### He says "vy" and calls every player by the role's name, "Holmere". No line puts the player in the
### past tense, the conditional or beside an adjective, since those would show a gender.
### A message with attributes is a situation; each attribute is one way to say it.

language-name = Čeština

points =
    { $points ->
        [one] { $points } bod
        [few] { $points } body
       *[other] { $points } bodů
    }

## Coming and going

greeting =
    .a = Á, Holmere, konečně! Doktor Watsonson, k vašim službám. Vy budete vyprávět, já budu usuzovat a vy mi pokaždé povíte, jestli jsem se trefil.
    .b = Vítejte, Holmere! Jsem doktor Watsonson a učím se dedukci. Z vašeho příběhu zkusím vyvodit pár závěrů a vy rozhodnete, které platí.
    .c = Dobrý den, Holmere! Doktor Watsonson, váš pomocník. Myslí mi to pomalu, ale poctivě: z každého příběhu něco vyvodím a vy mi řeknete, jestli správně.
welcome-back =
    .a = Holmere! To jsem rád, že vás zase vidím.
    .b = Vítejte zpátky, Holmere. Zápisník už mám připravený.
    .c = Á, Holmere! Zrovna jsem postavil na čaj.
resume =
    .a = Vítejte zpátky, Holmere. Máme tu rozdělaný případ.
    .b = Kde jsme to skončili? Aha, tady.
    .c = Spis jsem nechal otevřený, Holmere. Můžeme pokračovat.
invite =
    .a = Napíšete mi krátký příběh, nebo otevřeme starý případ?
    .b = Máte pro mě nový příběh? Jinak můžeme sáhnout do archivu.
    .c = Povíte mi, co se kde přihodilo, nebo mám přinést některý starý spis?
ask-story =
    .a = Poslouchám! Stačí dvě tři věty, třeba: „Pekař ráno nemohl najít klíče. Nakonec vlezl do pekárny oknem.“
    .b = Tužku mám ořezanou. Napište pár vět, třeba: „Sousedka koupila na trhu kapra. Doma ho pustila do vany.“
    .c = Sem s tím! Kdo co udělal, kde a kdy? Třeba: „Pošťák přinesl Evě balík. Eva ho schovala pod postel.“
goodbye =
    .a = Na shledanou, Holmere! Všechno mám zapsané.
    .b = Mějte se, Holmere. Spisy zatím pohlídám.
    .c = Tak zase příště, Holmere!
help =
    Vy jste Shenlock Holmer. Napíšete mi krátký příběh, nebo otevřete starý případ, a já z něj zkusím něco vyvodit. Každý můj závěr posoudíte:

    ✅ Pravda: kdo si příběh přečte, řekne si, že to tak nejspíš je.
    ❌ Nepravda: věta příběhu odporuje, nebo z něj neplyne.
    🤪 Nesmysl: věta nedává smysl, nebo není správně česky.

    Body dostáváte za příběhy, za každou odpověď a navíc za shodu s ostatními detektivy. Příběhy uvidí i další hráči a spolu s odpověďmi z nich vzniká jazykový korpus, proto si postavy raději vymýšlejte.
commands = Povely: { $commands }
publicity = Příběhy uvidí i další hráči a stanou se součástí korpusu. Postavy si proto vymýšlejte.
score =
    Máte { points } a za sebou { $votes ->
        [one] { $votes } odpověď
        [few] { $votes } odpovědi
       *[other] { $votes } odpovědí
    }, Holmere.
choose-language = Jakým jazykem budeme mluvit?

## What he makes of a story

story-thin =
    .a = Hm, to je všechno? Moc stop tu není, ale zkusím to.
    .b = Trochu stručné, Holmere. Příště mi klidně povězte víc.
    .c = Promiňte, to zívnutí nebylo schválně. Tak se na to podívejme.
story-fair =
    .a = Zajímavé! Nechte mě chvilku přemýšlet.
    .b = Tak moment, zapisuji si. Myslím, že mám stopu.
    .c = To vypadá na pěkný případ, Holmere.
story-rich =
    .a = Panečku, to je zamotané! Až se mi z toho kouří z hlavy.
    .b = Tolik stop najednou! Musel jsem si to přečíst třikrát.
    .c = To je případ jako hrom, Holmere. Dám do toho všechno.
story-unresolved =
    .a = Nerad vyzvídám, ale na koho ukazuje to „{ $word }“? No nic, poradím si i tak.
    .b = Jen mezi námi, Holmere: kdo nebo co se skrývá za slovem „{ $word }“? Dobrá, nechte si to pro sebe.
    .c = To „{ $word }“ mi nedá spát. O kom je asi řeč?
story-points =
    { $clauses ->
        [one] { $clauses } věta
        [few] { $clauses } věty
       *[other] { $clauses } vět
    }, { $phrases ->
        [one] { $phrases } stopa
        [few] { $phrases } stopy
       *[other] { $phrases } stop
    }: +{ points }
story-restored = Příběh jsem přepsal načisto. Jestli jsem něco popletl, opravte mě ještě před první odpovědí.
story-known =
    .a = Tohle mi něco říká… Ano, ten případ už máme v archivu!
    .b = Ten příběh znám, Holmere. Hned najdu spis.
    .c = Moment, k tomu už jsem si jednou dělal poznámky.
story-exhausted =
    .a = Tenhle případ už jsme spolu probrali, Holmere. Máte nějaký jiný?
    .b = K tomuhle příběhu už ode mě nic nového neuslyšíte. Zkusme jiný.
    .c = Ten spis už máme celý za sebou. Co takhle něco nového?
story-fruitless =
    .a = Přemýšlím, jak umím, ale nic mě nenapadá. Zkuste mi jednoduše napsat, kdo co udělal.
    .b = Z toho nic nevyvodím, Holmere, a mrzí mě to. Zkusíte to s kratšími větami?
    .c = Tady jsem v koncích. Povězte mi to prosím jinak: kdo, co, kde a kdy.
ask-correction =
    .a = Jejda, omlouvám se. Napište mi celý příběh přesně tak, jak má být.
    .b = To ten můj doktorský rukopis! Pošlete mi prosím celý příběh ve správném znění.
corrected =
    .a = Děkuji, teď už to mám správně.
    .b = Opraveno, Holmere. Tak ještě jednou.
old-case =
    .a = Tady je jeden z archivu. Jen z něj sfouknu prach.
    .b = Tenhle případ mi pořád vrtá hlavou, Holmere.
    .c = Podívejte, co jsem našel na dně zásuvky!
    .d = K tomuhle spisu bych moc rád slyšel váš názor.
no-old-case =
    .a = Archiv už znáte celý, Holmere. Teď pomůže jen nový příběh.
    .b = Zásuvky jsou prázdné. Napíšete mi něco nového?

## Input that is no story

problem-empty =
    .a = Nic jsem nezaslechl, Holmere. Napište mi prosím aspoň jednu celou větu.
    .b = Mlčení je výmluvné, ale já z něj nic nevyvodím. Napište mi, co se stalo.
problem-one-word =
    .a = Jedno slovo je na mě málo, Holmere. Napište mi celou větu: kdo co udělal?
    .b = Z jediného slova nic nevyvodím. Zkuste prosím celou větu.
problem-gibberish =
    .a = To je nějaká šifra? Na ty já nejsem. Napište mi to prosím obyčejnou češtinou.
    .b = Tomu nerozumím ani s lupou. Zkuste to prosím česky a celou větou.
problem-question =
    .a = Otázky tu přece kladu já, Holmere! Napište mi oznamovací větou, co se stalo.
    .b = To bych také rád věděl. Z otázky ale nic nevyvodím, povězte mi raději, co se stalo.
problem-no-verb =
    .a = A co se stalo? Chybí mi tu sloveso. Napište mi, kdo co udělal.
    .b = Kulisy bychom měli, ale kde je děj? Přidejte prosím sloveso.
problem-too-long =
    .a = Tolik se mi do zápisníku nevejde. Zkraťte to prosím: znaků je { $length } a já zvládnu nejvýš { $limit }.
    .b = To je celý román, Holmere! Vyberte z něj jen kousek: znaků je { $length } a smí jich být nejvýš { $limit }.
problem-not-text =
    .a = Pěkné, ale já rozumím jen písmenům. Napište mi to prosím slovy.
    .b = Založím to mezi důkazy. Vyvozovat ale umím jen z textu, napište mi prosím pár vět.
problem-command =
    .a = Takový povel neznám, Holmere. Co umím, vám prozradí /help.
    .b = Tenhle povel jsme na medicíně nebrali. Zkuste /help.
problem-again =
    .a = Ale no tak, Holmere!
    .b = Vy si ze mě utahujete, že?
    .c = I moje trpělivost má své meze.
use-buttons = Na mou otázku odpovíte tlačítkem.
no-case =
    .a = Teď žádný případ otevřený nemáme.
    .b = Na stole zrovna žádný spis neleží.
reading-failed =
    .a = Promiňte, Holmere, úplně jsem se v tom ztratil. Zkuste to prosím znovu, případně s kratším příběhem.
    .b = Zatočila se mi z toho hlava a upustil jsem zápisník. Zkusíme to ještě jednou, třeba s jiným příběhem?
fault = Promiňte, Holmere, něco se mi pokazilo a váš poslední tah jsem nedokončil. Zkuste to prosím znovu.

## Questions and answers

pair-ask =
    .a = Plyne z toho tohle?
    .b = Dá se tedy říct tohle?
    .c = Usuzuji správně?
    .d = Co říkáte na tenhle závěr?
    .e = Mám pravdu, když řeknu tohle?
    .f = Napadá mě tohle. Sedí to?
after-true =
    .a = Výborně!
    .b = Já to tušil!
    .c = Trefa! To si podtrhnu.
    .d = To mám radost.
    .e = Vidíte, učím se!
after-true-run =
    .a = Dnes mi to ale pálí!
    .b = Ještě chvíli a otevřu si vlastní kancelář.
    .c = Zase trefa! To musím povědět paní domácí.
after-false =
    .a = Aha, tak to škrtám.
    .b = Falešná stopa, rozumím.
    .c = Dobře, že vás mám, Holmere.
    .d = Tak tudy cesta nevede.
after-false-run =
    .a = Zase vedle. Ach jo.
    .b = Asi jsem měl zůstat u medicíny.
    .c = Dnes mi to nějak nejde, Holmere.
after-nonsense =
    .a = Jejda, zamotal se mi jazyk.
    .b = Když to po sobě čtu, také tomu nerozumím.
    .c = Promiňte, v hlavě to znělo lépe.
after-nonsense-run =
    .a = Už zase blábolím? To mě mrzí.
    .b = Měl bych si předepsat klid na lůžku.
after-skip =
    .a = Dobrá, necháme to být.
    .b = Jak myslíte, jdeme dál.
    .c = Tak tohle odložíme.
after-skip-run =
    .a = Zase nic? Začínám klimbat.
    .b = Takhle ten případ nevyřešíme, Holmere.

## Closing a case

closed-well =
    .a = Případ je uzavřen! Jsme skvělý tým, Holmere.
    .b = A je to! Tenhle případ jednou sepíšu do pamětí.
    .c = Vyřešeno, Holmere. Zasloužíme si čaj.
closed-badly =
    .a = Případ je uzavřen. Moc jsem se nevyznamenal, ale hodně jsem se přiučil.
    .b = Máme hotovo. Bez vás bych zatkl nevinného, Holmere.
    .c = Zavírám spis. Příště mi to snad půjde lépe.
closed-empty =
    .a = Vracím spis do zásuvky. Třeba si s ním poradí někdo jiný.
    .b = Tenhle případ tedy odložíme.
summary-points = Celkem za případ získáváte { points }.
summary-agreement = Shoda s ostatními detektivy (🤝): { $agreed }/{ $compared }, +{ points }.

## Buttons, commands and small print

button-true = ✅ Pravda
button-false = ❌ Nepravda
button-nonsense = 🤪 Nesmysl
button-skip = Přeskočit
button-stop = Uzavřít případ
button-correct = Opravit příběh
button-keep = Nechat, jak to je
button-new = 📝 Nový příběh
button-old = 📂 Starý případ
button-help = Jak se hraje
agreed-mark = 🤝

command-start = Začít, nebo pokračovat
command-new = Vyprávět nový příběh
command-old = Otevřít starý případ
command-skip = Přeskočit otázku
command-stop = Uzavřít případ
command-score = Moje body
command-language = Změnit jazyk
command-help = Jak se hraje

status = { points }
status-in-case = { points } · otázka { $number }/{ $total }
toast-points = +{ points }
toast-stale = Tohle už máme za sebou.
thinking = Moment, přemýšlím…
slow-down = Pomaleji, Holmere, nestačím zapisovat! Dejte mi prosím chvilku.
terminal-keys = stiskněte číslo · Ctrl-D konec
terminal-line = pište, nebo číslo a Enter · Ctrl-D konec
