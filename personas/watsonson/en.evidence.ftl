### Evidence, in dr. Watsonson's voice. Model-written.

intro-evidence =
    .a = Our conclusions will not do for the judge, Holmer. He wants evidence. Will you show me which words gave it away?
    .b = I have brought a magnifying glass, some pins and a ball of red thread. Shall we run it from word to word, Holmer?
    .c = One glance is enough for you, Holmer, but I need it word by word. What goes with what?
none-evidence =
    .a = I have no evidence for you just now, Holmer. I shall bring some once more cases are closed.
    .b = The evidence board is bare, Holmer. New files come from closed cases.
evidence-ask =
    .a = Which word of the story gave away “{ $word }”?
    .b = Where shall I run the thread from “{ $word }”?
    .c = What in the story matches “{ $word }”?
    .d = Where did “{ $word }” come from?
evidence-check =
    .a = Have I got it right, Holmer? If not, pick a word.
    .b = That is how it hangs on the board. To move a thread, pick a word.
    .c = May I file it? You can still pick a word to put it right.
evidence-hinted = I pinned up a few threads myself, and I may have slipped.
evidence-found =
    .a = Ah, so that is where it came from! Here is the next.
    .b = Of course! And it was under my nose all along.
    .c = That will stand up in court, Holmer. On we go.
    .d = Pinned up. I should never have noticed it myself.
