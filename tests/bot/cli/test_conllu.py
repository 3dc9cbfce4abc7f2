"""The rules of the Universal Dependencies validator that span stories."""

import re


def test_sentence_ids_are_unique_and_each_story_ends_with_a_space(watsonson, written):
    stories = written("Ann slept. Tom didn't.\nIt rained\nBen can't\n")
    printed = watsonson("analyse", stories, "--lang", "en", "--conllu").out
    assert re.findall("# sent_id = (.*)", printed) == ["1-1", "1-2", "2-1", "3-1"]
    for story in printed.split("# newdoc\n")[1:]:
        last_token = [line for line in story.splitlines() if "TokenRange" in line][-1]
        assert "SpaceAfter=No" not in last_token
    assert "SpaceAfter=No" in printed, "as before a full stop"
