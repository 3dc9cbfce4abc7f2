"""`watsonson batches`: each import's progress, its place in the queue, and undoing it."""

import time
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli.filters import selected
from bot.cli.options import Options
from bot.cli.transactions import in_database
from bot.errors import UserError
from bot.printing import json_line, printable

if TYPE_CHECKING:
    from bot.store import Session

Name = Annotated[str, typer.Argument(metavar="BATCH", help="Its name.")]
Priority = Annotated[
    int | None, typer.Option(metavar="N", min=-1000, max=1000, help="The highest is asked first. At first 0.")
]
Votes = Annotated[
    int | None,
    typer.Option(metavar="N", min=0, max=100, help="The fewest votes a pair, if above least_votes."),
]
Description = Annotated[str | None, typer.Option(metavar="TEXT", help="What it is, for the data card.")]

app = typer.Typer(rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def batches(
    context: typer.Context, as_json: Annotated[bool, typer.Option("--json", help="Print JSON Lines.")] = False
) -> None:
    """List, reorder, pause or withdraw what was imported.

    With no command, it lists the batches in the order in which they are asked.
    """
    if context.invoked_subcommand is not None:
        return
    from bot.cli.figures import print_sheets
    from bot.corpus.batches import figures

    selection = selected(context.obj)
    found = in_database(context, lambda db: figures.of_batches(db, selection), write=False)
    if as_json:
        for one in found:
            print(json_line(one))
    elif not found:
        print("There is no batch. Each `import` makes one.")
    else:
        print_sheets("", [figures.listed(found)])
        print("", *(printable(_described(one)) for one in found), sep="\n")


def _described(batch: dict[str, Any]) -> str:
    others = {
        "stories_in_reserve": "stories in reserve",
        "gold": "gold questions",
        "other_items": "items that are no pairs",
        "imported_votes": "imported votes",
    }
    facts = [f"licence {batch['licence']}", batch["source"] and f"from {batch['source']}"]
    facts += [f"at least {batch['least_votes']} votes a pair"] * bool(
        batch["pairs"] or not batch["other_items"]
    )
    facts += [f"{words}: {batch[key]:,}" for key, words in others.items() if batch[key]]
    return f"{batch['name']}: {', '.join(filter(None, facts))}. {batch['description']}".strip()


def change(context: typer.Context, name: str, **changes: Any) -> bool:
    """Returns whether any of them was news."""
    from bot.corpus import pairs
    from bot.corpus.batches import figures
    from bot.game.kinds import kind_of
    from bot.game.voting import labelling
    from bot.store import batches, label_cache

    options: Options = context.obj

    async def work(db: "Session") -> bool:
        before = await figures.find(db, name)
        given = {key: value for key, value in changes.items() if value is not None}
        await batches.save(db, after := before._replace(revision=before.revision + 1, **given))
        if "votes" in given:
            begun = await label_cache.labelled(db, await batches.members(db, after, pairs.KIND))
            await labelling.update(db, kind_of(pairs.KIND), options.settings.game.stopping_rule, begun)
        await batches.reorder(db)
        return before != before._replace(**given)

    return in_database(context, work, write=True)


@app.command("set")
def set_(
    context: typer.Context,
    name: Name,
    priority: Priority = None,
    votes: Votes = None,
    description: Description = None,
) -> None:
    """Change a batch's priority, votes a pair or description."""
    if (priority, votes, description) == (None, None, None):
        raise UserError("Give --priority, --votes or --description.")
    is_news = change(context, name, priority=priority, votes=votes, description=description)
    print(printable(f"Changed “{name}”." if is_news else f"“{name}” was set so already."))


@app.command()
def pause(context: typer.Context, name: Name) -> None:
    """Ask nobody its pairs for now. They stay in the corpus."""
    is_news = change(context, name, paused=True)
    print(printable(f"Paused “{name}”." if is_news else f"“{name}” was paused already."))


@app.command()
def resume(context: typer.Context, name: Name) -> None:
    """Ask its pairs again."""
    is_news = change(context, name, paused=False)
    print(printable(f"Resumed “{name}”." if is_news else f"“{name}” was not paused."))


@app.command()
def withdraw(context: typer.Context, name: Name) -> None:
    """Undo its import. Votes given here are kept, and count again if their pairs are imported again."""
    from bot.corpus.batches import figures
    from bot.players import catching_up, withdrawals
    from bot.store import batches, label_cache

    async def work(db: "Session") -> str:
        batch = await figures.find(db, name)
        before = await batches.stock(db)
        await withdrawals.add_final(db, withdrawals.Kind.BATCH, [batch.key], time.time())
        await batches.enforce(db)
        await catching_up.recount(db)
        await label_cache.discredit(db)
        await batches.reorder(db)
        return ", ".join(
            f"{what} {before[what] - left:,}" for what, left in (await batches.stock(db)).items()
        )

    print(printable(f"Withdrew “{name}”. No longer in the corpus: {in_database(context, work, write=True)}."))
    print("Importing its file again brings it back, with the votes that people gave here.")
