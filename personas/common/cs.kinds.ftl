### What all the other kinds of case share. Model-written.

invite-special = Vezmeme další případ?
closed-special =
    .a = Spis je uzavřen. Děkuji!
    .b = Hotovo, a jsem zase o něco moudřejší.
    .c = Dobrá práce. Tohle jsem si zapsal.
kind-locked = 🔒 Tyhle případy se vám otevřou s hodností { $rank } (ještě { points }).
why-no-steps = Tady už není co vysvětlovat. Svůj postup ukazuji jen u závěrů, které jsem vyvodil z příběhu.
kind-unlocked = 🔓 Máte přístup k novému druhu případů: { $kind } (/{ $command })
kind-off = To je v této hře vypnuté.
no-stories = Tahle hra vlastní příběhy nepřijímá. Použijte prosím tlačítka.
