"""The corpus in numbers, gathered in one pass over what an export would hold."""

import heapq
import json
import math
from collections import Counter, defaultdict
from datetime import UTC, datetime
from itertools import combinations
from typing import Any

from bot.corpus import pairs, records, vote_tables
from bot.corpus.aggregation import Labeller, Method
from bot.corpus.figures import coefficients, paper
from bot.corpus.figures.coefficients import TOO_FEW
from bot.errors import UserError
from bot.labels import Verdict
from bot.store import Session, collected
from bot.store.collected import ItemGroup, VotedItem, Window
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
    db: Session, method: Method, window: Window, source: str | None = None, *, only_pairs: bool = False
) -> Figures:
    """Of the pairs or, with `source` or where no pair has a vote, of a bare table of votes."""
    tables = await collected.sources(db, vote_tables.KIND)
    if source is not None and source not in tables:
        raise UserError(f"There is no table of votes “{source}”. There are: {', '.join(tables) or 'none'}.")
    if source is None and tables and not only_pairs and not await collected.has_votes(db, pairs.KIND):
        source = tables[0]
    group = ItemGroup(pairs.KIND) if source is None else ItemGroup(vote_tables.KIND, source)
    survey = _Survey(await Labeller.of(db, group, method))
    async for item in collected.items(db, group, window, everything=False):
        survey.add(item)
    heading = {"table": source, "tables": tables, "labels_by": method.value}
    return heading | await collected.totals(db, window) | survey.figures()


class _Survey:
    def __init__(self, labeller: Labeller) -> None:
        self.labeller, self.model = labeller, labeller.model
        self.places = {answer: place for place, answer in enumerate(self.model.answers)}
        work = {voter: round(sum(map(sum, record))) for voter, record in self.model.records.items()}
        self.busiest = set(heapq.nlargest(COMPARED_PLAYERS, work, key=lambda voter: (work[voter], voter)))
        self.counts: dict[str, Counter[Any]] = defaultdict(Counter)
        self.by_transformation: dict[tuple[str, bool], Counter[str]] = defaultdict(Counter)
        self.by_players: dict[tuple[str, str], Counter[tuple[int, ...]]] = defaultdict(Counter)
        self.disputed: list[tuple[float, int, str, VotedItem]] = []
        self.seconds = self.timed = 0

    def add(self, item: VotedItem) -> None:
        counts, votes, payload = self.counts, item.votes, json.loads(item.payload)
        if not votes:
            counts["unvoted"][payload.get("source_label")] += 1
            return
        label, nli, _ = self.labeller.outcome(votes, item.ruling)
        counts["labels"][label or TIE] += 1
        counts["nli"][nli] += 1
        counts["decided"][item.ruling is not None] += 1
        counts["first_hours"][votes[0].at // HOUR] += 1
        pattern = [0] * len(self.places)
        for vote in votes:
            pattern[self.places[vote.answer]] += 1
            counts["hours"][vote.at // HOUR] += 1
            counts["votes"][vote.player] += 1
            if vote.asked_at is not None:
                self.timed += 1
                self.seconds += min(max(vote.at - vote.asked_at, 0), LONGEST_THOUGHT)
        counts["patterns"][tuple(pattern)] += 1
        if item.fixed_votes and len(votes) >= item.fixed_votes:
            first = Counter(vote.answer for vote in votes[: item.fixed_votes])
            counts["fixed"][tuple(first[answer] for answer in self.places)] += 1
        if len(votes) == 2:
            counts["first_and_second"][tuple(self.places[vote.answer] for vote in votes)] += 1
        compared = sorted(
            (one.player, self.places[one.answer]) for one in votes if one.player in self.busiest
        )
        for (one, said), (other, answered) in combinations(compared, 2):
            self.by_players[one, other][said, answered] += 1
        if dissent := 1 - max(pattern) / len(votes):
            push = heapq.heappush if len(self.disputed) < DISPUTED else heapq.heappushpop
            push(self.disputed, (dissent, len(votes), item.key, item))
        if item.story:
            self._add_derivation(item, payload, label or TIE)

    def _add_derivation(self, item: VotedItem, payload: Figures, label: str) -> None:
        herring = payload.get("intended") not in (None, Label.ENTAILMENT)
        self.by_transformation[payload.get("transformation") or f"({item.origin})", herring][label] += 1
        meant = Verdict.FALSE if herring else Verdict.TRUE
        successes = sum(vote.answer == meant for vote in item.votes)
        for step in tally_keys(payload.get("signature", ())):
            self.counts["step_votes"][step] += len(item.votes)
            self.counts["step_successes"][step] += successes

    def figures(self) -> Figures:
        counts, patterns = self.counts, self.counts["patterns"]
        single = sum(times for pattern, times in patterns.items() if sum(pattern) == 1)
        unvoted = counts["unvoted"]
        shared = heapq.nlargest(LISTED, self.by_players, key=lambda two: (self.by_players[two].total(), two))
        cohen = [{"players": two, "cohen_kappa": coefficients.cohen(self.by_players[two])} for two in shared]
        steps = counts["step_votes"]
        return {
            "votes_counted": counts["votes"].total(),
            "dataset": {
                "pairs": patterns.total(),
                "labels": {label: counts["labels"][label] for label in (*self.places, TIE)},
                "nli": {label: counts["nli"][label] for label in Label},
                "decided": counts["decided"][True],
                "single": single,
                "multiple": patterns.total() - single,
                "without_votes": unvoted.total(),
                "labelled_by_source": {label: unvoted[label] for label in sorted(filter(None, unvoted))},
            },
            "transformations": self._transformations(),
            "by_number_of_votes": self._by_number_of_votes(),
            "agreement": {
                "fixed_sample": {
                    "fleiss_kappa": coefficients.fleiss(counts["fixed"]),
                    "krippendorff_alpha": coefficients.krippendorff(counts["fixed"]),
                },
                "fleiss_kappa": coefficients.fleiss(patterns),
                "krippendorff_alpha": coefficients.krippendorff(patterns),
                "cohen_kappa": cohen[0]["cohen_kappa"] if cohen else TOO_FEW,
                "cohen_kappa_at_two_votes": coefficients.cohen(counts["first_and_second"]),
                "cohen_kappa_by_players": cohen,
            },
            "players": self._players(),
            "rules": self._ranked([step for step in steps if ">" not in step]),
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
        for pattern, times in self.counts["patterns"].items():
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
                "skill": self.model.skill(player) if votes >= FEWEST_VOTES else TOO_FEW,
            }
            for player, votes in sorted(self.counts["votes"].items(), key=lambda one: (-one[1], one[0]))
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
            "votes": {answer: answers[answer] for answer in self.places}
        }


def _wilson(successes: int, trials: int, z: float = 1.96) -> tuple[float, float]:
    middle = (successes + z * z / 2) / (trials + z * z)
    spread = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z)
    return middle - spread, middle + spread
