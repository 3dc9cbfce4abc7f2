### Word pairs. Model-written.

command-words = Hodnotit, jak spolu souvisejí slova
button-words = 🔗 Dvojice slov
intro-words = Ohodnoťte, jak spolu souvisejí dvojice slov.
none-words = Teď nemám žádnou dvojici slov k hodnocení.
help-words = 0 znamená, že slova nemají nic společného, 10 že souvisejí velmi těsně nebo znamenají totéž. Souvisejí i protiklady (den a noc) a věci, které patří k sobě (včela a med). Má-li slovo víc významů, berte ten nejbližší. Číslo můžete i napsat, třeba 7,5.

words-ask = Jak moc spolu tato slova souvisejí?
words-scale = 0 = vůbec · 10 = velmi těsně
words-out-of-range = Potřebuji jedno číslo od 0 do 10, třeba 7 nebo 7,5.
words-ask-unknown = Které slovo neznáte?
words-after-low = Poznamenáno.
words-after-middle = Poznamenáno.
words-after-high = Poznamenáno.
words-after-unknown = Nevadí.
words-decimal-mark = ,
button-words-unknown = 🤷 Slovo neznám
button-words-both = 🤷 Neznám ani jedno
button-words-known = Znám obě
