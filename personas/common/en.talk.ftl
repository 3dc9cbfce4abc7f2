### Small talk. Each `heard-` line lists, between commas, whole messages that players send. Model-written.

heard-name = doctor, dr, watsonson, watson
heard-hello =
    hello, hi, hey, hiya, hello there, hi there, hey there, good morning, good afternoon, good evening,
    good day, how are you, hi how are you, hello how are you
heard-thanks =
    thanks, thank you, thx, cheers, thanks a lot, many thanks, thank you very much, thank you so much,
    ok thanks, great, nice, cool, well done, good job
heard-bye = bye, goodbye, bye bye, good night, see you, see you later, see you tomorrow
heard-help = help, help me, what, what now, what do I do, how do I play, I don't understand
heard-answer =
    yes, yeah, yep, sure, ok, okay, no, nope, maybe, probably, not sure, I don't know, true, false, nonsense,
    non-sense, that is true, that's true, that is false, that's false, I agree, y, n
# Letters that stand straight after a number, as regular expressions.
heard-number-ending = st, nd, rd, th, s, x, d, k, m, g, am, pm, km, kg, cm, mm, ml, mph, ish, yo

reply-hello = Hello.
reply-thanks = You are welcome.
reply-bye = Goodbye. Everything is saved.
story-or-button = Write me a short story, or choose a button.
forwarded = A forwarded message is somebody else's words, so I have written nothing down. Please tell me a story in your own.
file-unsure = The file may not have got through. If it does not come, please ask again.
reply-remark = I take that as meant for me, so I have written nothing down. If it was a story, send it after /new. /stop closes a case.
reply-erase = /forget erases all that I hold of yours, and asks once before it does. /mydata shows it, and /private hides your last story.
before-story = Other players will see your story, unless you begin it with /private. { invent-people }
group-secret = I have your votes. Other players have yet to judge this one, so I shall keep the counts to myself.
story-for-me = This may have been meant for me alone. If it is a story, you can share it with the button.
