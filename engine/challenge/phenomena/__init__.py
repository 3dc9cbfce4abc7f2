"""The phenomena. Each takes a clause in its story and gives contrasts."""

from engine.challenge.phenomena import (
    aspect,
    causes,
    comparatives,
    conditions,
    every,
    factives,
    idioms,
    implicatives,
    modals,
    negation,
    numbers,
    order,
    presuppositions,
    quantifiers,
    reference,
    reports,
    roles,
)
from engine.challenge.scene import Builder
from engine.results import Phenomenon

ALL: dict[Phenomenon, Builder] = {
    Phenomenon.NEGATION: negation.contrasts,
    Phenomenon.EVERY: every.contrasts,
    Phenomenon.QUANTIFIER: quantifiers.contrasts,
    Phenomenon.NUMBER: numbers.contrasts,
    Phenomenon.COMPARATIVE: comparatives.contrasts,
    Phenomenon.FACTIVE: factives.contrasts,
    Phenomenon.REPORT: reports.contrasts,
    Phenomenon.IMPLICATIVE: implicatives.contrasts,
    Phenomenon.PRESUPPOSITION: presuppositions.contrasts,
    Phenomenon.CONDITION: conditions.contrasts,
    Phenomenon.MODAL: modals.contrasts,
    Phenomenon.ORDER: order.contrasts,
    Phenomenon.CAUSE: causes.contrasts,
    Phenomenon.ROLES: roles.contrasts,
    Phenomenon.REFERENCE: reference.contrasts,
    Phenomenon.ASPECT: aspect.contrasts,
    Phenomenon.IDIOM: idioms.contrasts,
}
