import locale
import os
import sys

import pytest

from engine.ranking.language_model import LanguageModel

ARPA = "\\data\\\nngram 1=4\nngram 2=1\n\n\\1-grams:\n-1\t<unk>\t0\n-1\t<s>\t0\n-1\t</s>\t0\n-1\tdog\t0\n\n"
ARPA += "\\2-grams:\n-1\t<s> dog\n\n\\end\\\n"


@pytest.mark.parametrize("name", ["Jiří".encode(), "Jiří".encode("cp1250")])
def test_a_model_opens_from_a_folder_with_accents(tmp_path, name):
    (folder := tmp_path / os.fsdecode(name)).mkdir()
    (folder / "words.arpa").write_text(ARPA)
    assert "dog" in LanguageModel(folder / "words.arpa")


def test_windows_is_told_that_the_path_is_utf8_for_no_longer_than_needed(tmp_path, monkeypatch):
    (model := tmp_path / "words.arpa").write_text(ARPA)
    asked = []
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(locale, "setlocale", lambda _, name=None: asked.append(name) or "Czech_Czechia.1250")
    LanguageModel(model)
    assert asked == [None, ".UTF8", "Czech_Czechia.1250"]
