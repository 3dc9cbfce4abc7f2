"""A bundle of texts as a search task: what became of each paraphrase, and of each crossing."""

from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import product
from typing import NamedTuple, Self

from bot.corpus import pairs
from bot.corpus.aggregation import Labeller, Method
from bot.corpus.formats import ExportOptions
from bot.kinds.briefs import payloads as steps
from bot.kinds.briefs import queries
from bot.kinds.briefs.payloads import RatingOutcome
from bot.kinds.briefs.queries import BriefItem, Bundle, LongText
from bot.labels import AS_ANSWER, Verdict
from bot.store import Session, rulings
from bot.store.collected import ItemGroup, Vote, Window
from bot.store.keys import content_key

_BY_RATINGS = {RatingOutcome.ACCEPTED: Verdict.TRUE, RatingOutcome.NEGATIVE: Verdict.FALSE}


class Ground(StrEnum):
    """What a label rests on."""

    RATINGS = "ratings"
    VOTES = "votes"  # in the true-or-false game
    EXPERT = "expert"
    OTHER_TOPIC = "other-topic"  # nobody has looked


class SearchPair(NamedTuple):
    """A text with a paraphrase: its own, or another text's."""

    key: str
    text: LongText
    hypothesis: BriefItem  # the rating item
    label: str | None  # a verdict; None while it waits
    ground: Ground
    pair: BriefItem | None = None  # in the true-or-false game, if it has got there
    similarity: float | None = None  # of a crossing that is similar

    @property
    def is_crossing(self) -> bool:
        return self.text.id != self.hypothesis.text

    @property
    def is_decided(self) -> bool:
        return self.label in (Verdict.TRUE, Verdict.FALSE)

    @property
    def votes(self) -> list[Vote]:
        return _others_votes(self.pair, self.hypothesis) if self.pair else []


@dataclass
class SearchTask:
    bundle: Bundle
    texts: list[LongText]
    steps: dict[str, BriefItem]  # by key
    labeller: Labeller | None  # for the pairs that the game has not closed, or not since a merge

    @classmethod
    async def of(
        cls, db: Session, bundle: Bundle, window: Window | None = None, labeller: Labeller | None = None
    ) -> Self:
        found = {step.key: step for step in await queries.steps(db, bundle.texts, window or Window())}
        return cls(bundle, await queries.texts(db, bundle.texts), found, labeller)

    def of_kind(self, kind: str) -> list[BriefItem]:
        return [step for step in self.steps.values() if step.kind == kind]

    def entries(self) -> Iterator[SearchPair]:
        """The paraphrases that have their ratings, each with its own text; then the crossings."""
        from bot.kinds.briefs import topics  # NumPy would delay the game's start

        places = {text.id: place for place, text in enumerate(self.texts)}
        accepted, seen = [], set()
        for rated in self.of_kind(queries.RATING):
            entry = self._entry(self.texts[places[rated.text]], rated)
            seen.add(entry.key)
            outcome = steps.outcome([vote.answer for vote in _others_votes(rated, rated)])
            if entry.label is None and outcome in _BY_RATINGS:
                entry = entry._replace(label=_BY_RATINGS[outcome], ground=Ground.RATINGS)
            if entry.label or outcome is RatingOutcome.DISPUTED:
                yield entry
            if entry.label == Verdict.TRUE:
                accepted.append(rated)

        similar = topics.similar(
            [text.premise for text in self.texts], [(one.hypothesis, places[one.text]) for one in accepted]
        )
        for (row, rated), (column, text) in product(enumerate(accepted), enumerate(self.texts)):
            entry = self._entry(text, rated)._replace(similarity=similar.get((row, column)))
            if entry.key not in seen:
                seen.add(entry.key)
                is_asked = entry.pair or entry.similarity is not None
                yield entry if is_asked else entry._replace(label=Verdict.FALSE, ground=Ground.OTHER_TOPIC)

    def _entry(self, text: LongText, rated: BriefItem) -> SearchPair:
        """With the label that the true-or-false game has settled, if any."""
        key = content_key(pairs.KIND, text.key, rated.hypothesis)
        entry = SearchPair(key, text, rated, None, Ground.VOTES, self.steps.get(key))
        if entry.pair is None:
            return entry
        ruling = self.steps.get(content_key(rulings.KIND, key))
        if ruling and (decisions := _others_votes(ruling, rated)):
            decision = decisions[-1].answer
            return entry._replace(label=AS_ANSWER.get(decision, [decision])[0], ground=Ground.EXPERT)
        return entry._replace(label=self._settled(entry.pair, entry.votes))

    def _settled(self, pair: BriefItem, votes: list[Vote]) -> str | None:
        # The game may want more votes only for a sample, or to learn why it is false; few players have none.
        if len(votes) >= steps.RATINGS and len({vote.answer for vote in votes}) == 1:
            return votes[0].answer
        if pair.label_votes == len(votes) and not pair.open:
            return pair.label
        if self.labeller and self.labeller.rule.is_met(belief := self.labeller.belief(votes)):
            return belief.label(broad=True).answer
        return None


async def tasks(db: Session, options: ExportOptions) -> AsyncIterator[SearchTask]:
    """A bundle at a time, so that memory does not grow with the corpus."""
    bundles = await queries.bundles(db, options.window.language, options.source)
    rule = replace(options.rule, broad=True)  # the task is two-way
    labeller = await Labeller.of(db, ItemGroup(pairs.KIND), Method.DAWID_SKENE, rule) if bundles else None
    for bundle in bundles:
        yield await SearchTask.of(db, bundle, options.window, labeller)


def _others_votes(step: BriefItem, rated: BriefItem) -> list[Vote]:
    """The game never asks a sentence's writers, but an import or a merge may bring their votes."""
    return [vote for vote in step.votes if vote.player not in (rated.author, rated.parents_author)]
