### Taking part in a study, in Czech. Model-written. No line shows the player's gender.

## The code

study-closed = Tahle studie je jen pro zvané. Pošlete mi prosím svůj osobní kód: dvanáct písmen.
code-wrong = Takový kód neznám, nebo už byl použit. Zkontrolujte ho prosím a pošlete znovu.
code-wait = Příliš mnoho chybných kódů. Zkuste to prosím za čtvrt hodiny.
code-late = Termín pro tenhle kód už uplynul.
code-second = V téhle studii už svůj kód máte a další nepotřebujete.
code-operator = Tuhle studii spravujete, takže kód nepotřebujete a nemáte ani kvótu. Chcete-li hrát jako účastník, pošlete kód.
code-made = Osobní kód pro skupinu { $cohort }, s kvótou { $quota }:
code-refused = Kód nevznikl. Název skupiny má nejvýš 40 písmen, číslic, mezer, teček a spojovníků a studie nesmí být po termínu.
study-contact = Dotazy ke studii: { $contact }
study-group = Tahle studie se hraje v soukromí. Napište mi prosím přímo a svůj kód si nechte pro sebe.

## Consent

age-ask = Nejdřív se zeptám: je vám alespoň { $age } let?
age-refused = Je mi líto, studie je jen pro lidi od { $age } let.
terms-first = Než začneme, přečtěte si prosím podmínky studie.
terms-again = Podmínky studie se změnily. Než budeme pokračovat, přečtěte si je prosím.
terms-version = Souhlas, verze { $version }. Svá data kdykoli zobrazíte příkazem /mydata a smažete příkazem /forget.
terms-retention = Váš účet a kód smažeme { days } po vašem termínu nebo po poslední odpovědi, podle toho, co nastane později. Odpovědi pak zůstanou bez nich.
declined-code-unused = Nic jsem si o vás nenechal a váš kód zůstává nepoužitý.
declined-earlier-kept = Další odpovědi už přijímat nebudu. Ty dřívější zůstávají: /mydata je zobrazí a /forget smaže. Podmínky znovu ukáže /start.
native-ask = Jaký je váš mateřský jazyk? Stiskněte tlačítko, nebo ho napište. Uvidí ho jen výzkumníci a odpovídat nemusíte.
native-bad = Napište prosím jen název jazyka, nebo stiskněte tlačítko.
forget-receipt = Kvůli odměně nebo zápočtu výzkumníkům zůstane váš kód s poznámkou o odstoupení, počet odpovědí ({ $votes }) a případný kód dokončení. Kód už nepůjde znovu použít a ani jeden vám pak nebudu moci ukázat.
forgotten-receipt = U vašeho kódu je poznámka o odstoupení. Kvůli odměně nebo zápočtu ho uveďte: { $code }

## Progress

status-quota = studie { $votes }/{ $quota }
study-greeting = Vítejte! Budu vám ukazovat krátké texty a vyvozovat z nich závěry. Vy rozhodnete, které z nich platí.
study-begins = Potřebný počet odpovědí: { $quota }. Cvičné, vrácené a opakovaně zbrklé odpovědi se nepočítají. Přestávku si můžete udělat kdykoli a /progress ukáže, kolik už máte.
progress = Vaše odpovědi ve studii: { $votes }/{ $quota }.
progress-deadline = Poslední den: { $day }, do půlnoci ({ $zone }).
study-no-work = Vaše kvóta ještě není splněná. Zkuste to prosím později, nebo se ozvěte: { $contact }
progress-none = Nemáte osobní kód, a tedy ani kvótu.
quota-met = Mám všechny vaše odpovědi ({ $quota }), takže se už na nic ptát nebudu. Děkuji!
quota-met-expert = Kvótu ({ $quota }) máte splněnou. V roli znalce můžete pokračovat.
deadline-passed = Váš termín uplynul, další odpovědi už přijmout nemohu. Konečný stav: { $votes }/{ $quota }. Děkuji!
completion-code = Tady je váš kód dokončení. Znovu ho ukáže /progress.

