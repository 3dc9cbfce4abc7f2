"""The one record of all that is hidden or erased, which a restore, a merge and an import all apply.

No time decides anything. A reversal lifts the records that it has seen, so one that it has not seen stands.
"""

import json
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from bot.players import logins, wordings
from bot.store import batches
from bot.store.keys import content_key, random_id
from bot.store.origins import Origin
from bot.store.session import Session
from bot.store.sql import AMONG


class Kind(StrEnum):
    PRIVATE = "private"  # a story, by its teller
    EDITED = "edited"  # a wording that its teller replaced
    HELD = "held"  # by the filter, until the operator decides
    REPORTED = "reported"
    FLAGGED = "flagged"  # reported by a new account: it names nobody, and hides nothing
    REMOVED = "removed"  # by the operator
    BANNED = "banned"
    PAIR = "pair"  # by the operator
    # The last five are never lifted.
    BATCH = "batch"  # an import, by the operator
    WORDING = wordings.KIND  # hides nothing, but lets the other records of its subject fit any spelling
    ERASED = "erased"  # a forgotten player's story or sentence, which an export may hold without its author
    FORGOTTEN = "forgotten"
    EXPIRED = "expired"  # a player or a place whose retention period is over


class Withdrawal(NamedTuple):
    id: str
    kind: str
    subject: str | None
    player: str | None = None
    item: str | None = None
    account: str | None = None
    at: float = 0
    lifted: int = 0


_TELLERS = (Kind.PRIVATE, Kind.EDITED)
_COLUMNS = ", ".join(Withdrawal._fields)
EVERYTHING = f"SELECT {_COLUMNS} FROM main.withdrawals"
_INSERT = f"INTO main.withdrawals ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"


def final(kind: Kind, subject: str, at: float = 0) -> Withdrawal:
    """One that is made only once. It is the same record wherever it is made."""
    return Withdrawal(f"{kind}:{subject}", kind, subject, at=at)


def union(*sets: Iterable[Withdrawal]) -> frozenset[Withdrawal]:
    """The same in any order and when repeated, and with nothing that ties a forgotten player to the rest."""
    records = [one for each in sets for one in each]
    forgotten, expired = (subjects(records, kind) for kind in (Kind.FORGOTTEN, Kind.EXPIRED))
    united: dict[str, Withdrawal] = {}
    for record in records:
        one = _without(forgotten, record)
        same = united.get(one.id, one)
        lifted = max(one.lifted, same.lifted)
        account = min(filter(None, (one.account, same.account)), default=None)
        if lifted or one.subject in expired or one.player in expired:
            account = None
        united[one.id] = one._replace(account=account, at=min(one.at, same.at), lifted=lifted)
    return frozenset(united.values())


def _without(forgotten: set[str], one: Withdrawal) -> Withdrawal:
    if one.kind in _TELLERS and one.subject and one.player in forgotten:
        return final(Kind.ERASED, one.subject)
    # The old id and the time would lead from the account to the player's votes in a published corpus.
    if one.kind == Kind.REPORTED and one.player in forgotten:
        return one._replace(id=content_key(one.id), player=None, at=0)
    if one.kind == Kind.BANNED and one.subject in forgotten:
        return one._replace(id=content_key(one.id), subject=None, at=0)
    return one


def subjects(records: Iterable[Withdrawal], kind: Kind) -> set[str]:
    return {one.subject for one in records if one.kind == kind and one.subject}


async def everything(db: Session) -> frozenset[Withdrawal]:
    return frozenset(map(Withdrawal._make, await db.rows(EVERYTHING)))


async def count_final(db: Session) -> int:
    """It changes whenever a player is forgotten or expires."""
    sql = "SELECT count(*) FROM main.withdrawals WHERE kind IN (?, ?)"
    return int(await db.value(sql, Kind.FORGOTTEN, Kind.EXPIRED))


async def take_in(db: Session, records: Iterable[Withdrawal]) -> bool:
    """Unites them with ours, and hides or shows stories to match. Returns whether any was news."""
    await _mark_accounts(db)
    await wordings.note(db)
    before = await everything(db)
    after = union(before, records)
    await db.change_many("DELETE FROM main.withdrawals WHERE id = ?", [one[:1] for one in before - after])
    await db.change_many(f"INSERT {_INSERT}", after - before)
    await _refresh_texts(db, {one.subject for one in before ^ after if one.subject})
    return differ(before, after)


def differ(some: Iterable[Withdrawal], others: Iterable[Withdrawal]) -> bool:
    """In what they hide."""
    first, second = (
        {(one.id, one.lifted) for one in each if one.kind != Kind.WORDING} for each in (some, others)
    )
    return first != second


async def add(
    db: Session, kind: Kind, subject: str, now: float, player: str | None = None, item: str | None = None
) -> None:
    """Always a new record, which no reversal made in another copy of the database has seen."""
    await db.change(f"INSERT {_INSERT}", *Withdrawal(random_id(), kind, subject, player, item, at=now))
    await wordings.note(db, subject)
    await _refresh_texts(db, [subject])
    if kind in (Kind.BANNED, Kind.REPORTED):
        await _mark_accounts(db)


