### The lesson, and teaching the generator. Model-written.

command-lesson = Lekce: vysvětlit, kde se pletu
button-lesson = 🎓 Lekce
intro-lesson = V několika dvojicích jsem se spletl. Hledáme pravidlo, které to napraví.
help-lesson = Vyberte stopu, popište pravidlo vlastními slovy, nebo sestavte vzorec. Pak s ním půjdu ke zkoušce. Čím víc mých chyb tam napraví, tím víc bodů dostanete.
none-lesson = Teď nemám žádnou chybu, kterou bych vám ještě neukázal. Nové úsudky mě naučíte příkazem /teach.
lesson-next = Tady je další chyba.

lesson-mistake = Odpověděl jsem { $mine }, ale správně je { $right }.
lesson-told = Příběh: { $words }
lesson-claimed = Domněnka: { $words }
lesson-role-subjects = kdo?
lesson-role-verbs = děj?
lesson-role-objects = co?
lesson-role-circumstances = okolnosti?
lesson-only-told = Jen v příběhu: { $words }
lesson-only-claimed = Jen v domněnce: { $words }
lesson-link-synonyms = Synonyma: { $told } = { $claimed }
lesson-link-wider = Obecnější slovo: { $told } → { $claimed }
lesson-link-narrower = Konkrétnější slovo: { $told } → { $claimed }
lesson-link-opposites = Opaky: { $told } × { $claimed }
lesson-link-sisters = Podobné, ale jiné: { $told } / { $claimed }
lesson-refine = Tady už jsem naučené pravidlo použil, a nestačilo. Potřebuje výjimku, nebo doplnit:
lesson-ask = Podle čeho se to pozná?

clue-dropped = Vypadlo „{ $word }“
clue-added = Přibylo „{ $word }“
clue-shared = V obou je „{ $word }“
clue-added-negations = Přibyl zápor
clue-dropped-negations = Vypadl zápor
clue-added-names = Přibylo jméno
clue-added-numbers = Přibylo číslo
clue-added-verbs = Přibylo sloveso
clue-added-nouns = Přibylo podstatné jméno
clue-nothing-new = Nepřibylo nic nového
clue-roles-swapped = Role jsou prohozené
clue-synonyms = Je tu synonymum
clue-wider = Je tu obecnější slovo
clue-narrower = Je tu konkrétnější slovo
clue-opposites = Je tu opak
clue-sisters = Je tu podobné, ale jiné slovo

button-lesson-build = 🧩 Sestavit vzorec
button-lesson-formula = ƒ Jako vzorec
button-lesson-notebook = 📒 Zápisník
button-lesson-back = ◀️ Zpátky
button-lesson-exam = 🎓 Ke zkoušce
button-lesson-yes = ✅ Pravda
button-lesson-no = ❌ Nepravda
button-lesson-contradiction = 🚫 Vyloučeno
button-lesson-neutral = 🤷 Nevíme
button-lesson-added = Co přibylo
button-lesson-dropped = Co vypadlo
button-lesson-shared = Co je společné
button-lesson-count = Počet slov
button-lesson-negated = Zápor
button-lesson-more = Víc než
button-lesson-equal = Právě
button-lesson-fewer = Míň než
button-lesson-other-side = Druhá strana
button-lesson-is = Zápor tam je
button-lesson-is-not = Zápor tam není
button-lesson-done = ✔️ Hotovo
button-lesson-and = A zároveň…
button-lesson-or = Anebo…

lesson-build-function = Na co se mám dívat?
lesson-build-side = Kde?
lesson-build-class = O která slova jde?
lesson-build-truth = Má tam zápor být?
lesson-build-comparison = Kolik jich má být?
lesson-build-number = S čím to mám porovnat?
lesson-build-joint = Je to všechno?
lesson-ask-label = Když tohle nastane, jak mám odpovědět?
lesson-ask-label-words = Tohle sám spočítat neumím, ale předám to správci, ať z toho udělá vzorec. K jaké odpovědi to vede?

lesson-fault-empty = Tady žádné pravidlo nevidím.
lesson-fault-too-long = Pravidlo smí mít nejvýš 300 znaků.
lesson-fault-too-deep = Tolik závorek v sobě nezvládnu: nejvýš pět úrovní.
lesson-fault-too-many-terms = V jednom pravidle zvládnu nejvýš šest podmínek.
lesson-fault-unknown-word = Slovo „{ $word }“ ve vzorci neznám.
lesson-fault-unexpected = „{ $word }“ na tohle místo vzorce nepatří.
lesson-fault-unfinished = Vzorec není dopsaný.
lesson-fault-open-quote = Chybí zavírací uvozovky.
lesson-fault-not-one-word = V uvozovkách smí být jen jedno slovo.
lesson-fault-constant = Tohle vyjde u každé dvojice stejně, takže to nic nerozliší.
lesson-suggestion = Možná tam patří: { $word }
lesson-needs-quotes = Slovo z věty patří ve vzorci do uvozovek: { $word }
lesson-examples = Například: přidáno(jména) > 0 · vynecháno(„prý“) · společná(synonyma) > 1. Nebo pravidlo popište celou větou.
lesson-held = Pravidlo s kontaktem, odkazem nebo nevhodným slovem si zapsat nemohu.

