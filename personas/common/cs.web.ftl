### The page in a browser. Model-written.

web-tagline = Detektivní hra o tom, co z příběhu vyplývá. Doktor Watsonson vyvozuje závěry a vy je posuzujete.
web-tagline-plain = Přečtěte si krátký příběh a posuďte, co z něj vyplývá.
web-story = Příběh
web-progress = Postup
web-your-story = Váš příběh
web-story-example = Komorník našel na zahradě klíč a dal ho kuchařce.
web-your-answer = Vaše odpověď
web-or-tell = Nebo vyprávějte svůj příběh
web-or-write = Nebo napište
web-write = Příběh nebo /příkaz
web-write-no-stories = Napište /příkaz
web-send = Odeslat
web-menu = Nabídka
web-keys = Odpovídat klávesami
web-download = Stáhnout moje data
web-share = Sdílet
web-copied = Zkopírováno
web-return = Zpět na Prolific
web-go-on = Pokračovat
web-back = Zpět do hry
web-moved-on = Stránka už nebyla aktuální, a tak váš text zatím neodešel.
web-offline = Hra je nedostupná. Váš tah odejde, jakmile to půjde.

## Other devices

web-other-device = Hrát na jiném zařízení
web-sign-out = Odhlásit se
web-link = Otevřete tento soukromý odkaz na druhém zařízení a hra tam bude pokračovat.
web-link-leaving = Chcete-li se vrátit, uložte si před odhlášením soukromý odkaz níže. Nic jiného už vaši hru neotevře.
web-link-note = Nikomu ho neukazujte: otevírá vaši hru i vaše data. Platí jednou a nahrazuje všechny dřívější.
web-share-link = Zkopírovat nebo poslat odkaz
web-follow = Tento soukromý odkaz přenese vaši hru do tohoto prohlížeče.
web-follow-occupied = V tomto prohlížeči už jedna hra je a přístup k ní se ztratí. Chcete-li si nechat i tu, vraťte se a uložte si nejdřív její soukromý odkaz.
web-entry = V tomto prohlížeči už jedna hra je. Mám odkaz otevřít v ní?
web-entry-anothers = V tomto prohlížeči je hra s jiným Prolific ID. Odměnu za vaše odpovědi by dostal někdo jiný.
web-not-me = To není moje hra: odhlásit se z ní

## New accounts

story-awaits-trust = ⏸ Ostatní tento příběh uvidí, až pečlivě posoudíte pár případů, nebo až ho schválí správce.
alias-awaits-trust = Nejdřív pečlivě posuďte pár případů. Pak vás mohu do žebříčku zapsat pod přezdívkou.
exam-awaits-trust = Nejdřív pečlivě posuďte několik případů. Pak půjdu s vaším pravidlem ke zkoušce.
report-ask-new = Nahlásit tento spis? Pokud je urážlivý nebo prozrazuje něčí soukromí, předám ho správci.

## Studies

prolific-elsewhere = Tuto studii už máte rozpracovanou v jiném prohlížeči. Pokračujte prosím tam: v jeho nabídce je i odkaz pro jiné zařízení. Pokud to nejde, požádejte výzkumníky o nový odkaz.
prolific-full = Je mi líto, ve studii už není volné místo. Vraťte ji prosím na Prolificu.
web-trial = Tady si studii vyzkoušíte očima účastníka, jen s kratší kvótou. Žádná vaše odpověď se neuchová.
web-trial-ribbon = Zkouška: odpovědi se neuchovají

## Refusals

web-forged = Ten formulář nepochází z vaší nynější hry, a tak jsem ho nepoužil.
web-missing = Na této adrese nic není. Zkontrolujte prosím odkaz.
web-link-used = Tento odkaz už byl použit, nebo ho nahradil novější. Další získáte v nabídce prohlížeče, ve kterém hru máte.
web-too-long = Ten text je příliš dlouhý.
web-no-ids = V odkazu chybí vaše Prolific ID. Otevřete prosím studii z její stránky na Prolificu.
web-too-fast = To bylo příliš mnoho najednou. Chvilku prosím počkejte.
web-unreadable = Tomu požadavku nerozumím.
web-fault = Na naší straně se něco pokazilo. O dřívější odpovědi nepřijdete. Zkuste to prosím za chvíli.
