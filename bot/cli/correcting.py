"""`watsonson pairs`: corrections to one pair, story or gold question."""

import time
from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.transactions import in_database
from bot.printing import printable

if TYPE_CHECKING:
    from bot.store import Session

Pair = Annotated[
    str, typer.Argument(metavar="PAIR", help="Its id in your file, or the start of its exported id.")
]
SHORT_ID = 8

app = typer.Typer(
    rich_markup_mode=None, no_args_is_help=True, help="Withdraw a pair, mend a story, or correct gold."
)


async def _refit(db: "Session") -> None:
    from bot.store import label_cache, recounting

    await recounting.rebuild_tallies(db)
    await label_cache.discredit(db)


def _set_withdrawn(context: typer.Context, name: str, withdrawn: bool) -> None:
    from bot.corpus.batches import corrections
    from bot.store import texts

    async def work(db: "Session") -> str:
        pair = await corrections.find(db, name)
        moved = await corrections.set_withdrawn(db, pair, withdrawn, time.time())
        await _refit(db)
        it = f"“{pair.hypothesis}” ({pair.key[:SHORT_ID]})"
        if withdrawn:
            return f"Withdrew {it}. `pairs return` reverses it." if moved else f"{it} was withdrawn already."
        if not moved:
            return f"{it} will return when its withdrawn batch is imported again."
        is_public = await texts.is_public(db, pair.text)
        return f"Returned {it}." if is_public else f"{it} will return when its story is public."

    print(printable(in_database(context, work, write=True)))


@app.command()
def withdraw(context: typer.Context, pair: Pair) -> None:
    """Take a pair out of the game and the corpus, or retire a gold question. Its votes are kept."""
    _set_withdrawn(context, pair, True)


@app.command("return")
def return_(context: typer.Context, pair: Pair) -> None:
    """Bring a withdrawn pair back, with its votes."""
    _set_withdrawn(context, pair, False)


@app.command()
def mend(
    context: typer.Context,
    pair: Annotated[str, typer.Argument(metavar="ID", help="A story_id, or any pair of the story.")],
    story: Annotated[str, typer.Argument(metavar="STORY", help="All of it, as it should read.")],
    yes: Annotated[bool, typer.Option("--yes", help="A few words change, but not the meaning.")] = False,
) -> None:
    """Mend a typo in an imported story. Its votes, ids and split stay.

    A wording that differs in over a fifth of its characters is another story, and is refused.
    """
    from bot.corpus.batches import corrections

    changed = in_database(
        context, lambda db: corrections.mend_story(db, pair, story, confirmed=yes), write=True
    )
    print(printable(f"Mended {changed}."))


@app.command()
def gold(context: typer.Context) -> None:
    """List your gold questions and any other that was asked, the most missed first."""
    from bot.corpus.batches import corrections
    from bot.labels import CLASS_NAMES, PAIR_SCALE

    async def work(db: "Session") -> list[tuple[int, str]]:
        lines = []
        for one in await corrections.gold_questions(db):
            given, known = Counter(await corrections.answers_to(db, one)), one.gold or ""
            missed = sum(n for answer, n in given.items() if not PAIR_SCALE.agree(answer, known))
            said = f"{CLASS_NAMES.get(known, known):13}  missed {missed} of {given.total()}"
            lines.append((missed, f"{one.key[:SHORT_ID]}  {said}  {one.premise} → {one.hypothesis}"))
        return sorted(lines, key=lambda line: -line[0])

    lines = [line for _, line in in_database(context, work, write=False)]
    print(printable("\n".join(lines)) or "No gold question is imported or answered yet.")


@app.command()
def correct(
    context: typer.Context,
    pair: Pair,
    label: Annotated[str, typer.Argument(metavar="LABEL", help="Such as entailment or neutral.")],
) -> None:
    """Correct a gold question's answer. Standings and the pay sheet follow."""
    from bot.corpus.batches import corrections
    from bot.labels import CLASS_NAMES

    async def work(db: "Session") -> str:
        found = await corrections.find(db, pair)
        answer = await corrections.correct_gold(db, found, label)
        await _refit(db)
        state = "was already" if answer == found.gold else "is now"
        return f"“{found.hypothesis}” {state} {CLASS_NAMES.get(answer, answer)}."

    print(printable(in_database(context, work, write=True)))
