"""The corpus in numbers, gathered in one pass over what an export would hold."""

import heapq
import json
import math
from collections import Counter, defaultdict
from datetime import UTC, datetime
from typing import Any

from bot.corpus import pairs, records, vote_tables
from bot.corpus.aggregation import Labeller, Outcome
from bot.corpus.figures import coefficients, paper
from bot.corpus.figures.agreement import Agreement
from bot.corpus.figures.coefficients import TOO_FEW
from bot.corpus.records import Selection
from bot.errors import UserError
from bot.labels import CLASS_NAMES, PAIR_SCALE, Role, Verdict
from bot.labels.nli import LABELS, agree
from bot.store import Session, collected
from bot.store.collected import ItemGroup, VotedItem
from engine import Label, tally_keys

Figures = dict[str, Any]

TIE = "tie"
LISTED = 10
DISPUTED = 20
COMPARED_PLAYERS = 40  # the busiest; Cohen's κ is kept for each two of them
FEWEST_VOTES = 5  # to rate a player or a rule
LONGEST_THOUGHT = 120  # seconds; a player who takes longer was away
HOUR = 3600


async def measure(
    db: Session, selection: Selection, source: str | None = None, of_pairs: Labeller | None = None
) -> Figures:
    """Of the pairs or, with `source` or where no pair has a vote, of a bare table of votes."""
    tables = await collected.sources(db, vote_tables.KIND)
    if source is not None and source not in tables:
        raise UserError(f"There is no table of votes “{source}”. There are: {', '.join(tables) or 'none'}.")
    if source is None and tables and not await collected.has_votes(db, pairs.KIND):
        source = tables[0]
    group = ItemGroup(pairs.KIND) if source is None else ItemGroup(vote_tables.KIND, source)
    labeller = of_pairs if source is None else None
    survey = Survey(labeller or await Labeller.of(db, group, selection.method, selection.rule))
    async for item in collected.items(db, group, selection.window, everything=False, batch=selection.batch):
        survey.add(item)
    heading = {"table": source, "tables": tables, "labels_by": selection.method.value}
    return heading | await collected.totals(db, selection.window) | survey.figures()


