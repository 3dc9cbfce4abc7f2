"""The search task as JSON Lines, or in the XML of Zeller and Padó's own files."""

import re
from collections import Counter
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

from bot.corpus.formats import ExportOptions
from bot.errors import UserError
from bot.files import write_text
from bot.kinds.briefs import queries, search_task
from bot.kinds.briefs.queries import Bundle
from bot.kinds.briefs.search_task import Ground, SearchPair
from bot.labels import Verdict
from bot.printing import json_line, printable
from bot.store import Session


async def export(db: Session, file_format: str, out: Path, options: ExportOptions) -> list[str]:
    if not await queries.bundles(db, options.window.language, options.source):
        raise UserError(
            "The database holds no briefs that fit. `watsonson import --format briefs` adds texts."
        )
    is_xml = file_format == "search-rte"
    counts: Counter[str | None] = Counter()
    with write_text(out, options.database) as file:
        file.write('<?xml version="1.0" encoding="UTF-8"?>\n<entailment-corpus>\n' * is_xml)
        async for task in search_task.tasks(db, options):
            for entry in task.entries():
                counts[entry.label] += 1
                counts[Ground.OTHER_TOPIC] += entry.ground is Ground.OTHER_TOPIC
                if entry.is_decided:
                    file.write((_xml if is_xml else _json)(entry, task.bundle) + "\n")
        file.write("</entailment-corpus>\n" * is_xml)
    remarks = [
        f"Positive pairs: {counts[Verdict.TRUE]:,}. Negative: {counts[Verdict.FALSE]:,}, of them "
        f"{counts[Ground.OTHER_TOPIC]:,} crossings on another topic, which nobody was asked about."
    ]
    if counts[None]:
        remarks.append(
            f"Left out, as similar crossings and disputed pairs not yet settled: {counts[None]:,}."
        )
    if counts[Verdict.NONSENSE]:
        remarks.append(f"Left out, as non-sense: {counts[Verdict.NONSENSE]:,}.")
    return remarks


def _json(entry: SearchPair, bundle: Bundle) -> str:
    ratings = [] if entry.is_crossing else entry.hypothesis.votes
    return json_line(
        {
            "id": entry.key,
            "premise": entry.text.premise,
            "hypothesis": entry.hypothesis.hypothesis,
            "label": entry.label,
            "labelled_by": entry.ground,
            "crossing": entry.is_crossing,
            "text_id": entry.text.key,
            "hypothesis_id": entry.hypothesis.key,
            "ratings": [{"player": vote.player, "answer": vote.answer} for vote in ratings],
            "pair_votes": [{"player": vote.player, "answer": vote.answer} for vote in entry.votes],
            "language": bundle.language,
            "licence": entry.text.licence,
            "source": bundle.source,
        }
    )


def _xml(entry: SearchPair, bundle: Bundle) -> str:
    label = "ENTAILMENT" if entry.label == Verdict.TRUE else "NONENTAILMENT"
    licence = quoteattr(_legal(entry.text.licence))
    return (
        f'<pair id="{entry.key}" entailment="{label}" task="SUM" '
        f'lang="{bundle.language}" licence={licence}>\n'
        f"<t>{escape(_legal(entry.text.premise))}</t>\n"
        f"<h>{escape(_legal(entry.hypothesis.hypothesis))}</h>\n</pair>"
    )


def _legal(text: str) -> str:
    return re.sub("[\ufffe\uffff]", " ", printable(text))
