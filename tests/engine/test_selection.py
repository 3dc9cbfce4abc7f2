import random
from collections import Counter
from statistics import mean

import pytest

from engine import LANGUAGES, Label, Tally, old_cases, select, tally_keys
from engine.ranking.votes import annotation_score
from tests.engine.conftest import engine_for

STORY = "Rybář chytil v rybníce velkého kapra. Doma ho dal do vany a uvařil si čaj."


def offered(candidates, scores=None, level=0, seeds=range(30)):
    return [each for seed in seeds for each in select(candidates, scores or {}, level, random.Random(seed))]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_old_case_gives_a_varied_round(language):
    everything = []
    for story in old_cases(language):
        chosen = select(engine_for(language).generate(story), {}, 0, random.Random(story))
        assert 3 <= len({each.text for each in chosen}) == len(chosen) <= 6, story
        assert len({each.kind for each in chosen}) >= 3, story
        everything += chosen
    assert 0.3 <= sum(each.intended is not Label.ENTAILMENT for each in everything) / len(everything) <= 0.45


def test_the_order_and_the_number_of_herrings_give_nothing_away(czech):
    candidates = czech.generate(f"{STORY} Večer mu soused ukradl kolo a prodal ho v bazaru.")
    rounds = [offered(candidates, seeds=[seed]) for seed in range(30)]
    assert {chosen[0].intended is Label.ENTAILMENT for chosen in rounds} == {True, False}
    assert len({sum(each.intended is Label.ENTAILMENT for each in chosen) for chosen in rounds}) == 3


def test_a_replacement_that_players_reject_stops_appearing(czech):
    candidates = czech.generate(STORY)
    steps = Counter(step for each in offered(candidates) for step in each.signature if ">" in step)
    [(favourite, _)] = steps.most_common(1)
    scores = dict.fromkeys(tally_keys([favourite]), Tally(failures=2))
    assert all(favourite not in each.signature for each in offered(candidates, scores))


def test_votes_against_every_general_step_do_not_silence_the_engine(czech):
    candidates = czech.generate(STORY)
    general = {key for each in candidates for key in tally_keys(each.signature) if ">" not in key}
    assert len(offered(candidates, dict.fromkeys(general, Tally(failures=500)), seeds=[0])) >= 5


def test_an_advanced_player_gets_longer_chains(czech):
    stories = [czech.generate(story) for story in old_cases("cs")[:10]]
    asked = ([each for found in stories for each in offered(found, {}, level, range(3))] for level in (0, 3))
    # A hard question has one step, and a veteran gets more of those too.
    newcomer, veteran = (mean(len(each.signature) for each in some if not each.group) for some in asked)
    assert veteran > newcomer


def test_the_annotation_score_is_smoothed_from_the_pair_to_its_kind():
    bad_kind = {"synonym": Tally(successes=300, failures=100, nonsense=100)}
    assert annotation_score("synonym:a>b", {}) == pytest.approx(0.8)
    assert annotation_score("synonym:a>b", bad_kind) == pytest.approx((300 - 100 + 0.8 * 20) / 520)
    assert annotation_score("synonym:a>b", bad_kind | {"synonym:a>b": Tally(successes=50)}) > 0.9
