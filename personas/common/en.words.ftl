### Word pairs. Model-written.

command-words = Rate how related two words are
button-words = 🔗 Word pairs
intro-words = Rate how related these pairs of words are.
none-words = I have no pair of words to rate just now.
help-words = 0 means that the words have nothing in common, and 10 that they are very closely related or mean the same. Opposites are related too (day and night), and so are things that belong together (bee and honey). If a word has several meanings, take the closest. You can also type a number, such as 7.5.

words-ask = How related are these words?
words-scale = 0 = not at all · 10 = very closely
words-out-of-range = I need one number from 0 to 10, such as 7 or 7.5.
words-ask-unknown = Which word do you not know?
words-after-low = Noted.
words-after-middle = Noted.
words-after-high = Noted.
words-after-unknown = Never mind.
words-decimal-mark = .
button-words-unknown = 🤷 I don't know a word
button-words-both = 🤷 I know neither
button-words-known = I know them both
