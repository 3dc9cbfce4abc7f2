### What every persona says alike in Czech: buttons, small print and the player's rights. Model-written.
### A persona may replace any of these. No line shows the player's gender.

language-name = Čeština
choose-language = Jakým jazykem budeme mluvit?

points =
    { $points ->
        [one] { $points } bod
        [few] { $points } body
       *[other] { $points } bodů
    }
days =
    { $days ->
        [one] { $days } den
        [few] { $days } dny
       *[other] { $days } dní
    }

## Consent and rights

consent = Vaše příběhy uvidí další hráči. Spolu s odpověďmi vyjdou v jazykovém korpusu pod licencí { $licence }, bez jmen. Svá data kdykoli zobrazíte příkazem /mydata a smažete příkazem /forget.
consent-first = Než začneme, potřebuji váš souhlas. Odpovězte prosím tlačítkem.
code-needed = Tahle hra je jen pro zvané. Pošlete mi prosím svůj kód.
invent-people = Postavy si prosím vymýšlejte: na zkoušku o nich budu tvrdit i věci, které nejsou pravda.
story-public = Příběh uvidí i ostatní hráči.
story-private = 🔒 Příběh je soukromý: ostatní hráči ho neuvidí a do korpusu nepůjde.
story-told-too = Stejný příběh zveřejnil i někdo jiný, a tak zůstává veřejný jako jeho.
edit-withdrawn = Zprávu jste upravili, a tak její původní znění už ostatní hráči neuvidí.
edit-unfollowed = Úpravou se mění jen příběh, a tak tohle mám dál v původním znění. Vše, co o vás mám, ukáže /mydata a smaže /forget.
story-held = ⏸ V příběhu je kontakt, odkaz nebo nevhodné slovo. Ostatní ho uvidí, až ho schválí správce.
story-awaits-approval = ⏸ Ostatní tento příběh uvidí, až ho schválí správce.
story-removed = Tenhle příběh správce ze hry vyřadil.
no-story = K tomu potřebuji váš vlastní příběh. Nejdřív mi nějaký napište.
invitation-hidden = Tenhle příběh je teď před ostatními skrytý, takže k němu nikoho pozvat nejde.
report-ask = Nahlásit tenhle spis? Pokud uráží nebo prozrazuje něčí soukromí, skryji ho, dokud nerozhodne správce.
reported = Děkuji. Správce se na to podívá.
report-too-many = Několik vašich hlášení ještě čeká na správce, další teď přijmout nemohu. Otázku vynecháme.
mydata = Tady je všechno, co o vás máme zapsáno.
forget-ask = Opravdu smazat všechno? Zmizí vaše příběhy, odpovědi, body i odznaky a nepůjde to vrátit. Na zálohy a už vydané korpusy smazání nedosáhne.
forget-not-done = Nic jsem nesmazal. Chcete-li to, pošlete znovu /forget a potvrďte tlačítkem.
banned = Správce vás ze hry vyřadil. Svá data si stále můžete zobrazit (/mydata) nebo smazat (/forget).
sentence-refused = Větu s kontaktem, odkazem nebo nevhodným slovem ostatním předložit nemohu.
file-failed = Soubor se nepodařilo připravit, nebo je na odeslání příliš velký.
file-saved = Uloženo do souboru

## Points

story-points =
    { $clauses ->
        [one] { $clauses } věta
        [few] { $clauses } věty
       *[other] { $clauses } vět
    }{ $phrases ->
        [0] {""}
        [one] , { $phrases } stopa
        [few] , { $phrases } stopy
       *[other] , { $phrases } stop
    }: +{ points }
unpaid-copy = Skoro stejný příběh už jsme měli, takže tenhle je bez bodů.
unpaid-today = Body za příběhy jsou pro dnešek vyčerpané. Odpovědi se počítají dál.
unpaid-unjudged = Další příběhy budou za body, až pečlivě posoudíte pár závěrů.
summary-asides = Z jiných spisů:
summary-points = Celkem za případ: +{ points }
summary-points-mixed = Celkem za případ: +{ points }, z toho { $answers } za odpovědi
shaky = Hodně vašich odpovědí se liší od ověřených nebo od odpovědí ostatních, a tak je za každou jen { points }, dokud se to nezlepší.
summary-agreement =
    🤝 Shoda s ostatními detektivy: { $agreed }/{ $compared }{ $points ->
        [0] { "" }
       *[other] , +{ points }
    }
