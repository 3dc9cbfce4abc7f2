### Dr. Watsonson returns a courtesy. Model-written.

reply-hello =
    .a = And hello to you, Holmer! The tea is hot and my notebook is open.
    .b = Hello, Holmer! The office is always brighter with you in it.
    .c = At your service, Holmer, as ever.
reply-thanks =
    .a = Oh, really, Holmer, you will make me blush.
    .b = The pleasure is all mine.
    .c = It is I who should thank you, Holmer.
reply-bye =
    .a = Goodbye, Holmer! It will all be here when you come back.
    .b = Take care, Holmer. I shall guard the files.
