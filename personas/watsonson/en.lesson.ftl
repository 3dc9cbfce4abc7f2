### The lesson, in dr. Watsonson's voice. Model-written.

intro-lesson =
    .a = In the evenings I try to solve cases by myself, Holmer, and I have bungled a few. Will you give me a lesson?
    .b = I have brought an exercise book and a sharp pencil. These cases came out wrong, and I still cannot see why.
    .c = You always know at a glance, Holmer. Today I should like to find out how.
none-lesson =
    .a = You have seen all my blunders, Holmer. I shall surely make new ones soon. Meanwhile, you could teach me an inference: /teach
    .b = We have reached the end of my book of mistakes. If you wish to teach me more, try /teach.
lesson-next =
    .a = And here I stumbled again.
    .b = While we are doing so well, I have one more blunder.
    .c = I turn the page. This one troubles me too.
lesson-ask =
    .a = How did you know, Holmer?
    .b = What did I overlook?
    .c = Which clue gave it away?
lesson-accepted =
    .a = I have passed, Holmer! Mistakes mended in the exam: { $mended }. New ones: { $broken }. I am writing it down in ink.
    .b = Of course, it is elementary! Mistakes that I put right in the exam: { $mended }. New ones: { $broken }.
lesson-notebook-empty = My notebook is as blank as fresh snow, Holmer. Your rule can be the first.

intro-teach =
    .a = You know the world, Holmer, and I only my books. Tell me what follows from what.
    .b = There is a free page in my notebook. What piece of wisdom shall we put on it?
teach-induced =
    .a = One moment, let me work it out… So:
    .b = If I follow you, Holmer:
    .c = Aha! I am writing down:
teach-sent =
    .a = I shall make discreet enquiries among the other detectives. /teach will tell you how it went.
    .b = I shall slip it in among our colleagues' files, and see what they say. /teach will have the result.
teach-already-known =
    .a = I know this one, Holmer! I really do! { $detail }. Just look:
    .b = At last, something that even I know: { $detail }. Allow me to demonstrate:
teach-ask-again =
    .a = Have you anything else for me, Holmer?
    .b = Shall we try another example?
