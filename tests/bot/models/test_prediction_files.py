"""Files of predictions as people save them. The model's answer is always neutral, and the truth is not."""

import json

import pytest

from bot.corpus.evaluation import predictions
from bot.corpus.evaluation.headings import Headings
from bot.corpus.inputs import InputFile
from bot.errors import UserError

CHANCES = {"entailment": 0.25, "neutral": 0.5, "contradiction": 0.25}
EXPORTED = {
    **{"id": "a", "label": "true", "nli": "entailment", "settled": True, "story_id": "s"},
    **{"chances": {"entailment": 1, "contradiction": 0, "neutral": 0, "nonsense": 0}, "meta": {"x": "e"}},
    **{"intended": "entailment", "judged": "entailment", "vote_count": 2, "confidence": 1},
}
IN_A_TABLE = "id,label,nli,chance_entailment,chance_neutral,chance_nonsense,{}\na,true,entailment,1,0,0,{}"


def read(content, columns=(), labels=()):
    suffix, text = ("", content) if isinstance(content, str) else (".jsonl", json.dumps(content))
    source = InputFile("file", ".json" if text.startswith("{\n") else suffix, text.encode())
    return predictions.read(source, Headings("votes", "", dict(columns), dict(labels))).by_id


@pytest.mark.parametrize(
    "content",
    [
        EXPORTED | {"prediction": "neutral"},
        EXPORTED | {"my_bert": "NEUTRAL"},
        EXPORTED | {"output": {"label": "neutral", "score": 0.9}},
        {"id": "a", "nli": "entailment", "prediction": "neutral"},
        {"id": "a", "label": "entailment", "output": [{"label": "neutral", "score": 0.9}]},
        {"id": "a", "label": "neutral", "score": 0.9},
        IN_A_TABLE.format("modelPrediction", "neutral"),
        "id,label,y_pred\na,entailment,neutral",
        "id,gold_label,label\na,entailment,neutral",
        "id,true,pred,correct\na,entailment,neutral,False",
        "Results\n,id,pred\n0,a,neutral",
        "id,label,p_entailment\na,neutral,0.1",
        "id,prediction\na,n\nb,e",
        "a\tneutral",
        "neutral\t\ta\t",
        '{\n "a": "neutral"\n}',
        '{\n "a": {"label": "entailment", "pred": "neutral"}\n}',
    ],
    ids=range(17),
)
def test_the_models_column_is_found(content):
    assert read(content)["a"] == ("neutral", None)


@pytest.mark.parametrize(
    "content",
    [
        {"id": "a", "label": "neutral", "chances": CHANCES},
        {"id": "a", "label": "neutral", "chances": CHANCES | {"nonsense": 0}},
        {"id": "a", "probs": {label.upper(): chance for label, chance in CHANCES.items()}},
        EXPORTED | {"prediction": "neutral", "chances": CHANCES},
        EXPORTED | {"probabilities": CHANCES},
        IN_A_TABLE.format("p_e,p_n,p_c", ".25,.5,.25"),
        "id;entailment;neutral;contradiction\na;0,25;0,5;0,25",
        f"id\tlabel\tchances\na\tneutral\t{json.dumps(CHANCES)}",
    ],
    ids=range(8),
)
def test_its_chances_are_found(content):
    assert read(content)["a"] == ("neutral", CHANCES)


ORDER = dict(zip("012", CHANCES, strict=True))
BESIDE_TRUTH = "id,label,entailment,neutral,contradiction\na,entailment,.25,.5,.25"


@pytest.mark.parametrize(
    ("content", "message", "advice"),
    [
        (EXPORTED | {"label": "neutral"}, "only true labels", {"columns": {"label": "label"}}),
        ("id,label,bert\na,entailment,neutral", "both “label” and “bert”", {"columns": {"bert": "label"}}),
        ("id,pred_1,pred_2\na,e,neutral", "both “pred_1” and “pred_2”", {"columns": {"pred_2": "label"}}),
        (BESIDE_TRUTH, "not the likeliest", {"columns": {"label": "meta"}}),
        ("index\tprediction\na\tneutral", "--column 'index=id'", {"columns": {"index": "id"}}),
        ({"id": "a", "chances": [*CHANCES.values()]}, "--label '0=", {"labels": ORDER}),
        ("id,pred\na,LABEL_1", "--label 'LABEL_1=", {"labels": {"LABEL_1": "neutral"}}),
        ("id,pred\na,unrelated\nb,unrelated\nc,e", "“unrelated”", {"labels": {"unrelated": "neutral"}}),
        (
            {"id": "a", "label": "neutral", "chances": {"entailment": -1, "neutral": 2}},
            "softmax",
            {"columns": {"chances": "meta"}},
        ),
    ],
    ids=range(9),
)
def test_a_file_in_doubt_is_refused_with_advice_that_works(content, message, advice):
    with pytest.raises(UserError, match=message):
        read(content)
    assert read(content, **advice)["a"].label == "neutral"


def test_a_rare_answer_that_is_no_label_is_kept_and_an_empty_one_is_missing():
    found = read("id,label\na,neutral\nb,I cannot tell\nc,")
    assert {name: one.label for name, one in found.items()} == {"a": "neutral", "b": predictions.OTHER}
