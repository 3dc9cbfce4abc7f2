"""The moves by which UDPipe's parser builds a tree, and the words that it looks at before each."""

from bisect import insort
from collections.abc import Iterator, Mapping, Sequence

from training.treebank import Tree

SHIFT, SWAP = 0, 1  # then a left and a right arc for each relation
NOWHERE = -1

# In the order of `_in_view`. Children are counted from the left, or from the right if negative.
NODES = (
    *(f"stack {depth}" for depth in range(4)),
    *(f"buffer {depth}" for depth in range(4)),
    *(
        f"stack {depth},{path}"
        for depth in range(2)
        for path in ("child 0", "child 1", "child 2", "child -2", "child -1", "child -1,child 0")
    ),
    "stack 2,child 0",
    "stack 2,child -1",
)
UNATTACHED_NODES = 8  # those of the stack and the buffer, which have no relation yet


def moves(tree: Tree, relations: Mapping[str, int]) -> Iterator[tuple[list[int], int]]:
    """Each state's NODES and its right move. Swaps are put off for as long as they can be."""
    heads = [NOWHERE, *(word.head for word in tree)]
    gold: list[list[int]] = [[] for _ in heads]
    for child, head in enumerate(heads[1:], 1):
        gold[head].append(child)
    rank = {word: place for place, word in enumerate(_projective_order(gold, 0))}
    component = _components(heads, gold)
    children: list[list[int]] = [[] for _ in heads]
    stack, buffer = [0], list(range(len(tree), 0, -1))
    while buffer or len(stack) > 1:
        view = _in_view(stack, buffer, children)
        if side := _ready(stack, heads, gold, children):
            child = stack.pop(side)
            insort(children[stack[-1]], child)
            yield view, 2 * relations[tree[child - 1].deprel] + 4 + side
        elif (
            len(stack) > 2
            and rank[stack[-1]] < rank[stack[-2]]
            and not (buffer and component[stack[-1]] == component[buffer[-1]])
        ):
            buffer.append(stack.pop(-2))
            yield view, SWAP
        else:
            stack.append(buffer.pop())
            yield view, SHIFT


def _ready(stack: list[int], heads: list[int], gold: list[list[int]], children: list[list[int]]) -> int:
    """Which of the top two words, -2 or -1, is complete and depends on the other; 0 if neither."""
    if len(stack) > 1:
        for side, other in ((-2, -1), (-1, -2)):
            word = stack[side]
            if heads[word] == stack[other] and len(children[word]) == len(gold[word]):
                return side
    return 0


def _projective_order(gold: Sequence[list[int]], head: int) -> Iterator[int]:
    for word in sorted([head, *gold[head]]):
        yield from [word] if word == head else _projective_order(gold, word)


def _components(heads: list[int], gold: list[list[int]]) -> list[int]:
    """For each word, the top of the largest subtree around it that needs no swap."""
    children: list[list[int]] = [[] for _ in heads]
    stack = [0]
    for word in range(1, len(heads)):
        stack.append(word)
        while side := _ready(stack, heads, gold, children):
            child = stack.pop(side)
            children[stack[-1]].append(child)
    component = [0] * len(heads)
    for top in stack:
        for word in _projective_order(children, top):
            component[word] = top
    return component


def _in_view(stack: list[int], buffer: list[int], children: list[list[int]]) -> list[int]:
    view = [*stack[:-5:-1], NOWHERE, NOWHERE, NOWHERE][:4] + [*buffer[:-5:-1], *[NOWHERE] * 4][:4]
    for word in view[:2]:
        if word > 0 and (below := children[word]):
            view += [*below, NOWHERE, NOWHERE][:3] + [NOWHERE, *below][-2:]
            view.append(children[below[-1]][0] if children[below[-1]] else NOWHERE)
        else:
            view += [NOWHERE] * 6
    below = children[view[2]] if view[2] > 0 else []
    return view + ([below[0], below[-1]] if below else [NOWHERE, NOWHERE])
