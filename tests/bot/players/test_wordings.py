"""Withdrawn words stay withdrawn in any spelling, whether a file or a player brings them back."""

import shutil

import pytest

from bot import registry
from bot.game import Style
from tests.bot.players.test_copies import withdraw
from tests.support.playing import part, words
from tests.support.site import story

A, B = story("Quentin"), story("Ursula")
RESPELT = [A.replace(".", "!"), A.replace("a big", "a  BIG,"), A.replace("Quentin", "Quéntin")]
POST = "My washing machine does not drain, although I have cleaned its filter. What should I do?"
BRIEF = "Xavier cannot get the water out of an appliance."


def files_with(site, premise, hypothesis):
    """For every format that carries a text, a file that holds these words and names no author."""
    told, claimed = (one.replace(".", " .").replace("?", " ?") for one in (premise, hypothesis))
    linked = " ".join(f"{word} ({{ / / }})" for word in claimed.split())
    table = f'premise,hypothesis,label,source\n"{premise}","{hypothesis}",true,press\n'
    row = f'{{"premise": "{premise}", "hypothesis": "{hypothesis}", "label": "true", "source": "texts"}}'
    contents = {
        "text": premise,
        "csv": table,
        "jsonl": row,
        "briefs": row,
        "rte": f'<corpus><pair entailment="YES"><t>{premise}</t><h>{hypothesis}</h></pair></corpus>',
        "msr": f"# sentence pair 1\n{told}\nNULL ({{ / / }}) {linked}\n".replace("/ /", "1 / /", 2).replace(
            "NULL ({ 1", "NULL ({"
        ),
    }
    for name, content in contents.items():
        (path := site.database.with_name(f"{name}.txt")).write_text(content, "utf-8")
        yield "import", path, "--format", name, "--lang", "en"


def test_every_kinds_importer_is_tried_here(site):
    tried = {command[3] for command in files_with(site, A, B)} | {"wordsim"}  # which holds no text
    assert all(tried & set(kind.imports) for kind in registry.manifests().values() if kind.imports)


def is_public(site, word):
    return bool(site.rows("SELECT 1 FROM public_texts WHERE instr(premise, ?)", word))


@pytest.mark.parametrize("way", ["private", "report", "remove", "ban", "forget"])
@pytest.mark.parametrize("imported", ["before", "after"])
async def test_no_importer_undoes_a_withdrawal(site, way, imported):
    async with site.open():
        await (await site.join("ada")).play(A)
        if imported == "after":
            await withdraw(site, way)
        for command in files_with(site, A, "Somebody bought a fish."):
            said = await site.run(*command)
            assert ("Left out" in said) == (way == "forget" and imported == "after"), command
        if imported == "before":
            await withdraw(site, way)
    assert not is_public(site, "Quentin") and "Quentin" not in await site.run("export", "--format", "msr")
    assert way != "forget" or not site.holds("Quentin")


@pytest.mark.parametrize("imported", ["before", "after"])
async def test_no_importer_brings_back_a_forgotten_players_brief(site, imported):
    site.settings = {"kinds": {"briefs": "on"}}
    (post := site.database.with_name("post.txt")).write_text(POST)
    await site.run("import", post, "--format", "briefs", "--lang", "en")
    async with site.open():
        ada = await site.join("ada")
        await ada.write("/briefs")
        for _ in range(2):  # it has no word of the post, so he first sends it back
            await ada.write(BRIEF)
        assert site.holds("Xavier")
        if imported == "after":
            await ada.forget()
        for command in files_with(site, POST, BRIEF):
            await site.run(*command)
        if imported == "before":
            await ada.forget()
    assert not site.holds("Xavier") and is_public(site, "washing machine")


async def test_the_summary_counts_each_thing_that_is_left_out_once(site):
    async with site.open():
        await (await site.join("ada")).play(A)
        export, pairs = await site.saved("export", "a.jsonl"), len(await site.corpus())
        await withdraw(site, "forget")
    assert f"stories 1, items {pairs}, votes {pairs}" in await site.run("import", export)


@pytest.mark.parametrize("command", ["export", "backup", "merge"])
async def test_every_command_obeys_the_tombstones_beside_a_backup_copied_by_hand(site, command):
    async with site.open():
        await (await site.join("ada")).play(A)
        backup = await site.saved("backup", "monday.db")
        await withdraw(site, "forget")
    shutil.copy(backup, site.database)
    if command == "merge":
        await (other := site.another("other.db")).run("merge", site.database)
        assert not other.holds("Quentin")
    else:
        assert b"Quentin" not in (await site.saved(command, "tuesday")).read_bytes()
        assert not site.holds("Quentin")