news-confirmed = 🤝 Ostatní mezitím potvrdili vaše dřívější odpovědi ({ $count }×): +{ points }.
news-sentence = ✏️ Ostatní uznali vaše vlastní závěry ({ $count }×): +{ points }.
streak =
    { $days ->
        [one] 🔥 První den série
       *[other] 🔥 { days } v řadě
    }: +{ points }
new-badge = Nový odznak: { $badge }

rank-0 = Nováček
rank-1 = Strážník
rank-2 = Seržant
rank-3 = Inspektor
rank-4 = Vrchní inspektor
rank-5 = Mistr dedukce

badge-apprentice = 🎓 Zácvik (cvičné otázky)
badge-first-case = 🔍 První případ
badge-storyteller = 🖋 Pero (pět příběhů)
badge-hundred = 💯 Stovka (sto odpovědí)
badge-thousand = 🏛 Archiv v malíčku (tisíc odpovědí)
badge-consultant = 🎩 Konzultace (50 odpovědí k cizím spisům)
badge-like-minded = 🤝 Stejná stopa (25 shod)
badge-pioneer = 🧭 O krok napřed (25 odpovědí potvrzených později)
badge-editor = ✏️ Vlastní dedukce (závěr uznaný ostatními)
badge-newspaper = 🗞 Ranní noviny (tři denní záhady)
badge-three-days = 🔥 Tři dny v řadě
badge-week = 📅 Týden v řadě
badge-month = 🌕 Měsíc v řadě

anonymous = Inkognito
me-rank = { $name }, hodnost: { $rank }
me-score =
    { points }, { $votes ->
        [one] { $votes } odpověď
        [few] { $votes } odpovědi
       *[other] { $votes } odpovědí
    }
me-streak = Série: { days }
me-next = Další hodnost: { $rank } (ještě { points })
me-badges = Odznaky: { $held }/{ $total }
top-week = Tento týden
top-ever = Celkově
top-empty = Zatím nikdo.
top-you = ← vy
alias-hint = Své jméno v žebříčku změníte příkazem /alias. Svou složku najdete pod /me.
alias-ask = Pod jakou přezdívkou vás mám vést v žebříčku?
alias-bad = Přezdívka může mít 2 až 24 znaků: písmena, číslice, mezery a pomlčky. Žádné kontakty ani nevhodná slova.
alias-taken = Tuhle přezdívku už někdo má.
alias-set = Zapsáno: { $name }.

## Why? A line for each kind of step

step-clause = Vycházím z této části příběhu
step-unasserted = Beru jako hotovou věc něco, co příběh netvrdí
step-anaphora = Doplňuji, o kom nebo o čem je řeč
step-trim = Vynechávám podrobnosti
step-split = Z výčtu beru jen jednu část
step-order = Měním slovosled
step-voice = Dívám se na děj z druhé strany
step-synonym = Říkám totéž jiným slovem
step-hypernym = Říkám to obecněji
step-antonym = Popírám opak
step-equality = Beru sloveso stejného významu
step-near-equality = Beru sloveso blízkého významu
step-converse = Popisuji totéž z pohledu toho druhého
step-nominal = Měním sloveso na podstatné jméno, nebo naopak
step-precondition = Usuzuji, co muselo platit předtím
step-effect = Usuzuji, co platí potom
step-plausible = Odhaduji, co k tomu obvykle patří
step-possessive = Říkám jinak, čí co je
step-attribute = Z přívlastku dělám větu
step-origin = Říkám jinak, odkud co pochází
step-bridge = Spojuji dvě stopy z příběhu
step-place = Usuzuji z místa děje
step-time = Usuzuji z času nebo pořadí událostí
step-number = Uvádím počet méně přesně
step-negation = Obracím tvrzení v jeho zápor
step-opposite-word = Dosazuji slovo opačného významu
step-opposite-verb = Dosazuji opačný děj
step-swapped-roles = Prohazuji, kdo co udělal komu
step-sister-term = Dosazuji něco podobného, ale jiného
step-narrower-term = Jsem přesnější než příběh
step-untold-act = Přidávám něco, o čem příběh mlčí
step-other-number = Měním počet
step-other-place = Měním místo
step-other-time = Měním čas nebo pořadí událostí
step-set-phrase = Říkám prostě, co ten obrat znamená
step-circumstance = Usuzuji, co při tom muselo platit
step-lasting-fact = Usuzuji, co platí trvale
step-cause = Říkám, co k čemu vedlo
step-repetition = Usuzuji, jestli se to stalo už dřív
step-swapped-cause = Prohazuji příčinu a následek
step-contrast = Říkám, čemu navzdory se to stalo
step-refutation = Popírám, co příběh vylučuje
step-untold-time = Přidávám čas, o kterém příběh mlčí
step-hard-negation = Zkouším u záporu užší nebo širší slovo
step-hard-every = Zkouším po slově „každý“ užší nebo širší slovo
step-hard-quantifier = Z toho, kolik jich to udělalo, usuzuji, kolik ne
step-hard-number = Kladu mez blízko čísla
step-hard-comparative = Porovnávám z druhé strany
step-hard-factive = Ptám se, jestli sloveso ručí za to, co po něm následuje
step-hard-report = Ptám se, kdo za tím tvrzením stojí
step-hard-implicative = Ptám se, jestli k tomu opravdu došlo
step-hard-presupposition = Ptám se, co příběh bere jako samozřejmé
step-hard-condition = Ptám se, co se tvrdí a co je jen podmínka
step-hard-modal = Usuzuji z toho, jak jistě to příběh tvrdí
step-hard-order = Ptám se, co bylo dřív
step-hard-cause = Ptám se, co je příčina a co následek
step-hard-roles = Ptám se, kdo to udělal komu
step-hard-reference = Ptám se, o kom z těch dvou je řeč
step-hard-aspect = Ptám se, jestli byl děj dokončen
step-hard-idiom = Ptám se, jestli je rčení míněno doslova
step-other = Větu upravuji

