"""From the contrasts of a story's clauses to groups of finished pairs."""

from collections import Counter
from collections.abc import Iterator
from hashlib import blake2s
from itertools import islice
from typing import TYPE_CHECKING

from engine.analysis.anaphora import UNKNOWN, is_anaphor
from engine.analysis.story import Story
from engine.analysis.typed.edits import Edit
from engine.challenge import phenomena
from engine.challenge.scene import Contrast, Scene, Side
from engine.results import HARD, ChallengePair, Group, Hypothesis, Phenomenon
from engine.transforms.anaphora import resolved
from engine.tree import Node

if TYPE_CHECKING:
    from engine.loading import Pack

_MOST_CLAUSES = 30  # the last ones, which hold the point
_MOST_OF_CLAUSE = 10  # contrasts of one phenomenon
_SOUND = 0.85  # the share of sound pairs in blind samples

Links = tuple[tuple[int, int, int, int], ...]


def groups(story: Story, text: str, premise: str | None, pack: "Pack", for_play: bool) -> Iterator[Group]:
    """`text` is what was parsed. Without a `premise` of the same words, no story is edited.

    With `for_play`, only the groups that a case may ask are made.
    """
    verbs = Counter(each.root.lemma for each in story.clauses if each.finite)
    for place, clause in list(enumerate(story.clauses))[-_MOST_CLAUSES:]:
        # Another clause with this verb may tell what this one leaves open.
        if not clause.finite or (verbs[clause.root.lemma] > 1 and len(story.lengths) > 1):
            continue
        scene = Scene(clause, story, pack.grammar, text, pack.challenge, pack.word_model, for_play)
        # A hard question turns on who did what, so it must not rest on a guess at a pronoun.
        if any(map(scene.is_ambiguous, (clause, *scene.below("ccomp")))):
            continue
        for phenomenon, contrasts in phenomena.ALL.items():
            found = (each for each in contrasts(scene) if premise or not each.second.edit)
            found = (each for each in found if each.playable or not for_play)
            said = (_group(phenomenon, each, scene, place, premise or text) for each in found)
            yield from islice(filter(None, said), _MOST_OF_CLAUSE)


def _group(
    phenomenon: Phenomenon, contrast: Contrast, scene: Scene, place: int, premise: str
) -> Group | None:
    grammar, sides = scene.grammar, (contrast.first, contrast.second)
    roots = [resolved(side.hypothesis, grammar) for side in sides]
    several = len(scene.story.lengths) > 1
    if several and any(_is_unclear(node) for root in roots for node in root.walk()):
        return None
    said = [sentence for root in roots if (sentence := grammar.realiser.sentence(root))]
    told = [(_edited(premise, side), sentence.text) for side, sentence in zip(sides, said, strict=False)]
    if len(set(told)) < 2 or any(text.lower() in (premise.lower(), story.lower()) for story, text in told):
        return None
    name = blake2s(repr(told).encode(), digest_size=6).hexdigest()
    pairs = (
        ChallengePair(
            story,
            Hypothesis(
                text=sentence.text,
                intended=side.label,
                signature=(f"{HARD}{phenomenon}:{contrast.detail}",),
                kind=f"{HARD}{phenomenon}",
                ancestor=story if side.edit else scene.clause.text,
                steps=(sentence.text,),
                links=_moved(sentence.links, side.edit),
                score=_SOUND,
                facts=(f"{place}:{phenomenon}",),
                on_point=scene.root.start in scene.story.point,
                phenomena=(str(phenomenon),),
                group=name,
            ),
            edited=side.edit is not None,
        )
        for side, sentence, (story, _) in zip(sides, said, told, strict=True)
    )
    return Group(name, phenomenon, tuple(pairs), contrast.playable, contrast.tricky)


def _is_unclear(node: Node) -> bool:
    return is_anaphor(node) and node.referent == UNKNOWN


def _edited(premise: str, side: Side) -> str:
    return premise[: side.edit.start] + side.edit.new + premise[side.edit.end :] if side.edit else premise


def _moved(links: Links, edit: Edit | None) -> Links:
    if edit is None:
        return links
    shift = len(edit.new) - (edit.end - edit.start)
    before = (link for link in links if link[3] <= edit.start)
    after = ((*link[:2], link[2] + shift, link[3] + shift) for link in links if link[2] >= edit.end)
    return tuple(sorted((*before, *after)))
