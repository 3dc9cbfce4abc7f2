### Fool Watsonson. Model-written.

command-fool = Fool Watsonson
button-fool = 🎭 Fool Watsonson
intro-fool = Write a sentence that I misjudge.
help-fool = You get a story and an answer. Write a sentence that deserves that answer, and I guess it. A wrong guess is your point, and a right one mine. You are paid for yours once other players, who do not know what you meant, side with you. Copies, non-sense and an old trick earn nothing.
none-fool = There is no story for that just now.
hint-fool =
    .a = Say it the long way round. For ✅, name something that must have been so, and that the story takes for granted. For ❌, describe what cannot be so, without a “not”. For 🤷, keep the story's words and slip in one small detail.
    .b = Take the last thing that happens, and ask what it means for somebody else in the story. Write that in other words.
fool-ask-entailment = Write a sentence that is ✅ true, and try to hide that from me.
fool-ask-contradiction = Write a sentence that the story rules out (❌), and try to hide that from me.
fool-ask-neutral = Write a sentence that the story leaves open (🤷), and try to make me think that it is true or false.
fool-ask-again = Another, please. It should still deserve { $answer }.
fool-guess-sure = My answer: { $answer }.
fool-guess-unsure = My answer, though I am not sure: { $answer }.
fool-odds = My odds: { $odds }
fool-clue-derived = I had thought of that one myself.
fool-clue-own-trick = That is a trick from my own notebook.
fool-clue-opposite = I spy a word whose opposite is in the story.
fool-clue-denial = There is a denial here that the story does not have.
fool-clue-sister = You have swapped a thing for its next of kin.
fool-clue-synonym = Other words, but I know what they come to.
fool-clue-nothing-new = I find no word here that is new to me.
fool-clue-added = You bring in something that I cannot find in the story.
fool-caught = That is what you meant.
fool-caught-narrowly = That is what you meant, but only just.
fool-fooled = That is not what you meant. If other players side with you, you get { points }, and I shall tell you.
fool-old-trick = I got it wrong, but you have used that trick before, so the point is mine.
fool-enough = I got it wrong, but that is all the paid wins for today. The sentence is kept.
fool-doubted = I got it wrong, but your points are paused until your answers improve.
fool-copy = That is copied from the story, or we have had it already. Write your own.
fool-unrelated = That has nothing to do with the story. Name somebody or something from it, or tell your own after /new.
fool-given-up = The challenge is closed.
fool-broken-off = The duel is broken off. What has got past me still counts.
fool-score = 🎭 You { $you } : { $me } Watsonson. The first to { $goal } wins.
fool-won = You win the duel, { $you } : { $me }.
fool-lost = I win the duel, { $me } : { $you }.
news-fooled = 🎭 Others have sided with you against me on “{ $sentence }”: +{ points }.
news-not-fooled = 🎭 Others did not read “{ $sentence }” as you meant it.

# Words that any two texts may share.
heard-grammar = the, and, but, for, not, was, were, are, has, had, have, did, does, been, his, her, its, him, she, they, them, their, that, this, there, with, from, into, who, when, then, than, all, any, out, off, after, some, very