@pytest.mark.parametrize("way", ["private", "report", "remove", "ban"])
async def test_a_retelling_publishes_nothing_that_was_withdrawn(site, way):
    async with site.open():
        ada, cyril = await site.join("ada"), await site.join("cyril")
        await ada.play(A)
        await withdraw(site, way)
        for respelt in (A, *RESPELT):
            for teller in (ada, cyril):
                await teller.play(respelt)
    assert not await site.publishes("ntin")


async def test_anothers_private_story_is_played_as_if_it_were_new(site):
    async def transcript(where):
        ben = await where.join("ben")
        cards = await ben.write(A)
        while ben.button("✅"):
            cards += await ben.enter("✅")
        cards += await ben.write("/invite")
        return [(card.status, [one.label for row in card.buttons for one in row]) for card in cards]

    async with site.open():
        await (await site.join("ada")).play(f"/private {A}")
        beside_it = await transcript(site)
        shared = "SELECT item FROM judgments GROUP BY item HAVING count(*) > 1"
        assert site.rows(shared) == [] and not await site.publishes("Quentin")
        await site.people["ada"].write("/more")
        await site.people["ada"].press(site.people["ada"].offered("share"))
        await site.people["ben"].write("/private")
        assert await site.publishes("Quentin"), "his copy gives him no say over hers"
    async with (empty := site.another("empty.db")).open():
        assert await transcript(empty) == beside_it
    await (copy := site.another("copy.db")).run("import", await site.saved("export", "a.jsonl", "--full"))
    assert await copy.corpus("--full") == await site.corpus("--full")


@pytest.mark.parametrize("told", [A, RESPELT[0]])
async def test_he_does_not_call_a_story_private_that_another_has_shared(site, told):
    async with site.open():
        await (await site.join("ada")).play(A)
        said = words(*await (await site.join("ben")).write(f"/private {told}"))
    assert "is private" not in said and "stays public" in said and await site.publishes("Quentin")


async def test_the_private_note_stands_with_its_own_story(site):
    async with site.open():
        await (await site.join("ben")).play(B)
        ada = await site.join("ada")
        await ada.play(A)
        await ada.write(f"/start case-{site.key_of('Ursula')}")
        replies = await ada.write("/private")
    assert [part(one, Style.STORY) for one in replies if "is private" in words(one)] == [A]


@pytest.mark.parametrize(
    "edited", ["never mind", "xqzt", pytest.param("a" * 5000, id="long"), "/forget", B, f"/private {B}"]
)
@pytest.mark.parametrize("played", [False, True])
async def test_any_edit_withdraws_the_old_wording_and_is_answered(site, edited, played):
    async with site.open():
        ada = await site.join("ada")
        message = await ada.tell(A)
        if played:
            await ada.play()
            await (await site.join("ben")).play(A)
        votes = site.rows("SELECT id FROM judgments")
        assert words(*await ada.edit(message, edited))
        assert site.rows("SELECT id FROM judgments") == votes
        await ada.play()
    assert not await site.publishes("Quentin") and await site.publishes("Ursula") == (edited == B)


async def test_a_report_outlasts_an_edit_to_no_story_and_back(site):
    async with site.open():
        ada = await site.join("ada")
        message = await ada.tell(A)
        await ada.play()
        await withdraw(site, "report")
        for edited in ("xqzt", A.replace("big", "small")):
            await ada.edit(message, edited)
        await ada.play()
    assert not await site.publishes("Quentin") and "small carp" in await site.run("players", "reports")


async def test_an_edited_sentence_is_answered_and_a_reaction_is_not(site):
    async with site.open():
        ada = await site.join("ada")
        hello = await ada.tell("hello")
        for move in (A, "🤪", "✏️"):
            await ada.enter(move)
        message = await ada.tell(sentence := "Xavier sold the carp to the baker.")
        assert await ada.edit(hello, "hello") == await ada.edit(message, sentence) == []
        assert "/forget" in words(*await ada.edit(message, "Somebody sold the carp."))


async def test_an_edit_of_only_the_spelling_is_shared(site):
    async with site.open():
        ada = await site.join("ada")
        message = await ada.tell(A)
        for edited in (RESPELT[2], A):
            await ada.play()
            await ada.edit(message, edited)
            await ada.play()
            assert {row["premise"] for row in await site.corpus()} == {edited}
