"""The JSON schemas that hold a model to the form of its answer."""

from typing import Any

from engine import Label

LABEL = {"type": "string", "enum": [label.value for label in Label]}


def label_in(answer: object) -> Label | None:
    """Not every server enforces the schema, and models like capitals."""
    return next((label for label in Label if str(answer).strip(" .*").lower() == label), None)


def record(**fields: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": fields, "required": [*fields], "additionalProperties": False}


def array(item: dict[str, Any], count: int) -> dict[str, Any]:
    return {"type": "array", "items": item, "minItems": count, "maxItems": count}
