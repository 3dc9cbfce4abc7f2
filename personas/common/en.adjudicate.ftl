### An expert decides disputed pairs. Model-written.

command-adjudicate = Decide disputed pairs
button-adjudicate = ⚖️ Disputes
intro-adjudicate = The detectives could not agree on these.
help-adjudicate = Your decision is stored beside the votes, and becomes the pair's label in the corpus. True means that a typical reader of the story would take it as most likely true. A pair that you skip comes back last.
none-adjudicate = No dispute in this language is waiting for a decision.
ruling-ask = What is your decision?
button-ruling-entailment = { button-true }
button-ruling-contradiction = { button-impossible }
button-ruling-neutral = { button-unknown }
button-ruling-true = { button-true }
button-ruling-false = { button-false }
button-ruling-nonsense = { button-nonsense }
not-true = ❌ or 🤷
