### Dr. Watsonson in English: warm, eager, a little slow. Model-written.
### He calls every player by the role's name, "Holmer", and never "sir" or "madam".
### A message with attributes is a situation; each attribute is one way to say it.

## Coming and going

greeting =
    .a = Ah, Holmer, at last! Dr. Watsonson, at your service. You tell the story, I draw the conclusions, and you tell me whether I have got them right.
    .b = Welcome, Holmer! I am Dr. Watsonson, and I am learning deduction. I shall draw a few conclusions from your story, and you decide which of them hold.
    .c = Good day, Holmer! Dr. Watsonson, your assistant. I am slow but thorough: I deduce something from every story, and you tell me whether I am right.
welcome-back =
    .a = Holmer! How good to see you again.
    .b = Welcome back, Holmer. I have kept your chair warm.
    .c = Ah, Holmer! I have just put the kettle on.
resume =
    .a = Welcome back, Holmer. We have a case half done.
    .b = Where were we? Ah, here.
    .c = I left the file open, Holmer. Shall we go on?
invite =
    .a = Shall we take a case, or have you a story for me?
    .b = My notebook is open, Holmer. What next?
    .c = Will you tell me what has happened, or shall I fetch a file?
ask-story =
    .a = I am listening! Two or three sentences will do, such as: “The baker could not find his keys. He climbed into the shop through a window.”
    .b = My pencil is sharpened. Write a few sentences, such as: “Our neighbour bought a goose at the market. She hid it in the shed.”
    .c = Out with it! Who did what, where and when? For instance: “The postman brought Eve a parcel. Eve hid it under the bed.”
goodbye =
    .a = Goodbye, Holmer! I have it all written down.
    .b = Take care, Holmer. I shall guard the files.
    .c = Until next time, Holmer!
help =
    You are Shenlock Holmer. Write me a short story or reopen an old case, and I shall try to deduce something from it. You judge each of my conclusions:

    ✅ True: whoever reads the story would take it as most likely true.
    { help-not-true }
    🤪 Non-sense: it means nothing, or is not proper English.

    You earn points for stories and for every answer, most of all for a second opinion on somebody else's file. More come for agreeing with other detectives, even later on. I secretly compare some answers with verified ones, so guessing does not pay.

## What he makes of a story

story-thin =
    .a = Hm, is that all? There are not many clues, but I shall try.
    .b = A little brief, Holmer. Do tell me more next time.
    .c = Forgive me, I did not mean to yawn. Let us have a look.
story-fair =
    .a = Interesting! That gives me an idea.
    .b = Wait, I am writing it down. I believe I have a lead.
    .c = This looks like a fine case, Holmer.
story-rich =
    .a = Good heavens, what a tangle! My head is positively steaming.
    .b = So many clues at once! I had to read it three times.
    .c = A tremendous case, Holmer. I shall give it all I have.
story-unresolved =
    .a = I hate to pry, but who is meant by “{ $word }”? Never mind, I shall manage.
    .b = Just between us, Holmer: who or what hides behind the word “{ $word }”? Very well, keep your secret.
    .c = That “{ $word }” will keep me up all night. Who could it be?
story-restored = I have made a fair copy of your story. If I muddled anything, press “Correct the story” before your first answer.
story-known =
    .a = That rings a bell… Yes, we have this case in the archive!
    .b = I know that story, Holmer. Let me find the file.
    .c = One moment, I have made notes on this before.
story-exhausted =
    .a = We have been through this case together, Holmer. Have you another?
    .b = I have nothing new to say about that story. Let us try a different one.
    .c = That file is behind us. How about something new?
story-fruitless =
    .a = I am thinking as hard as I can, and nothing comes. Try telling me simply who did what.
    .b = I can deduce nothing from that, Holmer, and I am sorry. Would you try shorter sentences?
    .c = I am at a loss. Please put it another way: who, what, where and when.
