import re
import tomllib
from typing import get_args

import pytest
from pydantic import BaseModel

from bot.cli.config import Settings, load
from bot.errors import UserError
from tests.support.paths import ROOT

EXAMPLE = ROOT / "config.example.toml"
STUDY = '[study]\nname = "s"\ncontact = "c"\nconsent_version = "1"\n'


def keys_of_model(model):
    for name, field in model.model_fields.items():
        if field.exclude:
            continue
        kinds = (field.annotation, *get_args(field.annotation))
        tables = [kind for kind in kinds if isinstance(kind, type) and issubclass(kind, BaseModel)]
        yield from (f"{name}.{key}" for key in keys_of_model(tables[0])) if tables else [name]


def keys_of_table(table):
    for name, entry in table.items():
        yield from (f"{name}.{key}" for key in keys_of_table(entry)) if isinstance(entry, dict) else [name]


def test_the_example_sets_the_defaults():
    assert load(EXAMPLE) == Settings()


def test_the_example_shows_every_key_and_no_other():
    uncommented = re.sub(r"(?m)^# (?=\[|\w+ = )", "", EXAMPLE.read_text("utf-8"))
    shown = {re.sub(r"^packs\.\w+", "packs", key) for key in keys_of_table(tomllib.loads(uncommented))}
    assert shown == set(keys_of_model(Settings))


def test_paths_start_from_the_configs_folder(written, tmp_path):
    written("", "extra.txt")
    settings = load(written('\ufeffdatabase = "a.db"\r\n[packs.cs]\r\nknowledge = ["extra.txt"]\r\n'))
    assert settings.database == tmp_path / "a.db"
    assert settings.pack_files()["cs"].knowledge == (tmp_path / "extra.txt",)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("[game]\nquestons = 3", "unknown key game.questons"),
        ('tokne = "1:secret"', "unknown key tokne"),
        ("[game]\nquestions = 0", "game.questions: "),
        ('[game]\nlanguage = "tlh"', "no language pack for 'tlh'"),
        ('[game]\npersona = "moriarty"', "no persona 'moriarty'"),
        ("[packs.tlh]", "packs.tlh: there is no language pack"),
        ('[packs.cs]\nparser = "gone.udpipe"', "packs.cs.parser: there is no file"),
        ("[telegram]\ntoken = 1:secret", "not valid TOML.*line 2"),
        ("[study]\nname = „jaro“", "line 2.*straight quotes"),
        ('[study]\nname = "Jaro 2027"', "study.name: use up to 40 .* no spaces; study.contact is missing"),
        ('[study]\nquota = "5"', "study.quota: write a whole number"),
        (f'{STUDY}consent_file = "consent.rtf"', "consent.rtf: it is a formatted document"),
        ('[telegram]\ntoken = ["1:secret"]', "telegram.token: "),
    ],
)
def test_a_bad_config_names_its_key_and_no_secret(written, source, message):
    with pytest.raises(UserError, match=message) as raised:
        load(written(source))
    assert "secret" not in str(raised.value).replace(str(written("").parent), "")


def test_the_lock_pins_every_dependency_and_names_no_address():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["dev"]]
    lock = (ROOT / "requirements.lock").read_text("utf-8")
    names = {re.sub(r"[._]", "-", re.match(r"[\w.-]+", requirement)[0]).lower() for requirement in wanted}
    assert names <= set(re.findall(r"(?m)^([\w-]+)==", lock))
    assert "://" not in lock


def test_a_study_loads_after_the_defaults_have_been_used(written):
    assert Settings().policy().stamp is None
    study = '[study]\nname = "s"\ncontact = "lab"\nconsent_version = 1\nconsent = "Terms."\n'
    assert load(written(study)).policy().stamp.startswith("study=s ")
