"""All that is held on one player: showing it, and erasing it."""

import json
from collections.abc import Iterable
from typing import Any

from bot.players import logins, withdrawals, wordings
from bot.players.withdrawals import Kind
from bot.store.origins import Origin
from bot.store.session import Session
from bot.store.sql import AMONG, BANNED

# Never an item's payload or its known answer: those would tell the player what was meant.
_HELD = {
    "player": """SELECT id, language, alias, points, streak, trust, created_at, consented_at, banned_at
        FROM players WHERE id = ?1""",
    "accounts": "SELECT frontend, account FROM accounts WHERE player = ?1",
    "stories": """SELECT language, typed, premise, licence, visibility, created_at
        FROM texts WHERE author = ?1
        UNION ALL SELECT language, own.typed, premise, own.licence, visibility, own.created_at
        FROM tellings AS own JOIN texts ON id = text WHERE player = ?1 AND author IS NOT ?1""",
    "sentences": f"""SELECT json_extract(payload, '$.hypothesis') AS sentence, created_at
        FROM items WHERE author = ?1
        AND origin NOT IN ('{Origin.TAUGHT}', '{Origin.LESSON}', '{Origin.DISPUTE}')""",
    "rules": """SELECT language, kind, text, label, wording, verdict, taught_at, accepted_at, retired_at
        FROM rules WHERE author = ?1""",
    "answers": """SELECT items.key AS question, json_extract(payload, '$.hypothesis') AS sentence,
            answer, detail, mode, asked_at, answered_at, revealed_at, retracted_at
        FROM judgments JOIN items ON items.id = item WHERE player = ?1 ORDER BY judgments.rowid""",
    "questions": """SELECT key AS question, asked_at, skipped_at
        FROM questions JOIN items ON id = item WHERE player = ?1""",
    "points": "SELECT points, reason, at FROM ledger WHERE player = ?1 ORDER BY id",
    "badges": "SELECT badge, at FROM badges WHERE player = ?1",
    "reports": f"SELECT subject AS story, at FROM withdrawals WHERE kind = '{Kind.REPORTED}' AND player = ?1",
    "withdrawals": f"""SELECT kind, subject AS story, at, lifted FROM withdrawals
        WHERE kind != '{Kind.REPORTED}' AND player = ?1""",
    "reliability": "SELECT kind, record FROM reliabilities WHERE player = ?1",
    "consents": """SELECT study, version, language, accepted_at, text
        FROM consents JOIN terms USING (study, version, language) WHERE player = ?1 ORDER BY accepted_at""",
    "permissions": "SELECT host, granted, at FROM permissions WHERE player = ?1",
    "studies": """SELECT study, cohort, code, quota, deadline, joined_at, active_at, votes, completed_at,
            iif(completed_at IS NULL, NULL, completion_code) AS completion_code, of_age, native_language,
            prolific_pid, prolific_study, prolific_session
        FROM places WHERE player = ?1""",
    "work": """SELECT study, counts, asked_at, answered_at FROM work JOIN places ON id = place
        WHERE player = ?1 ORDER BY answered_at""",
    "briefings": """SELECT study, material, version, language, answered,
            iif(passed IS NULL, NULL, correct) AS correct, passed
        FROM briefings JOIN places ON id = place WHERE player = ?1""",
    "reminders": """SELECT study, frontend, chat, at, unanswered FROM reminders JOIN places ON id = place
        WHERE player = ?1""",
    "dialogues": "SELECT frontend, chat, state FROM dialogues WHERE player = ?1",
    "messages_not_played": """SELECT event, received_at FROM inbox JOIN accounts USING (frontend, account)
        WHERE player = ?1""",
}


async def everything(db: Session, player: str) -> dict[str, list[dict[str, Any]]]:
    selves = await logins.selves(db, player)
    return {
        name: [row for one in selves for row in await db.records(sql, one)] for name, sql in _HELD.items()
    }


async def touched_items(db: Session, player: str) -> list[int]:
    """The items that the player judged, wrote, or wrote the text of."""
    rows = await db.rows(
        """SELECT item FROM judgments WHERE player = ?1 UNION SELECT id FROM items WHERE author = ?1
        UNION SELECT items.id FROM texts JOIN items ON text = texts.id WHERE texts.author = ?1""",
        player,
    )
    return [item for (item,) in rows]


