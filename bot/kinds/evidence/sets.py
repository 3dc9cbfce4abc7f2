"""The linked pairs that may be published, set by set."""

from typing import NamedTuple

from bot.errors import UserError
from bot.kinds.evidence import payloads, queries
from bot.kinds.evidence.msr import Alignment
from bot.kinds.evidence.payloads import Links, TokenisedPair
from bot.store import Session, collected
from bot.store.collected import ItemGroup, Window


class Linked(NamedTuple):
    language: str
    versions: dict[str, Alignment]  # by player


Sets = dict[str, list[Linked]]


async def read(db: Session, window: Window, source: str | None) -> Sets:
    """Only pairs that have an answer."""
    if source and source not in (known := await collected.sources(db, payloads.KIND)):
        raise UserError(
            f"There is no set of word links called “{source}”. There is: {', '.join(known) or 'none'}."
        )
    found: Sets = {}
    async for item in collected.items(db, ItemGroup(payloads.KIND, source), window, everything=False):
        if item.votes:
            pair = TokenisedPair.model_validate_json(item.payload)
            versions = {vote.player: _alignment(pair, Links.parse(vote.answer)) for vote in item.votes}
            found.setdefault(pair.source, []).append(Linked(item.language, versions))
    return dict(sorted(found.items()))


async def imported_names(db: Session) -> dict[str, str]:
    """What each imported player was called in the name of their file."""
    accounts = await queries.imported_accounts(db)
    return {player: account.rpartition("\t")[2] for player, account in accounts.items()}


def _alignment(pair: TokenisedPair, answer: Links) -> Alignment:
    return Alignment(pair.told, pair.claimed, answer.sure, answer.possible, answer.hinted)
