"""The last checks of an import of any kind, and the batch that it becomes."""

import time
from pathlib import PurePath
from typing import NamedTuple

from bot.corpus.inputs import InputFile
from bot.corpus.inputs.file import PACKED
from bot.corpus.intake import incoming, membership, repeated_votes
from bot.corpus.intake.staging import Terms
from bot.errors import UserError
from bot.store import Session, batches
from bot.store.batches import UNKNOWN_LICENCE, Batch
from bot.store.keys import tidy

LONGEST_NAME = 100


class Admitted(NamedTuple):
    batch: str
    is_addition: bool  # to a batch that was there
    counts: dict[str, tuple[int, int]]  # offered and added

    def lines(self, titles: dict[str, str]) -> list[str]:
        """Those of the counts that have a title, and the batch."""
        found = [(title, *self.counts[name]) for name, title in titles.items()]
        return [
            *(
                f"{title}: {new:,} added, {all_ - new:,} already present"
                for title, all_, new in found
                if all_
            ),
            f"Batch: {self.batch}{', which was there already' * self.is_addition}",
        ]


def batch_name(wish: str, source: InputFile) -> str:
    file = PurePath(source.name)
    file = file.with_suffix("") if file.suffix.lower() in PACKED else file
    if len(name := tidy(wish)) > LONGEST_NAME:
        raise UserError(f"A batch's name has at most {LONGEST_NAME} characters.")
    return name or tidy(file.stem)[:LONGEST_NAME].strip("-") or "piped"


async def admit(db: Session, source: InputFile, terms: Terms, *, is_export: bool = False) -> Admitted:
    """Of the rows that `incoming` has gathered and rid of conflicts. They are then ready to enter."""
    if not terms.new_voters:
        await repeated_votes.refuse(db, source.name)
    known = await batches.named(db, batch_name(terms.batch, source))
    await membership.note(db, _on_terms(known, terms), is_export=is_export)
    counts = await incoming.seal(db) | await membership.side_effects(db)
    return Admitted(known.name, bool(known.created_at), counts)


def _on_terms(batch: Batch, terms: Terms) -> Batch:
    """A known batch keeps what this import does not say."""
    changed = batch._replace(
        priority=batch.priority if terms.priority is None else terms.priority,
        votes=batch.votes if terms.votes is None else terms.votes,
        description=batch.description if terms.description is None else terms.description,
    )
    return changed._replace(
        source=batch.source or terms.named_source,
        licence=terms.licence if batch.licence == UNKNOWN_LICENCE else batch.licence,
        created_at=batch.created_at or time.time(),
        revision=batch.revision + (changed != batch),
    )
