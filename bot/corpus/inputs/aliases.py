"""What people call the columns and the labels."""

import re
import tomllib
import unicodedata
from collections.abc import Collection
from functools import cache, lru_cache
from typing import Any

from engine import HOME

_COLUMNS = {
    "premise": "text, t, story, stories, sentence, sentence A, sentence 1, text A, text 1, context, passage",
    "hypothesis": "h, sentence B, sentence 2, text B, text 2, claim, conclusion",
    "label": "answer, vote, verdict, judgment, judgement, response, annotation, class, gold, gold label, "
    "truth, entailment, entailment label, entailment judgment, value, labels, majority label, choices",
    "id": "pair id, idx, uid",
    "item": "item id, task, task id, question, question id, HIT id",
    "worker": "worker id, annotator, annotator id, rater, rater id, player, player id, voter, user, user id, "
    "coder, judge, workers, worker ids, annotators, annotator ids, completed by",
    "votes": "annotator labels",
    "status": "assignment status",
    "at": "answered at, timestamp, date, submit time",
    "language": "lang",
    "licence": "license",
    "source": "",
}
META = "meta"  # as the user's name for a column: keep it with the pair
NO_LABEL = "none"
_ENDS = ("premise", "hypothesis", "label", "worker")  # what the last part of a path can name
_VAGUE = ("t", "h", "value", "class", "entailment", "user")
# The exports' further columns.
_OWN = """story_id vote_count nli source_id source_label known_answer detail by_author vote_id
    asked_at intended signature transformation ancestor steps links score pack typed origin story_origin
    author story_author visibility parent created banned story_source stamp vote_stamp fixed_votes decision
    decided_by decided_at settled mode guided phenomena group edited meta batch judged_by judged
    hypothesis_licence hypothesis_source earlier_premises"""
_LABELS = {
    "true": "yes, y, t, 1, correct, entailed, entails, positive, ✅",
    "false": "no, n, f, 0, incorrect, not entailment, nonentailment, no entailment, not entailed, "
    "not entails, negative, ❌",
    "nonsense": "🤪",
    "entailment": "e, ent, entail, support, supports, supported",
    "contradiction": "c, con, contra, contradict, contradicts, contradicted, contradictory, refute, refutes, "
    "refuted",
    "neutral": "neu, unknown, unk, neither, maybe, undetermined, independent, not enough info, "
    "not enough information, NEI, can't tell, 🤷",
    NO_LABEL: "",
}
_CODE_PAGES = {
    "cp1250": "bs hr hu pl ro sk sl sq",
    "cp1251": "be bg mk ru uk",
    "cp1253": "el",
    "cp1254": "az tr",
    "cp1255": "he",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "gb18030": "zh",
}
DEPEND_ON_THE_SET = ("n", "no", "f", "false")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Without letter case, accents, spaces and punctuation. A number keeps its sign and its value."""
    name = unicodedata.normalize("NFKD", name).casefold().strip()
    if number := re.fullmatch(r"\+?(-?\d+)(?:[.,]0*|([.,]\d+))?", name):
        return number[1] + (number[2] or "").replace(",", ".")
    return "".join(sign for sign in name if sign.isalnum() or unicodedata.category(sign) == "So")


@cache
def _local() -> dict[str, dict[str, Any]]:
    return {
        path.parent.name: tomllib.loads(path.read_text("utf-8-sig")) for path in HOME.glob("*/tables.toml")
    }


def code_page(language: str) -> str:
    """The encoding in which Excel saves text for speakers of the language."""
    usual = next((page for page, codes in _CODE_PAGES.items() if language in codes.split()), "cp1252")
    return str(_local().get(language, {}).get("code_page", usual))


def looks_misread(text: str, language: str) -> bool:
    sign = _local().get(language, {}).get("misread")
    return bool(sign and re.search(sign, text))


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


def at_end_of_path(heading: str) -> str | None:
    """Our name for a heading such as `Input.premise`."""
    path, _, end = heading.rpartition(".")
    ours = columns().get(fold(end)) if path and len(heading) < 100 and fold(end) not in _VAGUE else None
    return ours if ours in _ENDS else None


def in_set(said: str, others: Collection[str]) -> str | None:
    """Our word for a folded label, among the file's others. None where they do not tell.

    `n` is neutral beside e or c. Among yes, no and unknown, `no` is a contradiction.
    """
    words = {labels().get(other) for other in others if other != said}
    if said == "n" and "y" not in others:
        return "neutral" if words & {"entailment", "contradiction"} else "false" if "true" in words else None
    if said in DEPEND_ON_THE_SET and "neutral" in words and not words & {"contradiction", "entailment"}:
        return "contradiction"
    return labels().get(said)
