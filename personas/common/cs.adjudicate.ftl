### An expert decides disputed pairs. Model-written.

command-adjudicate = Rozhodnout sporné dvojice
button-adjudicate = ⚖️ Spory
intro-adjudicate = Na těchto větách se detektivové neshodli.
help-adjudicate = Vaše rozhodnutí se uloží vedle hlasů a v korpusu má přednost. Pravda znamená, že běžný čtenář příběhu by větu nejspíš měl za pravdivou. Přeskočená dvojice se vrátí jako poslední.
none-adjudicate = V tomto jazyce žádný spor na rozhodnutí nečeká.
ruling-ask = Jak rozhodnete?
button-ruling-entailment = { button-true }
button-ruling-contradiction = { button-impossible }
button-ruling-neutral = { button-unknown }
button-ruling-true = { button-true }
button-ruling-false = { button-false }
button-ruling-nonsense = { button-nonsense }
not-true = ❌ nebo 🤷
