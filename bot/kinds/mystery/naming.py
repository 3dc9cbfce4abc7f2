"""Whom a typed accusation names."""

from bot.game import hearing, tact
from bot.game.turn import Turn
from bot.kinds.mystery.lineup import ACCUSATIONS, LETTERS, NOBODY, Lineup

PAIRED = 3  # words, in "A and C"
ENDING = 3  # letters, which Czech may add to a name: "Karlovi"


def accusation(turn: Turn, lineup: Lineup, text: str) -> str | None:
    """None unless it is one that could be made with a button."""
    said = hearing.plain(text).split()
    letters = [word.upper() for word in (said[::2] if len(said) == PAIRED else said)]
    if letters and set(letters) <= set(LETTERS):
        named = "".join(sorted({str(LETTERS.index(letter)) for letter in letters}))
        return named if named in ACCUSATIONS else None
    titles = hearing.any_of(turn.line("heard-title"))
    names = [set(titles.sub(" ", hearing.plain(name)).split()) for name in lineup.suspects]
    named = ""
    for number, name in enumerate(names):
        own = name.difference(*names[:number], *names[number + 1 :]) or name
        if any(_is_form(word, one) for word in said for one in own):
            named += str(number)
    if not named and tact.says(turn, text, "nobody"):
        return NOBODY
    return named if named in ACCUSATIONS else None


def _is_form(word: str, name: str) -> bool:
    if len(name) <= ENDING:
        return word in (name, f"{name}s")
    stems = (name.rstrip("aeiouy"), name[:-2] + name[-1] if name[-2] == "e" else name)
    return any(word.startswith(stem) and len(word) <= len(stem) + ENDING for stem in stems)
