"""What players' own words are checked for before anyone else sees them."""

import re
import unicodedata
from collections.abc import Iterable

LONGEST_SENTENCE = 300  # characters

_CONTACT = re.compile(
    r"""\w@\w | (?<!\w)@\w{3}                                  # an e-mail address, a handle
      | :// | \bwww\. | \w\.[a-z]{2,}/\w                       # a link
      | \w\.(?:com|org|net|edu|gov|info|biz|io|app|xyz|eu|cz|sk|uk|de|pl|ru)\b
      | \d(?:[\ ()./-]{0,2}\d){8} | \b\d{3}-\d{4}\b            # a phone number""",
    re.VERBOSE,
)
_ALIAS = re.compile(r"[^\W_][\w '’-]{1,23}")
_STEM = 5  # letters; enough to see through a changed ending
_ROOT = 4
_COPY_FROM = 0.7


def folded(text: str) -> str:
    """Without letter case, accents, look-alike forms and invisible marks."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    for letter in set(letters):
        if unicodedata.category(letter) in ("Mn", "Cf"):
            letters = letters.replace(letter, "")
    return letters


def must_be_held(text: str, held_words: Iterable[str]) -> bool:
    """A listed word matches whole words; a `*` in it stands for any letters."""
    plain = folded(" ".join(text.split()))
    patterns = (re.escape(folded(word.strip())).replace(r"\*", r"\w*") for word in held_words)
    return bool(_CONTACT.search(plain)) or any(re.search(rf"(?<!\w){word}(?!\w)", plain) for word in patterns)


def story_must_be_held(typed: str, premise: str, held_words: Iterable[str]) -> bool:
    """In either of its spellings."""
    return must_be_held(f"{typed} | {premise}", held_words)


def is_alias(text: str, held_words: Iterable[str]) -> bool:
    """No `/`, `@` or dot, so that an alias can never be a command, a mention or a link."""
    return bool(_ALIAS.fullmatch(text)) and not must_be_held(text.replace("_", " "), held_words)


def is_copy(story: str, others: Iterable[str]) -> bool:
    """Whether it shares most of its words with one of the others. Numbers are no difference."""
    own = _stems(story)
    # Every other player waits for this, and a search for substrings rules out most stories quickly.
    close = (one for one in map(folded, others) if sum(map(one.__contains__, own)) >= _COPY_FROM * len(own))
    return any(len(own & theirs) >= _COPY_FROM * len(own | theirs) for theirs in map(_stems, close))


def shares_a_word(sentence: str, text: str) -> bool:
    """By its first letters. Short words are mostly function words, which any two texts share."""
    own, theirs = (
        {word[:_ROOT] for word in words(one).split() if len(word) >= _ROOT} for one in (sentence, text)
    )
    return not own.isdisjoint(theirs)


def is_quoted(sentence: str, story: str) -> bool:
    return f" {words(sentence)} " in f" {words(story)} "


def words(text: str) -> str:
    return " ".join(re.findall(r"\w+", folded(text)))


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in words(text).split() if not word.isdigit()}
