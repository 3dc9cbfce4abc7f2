### Taking part in a study, in English. Model-written.

## The code

study-closed = This study is by invitation only. Please send me your personal code: twelve letters.
code-wrong = I do not know that code, or it has been used. Please check it and send it again.
code-wait = Too many wrong codes. Please try again in a quarter of an hour.
code-late = The deadline for that code has passed.
code-second = You are in this study under a code already, and one is all you need.
code-operator = You run this study, so you need no code and have no quota. To play as a participant, send a code.
code-made = A personal code for the cohort { $cohort }, with a quota of { $quota }:
code-refused = No code was made. A cohort's name has up to 40 letters, digits, spaces, dots and hyphens, and the study's deadline must not have passed.
study-contact = Questions about the study: { $contact }
study-group = This study is played in private. Please write to me directly, and keep your code to yourself.

## Consent

age-ask = First, are you { $age } or older?
age-refused = I am sorry: this study is only for people of { $age } and over.
terms-first = Before we begin, please read the terms of the study.
terms-again = The terms of the study have changed. Please read them before we go on.
terms-version = Consent, version { $version }. At any time, /mydata shows your data and /forget erases it.
terms-retention = Your account and code are erased { days } after your deadline or your last answer, whichever is later. Your answers then stay, without them.
declined-code-unused = I have kept nothing about you, and your code is still unused.
declined-earlier-kept = I shall take no more answers. What you gave earlier is kept: /mydata shows it and /forget erases it. /start shows the terms again.
native-ask = What is your native language? Press a button or type it. Only the researchers will see it, and you need not say.
native-bad = Please give just the name of the language, or press a button.
forget-receipt = So that you can still be paid or credited, the researchers keep your code, marked as withdrawn, with the number of your answers ({ $votes }) and any completion code. The code cannot be used again, and I shall not be able to show you either code.
forgotten-receipt = Your code is marked as withdrawn. For pay or credit, quote it: { $code }

## Progress

status-quota = study { $votes }/{ $quota }
study-greeting = Welcome! I shall show you short texts and draw conclusions from them. You decide which of them hold.
study-begins = Answers to give: { $quota }. Practice, undone answers and runs of hasty ones do not count. You can take a break at any time, and /progress shows how far you are.
progress = Your answers in the study: { $votes } of { $quota }.
progress-deadline = Last day: { $day }, until midnight ({ $zone }).
study-no-work = Your quota is not met yet. Please try again later, or get in touch: { $contact }
progress-none = You have no personal code, and so no quota.
quota-met = That is all of your answers ({ $quota }), so I have no more questions. Thank you!
quota-met-expert = You have met your quota ({ $quota }). As an expert, you may go on.
deadline-passed = Your deadline has passed, so I can take no more answers. You gave { $votes } of { $quota }. Thank you!
completion-code = Here is your completion code. /progress shows it again.

help-study =
    I show you a short text and a conclusion that I draw from it. You judge the conclusion:

    ✅ True: whoever reads the text would take it as most likely true.
    { help-not-true }
    🤪 Non-sense: it means nothing, or is not proper English.

    /old brings more questions. To some of them I know the answer already, so please take care.
practice-over-no-stories = The practice is behind us. Shall we open a first case from the archive?

## The researcher's own material

guidelines = The study's guidelines follow. /help shows them at any time.
guidelines-changed = The guidelines have changed. Please read them before we go on.
practice-begins = First, some practice ({ $total } in all). After each answer you will see the right one.
practice-answer = The answer: { $answer }
test-begins = Now a short test. To take part, you need { $needed } right out of { $total }. An answer cannot be taken back.
test-passed = You have passed the test. Now to the work itself.
test-failed = You had { $right } right out of { $total }. I am sorry: that is not enough for this study. Thank you for your time.
status-practice = practice { $number }/{ $total }
status-test = test { $number }/{ $total }
button-guidelines = Guidelines

## In a study without points, these replace the lines of the same name. An empty one is left unsaid.

status-unscored = { "" }
toast-points-unscored = { "" }
summary-points-unscored = { "" }
summary-points-mixed-unscored = { "" }
shaky-unscored = { "" }
consulted-unscored = { "" }
reveal-first-unscored = 🧭 Sentences that you are the first to judge: { $count }.
streak-unscored = { "" }
story-points-unscored = { "" }
unpaid-copy-unscored = { "" }
unpaid-today-unscored = { "" }
unpaid-unjudged-unscored = { "" }
mystery-points-unscored = { "" }
mystery-unearned-unscored = { "" }
mystery-unsolved-unscored = { "" }
daily-solved-unscored = { "" }
mashing-unscored = Answers this fast do not count. Please read each sentence.
doubted-unscored = Your answers differ much from verified ones. Please read with care.
sentence-taken-unscored = Saved. Others will judge it.
reply-points-unscored = This study keeps no score. /progress shows how far you are.
forget-ask-unscored = Really erase everything? Your stories and answers will be gone for good. Backups and corpora already published are beyond its reach.
fool-fooled-unscored = That is not what you meant. If others side with you, I shall tell you.
fool-old-trick-unscored = I got it wrong, but I know that trick of yours. Try another.
fool-doubted-unscored = I got it wrong.
news-fooled-unscored = 🎭 Others have sided with you against me on “{ $sentence }”.

## Reminders

reminders-on = I shall remind you after a day without an answer. /remind stops it.
reminders-off = I shall send you no reminders.
reminders-not-here = I can send reminders only on Telegram.
reminder = The files are waiting for us. Your answers so far: { $votes } of { $quota }.
reminder-last = This is my last reminder. /remind turns them on again.

button-of-age = Yes
button-under-age = No
button-not-say = I would rather not say
button-progress = 📊 My progress
button-go-on = Go on
button-remind-on = 🔔 Remind me daily
button-remind-off = 🔕 No more reminders
command-progress = My progress and completion code
command-remind = Turn reminders on or off
