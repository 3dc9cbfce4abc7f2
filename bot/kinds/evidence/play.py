"""The card on which a player links words, and where its pairs come from."""

import textwrap
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.corpus import pairs
from bot.corpus.pairs import Pair
from bot.game.kinds import Answer, CaseKind, Move, Question
from bot.game.messages import Style
from bot.game.turn import Choice, Turn
from bot.kinds.evidence import payloads, queries
from bot.kinds.evidence.board import DONE, NOTHING, Board, Slip
from bot.kinds.evidence.payloads import LONGEST_HYPOTHESIS, Cells, Links, TokenisedPair, is_word
from bot.models.jobs import EngineJob, WorkerError
from bot.store import items, pool
from bot.store.items import Item, NewItem
from engine import Engine
from personas import Emotion

SHORTLIST = 60  # pairs looked through for new items

# What a phone shows without scrolling or cutting labels.
PAGE = 30  # word buttons
ROW, ROW_LETTERS, LABEL_LETTERS = 5, 36, 24
WHOLE_STORY = 1200  # characters; of a longer one, the card shows the part that its buttons are from
MARGIN = 15  # tokens either side of that part

_SURE, _POSSIBLE = "✓", "≈"


@dataclass(frozen=True)
class Hints(EngineJob):
    told: tuple[str, ...]
    claimed: tuple[str, ...]

    def run(self, engine: Engine) -> Cells:
        from engine.recognition import Reader, align

        reader = Reader(engine)
        found = align(reader.tokenised(self.told), reader.tokenised(self.claimed), reader.lexicon)
        return frozenset((link.text, link.hypothesis) for link in found if link.sure)


class EvidenceKind(CaseKind):
    name = command = payloads.KIND
    votes = payloads.VOTES
    rank = 2
    length = 4
    worth = 4

    async def gather(self, turn: Turn) -> Sequence[int]:
        found = await _waiting(turn)
        if len(found) < self.length:
            new = await _from_pairs(turn, self.length - len(found))
            await items.add(turn.db, new, turn.now, turn.policy.stamp)
            found = await _waiting(turn)
        return found[: self.length]

    async def ask(self, turn: Turn, item: Item, draft: str) -> Question:
        pair = _pair(item)
        board = Board.model_validate_json(draft) if draft else await _fresh_board(turn, item, pair)
        assert turn.state.case
        turn.state.case.draft = board.model_dump_json()  # what was offered is fixed from the first sight
        card = _Card(turn, item, pair, board)
        return Question(card.overview() if board.word is None else card.word(board.word), expects_text=True)

    async def read(self, turn: Turn, item: Item, draft: str, move: Move) -> Answer | None:
        if not draft:  # an old card, whose links are gone
            return None
        board = Board.model_validate_json(draft)
        try:
            if not (board.type if move.typed else board.press)(_pair(item), move.value):
                return None
        except Slip as slip:
            turn.say(slip.line, Emotion.CURIOUS, **slip.values)
            return Answer(draft, final=False)
        return Answer(str(board.links)) if board.done else Answer(board.model_dump_json(), final=False)

    def agrees(self, answer: str, others: Sequence[str]) -> bool | None:
        return Links.parse(answer).agrees([*map(Links.parse, others)])

    def react(self, turn: Turn, answer: str, number: int) -> None:
        given = Links.parse(answer)
        if given.cells - given.offered:
            turn.say("evidence-found", Emotion.HAPPY)

    def subject(self, item: Item) -> str:
        return _pair(item).hypothesis

    def recap(self, turn: Turn, item: Item, answer: str) -> str:
        count = len(Links.parse(answer).cells)
        return turn.line("evidence-recap", sentence=self.subject(item), count=count)


KINDS = [EvidenceKind()]


def _pair(item: Item) -> TokenisedPair:
    return TokenisedPair.model_validate_json(item.payload)


async def _waiting(turn: Turn) -> list[int]:
    """One item a story."""
    where = turn.db, turn.player.id, turn.language, turn.now
    ids = await pool.open_items(*where, payloads.KIND, frozen=turn.policy.frozen)
    firsts: dict[int, int] = {}
    for item, text in await queries.worth_asking(turn.db, ids, LONGEST_HYPOTHESIS):
        firsts.setdefault(text, item)
    return list(firsts.values())


