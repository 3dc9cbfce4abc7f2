### How a story strikes him, and the reveal that ends its case. Model-written.
### The `heard-` lines are patterns, as in en.remarks.ftl.

musing-sad = A sad story.
musing-crime = Let us go on.
musing-mishap = Let us go on.
musing-glad = Let us go on.
musing-plain = Let us go on.
closed-sad = Case closed.
closed-sharp = Case closed.
closed-tricked = Case closed.
closed-differing = Case closed.
more = What else there is:
consult-offer = Another file is waiting for a second opinion. It pays { points } extra.
or-instead = Or, for a change: { $case }, /{ $command }
story-idea = You can also write a story of your own, in two sentences. It need not be true.
consult = A file that others have begun.
consulted = 🎩 Second opinion: +{ points }
reveal-trails = 🎣 False trails that you saw through: { $avoided }/{ $laid }
reveal-sound = 🔎 Sentences meant as true that you accepted: { $accepted }/{ $offered }
reveal-settled = ⚖️ On sentences that others have settled: { $right }/{ $settled }
reveal-first = 🧭 Sentences that you are the first to judge: { $count }. Each that others confirm brings { points } more.
reveal-others = ← others: { $mark }
reveal-meant = ← I meant { $mark }
reveal-disputed = 🔥 Most disputed: “{ $sentence }” { $split }
reveal-why = 💡 Why “{ $sentence }”? { $reasons }.

story-sad = Story accepted.
story-crime = Story accepted.
story-mishap = Story accepted.
story-glad = Story accepted.

heard-crime =
    stole\w*, steal\w*, thie(f|ves), burgl\w+, robb\w+, police\w*, arrest\w*, inspector, detective, butler, scream\w*, stranger, disappear\w*, vanish\w*, secret\w*, hid, hidden, lied, cheat\w*, suspicious, footprints, sneak\w*
heard-mishap =
    lost, broke\w*, forg[oe]t\w*, missed, dropped, spil(t|led), fell, knocked, burn(t|ed), stuck, accidentally, wrong, escaped, crashed, destroyed, flooded, overslept, failed, locked (myself |himself |herself )?out, late, cancelled, ruined, slipped
heard-glad =
    won, wins, wedding, married, engaged, birthday, party, present, gift, passed (the|my|his|her), promot\w+, adopted, born, celebrat\w+, holiday, vacation, happy, kissed, puppy, kitten, prize, graduat\w+, in love, finally
