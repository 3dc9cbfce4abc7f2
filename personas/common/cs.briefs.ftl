### Briefs: summing up, rewording and rating. Model-written.

command-briefs = Shrnout dlouhý text, nebo posoudit cizí shrnutí
button-briefs = 📜 Shrnutí
intro-briefs = Z dlouhých textů děláme shrnutí o jedné větě.
help-briefs =
    Práce má tři kroky a každý dělá někdo jiný:
    ✍️ první shrne text jednou větou,
    🔁 druhý ji řekne jinak, aniž text vidí,
    ⚖️ tři další posoudí, jestli věta pořád sedí.
    Vaše věty uvidí ostatní a stanou se součástí korpusu.
none-briefs = Teď pro vás žádné shrnutí nemám. Další kroky jsou na ostatních hráčích, zkuste to prosím později.

briefs-summary-ask = ✍️ O co tu jde? Napište to jednou větou, vlastními slovy.
briefs-paraphrase-lead = Někdo shrnul delší text touto větou:
briefs-paraphrase-ask = 🔁 Napište totéž jinými slovy. Nic nepřidávejte ani neubírejte.
briefs-rating-ask = ⚖️ Jak tahle věta text vystihuje?
briefs-rating-key =
    🎯 platí a říká to hlavní
    🧩 platí, ale něco podstatného chybí
    👎 neplatí, nebo nedává smysl
briefs-foreign = Jazyk textu: { $language }. Pracujte v něm, a pokud mu nerozumíte, otázku přeskočte.
briefs-foreign-unknown = Text je v cizím jazyce. Pracujte v něm, a pokud mu nerozumíte, otázku přeskočte.
briefs-after-summary = Shrnutí je zapsáno.
briefs-after-paraphrase = Věta je zapsána.

button-briefs-perfect = 🎯 Přesně
button-briefs-incomplete = 🧩 Zčásti
button-briefs-no-good = 👎 Špatně

briefs-back-short = To je moc krátké. Napište prosím celou větu.
briefs-back-long = To je moc dlouhé. Stačí jedna věta, nejvýš { $limit } znaků.
briefs-back-unrelated = Nic z textu v tom nenacházím. Napište prosím, o čem tenhle text je. Pokud to věta říká, pošlete ji znovu.
briefs-back-copy = To je skoro doslova opsané. Zkuste to vlastními slovy.
briefs-back-known = Přesně tuhle větu už máme. Zkuste ji říct trochu jinak.
briefs-back-held = Kontakty, odkazy a některá slova ve větě být nesmějí. Napište ji prosím bez nich.
briefs-back-gibberish = Té větě nerozumím. Napište ji prosím běžnými slovy.
