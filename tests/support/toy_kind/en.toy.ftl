command-toy = Long or short?
button-toy = 📏 Lengths
intro-toy = Is this word long?
help-toy = Trust your eye.
none-toy = No word is waiting.
button-toy-long = Long
button-toy-short = Short