async def answers_on(
    db: Session, items: list[int], kinds: Iterable[str]
) -> list[tuple[int, str, str, str, str, int]]:
    """Each item with its kind, language and payload, each answer that counts, and how often it was given."""
    return await db.rows(
        f"""SELECT item, kind, language, payload, answer, count(*)
        FROM counted_judgments JOIN counted_items AS items ON items.id = item
        WHERE item {AMONG} AND kind IN (SELECT value FROM json_each(?2))
        GROUP BY item, answer""",
        *(json.dumps(items), json.dumps(list(kinds))),
    )


async def dismiss(db: Session, player: str) -> None:
    """Deletes the player, and with them every row that is theirs or rests on their stories."""
    await db.change("DELETE FROM players WHERE id = ?", player)


async def empty_inbox(db: Session, players: Iterable[str]) -> None:
    # An event keeps its id, which says nothing of anyone, so that a second delivery is still recognised.
    await db.change(
        f"""UPDATE inbox SET status = 'done', account = NULL, event = NULL
        WHERE (frontend, account) IN (SELECT frontend, account FROM accounts WHERE player {AMONG})""",
        json.dumps(list(players)),
    )


async def empty_outbox(db: Session) -> None:
    """A backup's replies were sent long ago, and may quote what has been withdrawn since."""
    await db.change("DELETE FROM outbox")


async def forget(db: Session, player: str, now: float) -> None:
    """With every other player of the same account, even one who is only in a file that was set aside."""
    selves = await logins.selves(db, player)
    for one in selves:  # a ban has made these lapse, and lifting it should not bring them back
        await db.change(
            f"""UPDATE withdrawals SET lifted = 1
            WHERE kind = '{Kind.REPORTED}' AND player = ? AND player IN {BANNED}""",
            one,
        )
    await withdrawals.take_in(db, [withdrawals.final(Kind.FORGOTTEN, one, now) for one in selves])
    for one in selves:
        await erase(db, one)


async def buried(db: Session) -> list[str]:
    """Those who are forgotten and still here."""
    rows = await db.rows("SELECT id FROM main.players WHERE id IN (SELECT player FROM main.tombstones)")
    return [player for (player,) in rows]


async def erase(db: Session, player: str) -> None:
    """Carries out a tombstone."""
    await empty_inbox(db, [player])
    await db.change(f"UPDATE places SET withdrawn = 1, banned = player IN {BANNED} WHERE player = ?", player)
    await keep_only_receipts(db)
    await db.change(
        """UPDATE texts SET (author, typed, origin, licence, created_at) = (
            SELECT player, typed, origin, licence, created_at FROM tellings
            WHERE text = texts.id AND player != ?1 ORDER BY created_at, typed, player)
        WHERE author = ?1 AND id IN (SELECT text FROM tellings WHERE player != ?1)""",
        player,
    )
    keys = await db.rows(
        """SELECT key FROM texts WHERE author = ?1
        UNION SELECT key FROM items WHERE author = ?1 AND kind = 'pair'""",
        player,
    )
    erased = [*(key for (key,) in keys), *await wordings.sentences(db, player)]
    await withdrawals.add_final(db, Kind.ERASED, erased)
    await wordings.note(db)
    await dismiss(db, player)
    await db.change(  # the queue still files a story that has passed to another teller under this one
        """UPDATE labels SET writer = (
            SELECT coalesce(items.author, texts.author, '') FROM items LEFT JOIN texts ON texts.id = text
            WHERE items.id = item)
        WHERE writer = ?""",
        player,
    )
    await wordings.delete_copies(db)
    await logins.prune(db)


async def keep_only_receipts(db: Session) -> None:
    """A withdrawn code keeps its count of answers and whether it was completed, so that pay is not lost."""
    for table in ("work", "reminders", "briefings"):
        await db.change(f"DELETE FROM {table} WHERE place IN (SELECT id FROM places WHERE withdrawn)")
    # Its times would tell whose votes in an earlier release were this code's. Retention needs only the day.
    await db.change(
        """UPDATE places SET player = NULL, joined_at = NULL, of_age = 0, native_language = NULL,
            prolific_pid = NULL, prolific_study = NULL, prolific_session = NULL,
            completed_at = iif(completed_at IS NULL, NULL, 0),
            active_at = CAST(active_at / 86400 AS INT) * 86400
        WHERE withdrawn"""
    )
