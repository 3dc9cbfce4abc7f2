"""`watsonson players`: who can be trusted, bans, and the stories that wait for a decision."""

import re
import time
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.transactions import in_database
from bot.errors import UserError
from bot.printing import json_line, printable
from bot.study import cli

if TYPE_CHECKING:
    from bot.store import Session

Name = Annotated[
    str, typer.Argument(metavar="PLAYER", help="The start of an id, an alias, or a personal code.")
]
Story = Annotated[
    str, typer.Argument(metavar="STORY", help="Its number in `reports`, or an export's story_id.")
]

_CAUSES = {
    "filtered": "held for contact details or one of your held_words",
    "untrusted": "held as a new web account's; it releases itself once they do well on gold questions",
    "unapproved": "held until you approve it",
    "flagged": "reported by a new web account; it stays in the game unless you remove it",
}

app = typer.Typer(rich_markup_mode=None)
for command in (cli.invite, cli.extend, cli.revoke, cli.link, cli.export, cli.anonymise):
    app.command()(command)


@app.callback(invoke_without_command=True)
def players(
    context: typer.Context, as_json: Annotated[bool, typer.Option("--json", help="Print JSON Lines.")] = False
) -> None:
    """List, ban or invite players, and decide on held stories.

    With no command, it lists the players, the least reliable first.
    """
    if context.invoked_subcommand is not None:
        return
    from bot.corpus import pairs
    from bot.game.kinds import kind_of
    from bot.game.voting import moderation, refitting
    from bot.study import participants

    async def read(db: "Session") -> list[moderation.Reliability]:
        model, _ = await refitting.learn(db, kind_of(pairs.KIND))
        return await moderation.reliabilities(db, model)

    rows = in_database(context, read, write=False)
    codes = in_database(context, participants.codes, write=False)
    if not as_json:
        names = "alias or code" if codes else "alias"
        print(f"{'id':{moderation.SHORT_ID}}   votes  right  skill  points  standing  {names}")
    for row in rows:
        (player, votes, accuracy, skill, _), bloc = row, row.voter.bloc
        if as_json:
            record = {"id": player.id, "alias": player.alias, "votes": votes, "points": player.points}
            care = {"accuracy": accuracy, "skill": skill, "standing": row.standing, "bloc": bloc or None}
            print(json_line({**record, "code": codes.get(player.id), **care}))
        else:
            standing = f"bloc {bloc}" if row.standing == "bloc" else row.standing
            name = " ".join(filter(None, (codes.get(player.id), player.alias)))
            figures = f"{'-':>6} {'-':>6}" if accuracy is None else f"{accuracy:6.0%} {skill:6.2f}"
            line = f"{votes:7} {figures} {player.points:7}  {standing:8}  {name}"
            print(player.id[: moderation.SHORT_ID], printable(line).rstrip())


@app.command()
def ban(context: typer.Context, player: Name) -> None:
    """Shut a player out, and hide their votes and stories."""
    who, was_banned = _set_banned(context, player, True)
    print(f"{who} was banned already." if was_banned else f"Banned {who}.", "`players unban` reverses it.")


@app.command()
def unban(context: typer.Context, player: Name) -> None:
    """Reverse a ban."""
    who, was_banned = _set_banned(context, player, False)
    print(f"{who} is no longer banned." if was_banned else f"{who} was not banned.")


@app.command()
def reports(context: typer.Context) -> None:
    """List the stories that wait for your decision, and why."""
    from bot.game.voting.moderation import SHORT_ID, waiting_stories

    held_words = context.obj.settings.game.held_words
    stories = in_database(context, lambda db: waiting_stories(db, held_words), write=False)
    for number, premise, author, sentences, reporters, cause in stories:
        who = ", ".join(one[:SHORT_ID] for one in reporters)
        why = f"reported by {who}" if reporters else _CAUSES[cause]
        print(printable(f"{number}  by {(author or 'nobody')[:SHORT_ID]}, {why}\n    {premise}"))
        for sentence, writer in sentences:
            print(printable(f"    sentence by {writer[:SHORT_ID]}: {sentence}"))
    if not stories:
        print("No story is waiting for a decision.")


@app.command()
def release(context: typer.Context, story: Story) -> None:
    """Let other players and the corpus have a story."""
    _decide(context, story, "public")


@app.command()
def remove(context: typer.Context, story: Story) -> None:
    """Keep a story from other players and the corpus. `release` reverses it."""
    _decide(context, story, "removed")


def _set_banned(context: typer.Context, name: str, banned: bool) -> tuple[str, bool]:
    """Returns what to call the player, and whether they were banned before."""
    from bot.game.voting import moderation
    from bot.players import accounts
    from bot.study import codes
    from bot.study.participants import by_code

    rule = context.obj.settings.game.stopping_rule

    async def change(db: "Session") -> tuple[str, bool]:
        place = await by_code(db, codes.read(name) or "")
        found = await accounts.named(db, place.player if place and place.player else name)
        if len(found) != 1:
            problem = "More than one player matches" if found else "No player matches"
            raise UserError(f"{problem} {name!r}. Give an id as `watsonson players` lists it.")
        await moderation.set_banned(db, found[0], banned, rule, time.time())
        # Never both, which would link them.
        return place.code if place else found[0].id[: moderation.SHORT_ID], found[0].banned_at is not None

    return in_database(context, change, write=True)


def _decide(context: typer.Context, story: str, visibility: str) -> None:
    from bot.players.reports import decide, hindrance, waiting
    from bot.store import texts

    async def change(db: "Session") -> str:
        is_number = re.fullmatch("[0-9]{1,18}", story)
        found = await (texts.get(db, int(story)) if is_number else texts.find(db, story))
        was_waiting = found and any(one.text == found.id for one in await waiting(db))
        was_hidden = found and await hindrance(db, found.id)
        if not (found and await decide(db, found.id, visibility, time.time())):
            raise UserError(f"There is no story {story}, or its author keeps it private.")
        if visibility == "removed":
            return "was removed already" if found.visibility == "removed" else "is now removed"
        if cause := await hindrance(db, found.id):
            is_lifted = was_waiting or found.visibility != "public"
            return f"{'is released' if is_lifted else 'was not held'}, but is not public: {cause}"
        return "is now public" if was_hidden else "stays public" if was_waiting else "was public already"

    print(f"Story {story} {in_database(context, change, write=True)}.")
