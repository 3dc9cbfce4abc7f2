### Evidence: linking the words of a sentence to those of its story. Model-written.

command-evidence = Důkazy: která slova to prozradila
button-evidence = 🔎 Důkazy
intro-evidence = Spojte slova věty se slovy příběhu, která jim odpovídají.
help-evidence =
    Stejná slova už jsou spojená. U ostatních vyberte slovo příběhu, které jim odpovídá, ať věta platí, nebo ne.
    ✓ Jistě: jiný tvar, synonymum, širší či užší pojem, příbuzné slovo (smrt a zabít), část téhož jména či rčení.
    ≈ Možná: slovo k tomu jen volně patří, nebo ho žádá mluvnice.
    ∅ Nic: souvislost je vzdálená, nebo slovo mění smysl.
    Spojujte střídmě, pokud možno slovo se slovem a popořadě. Můžete i psát: rybu=kapra včera=0
none-evidence = Teď tu není žádná věta ke spojování. Přibývají z uzavřených případů.

button-evidence-nothing = ∅ Nic
button-evidence-maybe = ≈ Možná
button-evidence-sure = ✓ Jistě
button-evidence-several = ➕ Víc slov
button-evidence-next = ▶ Dál
button-evidence-keep = ▶ Nechat
button-evidence-back = ◀ Předchozí
button-evidence-overview = 📋 Přehled
button-evidence-done = ✔ Hotovo
button-evidence-earlier = « Strana { $page }/{ $pages }
button-evidence-later = » Strana { $page }/{ $pages }

evidence-ask = Které slovo příběhu odpovídá slovu „{ $word }“?
evidence-ask-maybe = Které slovo příběhu možná odpovídá slovu „{ $word }“?
evidence-ask-several = Označte všechna slova, která odpovídají slovu „{ $word }“, a pak stiskněte Dál.
evidence-ask-several-maybe = Označte slova, která možná odpovídají slovu „{ $word }“, a pak stiskněte Dál.
evidence-check = Sedí to? Pokud ne, vyberte slovo, jehož spojení chcete změnit.
evidence-same = ✓ Stejná slova: { $words }
evidence-loose = ∅ Bez spojení: { $words }
evidence-hinted = Některá spojení navrhl program a mohou být chybná.
evidence-found = Poznamenáno.
evidence-recap = 🔎 { $sentence } ({ $count } spojení)

evidence-shorthand = Pište slovo věty, rovnítko a slova příběhu nebo jejich čísla: rybu=kapra dal=4,5? včera=0. Otazník znamená možná a nula nic.
evidence-no-word =
    { $side ->
        [claim] Takové slovo ve větě není.
       *[story] Takové slovo v příběhu není.
    } Nic se nezměnilo.
evidence-no-number =
    { $side ->
        [claim] Slova věty
       *[story] Slova příběhu
    } mají čísla od 1 do { $last }. Nic se nezměnilo.
evidence-which = To slovo je tam víckrát. Použijte tlačítko, nebo jedno z čísel { $numbers }.
evidence-too-many = Jedno slovo může mít nejvýš { $most } spojení.
