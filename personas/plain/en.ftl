### A plain, brief voice in English, with no character. Model-written.

greeting = This is Watsonson. I make sentences from a short story, and you judge whether they follow from it.
welcome-back = Welcome back.
resume = Resuming.
invite = Write a story, or open an old case.
ask-story = Write a story of two or three sentences.
goodbye = Saved. Goodbye.
help =
    Write a story or open an old case, and judge each sentence.

    ✅ True: a reader of the story would take it as most likely true.
    { help-not-true }
    🤪 Non-sense: it means nothing, or is not proper English.

    Stories, answers and agreement with others earn points. Some questions are checks.
story-thin = Story accepted. A longer one would give more sentences.
story-fair = Story accepted.
story-rich = Story accepted.
story-unresolved = Story accepted. It is unclear what “{ $word }” refers to.
story-restored = The spelling was restored. You can correct it until your first answer.
story-known = This story is already in the archive.
story-exhausted = There are no more questions on this story.
story-fruitless = The story gave no sentences. Try a simpler one.
ask-correction = Send the whole story as it should read.
corrected = Corrected.
old-case = A case from the archive.
no-old-case = There are no more old cases.
problem-empty = Write at least one sentence.
problem-one-word = Write a whole sentence.
problem-gibberish = I cannot read that. Write in English.
problem-question = Write a statement, not a question.
problem-no-verb = A verb is missing.
problem-too-long = The text is too long: it has { $length } characters, and the limit is { $limit }.
problem-not-text = Send text.
problem-command = Unknown command. See /help.
problem-again = That cannot be used either.
problem-language = That language is not supported, and nothing was stored. See /language.
no-case = No case is open.
reading-failed = The story could not be processed. Try again.
fault = An error stopped your move. Try again.
pair-ask = Does this follow from the story?
after-skip-run = Skipped.
closed-well = Case closed.
closed-badly = Case closed.
closed-early = Case closed.
closed-empty = Case closed.
thinking = Working…
slow-down = Too many messages. I shall take them in turn.
declined = Nothing was stored.
practice = First, a few practice questions.
practice-before-pending = First a few practice questions, then your case.
practice-right = Right.
practice-wrong = Wrong.
practice-why-true = Whoever buys a thing pays for it. What is most likely true is ✅ true.
practice-why-false = The story says nothing of rain. What does not follow from it is ❌ false.
practice-why-nonsense = The sentence was not proper English. Such a one is 🤪 non-sense.
practice-done = Practice is over. Write a story, or open an old case.
practice-skipped = Write a story, or open an old case.
other-language = The story seems to be in another language. Switch?
mashing = Answers this fast earn no points.
doubted = Your answers differ too much from verified ones. Points are paused until that improves.
undone = Undone.
undo-nothing = There is nothing to undo.
undo-too-late = An answer cannot be undone after a reveal.
why = The steps:
why-meant-entailment = It was meant to follow from the story.
why-meant-contradiction = It was meant to contradict the story.
why-meant-neutral = It was meant neither to follow from the story nor to contradict it.
why-not-mine = No steps are recorded for this sentence.
why-too-early = The steps are shown only after an answer.
sentence-ask = Correct the sentence, or write another that follows from the story.
sentence-known = That sentence is there already. Write another.
sentence-taken = Saved. If others accept it, you get { points }.
aside = Another story:
aside-over = Back to the first story.
invitation = An invitation to your case:
invited = The case from your invitation.
invited-gone = The case from your invitation is no longer available.
group-start = A new round.
group-end = End of the round. /top shows the standings.
me = Your record:
top = The leaderboard:
promoted = New rank: { $rank }.
forgotten = All your data is erased.
