### The page in a browser. Model-written.

web-tagline = A detective game about what follows from a story. Dr. Watsonson draws the conclusions, and you judge them.
web-tagline-plain = Read a short story, and judge what follows from it.
web-story = The story
web-progress = Progress
web-your-story = Your story
web-story-example = The butler found a key in the garden and gave it to the cook.
web-your-answer = Your answer
web-or-tell = Or tell your own story
web-or-write = Or write
web-write = A story or a /command
web-write-no-stories = A /command
web-send = Send
web-menu = Menu
web-keys = Answer with keys
web-download = Download my data
web-share = Share
web-copied = Copied
web-return = Return to Prolific
web-go-on = Go on
web-back = Back to the game
web-moved-on = That page was out of date, so your text is not sent yet.
web-offline = The game cannot be reached. Your move will be sent as soon as it can.

## Other devices

web-other-device = Play on another device
web-sign-out = Sign out
web-link = Open this private link on your other device, and your game goes on there.
web-link-leaving = If you want to come back, save the private link below before you sign out. Nothing else opens your game again.
web-link-note = Show it to nobody: it opens your game and your data. It works once, and replaces any earlier link.
web-share-link = Copy or send the link
web-follow = This private link brings your game to this browser.
web-follow-occupied = This browser already holds a game, and will lose the way to it. To keep that one too, go back and save its private link first.
web-entry = This browser already holds a game. Shall I open the link in it?
web-entry-anothers = This browser holds the game of another Prolific ID. Your answers would be paid to them.
web-not-me = That is not my game: sign out of it

## New accounts

story-awaits-trust = ⏸ Others will see this story once you have judged a few cases with care, or the operator has approved it.
alias-awaits-trust = Judge a few cases with care first. Then I can put a name of your choice on the leaderboard.
exam-awaits-trust = Judge a few cases with care first. Then I shall sit an exam with your rule.
report-ask-new = Report this file? If it is offensive or gives away someone's private life, I shall pass it to the operator.

## Studies

prolific-elsewhere = You have begun this study in another browser. Please go on there: its menu also gives a link for another device. If you cannot, ask the researchers for a new link.
prolific-full = I am sorry: this study has no place left. Please return it on Prolific.
web-trial = This is a trial of the study, as a participant sees it, with a short quota. None of your answers is kept.
web-trial-ribbon = Trial: no answer is kept

## Refusals

web-forged = That form did not come from your present game, so I have not used it.
web-missing = There is nothing at this address. Please check the link.
web-link-used = This link has been used, or replaced by a newer one. The menu of a browser that holds your game makes another.
web-too-long = That text is far too long.
web-no-ids = This link lacks your Prolific ID. Please open the study from its page on Prolific.
web-too-fast = That was too much at once. Please wait a moment.
web-unreadable = I could not read that request.
web-fault = Something has gone wrong on our side. Your earlier answers are safe. Please try again shortly.
