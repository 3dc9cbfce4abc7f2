### The daily mystery, and mysteries at any time. Model-written.

command-daily = Today's mystery
command-mystery = Another mystery
button-daily = 🗞 Today's mystery
button-mystery = 🕵️ A mystery
intro-daily = Today's mystery.
intro-mystery = A mystery.
help-daily = { help-mystery }
help-mystery = The facts are certain. Three suspects make statements: judge each against the facts. Then accuse whoever said something that the facts rule out. That may be one of them, two, or nobody.
none-daily = Today's mystery is behind you. There will be a new one tomorrow.
none-mystery = There is no mystery for you just now.

mystery-suspects = The reporter, The barber, The landlady, The cabman, The postmistress, The newsboy, The barmaid, The porter, The milkman
mystery-title = “{ $title }”
rumour-title = The Talk of the Town
rumour-frame = A false rumour may be going round. The file has what really happened, and three people have been passing the story on. Has one of them twisted it?
rumour-lie = { $name } put it about: “{ $sentence }” Other detectives have found that the file rules this out.
rumour-how = The recipe, from my notebook: { $reasons }.
rumour-motive = That is how the rumour began.
rumour-none = Nobody twisted it. What the file does not say may be gossip, but only what it rules out is a lie.
mystery-states = { $name } states:
mystery-adds = { $name } adds:
mystery-accuse = Who said something that the facts rule out?
mystery-confirm = Your accusation, then: { $names }? The first button makes it.
mystery-point = Name one suspect, two or nobody, or point with a button. For a story of your own, begin with /new.
mystery-not-yet = Hear them all out first. The accusation comes last. For a story of your own, begin with /new.
mystery-nobody = Nobody
why-concealed = Not before the accusation.

mystery-won = Right.
mystery-won-nobody = Right.
mystery-lost = Wrong: you accused somebody whose statements stand.
mystery-missed = Wrong: you let a lie pass.
mystery-arguable = A statement of your suspect's is still in dispute, so the win is yours.
mystery-open = Other players have yet to settle these statements, so nobody wins or loses this one. Your answers will help to decide it.
mystery-paused = The mystery is put aside, and nothing is revealed.
mystery-liars =
    { $count ->
        [0] Nobody lied.
        [1] The liar: { $names }
       *[other] The liars: { $names }
    }
mystery-you = ← you said { $mark }
mystery-first = You are the first to make an accusation here.
mystery-crowd = Accusations by { $count } detectives: { $shares }
mystery-points = 🎯 Solved: +{ points }
mystery-unsolved = 💥 Not solved, which would have been { points }
mystery-unearned = 🎯 Solved, but the { points } for it need three statements judged with care.
daily-solved = 🗞 Today's mystery: +{ points }
daily-grid =
    🕵️ Watsonson, mystery no. { $number }
    { $squares } 👉{ $outcome }

# Patterns for a typed accusation.
heard-title = the, mr, mrs, miss, dr, young, old, of, uncle, aunt, cousin, lady
heard-nobody = nobody, no one, noone, none, neither, all (of them )?(are )?(innocent|honest), (all|everyone|everybody) (\w+ )?(\w+ )?the truth
heard-accusing = liars?, (is|are|was|were) lying, lied, lies, accuse, guilty, culprit, did it