async def add_final(db: Session, kind: Kind, subjects: Iterable[str], at: float = 0) -> None:
    await db.change_many(f"INSERT OR IGNORE {_INSERT}", [final(kind, one, at) for one in subjects])


async def lift(db: Session, subject: str, *kinds: Kind, by: str | None = None) -> None:
    """With `by`, only that player's own."""
    await db.change(
        f"""UPDATE withdrawals SET lifted = 1, account = NULL
        WHERE +kind {AMONG} AND subject = ?2 AND (?3 IS NULL OR player = ?3)""",
        *(json.dumps(kinds), subject, by),
    )
    await _refresh_texts(db, [subject])


async def stands(db: Session, subject: str, kind: Kind) -> bool:
    sql = "SELECT 1 FROM withdrawals WHERE subject = ? AND kind = ? AND lifted = 0"
    return bool(await db.value(sql, subject, kind))


async def lift_ban(db: Session, player: str) -> None:
    """Also any that came to the account under another player."""
    await db.change(
        f"""UPDATE withdrawals SET lifted = 1, account = NULL WHERE kind = '{Kind.BANNED}'
        AND (account {AMONG} OR subject IN (SELECT value FROM json_each(?2)))""",
        *(json.dumps(await logins.hashes(db, player)), json.dumps(await logins.selves(db, player))),
    )


async def bars(db: Session, player: str) -> bool:
    """Whether a ban stands on the player's account."""
    sql = f"SELECT 1 FROM withdrawals WHERE kind = '{Kind.BANNED}' AND lifted = 0 AND account {AMONG}"
    return bool(await db.value(sql, json.dumps(await logins.hashes(db, player))))


async def refresh_bans(db: Session) -> int:
    """Returns how many players it banned or let back."""
    bans = await db.rows(
        f"SELECT subject, account, at FROM main.withdrawals WHERE kind = '{Kind.BANNED}' AND lifted = 0"
    )
    since = {subject: at for subject, _, at in bans if subject}
    if by_account := {account: at for _, account, at in bans if account}:
        since |= {who: by_account[one] for who, one in await logins.all_hashes(db) if one in by_account}
    return await db.change(
        """UPDATE main.players SET banned_at = (SELECT value FROM json_each(?1) WHERE key = players.id)
        WHERE (banned_at IS NOT NULL) != (id IN (SELECT key FROM json_each(?1)))""",
        json.dumps(since),
    )


async def adopt(db: Session, said: Iterable[tuple[str, str, str | None]], now: float) -> None:
    """An imported file says that these are withdrawn: each a kind, a subject and its teller. Hidden wins.

    Then it applies all records to the rows that came in.
    """
    for kind, subject, teller in said:
        # An export calls a reported story held, and an edited one private.
        alike: tuple[Kind, ...] = _TELLERS if kind == Kind.PRIVATE else (Kind(kind),)
        if kind == Kind.HELD:
            alike += (Kind.REPORTED,)
        if not any([await stands(db, subject, one) for one in alike]):
            await add(db, Kind(kind), subject, now, teller if kind == Kind.PRIVATE else None)
        await _refresh_texts(db, [subject])
    await enforce(db)


async def enforce(db: Session) -> int:
    """Deletes words that should not be here, and sets the bans. Returns how many rows that changed."""
    await wordings.note(db)
    texts = await wordings.delete_copies(db) + await db.change(
        f"""DELETE FROM main.texts WHERE (key, author) IN (
            SELECT subject, player FROM main.withdrawals WHERE kind = '{Kind.EDITED}' AND lifted = 0)
            AND NOT EXISTS (SELECT 1 FROM main.items JOIN main.judgments ON item = items.id
                WHERE text = texts.id)"""
    )
    sentences = await db.change(
        f"""DELETE FROM main.items WHERE key IN (SELECT key FROM main.erased) AND author IS NULL
        AND origin != '{Origin.ENGINE}' AND gold IS NULL"""
    )
    return texts + sentences + await batches.enforce(db) + await refresh_bans(db)


async def _refresh_texts(db: Session, keys: Iterable[str]) -> None:
    await db.change(
        f"""UPDATE main.texts SET visibility = coalesce(
            (SELECT visibility FROM main.hidings WHERE key = texts.key ORDER BY rank), 'public')
        WHERE key {AMONG}""",
        json.dumps(list(keys)),
    )


async def _mark_accounts(db: Session) -> None:
    """Gives each standing ban and report its account's hash, while the account is still known."""
    unmarked = await db.rows(
        f"""SELECT id, coalesce(player, subject) FROM main.withdrawals
        WHERE kind IN ('{Kind.BANNED}', '{Kind.REPORTED}') AND lifted = 0 AND account IS NULL"""
    )
    for record, player in unmarked:
        if own := await logins.hashes(db, player):
            await db.change("UPDATE main.withdrawals SET account = ? WHERE id = ?", own[0], record)