class Survey:
    def __init__(self, labeller: Labeller) -> None:
        self.labeller, self.model = labeller, labeller.model
        scale = self.model.scale
        work = {name: round(sum(map(sum, voter.record))) for name, voter in self.model.voters.items()}
        busiest = heapq.nlargest(COMPARED_PLAYERS, work, key=work.__getitem__)
        verdicts = {answer: scale.verdict(answer) for answer in scale.covers}
        self.is_three_way = scale == PAIR_SCALE and not self.model.is_broad
        self.has_broad_voters = any(voter.exactness < 0 for voter in self.model.voters.values())
        self.by_verdict = Agreement(verdicts, () if self.is_three_way else busiest)  # as the paper counts
        self.published = Agreement(CLASS_NAMES, busiest) if self.is_three_way else self.by_verdict
        truth = {answer: "true" if answer == Verdict.TRUE else "not true" for answer in scale.covers}
        self.true_or_not = Agreement(truth, busiest) if scale == PAIR_SCALE else None
        self.counts: dict[str, Counter[Any]] = defaultdict(Counter)
        self.by_transformation: dict[tuple[str, bool], Counter[str]] = defaultdict(Counter)
        self.by_source: dict[str, Counter[str]] = defaultdict(Counter)
        self.disputed: list[tuple[float, int, str, VotedItem]] = []
        self.seconds = self.timed = 0

    def add(self, item: VotedItem) -> Outcome | None:
        """Returns its label, if it has votes."""
        counts, payload = self.counts, json.loads(item.payload)
        votes = [vote for vote in item.votes if vote.role != Role.ASIDE]
        item = item if len(votes) == len(item.votes) else item._replace(votes=votes)
        if not votes:
            counts["unvoted"][payload.get("source_label")] += 1
            return None
        label, nli, _, settled, _ = outcome = self.labeller.outcome(
            votes, item.ruling, item.story and (item.story.original or item.story.key), item.least_votes
        )
        counts["settled"][settled] += 1
        counts["labels"][label or TIE] += 1
        counts["nli"][nli] += 1
        counts["decided"][item.ruling is not None] += 1
        counts["first_hours"][votes[0].at // HOUR] += 1
        hours, voters = counts["hours"], counts["votes"]
        for vote in votes:
            hours[vote.at // HOUR] += 1
            voters[vote.player] += 1
            if vote.asked_at is not None:
                self.timed += 1
                self.seconds += min(max(vote.at - vote.asked_at, 0), LONGEST_THOUGHT)
        counts["label_only"][settled and not nli and label != Verdict.NONSENSE] += 1
        # Voters who give only verdicts would add their "true" votes to the four classes, and no others.
        is_broad = self.is_three_way and self.has_broad_voters and self.labeller.belief(votes).exactness < 0
        published = None if is_broad else self.published
        for agreement in filter(None, {self.by_verdict, published, self.true_or_not}):
            agreement.add(votes, item.fixed_votes)
        pattern = self.published.pattern(votes)
        if dissent := 1 - max(pattern) / sum(pattern) if any(pattern) else 0:
            push = heapq.heappush if len(self.disputed) < DISPUTED else heapq.heappushpop
            push(self.disputed, (dissent, len(votes), item.key, item))
        if item.story:
            self._add_derivation(item, payload, label or TIE)
            self._add_source(item, payload, (nli or label) if settled else None)
        return outcome

    def _add_source(self, item: VotedItem, payload: Figures, settled: str | None) -> None:
        counts = self.by_source[pairs.source_of(item.origin, payload.get("pack"))]
        counts["pairs"] += 1
        counts["settled"] += settled is not None
        counts["nonsense"] += settled == Verdict.NONSENSE
        if settled and (intended := payload.get("intended") or LABELS.get(payload.get("source_label"))):
            counts["meant"] += 1
            counts["as_meant"] += agree(LABELS.get(settled, settled), intended)

    def _add_derivation(self, item: VotedItem, payload: Figures, label: str) -> None:
        herring = payload.get("intended") not in (None, Label.ENTAILMENT)
        self.by_transformation[payload.get("transformation") or f"({item.origin})", herring][label] += 1
        meant = Verdict.FALSE if herring else Verdict.TRUE
        successes = sum(vote.answer == meant for vote in item.votes)
        for step in tally_keys(payload.get("signature", ())):
            self.counts["step_votes"][step] += len(item.votes)
            self.counts["step_successes"][step] += successes

    def figures(self) -> Figures:
        counts, patterns = self.counts, self.by_verdict.patterns
        single = sum(times for pattern, times in patterns.items() if sum(pattern) == 1)
        unvoted = counts["unvoted"]
        steps = counts["step_votes"]
        rules = [step for step in steps if ">" not in step]
        # A kind whose votes are all on one of its rules would be listed twice.
        twice = {
            kind for step in rules if (kind := step.partition(":")[0]) != step and steps[kind] == steps[step]
        }
        return {
            "two_way": self.model.scale == PAIR_SCALE and not self.is_three_way,
            "votes_counted": counts["votes"].total(),
            "dataset": {
                "pairs": patterns.total(),
                "labels": {label: counts["labels"][label] for label in (*self.by_verdict.names, TIE)},
                "nli": {label: counts["nli"][label] for label in Label},
                "settled": counts["settled"][True],
                "settled_without_nli": counts["label_only"][True],
                "decided": counts["decided"][True],
                "single": single,
                "multiple": patterns.total() - single,
                "without_votes": unvoted.total(),
                "labelled_by_source": {label: unvoted[label] for label in sorted(filter(None, unvoted))},
            },
            "transformations": self._transformations(),
            "sources": [
                {"name": name}
                | {key: found[key] for key in ("pairs", "settled", "nonsense")}
                | {"as_meant": found["as_meant"] / found["meant"] if found["meant"] else None}
                for name, found in sorted(self.by_source.items())
            ],
            "by_number_of_votes": self._by_number_of_votes(),
            "agreement": self.published.figures()
            | {"true_or_not": self.true_or_not and self.true_or_not.figures()},
            "players": self._players(),
            "rules": self._ranked([step for step in rules if step not in twice]),
            "replacements": self._ranked([step for step in steps if ">" in step]),
            "votes_an_hour": {
                "of_play": self.timed * HOUR / self.seconds if self.seconds else TOO_FEW,
                "in_hours_with_votes": counts["hours"].total() / len(counts["hours"])
                if patterns
                else TOO_FEW,
                "in_the_busiest_hour": max(counts["hours"].values(), default=TOO_FEW),
            },
            "growth": self._growth(),
            "disputed": [self._dispute(item) for *_, item in sorted(self.disputed, reverse=True)],
        }

    def _transformations(self) -> list[Figures]:
        found: list[Figures] = []
        for (name, herring), labels in self.by_transformation.items():
            module, *published = paper.MODULES.get(name, ("",))
            theirs: Figures = dict(zip(Verdict, published, strict=False))
            found.append(
                {"name": name, "meant": None if name.startswith("(") else "false" if herring else "true"}
                | {label: labels[label] for label in (*Verdict, TIE)}
                | {"pairs": labels.total(), "paper": {"module": module, **theirs} if module else None}
            )
        return sorted(found, key=lambda row: (row["meant"] != "true", -row["pairs"], row["name"]))

    def _by_number_of_votes(self) -> list[Figures]:
        by_size: dict[int, Counter[tuple[int, ...]]] = defaultdict(Counter)
        for pattern, times in self.by_verdict.patterns.items():
            by_size[sum(pattern)][pattern] = times
        return [
            {
                "votes": size,
                "pairs": patterns.total(),
                "fleiss_kappa": coefficients.fleiss(patterns),
                "paper": paper.FLEISS_BY_VOTES.get(size),
            }
            for size, patterns in sorted(by_size.items())
        ]

    def _players(self) -> list[Figures]:
        return [
            {
                "player": player,
                "votes": votes,
                "accuracy": self.model.accuracy(player) if votes >= FEWEST_VOTES else TOO_FEW,
                "skill": self.model.voter(player).skill if votes >= FEWEST_VOTES else TOO_FEW,
                "bloc": self.model.voter(player).bloc or None,
            }
            for player, votes in self.counts["votes"].most_common()
        ]

    def _ranked(self, steps: list[str]) -> Figures:
        """The best by the low end of their interval and the worst by the high end, so luck heads neither."""
        votes, successes = self.counts["step_votes"], self.counts["step_successes"]
        ends = {step: _wilson(successes[step], votes[step]) for step in steps if votes[step] >= FEWEST_VOTES}
        best = sorted(ends, key=lambda step: (-ends[step][0], step))[: min(LISTED, (len(ends) + 1) // 2)]
        flawed = [step for step in ends if step not in best and successes[step] < votes[step]]
        worst = sorted(flawed, key=lambda step: (ends[step][1], step))[:LISTED]
        return {
            name: [
                {"step": step, "votes": votes[step], "as_meant": successes[step] / votes[step]}
                for step in some
            ]
            for name, some in (("best", best), ("worst", worst))
        }

    def _growth(self) -> list[Figures]:
        """Running totals by the day, or by the hour in a corpus under three days old."""
        hours, firsts = self.counts["hours"], self.counts["first_hours"]
        span = 1 if max(hours, default=0) - min(hours, default=0) < 72 else 24
        points, votes, judged = {}, 0, 0
        for hour in sorted(hours):
            votes, judged = votes + hours[hour], judged + firsts[hour]
            start = datetime.fromtimestamp(hour // span * span * HOUR, UTC)
            points[start] = {"from": start.isoformat(), "votes": votes, "pairs": judged}
        return list(points.values())

    def _dispute(self, item: VotedItem) -> Figures:
        record = records.record(item, self.labeller)
        answers = Counter(vote.answer for vote in item.votes)
        return {name: record[name] for name in ("id", "premise", "hypothesis", "label", "confidence")} | {
            "votes": {answer: answers[answer] for answer in self.by_verdict.names},
            "classes": dict(zip(self.published.names, self.published.pattern(item.votes), strict=True)),
        }


def _wilson(successes: int, trials: int, z: float = 1.96) -> tuple[float, float]:
    middle = (successes + z * z / 2) / (trials + z * z)
    spread = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z)
    return middle - spread, middle + spread