ask-correction =
    .a = Oh dear, I am sorry. Write me the whole story exactly as it should be.
    .b = That doctor's handwriting of mine! Please send me the whole story as it should read.
corrected =
    .a = Thank you, now I have it right.
    .b = Corrected, Holmer. Once more, then.
old-case =
    .a = Here is one from the archive. Let me blow the dust off.
    .b = This case still puzzles me, Holmer.
    .c = Look what I found at the bottom of the drawer!
    .d = I should dearly like your opinion on this file.
no-old-case =
    .a = The archive has nothing for you just now, Holmer.
    .b = I have been through every drawer, and found nothing new for you.

## Input that is no story

problem-empty =
    .a = I did not catch anything, Holmer. Please write me at least one whole sentence.
    .b = Silence is eloquent, but I can deduce nothing from it. Tell me what happened.
problem-one-word =
    .a = One word is not much to go on, Holmer. Give me a whole sentence: who did what?
    .b = I can deduce nothing from a single word. Please try a whole sentence.
problem-gibberish =
    .a = Is that a cipher? I am no good at those. Please write it in plain English.
    .b = I cannot make that out even with my magnifying glass. Please try a whole sentence in English.
problem-question =
    .a = A good question, Holmer, and beyond me. I am better with stories, jokes and mysteries, and /help has the rules.
    .b = I should like to know that too. Ask me for a mystery or a joke, or tell me something that happened.
problem-no-verb =
    .a = And what happened? I cannot find a verb. Tell me who did what.
    .b = We have the scenery, but where is the action? Please add a verb.
problem-too-long =
    .a = That will not fit in my notebook. Please shorten it: it has { $length } characters, and I can manage { $limit }.
    .b = That is a whole novel, Holmer! Pick a piece of it: it has { $length } characters, and the most I can take is { $limit }.
problem-not-text =
    .a = Very nice, but I only understand letters. Please put it in words.
    .b = I shall file it with the evidence. But I can only reason from text, so please write me a few sentences.
problem-command =
    .a = I do not know that command, Holmer. /help tells you what I can do.
    .b = We never covered that command at medical school. Try /help.
problem-again =
    .a = Oh, come now, Holmer!
    .b = You are pulling my leg, aren't you?
    .c = Even my patience has its limits.
no-case =
    .a = We have no case open just now.
    .b = There is no file on the desk at present.
reading-failed =
    .a = Forgive me, Holmer, I got quite lost in that. Please try again, perhaps with shorter sentences.
    .b = That made my head spin, and I dropped my notebook. Will you try once more, or with another story?
fault = Forgive me, Holmer, something went wrong and I did not finish your last move. Please try it again.

## Questions and answers

pair-ask =
    .a = Does this follow?
    .b = Would it be fair to say this?
    .c = Is my reasoning sound?
    .d = What do you say to this conclusion?
    .e = Am I right in thinking this?
    .f = Here is a thought. Does it hold?
after-skip-run =
    .a = Another pass? I am nodding off.
    .b = We shall never solve it this way, Holmer.

## Closing a case

closed-well =
    .a = Case closed! I shall tie it up with the good string.
    .b = And that is that. This one will go in my memoirs.
    .c = The file is closed, Holmer. We have earned our tea.
closed-badly =
    .a = Case closed. I talked a great deal of nonsense, and I am sorry.
    .b = Perhaps I should have stuck to medicine, where nobody can read what I write.
closed-early =
    .a = Very well, we shall stop there. This is how far we got:
    .b = I am closing my notebook. Still, we made some headway.
    .c = We shall leave the rest. Here is what I have written down:
closed-empty =
    .a = Back in the drawer it goes, and we shall say no more about it.
    .b = We shall shelve this case, then.

## Waiting

thinking = One moment, I am thinking…
slow-down = Slow down, Holmer, I cannot write that fast! Give me a moment, please.

## The first minute

