"""A duel on a story and a label: the player writes, Watsonson guesses, and others decide who was right."""

from collections.abc import Sequence

from pydantic import BaseModel

from bot.corpus.pairs import ANSWERS, Pair
from bot.game import hearing
from bot.game.cases import crowd, moods
from bot.game.kinds import Answer, CaseKind, Move, News, Question
from bot.game.messages import Style
from bot.game.state import Case
from bot.game.stories import archive, remarks, sentences
from bot.game.turn import SECONDS_A_DAY, Turn
from bot.game.voting import votes
from bot.kinds.fool import guessing, queries, tricks
from bot.kinds.fool.queries import Attempt
from bot.labels.scale import CLASS_NAMES
from bot.players import ledger, points, screening
from bot.players.ledger import Award
from bot.store import Session, items, label_cache, texts
from bot.store.items import Item, NewItem
from bot.store.keys import content_key, tidy
from bot.store.origins import Origin
from engine import Label
from personas import Emotion

TO_WIN = 2  # sentences, in a duel
YOURS, HIS = "yh"
LONGEST_STORY = 300
SHORTLIST = 12
REMEMBERED = 200  # of a player's attempts
WINS_A_DAY = 5  # that go to the other players, whose time they take
NARROW = 0.15  # between the chances of his first and his second choice


class Challenge(BaseModel, defer_build=True):
    label: Label


