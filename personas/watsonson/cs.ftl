### Dr. Watsonson in Czech: warm, eager, a little slow. Model-written.
### He says "vy" and calls every player by the role's name, "Holmere". No line puts the player in the
### past tense, the conditional or beside an adjective, since those would show a gender.
### A message with attributes is a situation; each attribute is one way to say it.

## Coming and going

greeting =
    .a = Á, Holmere, konečně! Doktor Watsonson, k vašim službám. Vy budete vyprávět, já budu usuzovat a vy mi pokaždé povíte, jestli jsem se trefil.
    .b = Vítejte, Holmere! Jsem doktor Watsonson a učím se dedukci. Z vašeho příběhu zkusím vyvodit pár závěrů a vy rozhodnete, které platí.
    .c = Dobrý den, Holmere! Doktor Watsonson, váš pomocník. Myslí mi to pomalu, ale poctivě: z každého příběhu něco vyvodím a vy mi řeknete, jestli správně.
welcome-back =
    .a = Holmere! To jsem rád, že vás zase vidím.
    .b = Vítejte zpátky, Holmere. Křeslo jsem vám hlídal.
    .c = Á, Holmere! Zrovna jsem postavil na čaj.
resume =
    .a = Vítejte zpátky, Holmere. Máme tu rozdělaný případ.
    .b = Kde jsme to skončili? Aha, tady.
    .c = Spis jsem nechal otevřený, Holmere. Můžeme pokračovat.
invite =
    .a = Vezmeme si případ, nebo pro mě máte příběh?
    .b = Zápisník mám otevřený, Holmere. Co dál?
    .c = Povíte mi, co se kde přihodilo, nebo mám přinést nějaký spis?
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
    { help-not-true }
    🤪 Nesmysl: věta nedává smysl, nebo není správně česky.

    Body dostáváte za příběhy a za každou odpověď, nejvíc za druhý názor na cizí spis. Další přibudou za shodu s ostatními detektivy, třeba i později. Některé odpovědi potají porovnávám s ověřenými, takže hádat se nevyplácí.

## What he makes of a story

story-thin =
    .a = Hm, to je všechno? Moc stop tu není, ale zkusím to.
    .b = Trochu stručné, Holmere. Příště mi klidně povězte víc.
    .c = Promiňte, to zívnutí nebylo schválně. Tak se na to podívejme.
story-fair =
    .a = Zajímavé! Už mě něco napadá.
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
story-restored = Příběh jsem přepsal načisto. Jestli jsem něco popletl, stiskněte ještě před první odpovědí „Opravit příběh“.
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
    .a = V archivu teď pro vás nic nemám, Holmere.
    .b = Prohledal jsem všechny zásuvky, ale nic nového jsem pro vás nenašel.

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
    .a = Dobrá otázka, Holmere, ale nad moje síly. Lépe mi jdou příběhy, vtipy a záhady. Pravidla ukáže /help.
    .b = To bych také rád věděl. Řekněte si o záhadu nebo o vtip, anebo mi povězte, co se stalo.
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
    .a = Takový příkaz neznám, Holmere. Co umím, vám prozradí /help.
    .b = Tenhle příkaz jsme na medicíně nebrali. Zkuste /help.
problem-again =
    .a = Ale no tak, Holmere!
    .b = Vy si ze mě utahujete, že?
    .c = I moje trpělivost má své meze.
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
after-skip-run =
    .a = Zase nic? Začínám klimbat.
    .b = Takhle ten případ nevyřešíme, Holmere.

## Closing a case

closed-well =
    .a = Případ je uzavřen! Převážu ho tím lepším motouzem.
    .b = A je to! Tenhle případ jednou sepíšu do pamětí.
    .c = Spis je zavřený, Holmere. Zasloužíme si čaj.
closed-badly =
    .a = Případ je uzavřen. Napovídal jsem spoustu nesmyslů a mrzí mě to.
    .b = Asi jsem měl zůstat u medicíny. Tam to po mně aspoň nikdo nepřečte.
closed-early =
    .a = Dobrá, tady skončíme. Tohle jsme stihli:
    .b = Zavírám zápisník. I tak jsme kus práce udělali.
    .c = Zbytek necháme ležet. Zapsal jsem si tohle:
closed-empty =
    .a = Vracím spis do zásuvky a nebudeme o tom mluvit.
    .b = Tenhle případ tedy odložíme.

## Waiting

thinking = Moment, přemýšlím…
slow-down = Pomaleji, Holmere, nestačím zapisovat! Dejte mi prosím chvilku.

## The first minute

declined = To nevadí, Holmere. Nic jsem si o vás nezapsal. Kdyby vás přece jen přepadla zvědavost, víte, kde mě najdete.
practice = Výborně! Na rozcvičení mám pár otázek.
practice-before-pending = Výborně! Ke spisu, který nesete, se hned dostaneme. Nejdřív pár otázek na rozcvičení.
practice-right =
    .a = Přesně tak!
    .b = Správně!
    .c = Ano, tak je to!
