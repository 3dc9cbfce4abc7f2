### What every persona says alike in English: buttons, small print and the player's rights. Model-written.
### A persona may replace any of these.

language-name = English
choose-language = Which language shall we speak?

points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }

## Consent and rights

consent = Other players will see your stories. With your answers, they will be published in a language corpus under the licence { $licence }, without names. At any time, /mydata shows your data and /forget erases it.
consent-first = Before we begin, I need your consent. Please answer with a button.
code-needed = This game is by invitation only. Please send me your code.
invent-people = Please invent your characters: to test you, I shall also say things of them that are not true.
story-public = Other players will see this story.
story-private = 🔒 This story is private: other players will not see it, and it stays out of the corpus.
story-told-too = Somebody else has shared the same story, so it stays public as theirs.
edit-withdrawn = You have edited that message, so other players no longer see what it said before.
edit-unfollowed = An edit changes only a story, so I still have this as you first wrote it. /mydata shows all that I hold of yours, and /forget erases it.
story-held = ⏸ This story has contact details, a link or an unsuitable word. Others will see it once the operator has approved it.
story-awaits-approval = ⏸ Others will see this story once the operator has approved it.
story-removed = The operator has taken that story out of the game.
no-story = That needs a story of your own. Write me one first.
invitation-hidden = That story is hidden from other players at present, so nobody can be invited to it.
report-ask = Report this file? If it is offensive or gives away someone's private life, I shall hide it until the operator decides.
reported = Thank you. The operator will look into it.
report-too-many = Several of your reports are still with the operator, so I cannot take another yet. We shall leave this question out.
mydata = Here is everything that we hold on you.
forget-ask = Really erase everything? Your stories, answers, points and badges will be gone for good. Backups and corpora already published are beyond its reach.
forget-not-done = I have erased nothing. If you want me to, send /forget again and confirm with the button.
banned = The operator has taken you out of the game. You can still see your data (/mydata) or erase it (/forget).
sentence-refused = I cannot show others a sentence with contact details, a link or an unsuitable word.
file-failed = The file could not be made, or is too large to send.
file-saved = Saved to

## Points

story-points =
    { $clauses ->
        [one] { $clauses } clause
       *[other] { $clauses } clauses
    }{ $phrases ->
        [0] {""}
        [one] , { $phrases } clue
       *[other] , { $phrases } clues
    }: +{ points }
unpaid-copy = We have had almost the same story before, so this one earns no points.
unpaid-today = That is all the points for stories today. Answers still count.
unpaid-unjudged = Stories will earn points again when you have judged a few conclusions with care.
summary-asides = From other files:
summary-points = In all: +{ points }
summary-points-mixed = In all: +{ points }, of which { $answers } for answering
shaky = Many of your answers differ from verified ones or from other players', so each earns only { points } until that improves.
summary-agreement =
    🤝 Agreement with other detectives: { $agreed }/{ $compared }{ $points ->
        [0] { "" }
       *[other] , +{ points }
    }
news-confirmed = 🤝 Meanwhile, others have confirmed { $count } of your earlier answers: +{ points }.
news-sentence = ✏️ Others have accepted { $count } of your own conclusions: +{ points }.
streak =
    { $days ->
        [one] 🔥 First day of a streak
       *[other] 🔥 { days } in a row
    }: +{ points }
new-badge = New badge: { $badge }

rank-0 = Recruit
rank-1 = Constable
rank-2 = Sergeant
rank-3 = Inspector
rank-4 = Chief Inspector
rank-5 = Master of Deduction

