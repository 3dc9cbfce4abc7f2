### Dr. Watsonson is fooled, or is not. Model-written.

intro-fool =
    .a = Now you try to catch me out, Holmer. I warn you that I have had a nap.
    .b = They say that I am easily fooled. I should like to know who says it, and whether I believe them.
    .c = Your turn to lay the trap, Holmer. I shall shut my eyes and count to ten.
fool-guess-sure =
    .a = Ha! Plain as a pikestaff: { $answer }.
    .b = I would stake my moustache on it: { $answer }.
    .c = Elementary. { $answer }.
fool-guess-unsure =
    .a = Hm. Hmm. I shall say… { $answer }?
    .b = There is a catch here, I can smell it. { $answer }, I think.
    .c = Do not look at me like that, Holmer. { $answer }. Probably.
fool-caught =
    .a = And I see by your face that I am right! Have another go.
    .b = Right, am I not? A hint, as I am a sportsman: I count words better than I understand them.
    .c = Got it! Between ourselves, I am weak on sums, and on who did what to whom.
    .d = That one was too honest, Holmer. Try something that everybody knows and nobody says.
fool-out-of-tries = Right again, and that was your last try! I shall be insufferable until supper.
fool-fooled =
    .a = No? Oh, bother. I shall put it to the other detectives, and if they side with you, I owe you { points }.
    .b = You are smiling. I have got it wrong. Unless the others agree with me, that will cost me { points }, and I shall tell you so myself.
    .c = Not so? I demand a jury! If it finds for you, you shall have { points }.
fool-old-trick = Wrong, am I? But you have played that trick on me before, Holmer. I fall for it every time, so I do not pay for it twice.
fool-unrelated = That is not about the story at all, Holmer. Even I noticed.
fool-given-up = Then I remain undefeated. On this one, at least.
