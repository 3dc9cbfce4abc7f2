### The daily mystery, and mysteries at any time. Model-written.

command-daily = Dnešní záhada
command-mystery = Další záhada
button-daily = 🗞 Dnešní záhada
button-mystery = 🕵️ Záhada
intro-daily = Dnešní záhada.
intro-mystery = Záhada.
help-daily = { help-mystery }
help-mystery = Fakta jsou jistá. Vypovídají tři podezřelí a vy každou výpověď porovnáte s fakty. Nakonec ukážete na toho, kdo tvrdil něco, co fakta vylučují. Může to být jeden, dva, nebo také nikdo.
none-daily = Dnešní záhadu už máte za sebou. Zítra bude nová.
none-mystery = Teď pro vás žádnou záhadu nemám.

mystery-suspects = Novinář, Holič, Domovnice, Taxikář, Pošťačka, Trafikant, Hospodská, Vrátný, Kadeřnice
mystery-title = „{ $title }“
rumour-title = Co se povídá po městě
rumour-frame = Po městě možná koluje fáma. Ve spisu stojí, co se opravdu stalo, a tři lidé to vyprávějí dál. Nepřekroutil to někdo z nich?
rumour-lie = { $name } šíří: „{ $sentence }“ Ostatní detektivové došli k tomu, že to spis vylučuje.
rumour-how = Recept z mého notesu: { $reasons }.
rumour-motive = Tak ta fáma vznikla.
rumour-none = Nikdo nic nepřekroutil. Co ve spisu není, může být drb, ale lež je jen to, co spis vylučuje.
mystery-states = { $name } uvádí do protokolu:
mystery-adds = { $name } dodává:
mystery-accuse = Kdo tvrdil něco, co fakta vylučují?
mystery-confirm = Vaše obvinění tedy zní: { $names }? Potvrdíte ho prvním tlačítkem.
mystery-point = Jmenujte jednoho podezřelého, dva, nebo nikoho, případně ukažte tlačítkem. Vlastní příběh začněte příkazem /new.
mystery-not-yet = Nejdřív je všechny vyslechneme, obvinění přijde nakonec. Vlastní příběh začněte příkazem /new.
mystery-nobody = Nikdo
why-concealed = Až po obvinění.

mystery-won = Správně.
mystery-won-nobody = Správně.
mystery-lost = Špatně: obvinění padlo na někoho, čí výpověď obstojí.
mystery-missed = Špatně: jedna lež vám unikla.
mystery-arguable = O výpovědi vašeho podezřelého se ještě vede spor, takže výhra je vaše.
mystery-open = O těchto výpovědích ostatní hráči ještě nerozhodli, takže se tu nevyhrává ani neprohrává. Vaše odpovědi to pomohou rozsoudit.
mystery-paused = Záhada je odložena a nic se neprozrazuje.
mystery-liars =
    { $count ->
        [0] Nelže nikdo.
        [1] Lže: { $names }
       *[other] Lžou: { $names }
    }
mystery-you = ← vy { $mark }
mystery-first = Tady zatím nikdo před vámi nikoho neobvinil.
mystery-crowd = Na koho ukázali detektivové ({ $count }): { $shares }
mystery-points = 🎯 Vyřešeno: +{ points }
mystery-unsolved = 💥 Nevyřešeno, jinak by bylo o { points } víc
mystery-unearned = 🎯 Vyřešeno, ale { points } za to je jen po pozorném posouzení aspoň tří výpovědí.
daily-solved = 🗞 Dnešní záhada: +{ points }
daily-grid =
    🕵️ Watsonson, záhada č. { $number }
    { $squares } 👉{ $outcome }

# Patterns for a typed accusation.
heard-title = pan, paní, slečna, z, s
heard-nobody = nikdo, nikoho, žádný, ani jeden, všichni (\w+ )?(pravdu|nevinní)
heard-accusing = lže, lžou, lhal\w*, lhář\w*, kecá, obviňuj\w+, pachatel\w*, ukazuj[ui] na, to udělal\w*
