"""Zeller and Padó's (2013) search task: texts in, and pairs out."""

from bot.corpus.kinds.base import Collection
from bot.corpus.kinds.briefs import figures, loading, writing


class Briefs(Collection):
    """No file is taken for briefs without `--format`, since long texts look just like stories."""

    name = "briefs"
    imports = ("briefs",)
    exports = ("search-rte", "search-jsonl")

    load = staticmethod(loading.load)
    export = staticmethod(writing.export)
    sheets = staticmethod(figures.sheets)
    figures = staticmethod(figures.measure)


COLLECTION = Briefs()
