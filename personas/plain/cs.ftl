### A plain, brief voice in Czech, with no character. Model-written.

greeting = Toto je hra Watsonson. Z krátkého příběhu vytvořím věty a vy posoudíte, zda z něj plynou.
welcome-back = Vítejte zpět.
resume = Pokračujeme.
invite = Napište příběh, nebo otevřete starý případ.
ask-story = Napište příběh o dvou až třech větách.
goodbye = Uloženo. Na shledanou.
help =
    Napište příběh, nebo otevřete starý případ, a posuďte každou větu.

    ✅ Pravda: čtenář příběhu by ji bral jako nejspíš pravdivou.
    { help-not-true }
    🤪 Nesmysl: nedává smysl, nebo není správně česky.

    Body jsou za příběhy, odpovědi a shodu s ostatními. Některé otázky jsou kontrolní.
story-thin = Příběh přijat. Delší by dal víc vět.
story-fair = Příběh přijat.
story-rich = Příběh přijat.
story-unresolved = Příběh přijat. Není jasné, k čemu se vztahuje „{ $word }“.
story-restored = Pravopis byl doplněn. Do první odpovědi ho můžete opravit.
story-known = Tento příběh už je v archivu.
story-exhausted = K tomuto příběhu už další otázky nejsou.
story-fruitless = Z příběhu nevznikla žádná věta. Zkuste jednodušší.
ask-correction = Pošlete celý příběh ve správném znění.
corrected = Opraveno.
old-case = Případ z archivu.
no-old-case = Další starý případ není.
problem-empty = Napište aspoň jednu větu.
problem-one-word = Napište celou větu.
problem-gibberish = Textu nerozumím. Pište česky.
problem-question = Napište oznamovací větu, ne otázku.
problem-no-verb = Chybí sloveso.
problem-too-long = Text je moc dlouhý: znaků je { $length }, limit je { $limit }.
problem-not-text = Pošlete text.
problem-command = Neznámý příkaz. Viz /help.
problem-again = Ani toto nelze použít.
problem-language = Tento jazyk není podporován a nic se neuložilo. Viz /language.
no-case = Není otevřen žádný případ.
reading-failed = Příběh se nepodařilo zpracovat. Zkuste to znovu.
fault = Nastala chyba a tah se neprovedl. Zkuste to znovu.
pair-ask = Plyne z příběhu tato věta?
after-skip-run = Přeskočeno.
closed-well = Případ uzavřen.
closed-badly = Případ uzavřen.
closed-early = Případ uzavřen.
closed-empty = Případ uzavřen.
thinking = Zpracovávám…
slow-down = Příliš mnoho zpráv. Vyřídím je postupně.
declined = Nic se neuložilo.
practice = Nejdřív pár cvičných otázek.
practice-before-pending = Nejdřív pár cvičných otázek, potom váš případ.
practice-right = Správně.
practice-wrong = Špatně.
practice-why-true = Kdo něco koupí, zaplatí za to. Co je nejspíš pravdivé, je ✅ pravda.
practice-why-false = O dešti příběh nic neříká. Co z něj neplyne, je ❌ nepravda.
practice-why-nonsense = Věta nebyla správně česky. Taková je 🤪 nesmysl.
practice-done = Zácvik je hotov. Napište příběh, nebo otevřete starý případ.
practice-skipped = Napište příběh, nebo otevřete starý případ.
other-language = Příběh je zřejmě v jiném jazyce. Přepnout?
mashing = Příliš rychlé odpovědi jsou bez bodů.
doubted = Vaše odpovědi se příliš liší od ověřených. Body jsou pozastaveny, než se to zlepší.
undone = Vzato zpět.
undo-nothing = Není co vzít zpět.
undo-too-late = Po odhalení už odpověď vzít zpět nelze.
why = Postup:
why-meant-entailment = Věta měla z příběhu plynout.
why-meant-contradiction = Věta měla příběhu odporovat.
why-meant-neutral = Věta neměla z příběhu plynout ani mu odporovat.
why-not-mine = K této větě není postup zaznamenán.
why-too-early = Postup se ukáže až po odpovědi.
sentence-ask = Opravte větu, nebo napište jinou, která z příběhu plyne.
sentence-known = Tato věta už tu je. Napište jinou.
sentence-taken = Uloženo. Uznají-li ji ostatní, dostanete { points }.
aside = Jiný příběh:
aside-over = Zpět k původnímu příběhu.
invitation = Pozvánka k vašemu případu:
invited = Případ z pozvánky.
invited-gone = Případ z pozvánky už není dostupný.
group-start = Nové kolo.
group-end = Konec kola. Pořadí ukáže /top.
me = Váš přehled:
top = Žebříček:
promoted = Nová hodnost: { $rank }.
forgotten = Všechna vaše data jsou smazána.