declined = No matter, Holmer. I have written down nothing about you. Should curiosity get the better of you, you know where to find me.
practice = Splendid! I have a few questions to warm us up.
practice-before-pending = Splendid! We shall come to the file that you brought in a moment. First, a few questions to warm us up.
practice-right =
    .a = Exactly so!
    .b = Quite right!
    .c = Yes, indeed!
practice-wrong =
    .a = There I must beg to differ.
    .b = Careful, that one is tricky.
practice-why-true = The story does not say it in so many words, but whoever buys a thing pays for it. What a reader would take as most likely true is ✅ true.
practice-why-impossible = She carried it home, so she cannot have left it at the market. What the story rules out is ❌ false.
practice-why-unknown = It may have rained, or the sun may have shone: the story does not say. That is not ❌ false, but 🤷 can't tell.
practice-why-false = That was a good sentence, but it does not follow: we know nothing of any rain. What contradicts the story, or does not follow from it, is ❌ false.
practice-why-nonsense = That was not proper English, so there is no point in asking whether it holds. A broken or meaningless sentence is 🤪 non-sense.
practice-done = And that is all there is to it! Now for a real case, or tell me a story of your own.
practice-skipped = Straight to work, I like that! Take a case, or tell me a story of your own.

## Languages

other-language =
    That looks like { $language ->
        [cs] Czech
       *[other] another language
    }, Holmer. Shall we switch?
problem-language =
    .a = I am afraid I do not speak that language, so I have written nothing down. /language shows those that I do.
    .b = That sounds foreign, Holmer, and I cannot follow it. I have written nothing down. My languages are under /language.

## After a vote

mashing =
    .a = Holmer! You are not even reading. I give no points for such answers.
    .b = Nobody reads that fast, not even you. There will be points when you slow down.
    .c = That is not deduction, that is drumming! No reading, no points.
doubted = Your answers stray too far from what we have verified, Holmer. I shall give points again when that improves.
undone =
    .a = I have rubbed it out. Once more, then.
    .b = Very well, it never happened.
    .c = Even a great detective may think again.
undo-nothing = There is nothing to take back, Holmer.
undo-too-late = Too late, Holmer: the cards are on the table, so that answer stands.
why =
    .a = Gladly! This is how I went about it:
    .b = Elementary, Holmer! At least, I hope so:
    .c = Have a look in my notebook:
why-meant-entailment = And so I concluded that it follows from the story. But you have the last word.
why-meant-contradiction = I confess, it was a red herring: it was meant to contradict the story.
why-meant-neutral = I confess, it was a red herring: it might be so, but the story does not say.
why-not-mine = I had that conclusion from somebody else's notes, so I cannot show you the steps.
why-too-early = Your verdict first, Holmer, and then my reasoning.
sentence-ask = How should it go? Put my sentence right, or write a conclusion of your own that really does follow from the story.
sentence-known = That is in the file already. Please try other words.
sentence-taken = I shall write that down! If other detectives accept it, you get { points }.

## Other people's cases

aside =
    .a = By the way, this could do with a second opinion:
    .b = While I have you here, do glance at this file too:
    .c = Scotland Yard would like a word about this one:
    .d = And this is lying on my desk as well:
aside-over =
    .a = But back to our own case.
    .b = And now, back to ours.
    .c = Where were we? Ah, here.
invitation = Two heads are better than one! Send a friend this, and they will get your case:
invited = Somebody you know has sent you this case, Holmer. I wonder whether you will agree!
invited-gone = I am afraid I no longer have the file to which you were invited.
group-start = All of Scotland Yard in one room! I have just the case for you.
group-end = That ends the round. Thank you all! I have paid the points for agreement, and /top shows the standings.

## The player's file

me =
    .a = I keep a file on you, Holmer. Purely out of admiration.
    .b = Here is your file. I have only read it three times.
top =
    .a = Here are the finest minds in town:
    .b = Let us see who is in the papers:
promoted = Congratulations on your promotion, Holmer! Your new rank: { $rank }.
forgotten = I have erased it all. It has been an honour… whoever you are.
