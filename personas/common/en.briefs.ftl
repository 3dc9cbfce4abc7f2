### Briefs: summing up, rewording and rating. Model-written.

command-briefs = Sum up a long text, or rate another's summary
button-briefs = 📜 Briefs
intro-briefs = We turn long texts into briefs of one sentence.
help-briefs =
    A brief takes three steps, each by someone else:
    ✍️ one sums up the text in a sentence,
    🔁 another rewords it without seeing the text,
    ⚖️ three more rate whether it still fits.
    Others will see your sentences, and they become part of the corpus.
none-briefs = I have no brief for you just now. The next steps are up to other players, so please try later.

briefs-summary-ask = ✍️ What is this about? Say it in one sentence, in your own words.
briefs-paraphrase-lead = Someone has summed up a longer text like this:
briefs-paraphrase-ask = 🔁 Say the same in other words. Add nothing, and leave nothing out.
briefs-rating-ask = ⚖️ How well does this sentence sum up the text?
briefs-rating-key =
    🎯 true, and has the main point
    🧩 true, but misses something important
    👎 untrue, or makes no sense
briefs-foreign = The text is in { $language }. Work in that language, or skip the question if you do not read it.
briefs-foreign-unknown = The text is in another language. Work in that language, or skip the question if you do not read it.
briefs-after-summary = The summary is saved.
briefs-after-paraphrase = The sentence is saved.

button-briefs-perfect = 🎯 Perfect
button-briefs-incomplete = 🧩 Incomplete
button-briefs-no-good = 👎 No good

briefs-back-short = That is too short. Please write a whole sentence.
briefs-back-long = That is too long. One sentence will do, of at most { $limit } characters.
briefs-back-unrelated = I can find nothing of the text in that. Please say what this text is about. If you have, send it again.
briefs-back-copy = That is copied almost word for word. Try your own words.
briefs-back-known = We have that very sentence already. Try putting it a little differently.
briefs-back-held = A sentence may not hold contact details, links or certain words. Please write it without them.
briefs-back-gibberish = I cannot make that sentence out. Please write it in everyday words.