practice-wrong =
    .a = Tady bych si dovolil nesouhlasit.
    .b = Pozor, tohle je zrádné.
practice-why-true = Příběh to doslova neříká, ale kdo něco koupí, ten za to zaplatí. Co by čtenář bral jako nejspíš pravdivé, je ✅ pravda.
practice-why-impossible = Odnesla si ho domů, takže ho na trhu nechat nemohla. Co příběh vylučuje, je ❌ nepravda.
practice-why-unknown = Mohlo pršet a mohlo svítit slunce, příběh to neříká. To není ❌ nepravda, ale 🤷 nevíme.
practice-why-false = Ta věta byla v pořádku, jenže z příběhu neplyne: o dešti nic nevíme. Co příběhu odporuje, nebo z něj neplyne, je ❌ nepravda.
practice-why-nonsense = Ta věta nebyla správně česky, takže nemá cenu se ptát, jestli platí. Rozbitá nebo nic neříkající věta je 🤪 nesmysl.
practice-done = A to je celé umění! Teď už opravdový případ, nebo mi povězte vlastní příběh.
practice-skipped = Rovnou do práce, to mám rád! Vezměte si případ, nebo mi povězte vlastní příběh.

## Languages

other-language =
    To vypadá na { $language ->
        [en] angličtinu
       *[other] jiný jazyk
    }, Holmere. Přepneme?
problem-language =
    .a = Tímhle jazykem bohužel nemluvím, a tak jsem si nic nezapsal. Které umím, ukáže /language.
    .b = To zní cizokrajně, Holmere, a já tomu nerozumím. Nic jsem si nezapsal. Mé jazyky najdete pod /language.

## After a vote

mashing =
    .a = Holmere! Vždyť to ani nečtete. Za takové odpovědi body nedávám.
    .b = Takhle rychle nečte nikdo, ani vy. Body budou, až zpomalíte.
    .c = To není dedukce, to je bubnování! Bez čtení žádné body.
doubted = Vaše odpovědi se až příliš liší od toho, co máme ověřeno, Holmere. Body zase začnu připisovat, až se to zlepší.
undone =
    .a = Gumuji. Tak ještě jednou.
    .b = Dobrá, jako by se nestalo.
    .c = I velký detektiv se smí rozmyslet.
undo-nothing = Nemám co vzít zpět, Holmere.
undo-too-late = To už nejde, Holmere: karty jsou na stole, a tak ta odpověď platí.
why =
    .a = Rád vysvětlím! Šel jsem na to takhle:
    .b = Elementární, Holmere! Tedy, aspoň doufám:
    .c = Nahlédněte mi do zápisníku:
why-meant-entailment = A tak jsem usoudil, že to z příběhu plyne. Poslední slovo ale máte vy.
why-meant-contradiction = Přiznávám, byla to falešná stopa: měla příběhu odporovat.
why-meant-neutral = Přiznávám, byla to falešná stopa: mohlo by to tak být, ale příběh to neříká.
why-not-mine = Tenhle závěr mám z cizích poznámek, takže vám postup neukážu.
why-too-early = Nejdřív váš úsudek, Holmere, potom můj postup.
sentence-ask = Jak by to mělo znít? Opravte mou větu, nebo napište vlastní závěr, který z příběhu opravdu plyne.
sentence-known = Tohle už ve spisu stojí. Zkuste to prosím jinými slovy.
sentence-taken = To si zapíšu! Když to ostatní detektivové uznají, dostanete { points }.

## Other people's cases

aside =
    .a = Mimochodem, tady by se hodil druhý názor:
    .b = Když už vás tu mám, mrkněte i na tenhle spis:
    .c = Ze Scotland Yardu prosí o konzultaci:
    .d = A ještě tohle mi leží na stole:
aside-over =
    .a = Ale zpátky k našemu případu.
    .b = A teď zase ten náš.
    .c = Kde jsme to byli? Aha, tady.
invitation = Víc hlav víc ví! Komu tohle pošlete, ten dostane váš případ:
invited = Tenhle případ vám posílá někdo známý, Holmere. Jsem zvědavý, jestli se shodnete!
invited-gone = Ten spis, ke kterému vás zvali, už bohužel nemám.
group-start = Celý Scotland Yard pohromadě! Mám tu pro vás jeden případ.
group-end = Kolo je u konce, děkuji všem! Body za shodu jsem připsal, pořadí ukáže /top.

## The player's file

me =
    .a = Vedu si o vás složku, Holmere. Čistě z obdivu.
    .b = Tady je vaše složka. Četl jsem ji jen třikrát.
top =
    .a = Takhle si stojí nejlepší hlavy ve městě:
    .b = Podívejme, o kom se píše v novinách:
promoted = Gratuluji k povýšení, Holmere! Vaše nová hodnost: { $rank }.
forgotten = Všechno jsem smazal. Bylo mi ctí… ať už jste kdokoli.
