"""Telling the language of a file's stories."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from bot.corpus.inputs.file import ImportOptions, InputFile
from bot.corpus.inputs.parsing import Entry, read
from bot.errors import UserError
from engine import LANGUAGES, identify

UNKNOWN_LANGUAGE = "und"  # ISO 639's code
ROWS = 5000
SAMPLE = 25  # stories from which the language is told


def advice(language: str) -> str:
    """For imported pairs that nobody is asked."""
    wrong = "withdraw the batch and import it again with --lang"
    if language == UNKNOWN_LANGUAGE:
        return f"To have the pairs judged, {wrong}. A language with no pack also needs pair_language."
    setting = f'set pair_language = "{language}" under [game]'
    return f"To have the pairs judged, {setting}. If they are in another language, {wrong}."


def of_stories(stories: Iterable[str]) -> str:
    """That of most of the first ones; "" if they are too short to tell."""
    found = Counter(told for told in map(identify, islice(dict.fromkeys(stories), SAMPLE)) if told != "")
    return (found.most_common(1)[0][0] or UNKNOWN_LANGUAGE) if found else ""


def of_file(source: InputFile, options: ImportOptions, *, stated: bool = False) -> str | None:
    """None if its first rows need none. With `stated`, what those rows say themselves comes first."""
    top = [one for one in islice(read(replace(source, notes={}), options), ROWS) if isinstance(one, Entry)]
    if stated and (said := Counter(one.language for one in top if one.language)):
        return said.most_common(1)[0][0]
    stories = [one.premise for one in top if one.premise and not one.language]
    language = of_stories(stories) or options.language if stories else None
    if language == UNKNOWN_LANGUAGE and options.language not in ("", *LANGUAGES):  # the config names it
        return options.language
    if language == UNKNOWN_LANGUAGE and not source.is_unicode:
        raise UserError(
            f"{source.name} is not UTF-8, and its language is unknown, so its letters cannot be told. "
            "Save it as UTF-8 or, if Windows saved it, name the language with --lang."
        )
    return language
