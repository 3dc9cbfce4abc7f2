### What people ask of Watsonson himself. Model-written. The `heard-` lines are patterns, as in en.remarks.ftl.

reply-who = Jsem Watsonson, program. Z příběhů vyvozuji závěry a vy je posuzujete.
reply-robot = Jsem program, ale ChatGPT ne. Co vám říkám, je napsané předem. Nově vznikají jen věty, které posuzujete.
reply-joke = Vtipy neumím.
reply-stuck = Stačí dvě věty. Zkuste třeba: co se komu nepovedlo u snídaně a co s tím udělal.
reply-points = Body zvyšují hodnost a ta otevírá nové druhy případů. Koupit se za ně nic nedá. Máte { points } a hodnost { $rank }.
reply-top = Určují také pořadí v žebříčku: /top.
reply-purpose = Z vašich odpovědí vzniká otevřená sbírka příkladů, co z čeho plyne. Výzkumníci na ní učí a zkoušejí jazykové modely.
reply-bored = Rozumím.
reply-instead = Pro změnu zkuste /{ $command }.
reply-rest = Můžete si dát pauzu a vrátit se později. Všechno je uloženo.
reply-length = Případ je pár otázek, asi na minutu. Skončit můžete kdykoli, všechno se ukládá.
reply-insult = Beru na vědomí. Rozbitou větu označíte tlačítkem 🤪.
reply-wrong = To je dobře možné. Rozhoduje váš hlas.
reply-praise = Děkuji.
reply-another = Otázku přeskočí /skip a případ uzavře /stop.

# A message that begins so is addressed to him.
heard-request =
    ^((hele|hej|ahoj|no|tak|a|ale|prosím|doktore|watsonsone|já|už|mě|mně) )*(kdo|kdopak|co|copak|proč|jak|k čemu|na co|nač|kolik|o čem|j?si|j?seš|j?ste|ty|vy|umí(š|te)|zná(š|te)|(ne)?má(š|te)|může(š|te)|mohla? by\w*|dej\w*|řekni|řekněte|pověz\w*|poraď\w*|pobav\w*|rozesměj\w*|představ\w* se|chci|chtěla? bych|potřebuj[ui]|nevím|netuším|nic mě|nenapadá|napadá|nemám|došl[ya] mi|další|ještě|nějak\w+|je to|to je|tohle|mluvím|píšu si|nebaví|nudím), prosím$,
    ^(změň\w*|přejmenuj\w*|napověz\w*|kdy (to|bude|už)|kde (je|jsou|se)|to bylo|umírám (tu )?nudou|nechápu|nerozumím|ztrácím se)
heard-topic-robot =
    chat ?gpt, gpt\d*, openai, claude, gemini, jazykov\w+ model\w*, uměl\w+ inteligenc\w+, (j?si|j?seš|j?ste|ty|to|tohle|s)( \w+)?( \w+)? (ai|bot|botem|robot|robotem|chatbot|stroj|strojem|počítač|počítačem|program|člověk|člověkem|živ(ý|ej)|skutečn(ý|ej)|opravdov(ý|ej))$, (člověk|robot|bot) nebo, ^(ai|bot|robot)$
heard-topic-stuck =
    (co|o čem|nic|něco)( \w+)?( \w+)?( \w+)? (na)?psa(t|la?)$, (co|o čem)( \w+)?( \w+)? (vyprávět|vymyslet), nenapad\w+, (žádn\w+|nemám|došl\w+ mi|nějak\w+|dej\w* mi|potřebuj[ui]) (\w+ )?(nápad\w*|inspirac\w+|fantazi\w*|téma|námět|příklad), (nemám|nevím) (žádný |jaký )?příběh, neumím (\w+ )?(vymyslet|vymýšlet), ^(poraď|poraďte)( mi)?$, mám (v hlavě )?(prázdno|okno|vymeteno),
    ^(poraď|poraďte|napověz|napovězte)( mi)?( něco| trochu| prosím)?$, nápověd[uy], nějak\w+ (tip|rad[ua]), (jak|kde|čím) (mám )?začít
heard-topic-points =
    (čemu|na co|nač|proč|jak|kolik|co)( \w+)* (body|bodů|bodech|bodování|boduje|skóre|hodnost\w*|odznak\w*), ^(body|skóre)$, (něco|co) (\w+ )?(vyhraju|vyhraji|vyhrát|dostanu),
    co (\w+ )?(za to|z toho) (\w+ )?(dostanu|mám|budu mít|kouká), odměn[au]
