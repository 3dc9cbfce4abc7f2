"""The question on a pair, and "Why?"."""

from collections.abc import Sequence

from bot.corpus import pairs
from bot.corpus.pairs import Pair
from bot.game.cases import crowd
from bot.game.kinds import Answer, CaseKind, Move, Question, host_of
from bot.game.messages import Style
from bot.game.turn import Turn
from bot.kinds.pairs.tallies import tallied
from bot.labels import PAIR_SCALE, Detail, Verdict, as_stored, majority
from bot.store import Session, tallies
from bot.store.items import Item
from bot.store.origins import Origin
from personas import Emotion
from personas.questions import posers


class PairKind(CaseKind):
    name = pairs.KIND
    scale = PAIR_SCALE

    async def ask(self, turn: Turn, item: Item, draft: str) -> Question:
        if case := turn.state.case:
            await (host_of(case) or self).lead_in(turn, case, item)
        else:
            turn.show(Style.STORY, item.premise or "")
        turn.show(Style.CLAIM, self.subject(item))
        answers = PAIR_SCALE.classes if turn.settings.buttons == 4 else PAIR_SCALE.verdicts
        return Question([[turn.choice(one, one, "0" if one == Detail.UNKNOWN else "") for one in answers]])

    async def read(self, turn: Turn, item: Item, draft: str, move: Move) -> Answer | None:
        """A card on the screen may be older than the config, so either set of buttons is taken."""
        return Answer(move.value) if not move.typed and move.value in PAIR_SCALE.covers else None

    async def count(self, db: Session, language: str, payload: str, answer: str, times: int) -> None:
        await tallies.add(db, language, tallied(payload, answer, times))

    def stored(self, answer: str) -> tuple[str, str | None]:
        return as_stored(answer)

    def agrees(self, answer: str, others: Sequence[str]) -> bool | None:
        """A plain "false" agrees with either way of being not true."""
        if Verdict.FALSE in (answer, *others):
            others = [PAIR_SCALE.verdict(other) for other in others]
        crowd = majority(others)
        return None if crowd is None else PAIR_SCALE.agree(answer, crowd)

    def explains(self) -> bool:
        return True

    def explain(self, turn: Turn, item: Item) -> None:
        pair = _pair(item)
        steps = [(_reason(turn, step), made) for step, made in zip(pair.signature, pair.steps, strict=False)]
        steps += [(reason, pair.hypothesis) for reason in _written_reasons(item)]
        if not (steps and pair.intended):
            turn.show(Style.CLAIM, pair.hypothesis)
            super().explain(turn, item)
            return
        turn.say("why", Emotion.THINKING)
        turn.show(Style.STORY, item.premise or "")
        for number, (reason, sentence) in enumerate(steps, 1):
            turn.show(Style.RECORD, f"{number}. {reason}\n→ {sentence}")
        turn.say(f"why-meant-{pair.intended}")

    def reasons(self, turn: Turn, item: Item) -> list[str]:
        steps = (step.partition(":")[0] if "_" in step else step for step in visible_steps(_pair(item)))
        derived = [_reason(turn, step) for step in steps if not step.startswith(("clause", "anaphora"))]
        return derived or _written_reasons(item)

    def invites_sentence(self, answer: str) -> bool:
        return answer != Verdict.TRUE

    def subject(self, item: Item) -> str:
        return _pair(item).hypothesis

    def recap(self, turn: Turn, item: Item, answer: str) -> str:
        return f"{crowd.mark(turn, answer)} {self.subject(item)}"


KINDS = [PairKind()]


def _pair(item: Item) -> Pair:
    return Pair.model_validate_json(item.payload)


def visible_steps(pair: Pair) -> list[str]:
    """Its steps, without a replaced word that a later step left out again."""

    def is_gone(step: str) -> bool:
        kind, _, words = step.partition(":")
        stem = words.partition(">")[2][:3].lower()
        return kind in ("synonym", "hypernym") and stem not in pair.hypothesis.lower()

    return [*(step for step in pair.signature[:-1] if not is_gone(step)), *pair.signature[-1:]]


def _written_reasons(item: Item) -> list[str]:
    written = posers(item.language, item.premise or "") if item.origin == Origin.OLD_CASE else []
    return [one.reason for one in written if one.sentence == _pair(item).hypothesis]


def _reason(turn: Turn, step: str) -> str:
    """In the persona's words, with the replaced word and its replacement if the step names them."""
    kind, _, detail = step.partition(":")
    key = f"step-{kind}"
    reason = turn.line(key if turn.persona.knows(turn.language, key) else "step-other")
    old, arrow, new = detail.replace("_", " ").partition(">")
    return f"{reason} ({old} → {new})" if arrow else reason
