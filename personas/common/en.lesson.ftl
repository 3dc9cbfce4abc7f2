### The lesson, and teaching the generator. Model-written.

command-lesson = The lesson: explain where I go wrong
button-lesson = 🎓 Lesson
intro-lesson = I got a few pairs wrong. We are looking for a rule that mends that.
help-lesson = Pick a clue, describe a rule in your own words, or build a formula. Then I sit an exam with it. The more of my mistakes it mends there, the more points you get.
none-lesson = I have no mistake now that you have not seen. /teach lets you teach me a new inference.
lesson-next = Here is another mistake.

lesson-mistake = I said { $mine }, but the answer is { $right }.
lesson-told = Story: { $words }
lesson-claimed = Guess: { $words }
lesson-role-subjects = who?
lesson-role-verbs = action?
lesson-role-objects = what?
lesson-role-circumstances = setting?
lesson-only-told = Only in the story: { $words }
lesson-only-claimed = Only in the guess: { $words }
lesson-link-synonyms = Synonyms: { $told } = { $claimed }
lesson-link-wider = A wider word: { $told } → { $claimed }
lesson-link-narrower = A narrower word: { $told } → { $claimed }
lesson-link-opposites = Opposites: { $told } × { $claimed }
lesson-link-sisters = Alike, but different: { $told } / { $claimed }
lesson-refine = I did use a taught rule here, and it was not enough. It needs an exception, or a companion:
lesson-ask = How can one tell?

clue-dropped = “{ $word }” is left out
clue-added = “{ $word }” is new
clue-shared = Both have “{ $word }”
clue-added-negations = A negation is new
clue-dropped-negations = A negation is left out
clue-added-names = A name is new
clue-added-numbers = A number is new
clue-added-verbs = A verb is new
clue-added-nouns = A noun is new
clue-nothing-new = Nothing is new
clue-roles-swapped = The roles are swapped
clue-synonyms = There is a synonym
clue-wider = There is a wider word
clue-narrower = There is a narrower word
clue-opposites = There is an opposite
clue-sisters = A word is alike, but different

button-lesson-build = 🧩 Build a formula
button-lesson-formula = ƒ As a formula
button-lesson-notebook = 📒 Notebook
button-lesson-back = ◀️ Back
button-lesson-exam = 🎓 To the exam
button-lesson-yes = ✅ True
button-lesson-no = ❌ False
button-lesson-contradiction = 🚫 Impossible
button-lesson-neutral = 🤷 Not known
button-lesson-added = What is new
button-lesson-dropped = What is left out
button-lesson-shared = What is shared
button-lesson-count = A count of words
button-lesson-negated = Negation
button-lesson-more = More than
button-lesson-equal = Exactly
button-lesson-fewer = Fewer than
button-lesson-other-side = The other side
button-lesson-is = It is negated
button-lesson-is-not = It is not
button-lesson-done = ✔️ Done
button-lesson-and = And also…
button-lesson-or = Or else…

lesson-build-function = What shall I look at?
lesson-build-side = Where?
lesson-build-class = Which words?
lesson-build-truth = Should it be negated?
lesson-build-comparison = How many should there be?
lesson-build-number = What shall I compare that with?
lesson-build-joint = Is that all?
lesson-ask-label = When this happens, what should I answer?
lesson-ask-label-words = I cannot compute that myself, but I can pass it to the operator to make a formula of it. Which answer does it point to?

lesson-fault-empty = I see no rule here.
lesson-fault-too-long = A rule may have 300 characters at most.
lesson-fault-too-deep = I cannot follow so many brackets: five levels at most.
lesson-fault-too-many-terms = I can manage six conditions in one rule, and no more.
lesson-fault-unknown-word = I do not know the word “{ $word }” in a formula.
lesson-fault-unexpected = “{ $word }” does not belong in that place of the formula.
lesson-fault-unfinished = The formula is not finished.
lesson-fault-open-quote = A closing quote is missing.
lesson-fault-not-one-word = Quotes may hold only one word.
lesson-fault-constant = That comes out the same for every pair, so it tells nothing apart.
lesson-suggestion = Perhaps it wants: { $word }
lesson-needs-quotes = In a formula, a word of the sentence goes in quotes: { $word }
lesson-examples = For example: added(names) > 0 · dropped("almost") · shared(synonyms) > 1. Or describe the rule in a whole sentence.
lesson-held = I cannot write down a rule with a contact, a link or an unsuitable word.

