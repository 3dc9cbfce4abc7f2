### Evidence: linking the words of a sentence to those of its story. Model-written.

command-evidence = Evidence: which words gave it away
button-evidence = 🔎 Evidence
intro-evidence = Link the words of the sentence to the words of the story that match them.
help-evidence =
    Identical words come linked. For each of the others, pick the story's word that matches it, whether the sentence is true or not.
    ✓ Sure: another form, a synonym, a wider or narrower term, a close relative (death and kill), part of the same name or idiom.
    ≈ Maybe: the word only loosely belongs, or grammar calls for it.
    ∅ Nothing: the tie is remote, or the word changes the meaning.
    Link sparingly, word to word and in order where you can. You may also type: fish=carp today=0
none-evidence = No sentence is waiting to be linked. More come from closed cases.

button-evidence-nothing = ∅ Nothing
button-evidence-maybe = ≈ Maybe
button-evidence-sure = ✓ Sure
button-evidence-several = ➕ Several
button-evidence-next = ▶ Next
button-evidence-keep = ▶ Keep
button-evidence-back = ◀ Previous
button-evidence-overview = 📋 Overview
button-evidence-done = ✔ Done
button-evidence-earlier = « Page { $page }/{ $pages }
button-evidence-later = » Page { $page }/{ $pages }

evidence-ask = Which word of the story matches “{ $word }”?
evidence-ask-maybe = Which word of the story may match “{ $word }”?
evidence-ask-several = Mark all the words that match “{ $word }”, then press Next.
evidence-ask-several-maybe = Mark the words that may match “{ $word }”, then press Next.
evidence-check = Is that right? Pick a word to change its links.
evidence-same = ✓ Same words: { $words }
evidence-loose = ∅ No link: { $words }
evidence-hinted = Some links are the program's, and may be wrong.
evidence-found = Noted.
evidence-recap =
    🔎 { $sentence } ({ $count ->
        [one] 1 link
       *[other] { $count } links
    })

evidence-shorthand = Type a word of the sentence, an equals sign, and the story's words or their numbers: fish=carp gave=4,5? today=0. A question mark means maybe, and zero means nothing.
evidence-no-word =
    { $side ->
        [claim] The sentence has no such word.
       *[story] The story has no such word.
    } Nothing has changed.
evidence-no-number =
    { $side ->
        [claim] The sentence's words
       *[story] The story's words
    } are numbered from 1 to { $last }. Nothing has changed.
evidence-which = That word is there more than once. Use its button, or one of the numbers { $numbers }.
evidence-too-many = A word can have { $most } links at most.
