"""The options that say how a file is read, for every command that takes one."""

from typing import TYPE_CHECKING

from bot.errors import UserError

if TYPE_CHECKING:
    from bot.corpus.inputs import ImportOptions


def language_option(wish: str | None) -> str | None:
    """A language with or without a pack."""
    from bot.corpus.inputs.parsing import language_code
    from bot.corpus.inputs.values import Unfit

    try:
        return language_code(wish) or None
    except Unfit as error:
        raise UserError(f"--lang: {error}.") from None


def import_options(
    file_format: str | None, language: str, columns: list[str] | None, labels: list[str] | None
) -> "ImportOptions":
    from bot.corpus.inputs import ImportOptions, aliases

    meant = meanings("--column", columns, aliases.columns()), meanings("--label", labels, aliases.labels())
    return ImportOptions(file_format, language, *meant)


def meanings(option: str, given: list[str] | None, known: dict[str, str]) -> dict[str, str]:
    from bot.corpus.inputs.aliases import fold

    found = {}
    for theirs, _, ours in (one.rpartition("=") for one in given or ()):
        if not theirs or fold(ours) not in known:
            usual = ", ".join(list(dict.fromkeys(known.values()))[:8])
            raise UserError(f"{option} takes the file's word, = and one of {usual}.")
        found[theirs] = known[fold(ours)]
    return found