heard-topic-alias = (změn\w+|změň\w*|jin\w+|nov\w+|vybrat|nastavit|nelíbí) (\w+ )?(\w+ )?(\w+ )?(jméno|přezdívk\w+|nick), přejmen\w+, proč se jmenuj[ui]
heard-topic-length = jak dlouho (\w+ )?(\w+ )?(\w+ )?(trvá|potrvá|trvat|hraje|ještě), kolik (\w+ )?(\w+ )?(otázek|případů|zbývá), kdy (\w+ )?(\w+ )?(s?končí|konec), má to (\w+ )?konec
heard-topic-joke = (?<!dobrý )(?<!dobrej )vtip(y|ek|u|ů)?, fór(ek|y)?, anekdot\w+, něco (vtipn|vesel|legračn|k smíchu)\w*, rozesměj\w*, rozesmát, rozvesel\w*
heard-topic-mystery = záhad\w+, hádank\w+, hlavolam\w*, detektivk\w+, rébus\w*, něco (k )?(vy)?(řešení|řešit|luštit|luštění), (nějak\w+) (zločin|vraždu)
heard-topic-fool = (tě|vás) (\w+ )?(napálit|nachytat|oblafnout|přechytračit), (napálit|nachytat) (tě|vás|watsonsona)
heard-topic-who =
    kdo(pak)? (\w+ )?(\w+ )?(j?si|j?seš|j?ste), co (\w+ )?(j?si|j?seš|j?ste) (\w+ )?zač, kdo (to )?je (\w+ )?(watsonson|holmer|tam), jak se (\w+ )?jmenuje(š|te), (představ\w*) se, něco o sobě, s kým (to )?(mluvím|si píšu), kdo (tě|vás) (\w+)il, kolik (ti|vám) je, kdo j?sem,
    ^a (vy|ty)( j?ste| j?si)?( kdo)?$, jak (vám|ti) mám říkat, známe se
heard-topic-purpose = (k čemu|na co|nač) (\w+ )?(\w+ )?(to|tohle|ta hra|tahle hra)( \w+)?( \w+)?$, o co (tu|tady|v tom) jde, (jaký|má) (\w+ )?(\w+ )?smysl$, proč (\w+ )?(to|tohle) (\w+ )?(dělám|dělat|hrát|hraju), co (to|tohle) je( za \w+)?$, co (všechno )?umí(š|te), s (mými|mejma|těmi) (odpověď|příběh)\w*
heard-topic-bored =
    nud(a|u|ím|í|íš|íte|n\w+), nebav\w+, přestává bavit, otrava, otravn\w+, opruz, zív\w*, usínám, (pořád|furt) (to samé|to samý|dokola|stejn\w+), (dost|plné zuby|plný zuby|po krk)$, moc (lehk|snadn|jednoduch)\w+, pobav\w* mě, zabav\w* mě, žádná (zábava|sranda),
    v?otrav(a|n\w+), vopruz, nudou, ubíjí, zabíjí, nezáživn\w+, táhne se, o ničem$, uspává
heard-topic-insult =
    blb(ec|če|ej|ý|á|če|oun\w*), debil\w*, idiot\w*, kretén\w*, pitom\w+, hlup\w+, hloup(ý|ej|á), tup(ý|ej|ec|če), troub[ao], trotl\w*, osel, osle, vůl, dement\w*, magor\w*, (k ničemu|na nic|nanic|na hovno|na prd|k hovnu), neschopn\w+, (drž|zavři) (hubu|klapačku|zobák), sklapni, mlč,
    (jdi|běž|táhni|di)\w* (do|někam|k), trhni si, polib mi, naser si, vyliž si, nesnáším (tě|vás), nenávidím (tě|vás), (štveš|sereš) mě, mě (štveš|sereš), úplně mimo, kokot\w*, hajzl\w*, trapn\w+, trapák\w*, odpad
heard-topic-wrong = špatně, nedává (\w+ )?smysl, neplyne, nesedí, nesouhlasím, (pleteš|pletete|mýlíš|mýlíte), (nemáš|nemáte) pravdu, není fér, nefér, blbost\w*, nesmysly, chyb[au], česky, (kecáš|kecáte|plácáš|plácáte)
heard-topic-praise =
    (mám (tě|vás) ráda?), miluj[ui] (tě|vás), (j?si|j?seš|j?ste)( \w+)? (super|skvěl\w+|dobr\w+|chytr\w+|vtipn\w+|nejlepší|boží|zlat\w+|roztomil\w+|borec|frajer), to se (ti|vám) povedlo, (baví mě to|to mě baví|líbí se mi to|to se mi líbí), (to je|je to) (super|zábava|sranda|dobr\w+),
    (to|tohle) (bylo|je) (\w+ )?(dobr\w+|super|vtipn\w+|hezk\w+|pěkn\w+|skvěl\w+|fajn), ^dobr(ý|ej|é)( vtip)?$, pobavil\w*
heard-topic-again = (ještě|další) (jeden|jednu|jednou|něco)( prosím)?$, ^(další|ještě|znovu|přidej|přidejte)( prosím)?$, (máš|máte|znáš|znáte) (ještě )?(nějaký )?další$
heard-topic-another = (další|jin\w+|nov\w+|nějak\w+|star\w+) (případ|příběh|spis)( prosím)?$, ^(další|dál|ještě|znovu)( prosím)?$, (chci|pojďme|jdeme) (si )?hrát$, něco jin\w+
heard-topic-help = (nechápu|nerozumím|nepobírám)( to| tomu| pravidla| pravidlům)?$, (to|tomu) (\w+ )?(nechápu|nerozumím), ztrácím se, pravidla, návod, jak (se )?(to|tohle) (\w+ )?(hraje|funguje), co (\w+ )?mám (\w+ )?dělat
