### Fool Watsonson. Model-written.

command-fool = Fool Watsonson
button-fool = 🎭 Fool Watsonson
intro-fool = Write a sentence that I misjudge.
help-fool = You get a story and an answer. Write a sentence that deserves that answer, and I guess it. You win if I am wrong and other players, who do not know what you meant, side with you. Copies, non-sense and an old trick earn nothing.
none-fool = There is no story for that just now.
hint-fool =
    .a = Say it the long way round. For ✅, name something that must have been so, and that the story takes for granted. For ❌, describe what cannot be so, without a “not”. For 🤷, keep the story's words and slip in one small detail.
    .b = Take the last thing that happens, and ask what it means for somebody else in the story. Write that in other words.
fool-ask-entailment = Write a sentence that is ✅ true, so that I do not notice.
fool-ask-contradiction = Write a sentence that the story rules out (❌), so that I do not notice.
fool-ask-neutral = Write a sentence that the story leaves open (🤷), so that I take it for true or false.
fool-tries = Tries left: { $left }
fool-guess-sure = My answer: { $answer }.
fool-guess-unsure = My answer, though I am not sure: { $answer }.
fool-caught = That is what you meant. Try again.
fool-out-of-tries = That is what you meant, and it was your last try.
fool-fooled = That is not what you meant. If other players side with you, you get { points }, and I shall tell you.
fool-old-trick = I got it wrong, but you have used that trick before, so it earns nothing. Try another.
fool-enough = I got it wrong, but that is all the wins for today. The sentence is kept.
fool-doubted = I got it wrong, but your points are paused until your answers improve.
fool-copy = That is copied from the story, or we have had it already. Write your own.
fool-unrelated = That has nothing to do with the story. Write about somebody or something in it.
fool-given-up = The challenge is closed.
news-fooled = 🎭 Others have sided with you against me on “{ $sentence }”: +{ points }.
news-not-fooled = 🎭 Others did not read “{ $sentence }” as you meant it.
