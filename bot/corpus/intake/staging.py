"""From a file's entries to the rows that the store takes in."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from pydantic import ValidationError

from bot.corpus import pairs, vote_tables
from bot.corpus.inputs import Entry, values
from bot.corpus.inputs.languages import UNKNOWN_LANGUAGE
from bot.corpus.inputs.parsing import Fields
from bot.corpus.inputs.values import Unfit
from bot.corpus.intake import incoming
from bot.corpus.pairs import Pair
from bot.labels import AS_ANSWER, PAIR_SCALE, Verdict
from bot.store.batches import UNKNOWN_LICENCE
from bot.store.collected import Ruling
from bot.store.keys import content_key, random_id, vote_id
from bot.store.origins import Origin
from bot.store.texts import key_of
from engine import clean

MOST_FIXED_VOTES = 100
TICKS = 10**6  # in a second; rows are one apart, so that an export keeps the file's order
_VISIBILITIES = ("public", "private", "held", "removed")
# All the columns that a story's row is made of.
_OF_A_STORY = (
    *("typed", "story_origin", "story_author", "edited", "story_id", "earlier_premises"),
    *("licence", "visibility", "story_source", "source"),
)
# A pair's fields, by an export's columns.
_OF_A_PAIR = {
    name: name
    for name in ("intended", "transformation", "ancestor", "pack", "source_id", "group", "batch", "judged")
} | {"judged_by": "judge", "hypothesis_licence": "licence", "hypothesis_source": "provenance"}
_LISTS = "signature", "phenomena", "steps", "links"
_OWN_WORDS = {
    *_OF_A_PAIR,
    *("origin", "author", "parent", "stamp", "source", "fixed_votes", "known_answer"),
    *("decision", "decided_by", "story_origin", "story_author", "visibility"),
}

Words = Mapping[str, str]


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
    _last_story: tuple[object, incoming.StagedText] | None = None

    def add(self, entry: Entry) -> None:
        """All of the entry or, with `Unfit`, none of it."""
        self.rows += 1
        said, is_ours = entry.fields, "story_id" in entry.fields
        self.is_export |= is_ours
        own = _own_words(said) if is_ours else {}
        language = entry.language or self.terms.language or UNKNOWN_LANGUAGE
        source = own.get("source") or self.terms.source
        voters = [self._voter(vote.worker, source, language, is_ours) for vote in entry.votes]
        ruling = self._ruling(entry, own) if "decision" in own else None
        for player in values.listed(said.get("banned"), "banned"):
            self._enrol(values.own_id(player, "player"), language, banned=True)

        # In a table of votes, the rows of one item are one offer of it.
        seen = (language, entry.premise, entry.hypothesis) if entry.premise else ("", source, entry.id)
        key = self._voted_on.get(seen) if "worker" in said else None
        told_by = next((who for who, vote in zip(voters, entry.votes, strict=True) if vote.by_author), None)
        created = values.moment(said.get("created"), "time") or (round(self.now * TICKS) + self.rows) / TICKS
        # A story's pairs mostly follow each other, and it is staged once for them all.
        story = entry.premise, language, told_by, is_ours, *map(said.get, _OF_A_STORY)
        text = None
        if is_known := bool(entry.hypothesis and self._last_story and self._last_story[0] == story):
            text = self._last_story and self._last_story[1]
        elif entry.premise and (told_by or not key):
            text = self._text(entry, own, language, told_by, created)
        if not key and (entry.hypothesis or not entry.premise):
            self.items.append(item := self._item(entry, own, text, language, source, created))
            key = item.key
            if ruling and text:
                self.rulings.append((key, *ruling))
            if "worker" in said:
                self._voted_on[seen] = key
        if text and not is_known:
            self.texts.append(text)
            self._last_story = (story, text) if entry.hypothesis else None
        table = None if entry.premise else source
        for player, vote in zip(voters, entry.votes, strict=True):
            _, answer, detail, at, asked_at, _, name, stamp, mode, guided = vote
            if not is_ours:
                mode, guided = None, False
            self.votes.append(
                incoming.StagedVote(
                    entry.where,
                    name or vote_id(),
                    key or "",
                    player,
                    answer,
                    detail,
                    asked_at,
                    at or self.now,
                    0 if at is None else 1,
                    table,
                    stamp,
                    mode,
                    1 if guided else 0,
                )
            )

    def _voter(self, worker: str, source: str, language: str, is_ours: bool) -> str:
        """Only our own export's pseudonyms are kept. Any other name may be a real one."""
        if is_ours and ((worker, False) in self._players or values.is_own_id(worker)):
            self._enrol(worker, language)
            return worker
        account = f"{source}\t{worker}"
        if account not in self.workers:
            self.workers[account] = random_id()
            self.players.append(incoming.StagedPlayer(self.workers[account], account, language, False))
        return self.workers[account]

    def _enrol(self, player: str | None, language: str, *, banned: bool = False) -> str | None:
        if player and (player, banned) not in self._players:
            self._players.add((player, banned))
            self.players.append(incoming.StagedPlayer(player, None, language, banned))
        return player

    def _ruling(self, entry: Entry, own: Words) -> Ruling | None:
        answer = values.one_of(own["decision"], "decision", [*AS_ANSWER, *Verdict])
        expert = values.own_id(own.get("decided_by"), "decided_by")
        if not (answer and expert):
            return None
        return Ruling(answer, expert, int(values.moment(entry.fields.get("decided_at"), "time") or self.now))

    def _source(self, said: Fields) -> str:
        """Of a row that is no export's."""
        return (
            values.text(said.get("story_source") or said.get("source"), "source") or self.terms.named_source
        )

    def _text(
        self, entry: Entry, own: Words, language: str, told_by: str | None, created: float
    ) -> incoming.StagedText:
        said, premise, is_ours = entry.fields, entry.premise, "story_id" in entry.fields
        if not (entry.hypothesis or is_ours or clean(premise)):
            raise Unfit("the story has no words")
        typed = said.get("typed")
        values.text(typed, "story")
        origin = own.get("story_origin") or (Origin.GOLD if self.terms.gold else Origin.IMPORT)
        author = self._enrol(values.own_id(own.get("story_author"), "author"), language) or told_by
        edited = is_ours and values.flag(said.get("edited"), "edited")
        original = values.own_id(said["story_id"], "story_id") if edited else None
        wordings = values.listed(said.get("earlier_premises"), "earlier_premises") if is_ours else []
        earlier = [values.text(one, "earlier_premises") for one in wordings]
        key = key_of(language, earlier[0] if earlier else premise, origin, author, original)
        # An export's rows keep the name of the batch that first brought them.
        batch = own.get("batch", "") if is_ours else self.terms.batch
        return incoming.StagedText(
            key=self.mended.get(key, key),
            earlier_premises=json.dumps(earlier, ensure_ascii=False) if earlier else None,
            language=language,
            typed=typed if typed and isinstance(typed, str) else premise,
            premise=premise,
            origin=Origin.EDITED if original else origin,
            author=author,
            licence=values.text(said.get("licence"), "licence") or self.terms.licence,
            visibility=values.one_of(own.get("visibility"), "visibility", _VISIBILITIES) or "public",
            created_at=created,
            source=values.text(said.get("story_source"), "source") if is_ours else self._source(said),
            original=original,
            meta=None if entry.hypothesis else incoming.story_meta(batch, entry.meta),
        )

    def _item(
        self,
        entry: Entry,
        own: Words,
        text: incoming.StagedText | None,
        language: str,
        source: str,
        created: float,
    ) -> incoming.StagedItem:
        fixed = values.number(own.get("fixed_votes"), "fixed_votes") or 0
        label, is_gold = own.get("known_answer", entry.label), "known_answer" in own or self.terms.gold
        if is_gold and not label:
            raise Unfit("a gold question needs a label")
        if text:
            kind, key = pairs.KIND, content_key(pairs.KIND, text.key, entry.hypothesis)
            pair = _exported_pair(entry, own) if "story_id" in entry.fields else self._pair(entry)
            payload = pair.model_dump_json()
            if is_gold and label:
                label = values.one_of(pairs.ANSWERS.get(label, label), "known answer", PAIR_SCALE.covers)
        else:
            kind, key = vote_tables.KIND, vote_tables.key(source, entry.id)
            payload = vote_tables.payload(source, entry.id)
            if values.is_own_id(entry.id):
                self.maybe_pairs.add((entry.id, key))
        return incoming.StagedItem(
            *(entry.where, key, kind, language, text.key if text else None, payload),
            origin=own.get("origin") or (Origin.GOLD if is_gold else Origin.IMPORT),
            author=self._enrol(values.own_id(own.get("author"), "author"), language),
            parent=own.get("parent"),
            created_at=created,
            source=None if text else source,
            label=label,
            is_gold=int(is_gold),
            is_computed=int("vote_count" in entry.fields and not self.terms.gold),
            stamp=own.get("stamp"),
            fixed_votes=int(fixed) if 2 <= fixed <= MOST_FIXED_VOTES else None,
        )

    def _pair(self, entry: Entry) -> Pair:
        licence = values.text(entry.fields.get("licence"), "licence") or self.terms.licence
        return Pair(
            hypothesis=entry.hypothesis,
            source_id=entry.id or None,
            batch=self.terms.batch,
            meta=entry.meta or None,
            licence=None if licence == UNKNOWN_LICENCE else licence,
            provenance=self._source(entry.fields) or None,
        )


def _own_words(said: Fields) -> Words:
    """An export's filled cells. Another file's `author` or `origin` would mean something else."""
    return {
        name: word for name, cell in said.items() if name in _OWN_WORDS and (word := values.text(cell, name))
    }


def _exported_pair(entry: Entry, own: Words) -> Pair:
    said = entry.fields
    try:
        return Pair.model_validate(
            {"hypothesis": entry.hypothesis, "score": values.number(said.get("score"), "score")}
            | {_OF_A_PAIR[name]: word for name, word in own.items() if name in _OF_A_PAIR}
            | {name: values.listed(said[name], name) for name in _LISTS if said.get(name)}
            | {"meta": entry.meta or None, "source_label": entry.label if "known_answer" in own else None}
        )
    except ValidationError as error:
        raise Unfit(f"{error.errors()[0]['loc'][0]}: {error.errors()[0]['msg']}") from None
