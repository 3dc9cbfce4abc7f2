"""The paper's game: does this sentence follow from the story?

Pairs are the corpus, and other kinds build on them. So their payload, formats and figures are in
`bot/corpus/`, and `bot/game/stories/` makes their cases.
"""

from bot.registry import Manifest

MANIFEST = Manifest(
    imports=("text", "csv", "tsv", "xlsx", "jsonl", "rte", "sick", "votes"),
    exports=("jsonl", "csv", "xlsx", "votes", "rte", "release"),
)
