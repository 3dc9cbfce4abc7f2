"""The manual's examples run, and all that it names exists. `test_how_to.py` follows the two studies."""

import asyncio
import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer.main

from bot.cli.app import app
from bot.cli.config import load
from bot.kinds.lesson import taught_rules
from bot.store import Database
from tests.support.manual import PAGES, blocks, check_output, commands, prose
from tests.support.paths import ROOT

WATSONSON = typer.main.get_command(app)
PAIRS = [
    (f"Der {who} {does} heute.", claim, label)
    for who in ("Hund", "Mann", "Koch", "Arzt", "Bauer")
    for does in ("schläft", "singt", "lacht")
    for claim, label in ((f"Der {who} {does}.", "YES"), ("Die Katze fliegt nicht.", "NO"))
]
RTE = "".join(
    f'<pair entailment="{label}"><t>{text}</t><h>{claim}</h></pair>' for text, claim, label in PAIRS
)
INPUTS = {
    "stories.txt": "Soused koupil na trhu velkého kapra.\n",
    "posts.csv": "text\nMein Drucker druckt seit gestern nur leere Seiten.\nDer Computer startet nicht.\n",
    "candidates.csv": "".join(blocks("docs/guide/words.md", "csv")),
    "fasttext.tsv": "cat\tdog\t0.7\ncar\tautomobile\t0.8\nsun\tcup\t0.1\n"
    "book\tpaper\t0.5\ncoffee\tcup\t0.6\n",
    "labelled.csv": "premise,hypothesis,label\nThe old dog slept.,The dog slept.,entailment\n"
    "The old dog slept.,The dog did not sleep.,contradiction\nAnn sold a boat.,Ann sang.,neutral\n",
    "labelled.xml": f"<entailment-corpus>{RTE}</entailment-corpus>",
    "new.csv": "premise,hypothesis\nDie Frau liest heute.,Die Frau liest.\n",
    **dict.fromkeys(("practice.csv", "test.csv"), "".join(blocks("docs/guide/participants.md", "csv"))),
    "guidelines.txt": "Read each sentence twice.",
    "consent.txt": "Zkoumáme usuzování.",
    "consent.cs.txt": "Zkoumáme usuzování.",
    "consent.en.txt": "We study inference.",
    "votes.csv": "premise,hypothesis,worker,label\nJana prodala Markovi kolo.,Marek má kolo.,ada,true\n",
}
STUDIES = "docs/guide/study.md", "docs/guide/batches.md"
AFTER_SOME_VOTES = (
    "docs/reference/corpus.md",
    "docs/reference/labels.md",
    "docs/guide/lesson.md",
    "docs/guide/privacy.md",
)


def each(language):
    found = [(page, block) for page in PAGES for block in blocks(page, language)]
    return pytest.mark.parametrize("block", [pytest.param(block, id=page) for page, block in found])


def lines_to_run(page):
    """Not a synopsis, which has brackets, and no server."""
    wanted = re.compile(r"(^|\| )watsonson (?!\[|.*(serve|web)$)")
    return [(line, shown) for line, shown in commands(page) if wanted.search(line)]