lesson-tried = I tried it on the teaching pairs ({ $pairs } in all): it applies to { $fired }, and holds in { $held } of those.
lesson-silent = I tried it on the teaching pairs ({ $pairs } in all), and it applies to none.
lesson-not-here = It does not apply to this very pair, though.
lesson-duplicate = A rule that I know already tells the same pairs apart.
lesson-ask-exam = Shall we take it to the exam, where new pairs await us? Tries left today: { $left }.
lesson-no-exams = Today's exams are used up. We can still practise, and sit the exam tomorrow.
lesson-accepted = The rule has passed. In the exam's pairs, mistakes mended: { $mended }, new ones made: { $broken }.
lesson-righted = Here I used to say { $was }. With the new rule I say { $now }.
lesson-points = 🎓 For the rule: +{ points }
lesson-verdict-duplicate = I know that rule already.
lesson-verdict-retired = I once had such a rule, and the operator retired it.
lesson-verdict-rare = The rule applies too seldom to be checked yet. Try a wider one, or come back to it when there are more cases.
lesson-verdict-constant = The rule applies nearly everywhere, so it tells nothing apart. Try a narrower one.
lesson-verdict-memorised = A part of the rule fits only one story. That would be learning by heart.
lesson-verdict-backwards = It failed the exam: where it applies, that answer is no commoner than elsewhere.
lesson-verdict-useless = In the exam I did no better with it than without.
lesson-verdict-unproven = It helped a little, but that may be luck. Come back to it when there are more cases.

lesson-words-kept = I have written that down for the operator. If it makes a rule that passes, the points are yours.
lesson-words-known = I have that from you already.
lesson-words-too-many = Five of your rules are waiting for the operator. Try a clue or a formula meanwhile.

lesson-notebook = The taught rules ({ $count } in all), and the mistakes that I still make with them:
lesson-notebook-empty = The notebook has no taught rule yet. Yours can be the first.
lesson-record = Holds: { $held }/{ $fired } · mistakes left: { $errors }

## Teaching the generator

command-teach = Teach a new inference
button-teach = 📚 Teach an inference
intro-teach = Teach me what follows from what.
help-teach = I make a rule of your example and try it on other players. If they confirm it, I start to use it, and the points go to you.
none-teach = I cannot learn anything new just now.
teach-ask = Write, say, “Whoever sneezes has a cold”, or a story with its inference: “Peter painted the fence, so he had a brush”.
teach-ask-again = Will you try another example?
teach-induced = This is how I understand it:
teach-confirm = Is that right? These are the sentences that I would put to other players.
teach-sent = The rule is on trial. /teach will show how it fares.
button-teach-send = 📨 Yes, try it
button-teach-other = 🎲 Other sentences
button-teach-back = ◀️ Back

teach-already-known = I know this one: { $detail }. For example:
teach-too-long = That is too long for one rule. Two short sentences will do.
teach-not-a-rule = I cannot find two sentences in that, one following from the other. Try “Whoever…”, or join them with “so”.
teach-nothing-shared = Both sentences must speak of the same person or thing.
teach-says-the-same = The conclusion only repeats what was said.
teach-unknown-word = I do not know the word “{ $detail }”. Try a commoner one.
teach-inexpressible = I cannot write that down as a rule. I do best with plain, positive sentences: someone does something, and so something is true of them.
teach-no-sentences = I see: { $detail }. But I cannot think of enough new sentences to try it on.
teach-held = I cannot show others a rule with a contact, a link or an unsuitable word.
teach-too-many = I see: { $detail }. But three of your rules from the last two weeks are unconfirmed, so this one has to wait.
teach-taught-trial = That rule is on trial already: { $detail }.
teach-taught-live = Someone has taught me that, and I use it: { $detail }.
teach-taught-rejected = That has been on trial, and players did not confirm it: { $detail }.
teach-taught-suspended = I know that rule, but it is suspended: { $detail }.
teach-taught-retired = The operator has retired that rule.

teach-yours = Your rules:
teach-standing-trial = ⏳ { $rule } (on trial)
teach-standing-live = ✅ { $rule } (in use)
teach-standing-rejected = ❌ { $rule } (not confirmed)
teach-standing-suspended = ⏸ { $rule } (suspended)
teach-standing-retired = 🗄 { $rule } (retired)

step-taught = I use a rule that one of the players taught me
news-rule-live = 📚 Others have confirmed an inference that you taught me ({ $count }×), and I now use it: +{ points }.
news-rule-used = 📚 Your inference held in someone else's case ({ $count }×): +{ points }.
news-formalised = 🎓 Your words were made into a rule, and it passed ({ $count }×): +{ points }.
