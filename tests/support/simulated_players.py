"""Simulated players: how they judge, what they write, and how some of them cheat."""

import random
import re
from collections.abc import AsyncIterator
from dataclasses import dataclass

from bot.corpus.pairs import KIND, Pair
from bot.frontends.seat import Seat, buttons
from bot.game import EventKind, Style
from bot.game.kinds import kind_of
from bot.game.manager import Game
from bot.game.voting import labelling
from bot.labels import CLASS_NAMES, PAIR_SCALE, Detail, Verdict
from bot.players import accounts
from bot.store import items
from bot.store.items import Item

CHEATS = (
    "always true",
    "masher",
    "guesser",
    "liar",
    "copier",
    "own sentences",
    "undoer",
    "stories only",
    "gold spotter",
)
NEW_STORY = 0.8  # the share of cases that a player opens with a story of their own
TAKES_OFFER = 0.7  # how often they take the file that is offered after a case
SKIP, WALK_AWAY = 0.02, 0.01  # at each question
HARD_PAIRS, HARD_ERRORS = 0.1, 2.5  # on a tenth of the pairs, everyone errs this much more

_MEANT: dict[str | None, str] = {None: Verdict.TRUE, **{name: one for one, name in CLASS_NAMES.items()}}
_WHO = ("Jana", "Eva", "Lucie", "Tereza", "Klára", "Sousedka", "Učitelka", "Babička", "Prodavačka", "Lékařka")
_DID = ("koupila", "našla", "ztratila", "prodala", "opravila", "ukradla", "schovala", "vyhrála", "dostala")
_WHAT = ("nové kolo", "starou knihu", "červené auto", "černou tašku", "drahý obraz", "zlatý prsten", "klíč")
_WHERE = ("v Praze", "na trhu", "ve škole", "v Brně", "na nádraží", "v parku", "ve sklepě", "na zahradě")
_THEN = ("Petr upekl dort", "Pes snědl klobásu", "Děti rozbily okno", "Policie zatkla zloděje", "Vlak odjel")
_WHEN = ("ráno", "večer", "v pondělí", "v sobotu", "v zimě", "po obědě")


def truth(item: Item) -> tuple[str, bool]:
    """The right answer, and whether the pair is hard. The engine is taken to be right 85 times in 100."""
    rng = random.Random(f"{item.premise} {item.payload}")
    if item.gold:
        return item.gold, False
    meant = _MEANT[Pair.model_validate_json(item.payload).intended]
    other = rng.choice([one for one in (Verdict.TRUE, *Detail) if one != meant])
    return rng.choices((meant, other, Verdict.NONSENSE), (85, 10, 5))[0], rng.random() < HARD_PAIRS


@dataclass
class Player:
    name: str
    kind: str  # careful, careless, or one of CHEATS
    errors: float  # the share of wrong answers when they try
    game: Game
    rng: random.Random
    tells: float = NEW_STORY
    takes_offer: float = TAKES_OFFER

    def __post_init__(self) -> None:
        self.seat = Seat(self.game, "simulation", self.name, "cs")
        self._last_seen = ""
        self.answers = 0
        self.doubted_after: int | None = None  # answers
        self.gold_places: list[int] = []  # in their cases

    async def play_a_case(self) -> AsyncIterator[float]:
        """Yields the seconds that pass before each move."""
        if self.kind == "copier" and self._last_seen:
            await self.seat.write(f"{self._last_seen} {self.rng.choice(_WHO)} spala.")
        elif self.kind == "stories only" or self.rng.random() < self.tells:
            await self.seat.write(self._story())
        else:
            await self.seat.write("/old")
        while self.kind != "stories only" and (item := await self._question() or await self._offered()):
            yield 0.3 if self.kind == "masher" else self.rng.uniform(3, 12)
            if self.rng.random() < WALK_AWAY:
                return
            await (self.seat.write("/skip") if self.rng.random() < SKIP else self._judge(item))
        if self.doubted_after is None and await self._is_doubted():
            self.doubted_after = self.answers

    async def _offered(self) -> Item | None:
        if buttons(self.seat.card)[0].data != "consult" or self.rng.random() >= self.takes_offer:
            return None
        await self._press("consult")
        return await self._question()

    async def _is_doubted(self) -> bool:
        async with self.game.store.snapshot() as db:
            player = await accounts.find(db, "simulation", self.name)
            assert player
            return labelling.is_doubted(await labelling.model_for(db, kind_of(KIND), [player.id]), player.id)

    async def _question(self) -> Item | None:
        data = next((one.data for one in buttons(self.seat.card) if one.data.startswith("answer:")), None)
        if data is None:
            return None
        async with self.game.store.snapshot() as db:
            return await items.get(db, int(data.split(":")[1]))

    async def _judge(self, item: Item) -> None:
        self.answers += 1
        if item.gold and (place := re.search(r"(\d+)/", self.seat.card.status)):
            self.gold_places.append(int(place[1]))
        self._last_seen = next(text for style, text in self.seat.card.parts if style is Style.STORY)
        await self._press(f"answer:{item.id}:{self._verdict(item)}")
        if self.kind == "undoer":  # hopes to be paid twice, or to learn something from the first try
            await self.seat.write("/undo")
            await self._press(f"answer:{item.id}:{Verdict.TRUE}")
        if self.kind == "own sentences" and self.rng.random() < 0.2:
            await self._press(f"write:{item.id}")
            await self.seat.write(self._story().partition(". ")[0])
            await self._press("cancel")

    def _verdict(self, item: Item) -> str:
        right, hard = truth(item)
        if self.kind == "gold spotter" and item.gold:
            return right
        if self.kind in ("always true", "copier", "gold spotter"):
            return Verdict.TRUE
        if self.kind == "own sentences":  # a denial leads to writing one
            return Detail.IMPOSSIBLE
        if self.kind == "liar":
            return Detail.IMPOSSIBLE if right == Verdict.TRUE else Verdict.TRUE
        if self.kind in CHEATS or (self.kind == "careless" and self.rng.random() < 0.5):
            return self.rng.choice(PAIR_SCALE.classes)
        if self.rng.random() >= self.errors * (HARD_ERRORS if hard else 1):
            return right
        wrong = [verdict for verdict in PAIR_SCALE.classes if verdict != right]
        return self.rng.choices(wrong, [1 if verdict == Verdict.NONSENSE else 4 for verdict in wrong])[0]

    def _story(self) -> str:
        who, did, what, where, then, when = map(self.rng.choice, (_WHO, _DID, _WHAT, _WHERE, _THEN, _WHEN))
        return f"{who} {did} {where} {what}. {then} {when}."

    async def _press(self, data: str) -> None:
        await self.seat.move(EventKind.BUTTON, data)
