"""The kinds of case, one file each."""

from bot.game.kinds.base import CaseKind
from bot.game.kinds.pair import PairKind

KINDS: dict[str, CaseKind] = {kind.name: kind for kind in [PairKind()]}
