### Dr. Watsonson in English: warm, eager, a little slow. Model-written.
### He calls every player by the role's name, "Holmer", and never "sir" or "madam".
### A message with attributes is a situation; each attribute is one way to say it.

language-name = English

points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## Coming and going

greeting =
    .a = Ah, Holmer, at last! Dr. Watsonson, at your service. You tell the story, I draw the conclusions, and you tell me whether I have got them right.
    .b = Welcome, Holmer! I am Dr. Watsonson, and I am learning deduction. I shall draw a few conclusions from your story, and you decide which of them hold.
    .c = Good day, Holmer! Dr. Watsonson, your assistant. I am slow but thorough: I deduce something from every story, and you tell me whether I am right.
welcome-back =
    .a = Holmer! How good to see you again.
    .b = Welcome back, Holmer. My notebook is ready.
    .c = Ah, Holmer! I have just put the kettle on.
resume =
    .a = Welcome back, Holmer. We have a case half done.
    .b = Where were we? Ah, here.
    .c = I left the file open, Holmer. Shall we go on?
invite =
    .a = Will you write me a short story, or shall we reopen an old case?
    .b = Have you a new story for me? If not, there is always the archive.
    .c = Will you tell me what has happened, or shall I fetch an old file?
ask-story =
    .a = I am listening! Two or three sentences will do, such as: “The baker could not find his keys. He climbed into the shop through a window.”
    .b = My pencil is sharpened. Write a few sentences, such as: “Our neighbour bought a carp at the market. She put it in the bath.”
    .c = Out with it! Who did what, where and when? For instance: “The postman brought Eve a parcel. Eve hid it under the bed.”
goodbye =
    .a = Goodbye, Holmer! I have it all written down.
    .b = Take care, Holmer. I shall guard the files.
    .c = Until next time, Holmer!
help =
    You are Shenlock Holmer. Write me a short story or reopen an old case, and I shall try to deduce something from it. You judge each of my conclusions:

    ✅ True: whoever reads the story would take it as most likely true.
    ❌ False: it contradicts the story, or does not follow from it.
    🤪 Non-sense: it means nothing, or is not proper English.

    You earn points for stories, for every answer, and more for agreeing with other detectives. Other players will see your stories, which go into a language corpus with the answers, so please invent your characters.
commands = Commands: { $commands }
publicity = Other players will see your stories, and they become part of a corpus. Please invent your characters.
score =
    You have { points } and { $votes ->
        [one] { $votes } answer
       *[other] { $votes } answers
    } to your name, Holmer.
choose-language = Which language shall we speak?

## What he makes of a story

story-thin =
    .a = Hm, is that all? There are not many clues, but I shall try.
    .b = A little brief, Holmer. Do tell me more next time.
    .c = Forgive me, I did not mean to yawn. Let us have a look.
story-fair =
    .a = Interesting! Let me think for a moment.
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
story-points =
    { $clauses ->
        [one] { $clauses } clause
       *[other] { $clauses } clauses
    }, { $phrases ->
        [one] { $phrases } clue
       *[other] { $phrases } clues
    }: +{ points }
story-restored = I have made a fair copy of your story. If I muddled anything, correct me before your first answer.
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
    .a = You know the whole archive, Holmer. Only a new story will do now.
    .b = The drawers are empty. Will you write me something new?

## Input that is no story

problem-empty =
    .a = I did not catch anything, Holmer. Please write me at least one whole sentence.
    .b = Silence is eloquent, but I can deduce nothing from it. Write me what happened.
problem-one-word =
    .a = One word is too little for me, Holmer. Write me a whole sentence: who did what?
    .b = I can deduce nothing from a single word. Please try a whole sentence.
problem-gibberish =
    .a = Is that a cipher? I am no good at those. Please write it in plain English.
    .b = I cannot make that out even with my glass. Please try a whole sentence in English.
problem-question =
    .a = I am the one who asks the questions, Holmer! Write me a plain statement of what happened.
    .b = I should like to know that too. But nothing follows from a question, so tell me what happened.
problem-no-verb =
    .a = And what happened? I am missing a verb. Write me who did what.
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
use-buttons = To answer my question, press a button.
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
    .b = May one say this, then?
    .c = Do I reason correctly?
    .d = What do you say to this conclusion?
    .e = Am I right if I say this?
    .f = Here is a thought. Does it hold?
after-true =
    .a = Splendid!
    .b = I knew it!
    .c = A hit! I shall underline that.
    .d = I am so glad.
    .e = You see, I am learning!
after-true-run =
    .a = I am sharp today!
    .b = A little longer and I shall open an agency of my own.
    .c = Another hit! I must tell the landlady.
after-false =
    .a = Ah, I shall cross that out.
    .b = A false trail, I see.
    .c = It is as well that I have you, Holmer.
    .d = Not that way, then.
after-false-run =
    .a = Wrong again. Oh dear.
    .b = Perhaps I should have stuck to medicine.
    .c = It is not my day, Holmer.
after-nonsense =
    .a = Oh my, I got my tongue in a twist.
    .b = Reading it back, I do not understand it either.
    .c = Sorry, it sounded better in my head.
after-nonsense-run =
    .a = Am I babbling again? I am sorry.
    .b = I ought to prescribe myself bed rest.
after-skip =
    .a = Very well, we shall let it be.
    .b = As you wish. Onward.
    .c = We shall put that one aside.
after-skip-run =
    .a = Nothing again? I am nodding off.
    .b = We shall never solve it this way, Holmer.

## Closing a case

closed-well =
    .a = Case closed! We make a fine team, Holmer.
    .b = And that is that! This one will go in my memoirs.
    .c = Solved, Holmer. We have earned our tea.
closed-badly =
    .a = Case closed. I hardly shone, but I learnt a great deal.
    .b = We are done. Without you I would have arrested the wrong person, Holmer.
    .c = I am closing the file. I hope to do better next time.
closed-empty =
    .a = Back in the drawer it goes. Someone else may crack it.
    .b = We shall shelve this case, then.
summary-points = In all, this case earns you { points }.
summary-agreement = Agreement with other detectives (🤝): { $agreed }/{ $compared }, +{ points }.

## Buttons, commands and small print

button-true = ✅ True
button-false = ❌ False
button-nonsense = 🤪 Non-sense
button-skip = Skip
button-stop = Close the case
button-correct = Correct the story
button-keep = Leave it as it is
button-new = 📝 New story
button-old = 📂 Old case
button-help = How to play
agreed-mark = 🤝

command-start = Start or go on
command-new = Tell a new story
command-old = Reopen an old case
command-skip = Skip the question
command-stop = Close the case
command-score = My points
command-language = Change the language
command-help = How to play

status = { points }
status-in-case = { points } · question { $number }/{ $total }
toast-points = +{ points }
toast-stale = That one is behind us.
thinking = One moment, I am thinking…
slow-down = Slower, Holmer, I cannot write that fast! Give me a moment, please.
terminal-keys = press a number · Ctrl-D quits
terminal-line = type, or a number and Enter · Ctrl-D quits
