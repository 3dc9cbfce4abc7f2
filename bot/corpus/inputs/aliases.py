"""What people call the columns and the labels."""

import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from typing import Any

from engine import HOME

_COLUMNS = {
    "premise": "text, t, story, stories, sentence, sentence A, sentence 1, text A, text 1, context, passage",
    "hypothesis": "h, sentence B, sentence 2, text B, text 2, claim, conclusion",
    "label": "answer, vote, verdict, judgment, judgement, response, annotation, class, gold, gold label, "
    "truth, entailment, entailment label, entailment judgment, value",
    "id": "pair id, idx, uid",
    "item": "item id, task, task id, question, question id",
    "worker": "worker id, annotator, annotator id, rater, rater id, player, player id, voter, user, user id, "
    "coder, judge",
    "at": "answered at, timestamp, date",
    "language": "lang",
    "licence": "license",
    "source": "",
}
# The exports' further columns.
_OWN = """story_id votes vote_count nli source_id source_label known_answer detail by_author vote_id
    asked_at intended signature transformation ancestor steps links score pack typed origin story_origin
    author story_author visibility parent created banned story_source stamp vote_stamp fixed_votes decision
    decided_by decided_at settled mode guided phenomena group edited"""
_LABELS = {
    "true": "yes, y, t, 1, correct, entailed, entails, positive, ✅",
    "false": "no, n, f, 0, incorrect, not entailment, nonentailment, no entailment, not entailed, "
    "negative, ❌",
    "nonsense": "🤪",
    "entailment": "e, supports",
    "contradiction": "c, contradicts, refutes",
    "neutral": "unknown, not enough info",
}


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Without letter case, accents, spaces and punctuation. A number keeps its sign and its value."""
    name = unicodedata.normalize("NFKD", name).casefold().strip()
    if number := re.fullmatch(r"\+?(-?\d+)(?:[.,]0*|([.,]\d+))?", name):
        return number[1] + (number[2] or "").replace(",", ".")
    return "".join(sign for sign in name if sign.isalnum() or unicodedata.category(sign) == "So")


@cache
def _local() -> dict[str, dict[str, Any]]:
    return {path.parent.name: tomllib.loads(path.read_text("utf-8")) for path in HOME.glob("*/tables.toml")}


def code_page(language: str) -> str:
    """The encoding in which Excel saves text for speakers of the language."""
    return str(_local().get(language, {}).get("code_page", "cp1252"))


def _by_alias(usual: dict[str, str], section: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for name, aliases in usual.items():
        local = [alias for own in _local().values() for alias in own.get(section, {}).get(name, ())]
        found |= dict.fromkeys(map(fold, [name, *filter(None, aliases.split(",")), *local]), name)
    return found


@cache
def columns() -> dict[str, str]:
    """Our name for each folded heading."""
    return _by_alias(_COLUMNS, "columns") | {fold(name): name for name in _OWN.split()}


@cache
def labels() -> dict[str, str]:
    """Our word for each folded label."""
    return _by_alias(_LABELS, "labels")