async def teach_a_predicate(database):
    async with Database.open(database) as store, store.transaction() as db:
        author = await db.value("SELECT id FROM players")
        rule = taught_rules.NewRule("cs", taught_rules.PREDICATE, author, 'dropped("nebo") > 0', "no")
        await taught_rules.add(db, rule, 0)
        await taught_rules.accept(db, rule.id, 0)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for name, text in INPUTS.items():
        (tmp_path / name).write_text(text, "utf-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@each("python")
def test_python_runs_and_prints_what_its_comments_say(block, watsonson, folder, capsys):
    exec(block, {"__name__": "__main__"})
    printed = capsys.readouterr().out
    assert bool(printed) == ("print(" in block)
    for promised in re.findall(r"(?m)^print\(.*\) +# (.*)", block):
        assert promised in printed.splitlines()


@pytest.mark.parametrize("page", [page for page in PAGES if page not in STUDIES and lines_to_run(page)])
def test_a_pages_commands_run_in_order(page, watsonson, folder, database, written, monkeypatch):
    def run(*arguments):
        result = watsonson(*arguments)
        assert not result.failed, f"{arguments}: {result.error}"
        return result.error + result.out

    def made_real(line):
        if "3fa85f64" in line:
            line = line.replace("3fa85f64", json.loads(run("players", "--json"))["id"][:8])
        if "HDTD-CZNK-XTGJ" in line:
            line = line.replace("HDTD-CZNK-XTGJ", Path("codes.csv").read_text("utf-8").split()[1][:14])
        return line.replace("2027-", "2927-")  # no deadline may have passed

    Path("study.toml").write_text(made_real("".join(blocks(page, "toml"))), "utf-8")
    if page in AFTER_SOME_VOTES:
        run("import", "votes.csv", "--lang", "cs")
    if page == "docs/guide/lesson.md":
        asyncio.run(teach_a_predicate(database))
    for line, shown in lines_to_run(page):
        source, _, line = line.rpartition(" | ")
        with written(subprocess.check_output(source, shell=True, encoding="utf-8")).open() as piped:
            monkeypatch.setattr(sys, "stdin", piped)
            out = run(*shlex.split(made_real(line).partition(" > ")[0], comments=True)[1:])
        assert "kapra" in out or not source
        check_output(out, shown)


def test_wrong_output_is_found():
    check_output("Pairs: 1,200 added\nBatch: a\nDone in /tmp.", "Pairs: 5 added\n…\nDone in ….")
    for shown in "Stories: 5 added\n…", "Pairs: 5 added", "Batch: a\nPairs: 5 added":
        with pytest.raises(AssertionError):
            check_output("Pairs: 5 added\nBatch: a", shown)


@each("toml")
def test_a_config_loads(block, folder):
    Path("config.toml").write_text(block.replace("…", "x" * 16), "utf-8")
    assert load(Path("config.toml")).model_fields_set


def options_of(command):
    return {name: one for one in command.params for name in (*one.opts, *one.secondary_opts)}


def every_command(command=WATSONSON):
    yield command
    for inner in getattr(command, "commands", {}).values():
        yield from every_command(inner)


def faults_in(mention):
    """Of `watsonson --config FILE players export --out FILE`, or `stats [--json]`."""
    command, words = WATSONSON, iter(re.sub(r"[][]|\\\|", " ", mention.partition("#")[0]).split())
    for word in words:
        if word.startswith("--") and word != "--help":
            if (option := options_of(command).get(word)) is None:
                yield word
            elif not option.is_flag and (value := next(words, "")).islower():
                choices = re.search(rf"(?m)^  {word} +<(\S*\|\S*)>", command.get_help(typer.Context(command)))
                if choices and value not in choices[1].split("|"):
                    yield value
        elif word.islower() and word != "watsonson" and hasattr(command, "commands"):
            if word not in command.commands:
                yield word
                return
            command = command.commands[word]


def test_a_wrong_mention_is_found():
    assert [*faults_in("watsonson --db a.db export [--format doc] --fast")] == ["doc", "--fast"]
    assert [*faults_in("players dance")] == ["dance"]


@pytest.mark.parametrize("page", PAGES)
def test_every_command_and_option_exists(page):
    spans = re.findall(r"`([^`]+)`", prose(page))
    mentions = [
        span for span in spans if re.match(rf"watsonson |({'|'.join(WATSONSON.commands)}) .*--", span)
    ]
    mentions += re.findall(r"(?m)(?:^|[$|] |bin/)(watsonson [^|>\n]*)", "".join(blocks(page, r"\w+")))
    assert [(mention, fault) for mention in mentions for fault in faults_in(mention)] == []

    tools = [*(ROOT / "benchmarks").rglob("*.py"), *(ROOT / "training").glob("*.py")]
    known = {"--help", *re.findall(r'"(--[\w-]+)"', "".join(tool.read_text("utf-8") for tool in tools))}
    known.update(*map(options_of, every_command()))
    assert {found[0] for span in spans if (found := re.match(r"--[a-z][\w-]*", span))} <= known


def anchors(page):
    """As GitHub makes them."""
    return {
        re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
        for title in re.findall(r"(?m)^#+ (.*)", prose(page))
    }


@pytest.mark.parametrize("page", PAGES)
def test_every_link_resolves(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", prose(page)):
        target = ((ROOT / page).parent / path if path else ROOT / page).resolve()
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{path}#{anchor}"


def test_every_page_is_in_the_index():
    index = prose("docs/README.md")
    pages = [page.removeprefix("docs/") for page in PAGES if not page.endswith("README.md")]
    assert [page for page in pages if f"({page})" not in index] == []