lesson-tried = Zkusil jsem to nanečisto na { $pairs } dvojicích: pravidlo se uplatnilo { $fired }× a z toho { $held }× platilo.
lesson-silent = Zkusil jsem to nanečisto na { $pairs } dvojicích a pravidlo se neuplatnilo ani jednou.
lesson-not-here = Zrovna na tuhle dvojici se ale nevztahuje.
lesson-duplicate = Stejné dvojice už rozlišuje pravidlo, které znám.
lesson-ask-exam = Půjdeme ke zkoušce? Tam na nás čekají nové dvojice. Dnes zbývá pokusů: { $left }.
lesson-no-exams = Dnešní zkoušky jsou vyčerpané. Cvičit můžeme dál a ke zkoušce půjdeme zítra.
lesson-accepted = Pravidlo obstálo. Napravené chyby: { $mended }, nové: { $broken }.
lesson-righted = Tady jsem říkal { $was }. S novým pravidlem říkám { $now }.
lesson-points = 🎓 Za pravidlo: +{ points }
lesson-verdict-duplicate = Tohle pravidlo už znám.
lesson-verdict-retired = Takové pravidlo už jsem měl a správce ho vyřadil.
lesson-verdict-rare = Pravidlo se uplatní tak zřídka, že ho zatím nejde ověřit. Zkuste obecnější, nebo se k němu vraťte, až přibudou případy.
lesson-verdict-constant = Pravidlo se uplatní skoro všude, takže nic nerozliší. Zkuste užší.
lesson-verdict-memorised = Část pravidla sedí jen na jediný příběh. To bych se učil nazpaměť.
lesson-verdict-backwards = U zkoušky neobstálo: kde se uplatní, není ta odpověď častější než jinde.
lesson-verdict-useless = U zkoušky jsem s ním nedopadl lépe než bez něj.
lesson-verdict-unproven = Trochu pomohlo, ale může to být náhoda. Vraťte se k němu, až přibudou případy.

lesson-words-kept = Zapsal jsem to pro správce. Pokud z toho vznikne pravidlo, které obstojí, body budou vaše.
lesson-words-known = Tohle už od vás zapsané mám.
lesson-words-too-many = Na správce už čeká pět vašich pravidel. Zkuste zatím stopu, nebo vzorec.

lesson-notebook = Naučená pravidla (celkem { $count }) a chyby, které s nimi pořád dělám:
lesson-notebook-empty = V zápisníku zatím žádné naučené pravidlo není. To vaše může být první.
lesson-record = Platí: { $held }/{ $fired } · zbývá chyb: { $errors }

## Teaching the generator

command-teach = Naučit nový úsudek
button-teach = 📚 Naučit úsudek
intro-teach = Naučte mě, co z čeho plyne.
help-teach = Z příkladu odvodím pravidlo a vyzkouším ho na ostatních hráčích. Když ho potvrdí, začnu ho používat a body půjdou vám.
none-teach = Teď se nic nového učit nemohu.
teach-ask = Napište třeba „Kdo kýchá, ten má rýmu“, nebo příběh s úsudkem: „Petr zalil květiny, takže měl konev“.
teach-ask-again = Zkusíte jiný příklad?
teach-induced = Pochopil jsem to takhle:
teach-confirm = Je to tak správně? Tyhle věty bych předložil ostatním hráčům.
teach-sent = Pravidlo je na zkoušce. Jak dopadlo, uvidíte pod /teach.
button-teach-send = 📨 Ano, vyzkoušet
button-teach-other = 🎲 Jiné věty
button-teach-back = ◀️ Zpátky

teach-already-known = Tohle už umím: { $detail }. Například:
teach-too-long = To je na jedno pravidlo moc dlouhé. Stačí dvě krátké věty.
teach-not-a-rule = Nevidím v tom dvě věty, z nichž jedna plyne z druhé. Zkuste „Kdo…, ten…“, nebo je spojte slovem „takže“.
teach-nothing-shared = Obě věty musí mluvit o stejné osobě nebo věci.
teach-says-the-same = Závěr jen opakuje, co už bylo řečeno.
teach-unknown-word = Slovo „{ $detail }“ neznám. Zkuste běžnější.
teach-inexpressible = Tohle jako pravidlo zapsat neumím. Nejlépe mi jdou prosté kladné věty: někdo něco dělá, a tak o něm něco platí.
teach-no-sentences = Rozumím: { $detail }. Jen k tomu neumím vymyslet dost nových vět na zkoušku.
teach-held = Pravidlo s kontaktem, odkazem nebo nevhodným slovem ostatním předložit nemohu.
teach-too-many = Rozumím: { $detail }. Jenže tři vaše pravidla z posledních dvou týdnů ještě potvrzená nejsou, a tak tohle musí počkat.
teach-taught-trial = Tohle pravidlo už je na zkoušce: { $detail }.
teach-taught-live = Tohle už mě někdo naučil a používám to: { $detail }.
teach-taught-rejected = Tohle už na zkoušce bylo a hráči to nepotvrdili: { $detail }.
teach-taught-suspended = Tohle pravidlo znám, ale je pozastavené: { $detail }.
teach-taught-retired = Tohle pravidlo správce vyřadil.

teach-yours = Vaše pravidla:
teach-standing-trial = ⏳ { $rule } (na zkoušce)
teach-standing-live = ✅ { $rule } (používám)
teach-standing-rejected = ❌ { $rule } (nepotvrzeno)
teach-standing-suspended = ⏸ { $rule } (pozastaveno)
teach-standing-retired = 🗄 { $rule } (vyřazeno)

step-taught = Používám pravidlo, které mě naučil někdo z hráčů
news-rule-live = 📚 Ostatní potvrdili úsudek, který mám od vás ({ $count }×), a už ho používám: +{ points }.
news-rule-used = 📚 Váš úsudek se osvědčil v cizím případu ({ $count }×): +{ points }.
news-formalised = 🎓 Z vašich slov vzniklo pravidlo a obstálo ({ $count }×): +{ points }.