## What the buttons mean

practice-about = „{ $sentence }“ { $why }
practice-why-impossible = Odnesla si ho domů. Co příběh vylučuje, je ❌ nepravda.
practice-why-unknown = O dešti příběh nic neříká. Co nechává otevřené, není ❌ nepravda, ale 🤷 nevíme.
help-not-true =
    { $buttons ->
        [3] ❌ Nepravda: věta příběhu odporuje, nebo z něj neplyne.
       *[4]
            ❌ Nepravda: příběh to vylučuje.
            🤷 Nevíme: může to tak být i nebýt, příběh to neříká.
    }

## Groups

group-help = Ve skupině hrajeme kola: všichni posoudí stejný závěr a hlasy se ukážou najednou. Příkaz /round začne kolo se starým případem, a když za něj napíšete příběh, tak s ním. Žebříček ukáže /top. Všechno ostatní vyřídíme v soukromé zprávě.
group-how = Kolo se hraje ve skupině na Telegramu: přidejte mě do ní a napište tam /round.
group-consent = Poprvé? Tlačítkem 🙋 souhlasíte, že vaše odpovědi vyjdou bez jména v korpusu pod licencí { $licence }. Totéž platí pro příběhy, které mi povíte, a ty uvidí i další hráči.
group-joined = Jste ve hře. Můžete hlasovat.
group-join-first = Nejdřív prosím stiskněte 🙋.
group-closed = Tahle hra je jen pro zvané. Pošlete mi svůj kód v soukromé zprávě.
group-banned = Správce vás ze hry vyřadil.
group-voted = Zapsáno. Hlasů zatím: { $count }. Do odhalení můžete svůj změnit.
group-judged = K téhle větě už váš hlas mám, nebo ho přijmout nemohu.
group-wait = Počkejme ještě chvilku na ostatní.
group-revealed = Takhle to dopadlo:
group-no-votes = Nikdo nehlasoval.
group-status = otázka { $number }/{ $total }

## The operator

operator-stats =
    Hráči: { $players }
    Jejich příběhy: { $stories }
    Platné hlasy: { $votes }
    Dvojice s hlasem: { $judged }
    Z toho s druhým hlasem: { $seconded }
    Uzavřené: { $settled }
    Čeká na vás v /reports: { $waiting }