class FoolKind(CaseKind):
    name = command = queries.KIND
    votes = 1
    worth = 0  # the win is paid for, once others have confirmed it
    undoable = False
    comparable = False
    rota = 3

    def is_open_to(self, turn: Turn) -> bool:
        """With the paper's three buttons, nobody could confirm ❌ against 🤷."""
        return super().is_open_to(turn) and turn.policy.own_stories == "on" and turn.settings.buttons == 4

    async def has_questions(self, turn: Turn) -> bool:
        return True

    async def gather(self, turn: Turn) -> Sequence[int]:
        found = await queries.stories(
            turn.db,
            *(turn.player.id, turn.language, LONGEST_STORY, turn.rng.random(), SHORTLIST),
            frozen=turn.policy.frozen,
        )
        turn.rng.shuffle(found)
        sendable = {text.id for text in found if await guessing.asks_chat_model(turn, text)}
        for text in sorted(found, key=lambda text: (text.id not in sendable, text.id in turn.state.recent)):
            is_sad = moods.of(turn, text.premise) in (moods.Mood.SOBER, moods.Mood.SAD)
            if is_sad or not await guessing.can_guess(turn, text):
                continue
            await archive.prepare(turn, text)  # a story that has an item is never read later
            label = turn.rng.choice(list(Label))
            key, payload = content_key(self.name, text.key, label), Challenge(label=label).model_dump_json()
            new = NewItem(key, self.name, text.language, text.id, payload, Origin.FOOL)
            await items.add(turn.db, [new], turn.now, turn.policy.stamp)
            if item := await items.unanswered(turn.db, turn.player.id, await items.find(turn.db, key) or 0):
                return [item.id]
        return []

    async def ask(self, turn: Turn, item: Item, draft: str) -> Question:
        turn.show(Style.STORY, item.premise or "")
        if draft:
            turn.say("fool-ask-again", answer=turn.line(f"button-{ANSWERS[_label(item)]}"))
        else:
            turn.say(f"fool-ask-{_label(item)}")
        turn.note("fool-score", you=draft.count(YOURS), me=draft.count(HIS), goal=TO_WIN)
        return Question([], expects_text=True)

    async def read(self, turn: Turn, item: Item, draft: str, move: Move) -> Answer | None:
        """The draft has a letter for each sentence so far, which says whose point it was."""
        text = await texts.get(turn.db, item.text or 0)
        if not (move.typed and text):
            return None
        if remarks.answer(turn, move.value) or not (sentence := sentences.read(turn, tidy(move.value))):
            return Answer(draft, final=False)
        label, earlier = _label(item), await queries.by_author(turn.db, turn.player.id, REMEMBERED)
        if await sentences.is_known(turn, text, sentence) or any(
            screening.words(one.pair.hypothesis) == screening.words(sentence) for one in earlier
        ):
            turn.say("fool-copy", Emotion.BORED)
            return Answer(draft, final=False)
        if not tricks.is_about(sentence, text.premise, hearing.any_of(turn.line("heard-grammar"))):
            turn.say("fool-unrelated", Emotion.ANNOYED)
            return Answer(draft, final=False)

        guess = await guessing.guess(turn, text, sentence, label)
        pair = Pair(hypothesis=sentence, intended=label, judge=guess.judge, judged=Label(guess.label))
        attempt = pair.item(text, Origin.FOOL)._replace(author=turn.player.id, parent=item.id)
        await items.add(turn.db, [attempt], turn.now, turn.policy.stamp)
        turn.show(Style.CLAIM, sentence)
        _guess_aloud(turn, guess)

        point = HIS
        if guess.label == label:
            turn.say("fool-caught-narrowly" if _is_narrow(guess) else "fool-caught", Emotion.HAPPY)
        elif reason := await self._why_unpaid(turn, pair, text.premise, earlier):
            await _close_account(turn.db, turn.player.id, await items.find(turn.db, attempt.key), turn.now)
            turn.say(f"fool-{reason}", Emotion.BORED)
            point = HIS if reason == "old-trick" else YOURS
        else:
            await votes.put_to_players(turn, [attempt])
            turn.say("fool-fooled", Emotion.THINKING_HARD, points=points.FOOLED)
            point = YOURS
        draft += point
        if draft.count(point) < TO_WIN:
            return Answer(draft, final=False)
        outcome, face = ("fool-won", Emotion.SAD) if point == YOURS else ("fool-lost", Emotion.HAPPY)
        turn.say(outcome, face, you=draft.count(YOURS), me=draft.count(HIS))
        return Answer(sentence)

    async def _why_unpaid(self, turn: Turn, pair: Pair, story: str, earlier: Sequence[Attempt]) -> str | None:
        wins = [one for one in earlier if one.pair.judged != one.pair.intended]
        old = (
            tricks.trick(one.pair.hypothesis, one.premise)
            for one in wins
            if one.pair.intended == pair.intended
        )
        if tricks.is_repeated(tricks.trick(pair.hypothesis, story), old):
            return "old-trick"
        today = [one for one in wins if one.created_at >= turn.day * SECONDS_A_DAY]
        if sum([bool(await label_cache.get(turn.db, one.item)) for one in today]) >= WINS_A_DAY:
            return "enough"
        return "doubted" if await votes.is_doubted(turn, self) else None

    async def conclude(self, turn: Turn, case: Case) -> Sequence[str] | None:
        if not turn.has_spoken:  # or else his last guess has said it
            turn.say("fool-broken-off" if YOURS in case.draft else "fool-given-up", Emotion.HAPPY)
        return []

    async def news(self, db: Session, player: str, now: float) -> list[News]:
        found = []
        for item, _, pair, _, is_paid in await queries.by_author(db, player, REMEMBERED):
            if is_paid or pair.judged == pair.intended or not (answer := await crowd.settled(db, item)):
                continue
            if CLASS_NAMES.get(answer) == pair.intended:
                await ledger.add(db, Award(player, points.FOOLED, "fooled", item=item), now)
                found.append(News("news-fooled", {"sentence": pair.hypothesis, "points": points.FOOLED}))
            else:
                await _close_account(db, player, item, now)
                found.append(News("news-not-fooled", {"sentence": pair.hypothesis}))
        return found

    def subject(self, item: Item) -> str:
        return ""

    def recap(self, turn: Turn, item: Item, answer: str) -> str:
        return f"🎭 {answer}"


KINDS = [FoolKind()]


def _guess_aloud(turn: Turn, guess: guessing.Guessed) -> None:
    """His odds tell the player how near they came."""
    if guess.clue:
        turn.say(f"fool-clue-{guess.clue}")
    mark = turn.line(f"button-{ANSWERS[guess.label]}")
    turn.say("fool-guess-sure" if guess.is_sure else "fool-guess-unsure", answer=mark)
    odds = (
        f"{crowd.mark(turn, ANSWERS[one])} {round(100 * chance)} %" for one, chance in guess.chances.items()
    )
    if guess.chances:
        turn.note("fool-odds", odds=" · ".join(odds))


def _is_narrow(guess: guessing.Guessed) -> bool:
    first, second, *_ = [*sorted(guess.chances.values(), reverse=True), 1, 0]
    return first - second < NARROW


def _label(item: Item) -> Label:
    return Challenge.model_validate_json(item.payload).label


async def _close_account(db: Session, player: str, item: int | None, now: float) -> None:
    """A row of no points says that the attempt has had all that it will get."""
    await ledger.add(db, Award(player, 0, "not-fooled", item=item), now)