async def _from_pairs(turn: Turn, count: int) -> list[NewItem]:
    """From pairs of any label that leave the player something to link."""
    where = turn.db, turn.player.id, turn.language
    new: dict[int | None, NewItem] = {}
    kinds, frozen = (pairs.KIND, payloads.KIND), turn.policy.frozen
    for item in await queries.sound_pairs(*where, kinds, turn.rng.random(), SHORTLIST, frozen=frozen):
        judged = Pair.model_validate_json(item.payload)
        if len(new) == count or item.text in new or len(judged.hypothesis) > LONGEST_HYPOTHESIS:
            continue
        pair = TokenisedPair.of_pair(item.language, item.premise or "", judged)
        board = Board.of(pair, _offer(payloads.identical(pair.told, pair.claimed)))
        if board.remaining and pair.told and not await items.find(turn.db, pair.key):
            payload = pair.model_dump_json()
            new[item.text] = NewItem(
                pair.key, payloads.KIND, item.language, item.text, payload, item.origin, item.author, item.id
            )
    return list(new.values())


async def _fresh_board(turn: Turn, item: Item, pair: TokenisedPair) -> Board:
    if undone := await queries.taken_back(turn.db, turn.player.id, item.id):
        return Board.of(pair, Links.parse(undone), decided=True)
    same = payloads.identical(pair.told, pair.claimed)
    if turn.settings.evidence_hints:
        with suppress(WorkerError):  # the question stands without hints
            hints = frozenset(pair.derived) or turn.consult(Hints(item.language, pair.told, pair.claimed))
            hinted = {word for _, word in hints}
            return Board.of(pair, _offer(hints | {cell for cell in same if cell[1] not in hinted}, True))
    return Board.of(pair, _offer(same))


def _offer(cells: Cells, hinted: bool = False) -> Links:
    return Links(sure=cells, offered=cells, hinted=hinted)