operator-target = Z cíle je hotovo: { $settled } z { $target } dvojic.
operator-forecast = Tempem posledního týdne potrvá zbytek { days }.
operator-disputed = Sporné, pro /adjudicate: { $count }.
operator-bloc = Tito hráči ({ $count }) drží spolu proti ostatním, a sami proto nic nerozhodnou: { $ids }
operator-export = Korpus ve formátu JSON Lines, co řádek, to dvojice. Je-li prázdný, žádný soubor nepřijde.
operator-no-reports = Žádný příběh na rozhodnutí nečeká.
operator-reports = Na rozhodnutí čeká: { $count }.
operator-author = Autor: { $id }
operator-reporters = Nahlásili: { $ids }
operator-filtered = Je zadržen kvůli kontaktním údajům nebo slovu ze seznamu.
operator-untrusted = Je zadržen, protože ho napsal nový účet z prohlížeče. Uvolní se sám, až jeho autor pečlivě posoudí pár případů.
operator-unapproved = Je zadržen, dokud ho neschválíte.
operator-flagged = Nahlásil ho nový účet z prohlížeče. Zůstává ve hře, dokud ho neodstraníte.
operator-release = Uvolněno.
operator-remove = Vyřazeno.
operator-whom = Za příkaz napište id nebo přezdívku právě jednoho hráče.
operator-player = { $id } · { $name } · hlasů: { $votes }
operator-accuracy = odhad správnosti { $right } %
operator-banned = Hráč { $id } je vyřazen a jeho hlasy ani příběhy se nepočítají. Zpět ho vezme /unban { $id }
operator-not-banned = Hráč { $id } nebyl vyřazen.
operator-unbanned = Hráč { $id } je zpět ve hře i se svými hlasy a příběhy.

## Buttons, commands and small print

button-true = ✅ Pravda
button-false = ❌ Nepravda
button-nonsense = 🤪 Nesmysl
button-impossible = { button-false }
button-unknown = 🤷 Nevíme
button-skip = Přeskočit
button-stop = Uzavřít případ
button-report = ⚑ Nahlásit
button-report-yes = Ano, nahlásit
button-undo = ↩️ Vzít zpět
button-why = 💡 Proč?
button-write = ✏️ Napsat lépe
button-correct = Opravit příběh
button-keep = Nechat, jak to je
button-hide = 🔒 Jen pro mě
button-share = 🔓 Ukázat ostatním
button-invite = 💌 Pozvat přítele
button-send-link = Poslat pozvánku
button-new = 📝 Nový příběh
button-old = 📂 Starý případ
button-top = 🏆 Žebříček
button-help = Jak se hraje
button-start = Začít
button-agree = Souhlasím
button-decline = Ne, děkuji
button-skip-practice = Přeskočit zácvik
button-cancel = Zrušit
button-switch = Přepnout do češtiny
button-stay = Je to česky
button-forget = Ano, smazat všechno
button-round = 🎲 Nové kolo
button-reveal = 👀 Odhalit
button-join = 🙋 Hraji taky
button-release = Vrátit do hry
button-remove = Vyřadit
agreed-mark = 🤝

command-start = Začít, nebo pokračovat
command-new = Vyprávět nový příběh
command-old = Otevřít starý případ
command-undo = Vzít zpět poslední odpověď
command-why = Jak vznikl poslední závěr
command-skip = Přeskočit otázku
command-stop = Uzavřít případ
command-me = Moje body, hodnost a odznaky
command-top = Žebříček
command-alias = Zvolit přezdívku
command-invite = Pozvat přítele k mému případu
command-private = Skrýt můj poslední příběh
command-report = Nahlásit příběh
command-round = Zahrát kolo ve skupině
command-language = Změnit jazyk
command-help = Jak se hraje
command-mydata = Poslat všechna moje data
command-forget = Smazat všechna moje data
commands = Příkazy: { $commands }

use-buttons = Na mou otázku odpovíte tlačítkem.
status = { points }
status-in-case = otázka { $number }/{ $total }
toast-points = +{ points }
question-gone = Tu otázku mezitím někdo stáhl, takže jsem vaši zprávu nepoužil.
toast-stale = Tohle už máme za sebou, takže stisk nic nezměnil.
terminal-keys = stačí klávesa · Ctrl-D konec
terminal-line = text či číslo a Enter · Ctrl-D konec
button-more = ⋯ Více
button-back = ◀️ Zpět
button-me = 🗂 Moje složka
button-consult = 🎩 Druhý názor
command-next = Další případ
command-more = Další možnosti
button-next = ▶️ Dál: { $case }
terminal-more = … dál libovolnou klávesou
