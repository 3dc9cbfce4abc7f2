"""From a file's entries to the rows that the store takes in."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from pydantic import ValidationError

from bot.corpus import pairs, vote_tables
from bot.corpus.inputs import Entry, ImportedVote, values
from bot.corpus.inputs.languages import UNKNOWN_LANGUAGE
from bot.corpus.inputs.values import Unfit
from bot.corpus.intake import incoming
from bot.corpus.pairs import Pair
from bot.labels import AS_ANSWER, PAIR_SCALE, Verdict
from bot.store.batches import UNKNOWN_LICENCE
from bot.store.collected import Ruling
from bot.store.keys import content_key, random_id
from bot.store.origins import Origin
from bot.store.texts import key_of
from engine import clean

MOST_FIXED_VOTES = 100
TICKS = 10**6  # in a second; rows are one apart, so that an export keeps the file's order
_VISIBILITIES = ("public", "private", "held", "removed")
# All the columns that a story's row is made of.
_OF_A_STORY = (
    "typed",
    "story_origin",
    "story_author",
    "edited",
    "story_id",
    "earlier_premises",
    "licence",
    "visibility",
    "story_source",
    "source",
)


def _vote_ids() -> Iterator[str]:
    """One random start, and then in order: scattered ids would have each step rewrite whole indexes."""
    return map(f"{random_id()[:16]}{{:08x}}".format, count())


@dataclass(frozen=True)
class Terms:
    """What holds for the rows that do not say."""

    language: str | None = None
    licence: str = UNKNOWN_LICENCE
    source: str = vote_tables.DEFAULT_SOURCE
    gold: bool = False
    new_voters: bool = False  # they are not those here, even if their votes are the same
    batch: str = ""  # by default, the file's name
    priority: int | None = None
    votes: int | None = None
    description: str | None = None

    @property
    def named_source(self) -> str:
        return "" if self.source == vote_tables.DEFAULT_SOURCE else self.source


@dataclass
class Stage:
    terms: Terms
    now: float
    workers: dict[str, str]  # the player of each account
    mended: dict[str, str]  # a story's key, by that of a later wording
    texts: list[incoming.StagedText] = field(default_factory=list)
    items: list[incoming.StagedItem] = field(default_factory=list)
    votes: list[incoming.StagedVote] = field(default_factory=list)
    players: list[incoming.StagedPlayer] = field(default_factory=list)
    maybe_pairs: set[tuple[str, str]] = field(default_factory=set)  # bare items named as our pairs are
    rulings: list[tuple[str, str, str, int]] = field(default_factory=list)  # a pair's key and its `Ruling`
    rows: int = 0
    is_export: bool = False
    _players: set[tuple[str, bool]] = field(default_factory=set)
    _voted_on: dict[tuple[str, str, str], str] = field(default_factory=dict)
    _ids: Iterator[str] = field(default_factory=_vote_ids)
    _last_story: tuple[object, incoming.StagedText] | None = None

    def add(self, entry: Entry) -> None:
        """All of the entry or, with `Unfit`, none of it."""
        self.rows += 1
        said = entry.fields
        self.is_export |= "story_id" in said
        language = entry.language or self.terms.language or UNKNOWN_LANGUAGE
        source = values.text(said.get("source"), "source") if "story_id" in said else ""
        source = source or self.terms.source
        voters = [self._voter(entry, vote, source, language) for vote in entry.votes]
        ruling = self._ruling(entry)
        for player in values.listed(said.get("banned"), "banned"):
            self._enrol(values.own_id(player, "player"), language, banned=True)

        # In a table of votes, the rows of one item are one offer of it.
        seen = (language, entry.premise, entry.hypothesis) if entry.premise else ("", source, entry.id)
        key = self._voted_on.get(seen) if "worker" in said else None
        told_by = next((who for who, vote in zip(voters, entry.votes, strict=True) if vote.by_author), None)
        created = values.moment(said.get("created"), "time") or (round(self.now * TICKS) + self.rows) / TICKS
        # A story's pairs mostly follow each other, and it is staged once for them all.
        story = entry.premise, language, told_by, "story_id" in said, *map(said.get, _OF_A_STORY)
        text = None
        if is_known := bool(entry.hypothesis and self._last_story and self._last_story[0] == story):
            text = self._last_story and self._last_story[1]
        elif entry.premise and (told_by or not key):
            text = self._text(entry, language, told_by, created)
        if not key and (entry.hypothesis or not entry.premise):
            self.items.append(item := self._item(entry, text, language, source, created))
            key = item.key
            if ruling and text:
                self.rulings.append((key, *ruling))
            if "worker" in said:
                self._voted_on[seen] = key
        if text and not is_known:
            self.texts.append(text)
            self._last_story = (story, text) if entry.hypothesis else None
        if entry.votes:
            assert key
            is_ours, table = "story_id" in said, None if entry.premise else source
            self.votes += [
                incoming.StagedVote(
                    *(entry.where, name or next(self._ids), key, player, answer, detail, asked_at),
                    *(at or self.now, int(at is not None), table, stamp),
                    *((mode, int(guided)) if is_ours else (None, 0)),
                )
                for player, (_, answer, detail, at, asked_at, _, name, stamp, mode, guided) in zip(
                    voters, entry.votes, strict=True
                )
            ]

    def _voter(self, entry: Entry, vote: ImportedVote, source: str, language: str) -> str:
        """Only our own export's pseudonyms are kept. Any other name may be a real one."""
        if "story_id" in entry.fields and (vote.worker, False) in self._players:
            return vote.worker
        if "story_id" in entry.fields and values.is_own_id(vote.worker):
            self._enrol(vote.worker, language)
            return vote.worker
        account = f"{source}\t{vote.worker}"
        if account not in self.workers:
            self.workers[account] = random_id()
            self.players.append(incoming.StagedPlayer(self.workers[account], account, language, False))
        return self.workers[account]

    def _enrol(self, player: str | None, language: str, *, banned: bool = False) -> str | None:
        if player and (player, banned) not in self._players:
            self._players.add((player, banned))
            self.players.append(incoming.StagedPlayer(player, None, language, banned))
        return player

    def _own(self, entry: Entry, name: str) -> str:
        """Other files' columns called `author` or `origin` mean something else than an export's."""
        said = entry.fields
        return values.text(said[name], name) if name in said and "story_id" in said else ""

    def _batch(self, entry: Entry) -> str:
        """An export's rows keep the name of the batch that first brought them."""
        return self._own(entry, "batch") if "story_id" in entry.fields else self.terms.batch

    def _ruling(self, entry: Entry) -> Ruling | None:
        if not entry.fields.get("decision"):
            return None
        answer = values.one_of(self._own(entry, "decision"), "decision", [*AS_ANSWER, *Verdict])
        expert = values.own_id(self._own(entry, "decided_by"), "decided_by")
        if not (answer and expert):
            return None
        return Ruling(answer, expert, int(values.moment(entry.fields.get("decided_at"), "time") or self.now))

    def _origin(self, entry: Entry) -> str:
        if "story_id" in entry.fields:
            return self._own(entry, "story_source")
        said = entry.fields.get("story_source") or entry.fields.get("source")
        return values.text(said, "source") or self.terms.named_source

    def _text(self, entry: Entry, language: str, told_by: str | None, created: float) -> incoming.StagedText:
        premise = entry.premise
        if not (entry.hypothesis or "story_id" in entry.fields or clean(premise)):
            raise Unfit("the story has no words")
        typed = entry.fields.get("typed")
        values.text(typed, "story")
        origin = self._own(entry, "story_origin") or (Origin.GOLD if self.terms.gold else Origin.IMPORT)
        author = self._enrol(values.own_id(self._own(entry, "story_author"), "author"), language) or told_by
        edited = "story_id" in entry.fields and values.flag(entry.fields.get("edited"), "edited")
        original = values.own_id(self._own(entry, "story_id"), "story_id") if edited else None
        said = values.listed(entry.fields.get("earlier_premises"), "earlier_premises")
        earlier = [values.text(one, "earlier_premises") for one in said if "story_id" in entry.fields]
        key = key_of(language, earlier[0] if earlier else premise, origin, author, original)
        return incoming.StagedText(
            key=self.mended.get(key, key),
            earlier_premises=json.dumps(earlier, ensure_ascii=False) if earlier else None,
            language=language,
            typed=typed if typed and isinstance(typed, str) else entry.premise,
            premise=premise,
            origin=Origin.EDITED if original else origin,
            author=author,
            licence=values.text(entry.fields.get("licence"), "licence") or self.terms.licence,
            visibility=values.one_of(self._own(entry, "visibility"), "visibility", _VISIBILITIES) or "public",
            created_at=created,
            source=self._origin(entry),
            original=original,
            meta=None if entry.hypothesis else incoming.story_meta(self._batch(entry), entry.meta),
        )

    def _item(
        self, entry: Entry, text: incoming.StagedText | None, language: str, source: str, created: float
    ) -> incoming.StagedItem:
        fixed = values.number(self._own(entry, "fixed_votes"), "fixed_votes") or 0
        known = self._own(entry, "known_answer")
        label, is_gold = known or entry.label, bool(known) or self.terms.gold
        if is_gold and not label:
            raise Unfit("a gold question needs a label")
        if text:
            kind, key = pairs.KIND, content_key(pairs.KIND, text.key, entry.hypothesis)
            payload = self._pair(entry).model_dump_json()
            if is_gold and label:
                label = values.one_of(
                    pairs.ANSWERS.get(label, label), "known answer", list(PAIR_SCALE.covers)
                )
        else:
            kind, key, payload = (
                vote_tables.KIND,
                vote_tables.key(source, entry.id),
                vote_tables.payload(source, entry.id),
            )
            if values.is_own_id(entry.id):
                self.maybe_pairs.add((entry.id, key))
        return incoming.StagedItem(
            *(entry.where, key, kind, language, text.key if text else None, payload),
            origin=self._own(entry, "origin") or (Origin.GOLD if is_gold else Origin.IMPORT),
            author=self._enrol(values.own_id(self._own(entry, "author"), "author"), language),
            parent=self._own(entry, "parent") or None,
            created_at=created,
            source=None if text else source,
            label=label,
            is_gold=is_gold,
            is_computed="vote_count" in entry.fields and not self.terms.gold,
            stamp=self._own(entry, "stamp") or None,
            fixed_votes=int(fixed) if 2 <= fixed <= MOST_FIXED_VOTES else None,
        )

    def _pair(self, entry: Entry) -> Pair:
        said = entry.fields
        if "story_id" not in said:
            licence = values.text(said.get("licence"), "licence") or self.terms.licence
            return Pair(
                hypothesis=entry.hypothesis,
                source_id=entry.id or None,
                batch=self.terms.batch,
                meta=entry.meta or None,
                licence=None if licence == UNKNOWN_LICENCE else licence,
                provenance=self._origin(entry) or None,
            )
        words = (
            "intended",
            "transformation",
            "ancestor",
            "pack",
            "source_id",
            "group",
            "batch",
            "judged",
        )
        try:
            return Pair.model_validate(
                {"hypothesis": entry.hypothesis, "score": values.number(said.get("score"), "score")}
                | {name: self._own(entry, name) or None for name in words}
                | {
                    name: values.listed(said.get(name), name)
                    for name in ("signature", "phenomena", "steps", "links")
                }
                | {"judge": self._own(entry, "judged_by") or None}
                | {"licence": self._own(entry, "hypothesis_licence") or None, "meta": entry.meta or None}
                | {"provenance": self._own(entry, "hypothesis_source") or None}
                | {"source_label": entry.label if self._own(entry, "known_answer") else None}
            )
        except ValidationError as error:
            raise Unfit(f"{error.errors()[0]['loc'][0]}: {error.errors()[0]['msg']}") from None