@dataclass
class _Card:
    turn: Turn
    item: Item
    pair: TokenisedPair
    board: Board

    def word(self, word: int) -> list[list[Choice]]:
        board, told, own = self.board, self.pair.told, self.board.sources(word)
        like = is_word(self.pair.claimed[word])
        places = [at for at, token in enumerate(told) if is_word(token) == like or at in own]

        story = self.item.premise or ""
        spans = _spans(Style.STORY, story, told) if len(story) <= WHOLE_STORY else {}

        def button(at: int) -> Choice:
            mark = f"{_SURE if own[at] else _POSSIBLE} " if at in own else ""
            verb = "unlink" if board.several and own.get(at) == (not board.maybe) else "link"
            return Choice(mark + _label(told[at]), f"{verb}:{word}:{at}", str(at + 1), spans.get(at))

        shown, rows = self._paged(places, self._likeliest(word), button)
        self._show(shown)
        line = "evidence-ask" + "-several" * board.several + "-maybe" * board.maybe
        self.turn.say(line, word=self.pair.claimed[word])
        tools = [
            self._tool("nothing", "nothing", NOTHING),
            self._tool("sure" if board.maybe else "maybe", "maybe", "~", int(not board.maybe)),
            self._tool("next", "next", ",") if board.several else self._tool("several", "several", "+"),
        ]
        if own and not board.several:
            tools.append(self._tool("keep", "next", ","))
        back = [] if board.previous is None else [self._tool("back", "word", "-", board.previous)]
        return [*rows, tools, [*back, self._tool("overview", "word", "#"), self._tool("done", "done", DONE)]]

    def overview(self) -> list[list[Choice]]:
        claimed = self.pair.claimed
        told, given = self.pair.told, self.board.links
        linked = {word for at, word in given.cells | given.offered if told[at] != claimed[word]}
        places = [at for at, token in enumerate(claimed) if is_word(token) or at in linked]
        spans = _spans(Style.CLAIM, self.pair.hypothesis, claimed)
        _, rows = self._paged(
            places, 0, lambda at: Choice(_label(claimed[at]), f"word::{at}", str(at + 1), spans.get(at))
        )
        start = self._likeliest(0)
        self._show([start, start + PAGE])
        self.turn.say("evidence-check")
        return [*rows, [self._tool("done", "done", DONE)]]

    def _show(self, shown: Sequence[int]) -> None:
        story, word = self.item.premise or "", self.board.word
        if len(story) > WHOLE_STORY and shown:
            start, end = max(shown[0] - MARGIN, 0), shown[-1] + MARGIN
            part = textwrap.shorten(" ".join(self.pair.told[start:end]), WHOLE_STORY, placeholder="")
            story = "… " * (start > 0) + part + " …" * (end < len(self.pair.told))
        self.turn.show(Style.STORY, story)
        self.turn.show(Style.CLAIM, self.pair.hypothesis if word is None else _pointed(self.pair, word))
        if record := self._record():
            self.turn.show(Style.RECORD, record)
        given = self.board.links
        if given.hinted and given.offered != payloads.identical(self.pair.told, self.pair.claimed):
            self.turn.note("evidence-hinted")

    def _record(self) -> str:
        told, same, lines, loose = self.pair.told, [], [], []
        for word, token in enumerate(self.pair.claimed):
            own = self.board.sources(word)
            if [(told[at].casefold(), sure) for at, sure in own.items()] == [(token.casefold(), True)]:
                same += [token] * is_word(token)
            elif own:
                named = ", ".join(f"{_POSSIBLE * (not sure)}{told[at]}" for at, sure in own.items())
                lines.append(f"🔗 {token} ← {named}")
            elif is_word(token) and word not in self.board.waiting:
                loose.append(token)
        first = [self.turn.line("evidence-same", words=", ".join(same))] if same else []
        last = [self.turn.line("evidence-loose", words=", ".join(loose))] if loose else []
        return "\n".join([*first, *lines, *last])

    def _likeliest(self, word: int) -> int:
        """Where in the story the word's links are, or else its nearest neighbour's."""
        return min(self.board.links.cells, key=lambda cell: (abs(cell[1] - word), cell), default=(0, 0))[0]

    def _paged(
        self, places: Sequence[int], near: int, button: Callable[[int], Choice]
    ) -> tuple[Sequence[int], list[list[Choice]]]:
        """The places on the page in hand, and its buttons. Pages are of one size, so none is a stub."""
        pages = max(-(-len(places) // PAGE), 1)
        size = max(-(-len(places) // pages), 1)
        if self.board.page is None:
            self.board.page = min(sum(at < near for at in places) // size, pages - 1)
        page = self.board.page % pages
        shown = places[page * size : (page + 1) * size]
        rows: list[list[Choice]] = [[]]
        for choice in map(button, shown):
            row = [*rows[-1], choice]
            if len(row) > ROW or len(row) * max(len(one.label) for one in row) > ROW_LETTERS:
                rows.append([])
            rows[-1].append(choice)
        turns = [
            self._tool(label, "page", key, other, page=other + 1, pages=pages)
            for label, key, other in (("earlier", "--", page - 1), ("later", "++", page + 1))
            if 0 <= other < pages
        ]
        return shown, [*rows, turns]

    def _tool(self, label: str, verb: str, key: str, number: int | str = "", **values: int) -> Choice:
        word = "" if self.board.word is None else self.board.word
        return Choice(self.turn.line(f"button-evidence-{label}", **values), f"{verb}:{word}:{number}", key)


def _label(token: str) -> str:
    """A number or a sign is set off, or typing it would be taken for another button's key."""
    short = token if len(token) <= LABEL_LETTERS else f"{token[: LABEL_LETTERS - 1]}…"
    return short if any(map(str.isalpha, token)) else f"‹{short}›"


def _spans(style: Style, text: str, tokens: Sequence[str]) -> dict[int, tuple[Style, int, int]]:
    """Where each token stands in the text."""
    spans, end = {}, 0
    for at, token in enumerate(tokens):
        if (start := text.find(token, end)) >= 0:
            end = start + len(token)
            spans[at] = style, start, end
    return spans


def _pointed(pair: TokenisedPair, word: int) -> str:
    """The hypothesis as it was written, with the word in brackets."""
    _, start, end = _spans(Style.CLAIM, pair.hypothesis, pair.claimed)[word]
    return f"{pair.hypothesis[:start]}【{pair.claimed[word]}】{pair.hypothesis[end:]}"
