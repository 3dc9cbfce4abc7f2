"""The published figures of Nevěřilová (2014), Tables 7 to 9, to stand beside ours."""

DATASET = {"pairs": 3321, "true": 1563, "false": 1238, "nonsense": 520, "single": 2865, "multiple": 456}

# For each of our transformations: the paper's module, and its correct, incorrect and non-sense sentences.
MODULES = {
    "clause": ("no change", 316, 8, 25),
    "anaphora": ("anaphora resolution", 276, 127, 95),
    "order": ("phrase order", 304, 88, 45),
    "synonym": ("synonym replacement", 434, 854, 173),
    "hypernym": ("hypernym replacement", 22, 6, 19),
    "equality": ("verb frame: equivalence", 153, 142, 156),
    "near-equality": ("verb frame: near-equivalence", 4, 1, 1),
    "effect": ("verb frame: effect", 17, 7, 0),
    "precondition": ("verb frame: precondition", 20, 2, 3),
    "possessive": ("possessive-noun replacement", 3, 0, 1),
}

FLEISS_BY_VOTES = {2: 0.18, 3: 0.44, 4: 0.5, 5: 0.78, 6: 0.3, 7: -0.17, 8: 0.05, 9: 1.0}
COHEN_AT_TWO_VOTES = 0.24