badge-apprentice = 🎓 Apprentice (the practice questions)
badge-first-case = 🔍 First case
badge-storyteller = 🖋 Storyteller (five stories)
badge-hundred = 💯 Century (a hundred answers)
badge-thousand = 🏛 Walking archive (a thousand answers)
badge-consultant = 🎩 Consultant (50 answers on others' files)
badge-like-minded = 🤝 On the same trail (25 agreements)
badge-pioneer = 🧭 A step ahead (25 answers confirmed later)
badge-editor = ✏️ Own deduction (a conclusion that others accepted)
badge-newspaper = 🗞 Morning paper (three daily mysteries)
badge-three-days = 🔥 Three days in a row
badge-week = 📅 A week in a row
badge-month = 🌕 A month in a row

anonymous = Incognito
me-rank = { $name }, rank: { $rank }
me-score =
    { points }, { $votes ->
        [one] { $votes } answer
       *[other] { $votes } answers
    }
me-streak = Streak: { days }
me-next = Next rank: { $rank } ({ points } to go)
me-badges = Badges: { $held }/{ $total }
top-week = This week
top-ever = All time
top-empty = Nobody yet.
top-you = ← you
alias-hint = /alias changes your name here. /me shows your own file.
alias-ask = Under what alias shall I enter you on the leaderboard?
alias-bad = An alias has 2 to 24 letters, digits, spaces and hyphens, and no contact details or unsuitable words.
alias-taken = Somebody already has that alias.
alias-set = Noted: { $name }.

## Why? A line for each kind of step

step-clause = I start from this part of the story
step-unasserted = I take for a fact what the story does not claim
step-anaphora = I fill in who or what is meant
step-trim = I leave out details
step-split = I take one part of a list
step-order = I change the order of the words
step-voice = I look at the act from its other side
step-synonym = I say the same in another word
step-hypernym = I say it more generally
step-antonym = I deny the opposite
step-equality = I take a verb of the same meaning
step-near-equality = I take a verb of nearly the same meaning
step-converse = I tell it from the other party's side
step-nominal = I turn a verb into a noun, or the reverse
step-precondition = I infer what must have held before
step-effect = I infer what holds afterwards
step-plausible = I guess what usually goes with it
step-possessive = I say another way whose it is
step-attribute = I make a sentence of a description
step-origin = I say another way where it comes from
step-bridge = I join two clues from the story
step-place = I reason from the place
step-time = I reason from the time or the order of events
step-number = I give the number less exactly
step-negation = I turn the claim into its denial
step-opposite-word = I put in a word of the opposite meaning
step-opposite-verb = I put in the opposite act
step-swapped-roles = I swap who did what to whom
step-sister-term = I put in something similar, but different
step-narrower-term = I am more exact than the story
step-untold-act = I add something that the story does not mention
step-other-number = I change the number
step-other-place = I change the place
step-other-time = I change the time or the order of events
step-set-phrase = I say plainly what the phrase means
step-circumstance = I infer what must have been so
step-lasting-fact = I draw a lasting fact from what the story tells
step-cause = I say what led to what
step-repetition = I infer whether it had happened before
step-swapped-cause = I exchange the cause and the effect
step-contrast = I say what it happened in spite of
step-refutation = I deny what the story rules out
step-untold-time = I add a time that the story does not give
step-hard-negation = I try a narrower or a wider word beside a denial
step-hard-every = I try a narrower or a wider word after “every”
step-hard-quantifier = I reason from how many did to how many did not
step-hard-number = I set a bound close to the number
step-hard-comparative = I make the comparison from the other side
step-hard-factive = I ask whether the verb vouches for what follows it
step-hard-report = I ask whose word it is
step-hard-implicative = I ask whether the act really took place
step-hard-presupposition = I ask what the story takes for granted
step-hard-condition = I ask what is claimed, and what is only supposed
step-hard-modal = I reason from how sure the story is
step-hard-order = I ask which came first
step-hard-cause = I ask which is the cause and which the effect
step-hard-roles = I ask who did it to whom
step-hard-reference = I ask which of the two is meant
step-hard-aspect = I ask whether the act was finished
step-hard-idiom = I ask whether the phrase is meant literally
step-other = I reword the sentence

## What the buttons mean

practice-about = “{ $sentence }” { $why }
practice-why-impossible = She carried it home. What the story rules out is ❌ false.
practice-why-unknown = The story says nothing of rain. What it leaves open is not ❌ false, but 🤷 can't tell.
help-not-true =
    { $buttons ->
        [3] ❌ False: it contradicts the story, or does not follow from it.
       *[4]
            ❌ False: the story rules it out.
            🤷 Can't tell: it may be so or not, and the story does not say.
    }

## Groups

group-help = In a group we play rounds: everyone judges the same conclusion, and the votes are shown all at once. /round starts one on an old case, /round with a story after it on that story, and /top shows the leaderboard. For everything else, write to me in private.
group-how = A round is played in a Telegram group: add me to one, and send /round there.
group-consent = First time? By pressing 🙋 you agree that your answers are published in a corpus under the licence { $licence }, without your name. So are stories that you tell me, and other players see them.
group-joined = You are in. You may vote now.
group-join-first = Please press 🙋 first.
group-closed = This game is by invitation only. Send me your code in a private message.
group-banned = The operator has taken you out of the game.
group-voted = Noted. Votes so far: { $count }. You may change yours until the reveal.
group-judged = I have your vote on this sentence already, or cannot take one.
group-wait = Let us give the others a moment.
group-revealed = Here is how it went:
group-no-votes = Nobody voted.
group-status = question { $number }/{ $total }

## The operator

operator-stats =
    Players: { $players }
    Their stories: { $stories }
    Votes that count: { $votes }
    Pairs with a vote: { $judged }
    Of those, with a second: { $seconded }
    Settled: { $settled }
    Waiting for you in /reports: { $waiting }
operator-target = Towards the target: { $settled } of { $target } pairs.
operator-forecast = At last week's pace, the rest takes { days }.
operator-disputed = Disputed, for /adjudicate: { $count }.
operator-bloc = A bloc of { $count } players side with each other against the rest, and settle nothing by themselves: { $ids }
operator-export = The corpus as JSON Lines, a pair a line. If it is empty, no file follows.
operator-no-reports = No story is waiting for a decision.
operator-reports = Waiting for a decision: { $count }.
operator-author = Author: { $id }
operator-reporters = Reported by: { $ids }
operator-filtered = It is held for contact details or a listed word.
operator-untrusted = It is held because its author is a new account in a browser, and releases itself once they do well on gold questions.
operator-unapproved = It is held until you approve it.
operator-flagged = A new account in a browser reported it. It stays in the game unless you remove it.
operator-release = Released.
operator-remove = Removed.
operator-whom = After the command, give the id or the alias of exactly one player.
operator-player = { $id } · { $name } · votes: { $votes }
operator-accuracy = an estimated { $right }% right
operator-banned = Player { $id } is banned, and their votes and stories do not count. To reverse it: /unban { $id }
operator-not-banned = Player { $id } was not banned.
operator-unbanned = Player { $id } is back in the game, with their votes and stories.

## Buttons, commands and small print

button-true = ✅ True
button-false = ❌ False
button-nonsense = 🤪 Non-sense
button-impossible = { button-false }
button-unknown = 🤷 Can't tell
button-skip = Skip
button-stop = Close the case
button-report = ⚑ Report
button-report-yes = Yes, report it
button-undo = ↩️ Undo
button-why = 💡 Why?
button-write = ✏️ Put it right
button-correct = Correct the story
button-keep = Leave it as it is
button-hide = 🔒 Keep it private
button-share = 🔓 Let others see it
button-invite = 💌 Invite a friend
button-send-link = Send to a friend
button-new = 📝 New story
button-old = 📂 Old case
button-top = 🏆 Leaderboard
button-help = How to play
button-start = Start
button-agree = I agree
button-decline = No, thank you
button-skip-practice = Skip the practice
button-cancel = Cancel
button-switch = Switch to English
button-stay = It is English
button-forget = Yes, erase everything
button-round = 🎲 New round
button-reveal = 👀 Reveal
button-join = 🙋 Count me in
button-release = Release
button-remove = Remove
agreed-mark = 🤝

command-start = Start or go on
command-new = Tell a new story
command-old = Reopen an old case
command-undo = Take back the last answer
command-why = How the last conclusion was reached
command-skip = Skip the question
command-stop = Close the case
command-me = My points, rank and badges
command-top = The leaderboard
command-alias = Choose an alias
command-invite = Invite a friend to my case
command-private = Hide my latest story
command-report = Report the story
command-round = Play a round in a group
command-language = Change the language
command-help = How to play
command-mydata = Send all my data
command-forget = Erase all my data
commands = Commands: { $commands }

use-buttons = To answer my question, press a button.
status = { points }
status-in-case = question { $number }/{ $total }
toast-points = +{ points }
question-gone = That question has been withdrawn, so I have not used your message.
toast-stale = That one is behind us, so this press changed nothing.
terminal-keys = press a key · Ctrl-D quits
terminal-line = text or number, then Enter · Ctrl-D quits
button-more = ⋯ More
button-back = ◀️ Back
button-me = 🗂 My file
button-consult = 🎩 Second opinion
command-next = The next case
command-more = More choices
button-next = ▶️ Next: { $case }
terminal-more = … any key for more