help-study =
    Ukážu vám krátký text a závěr, který z něj vyvozuji. Vy ho posoudíte:

    ✅ Pravda: kdo si text přečte, řekne si, že to tak nejspíš je.
    { help-not-true }
    🤪 Nesmysl: věta nedává smysl, nebo není správně česky.

    Další otázky přinese /old. U některých znám správnou odpověď předem, odpovídejte proto prosím pečlivě.
practice-over-no-stories = Zácvik máme za sebou. Otevřeme první případ z archivu?

## The researcher's own material

guidelines = Následují pokyny ke studii. Kdykoli je ukáže /help.
guidelines-changed = Pokyny se změnily. Než budeme pokračovat, přečtěte si je prosím.
practice-begins = Nejdřív zácvik (počet otázek: { $total }). Po každé odpovědi uvidíte tu správnou.
practice-answer = Správná odpověď: { $answer }
test-begins = Teď krátký test. K účasti potřebujete správně alespoň { $needed } z { $total }. Odpověď nejde vzít zpět.
test-passed = Test máte splněný. Můžeme se pustit do práce.
test-failed = Správně máte { $right } z { $total }. Je mi líto, pro tuhle studii to nestačí. Děkuji za váš čas.
status-practice = zácvik { $number }/{ $total }
status-test = test { $number }/{ $total }
button-guidelines = Pokyny

## In a study without points, these replace the lines of the same name. An empty one is left unsaid.

status-unscored = { "" }
toast-points-unscored = { "" }
summary-points-unscored = { "" }
summary-points-mixed-unscored = { "" }
shaky-unscored = { "" }
consulted-unscored = { "" }
reveal-first-unscored = 🧭 Věty, které před vámi nikdo neposuzoval: { $count }.
streak-unscored = { "" }
story-points-unscored = { "" }
unpaid-copy-unscored = { "" }
unpaid-today-unscored = { "" }
unpaid-unjudged-unscored = { "" }
mystery-points-unscored = { "" }
mystery-unearned-unscored = { "" }
mystery-unsolved-unscored = { "" }
daily-solved-unscored = { "" }
mashing-unscored = Takhle rychlé odpovědi se nepočítají. Každou větu si prosím přečtěte.
doubted-unscored = Vaše odpovědi se hodně liší od ověřených. Čtěte prosím pozorně.
sentence-taken-unscored = Uloženo. Posoudí to ostatní.
reply-points-unscored = V téhle studii se neboduje. Kolik už máte odpovědí, ukáže /progress.
forget-ask-unscored = Opravdu smazat všechno? Zmizí vaše příběhy i odpovědi a nepůjde to vrátit. Na zálohy a už vydané korpusy smazání nedosáhne.
fool-fooled-unscored = Neuhodl jsem. Když vám ostatní dají za pravdu, povím vám to.
fool-old-trick-unscored = Spletl jsem se, ale tenhle trik už od vás znám. Zkuste jiný.
fool-doubted-unscored = Spletl jsem se.
news-fooled-unscored = 🎭 U věty „{ $sentence }“ dali ostatní za pravdu vám, a ne mně.

## Reminders

reminders-on = Připomenu se po každém dni bez odpovědi. Vypnete to příkazem /remind.
reminders-off = Připomínky vám posílat nebudu.
reminders-not-here = Připomínky umím posílat jen na Telegramu.
reminder = Spisy na nás čekají. Vaše odpovědi zatím: { $votes }/{ $quota }.
reminder-last = Připomínám se naposledy. Připomínky znovu zapne /remind.

button-of-age = Ano
button-under-age = Ne
button-not-say = Nechci uvést
button-progress = 📊 Můj postup
button-go-on = Pokračovat
button-remind-on = 🔔 Připomínat denně
button-remind-off = 🔕 Už nepřipomínat
command-progress = Můj postup a kód dokončení
command-remind = Zapnout nebo vypnout připomínky
