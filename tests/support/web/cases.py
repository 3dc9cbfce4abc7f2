"""Each kind of case, as moves that a plain client and Chromium can both make."""

from tests.bot.kinds.briefs.test_play import DOG, PARAPHRASE, SUMMARY, bring
from tests.bot.kinds.evidence.test_play import stock
from tests.bot.kinds.lesson.helpers import plant
from tests.support.playing import finish, query, seat, value

STORY = "The neighbour bought a big carp at the market and gave it to grandmother."
ALL_ON = {
    "language": "en",
    "fixed_share": 0,
    "kinds": dict.fromkeys(("words", "evidence", "briefs", "lesson"), "on"),
}
DECIDED_BY = "SELECT player FROM judgments JOIN items ON items.id = item WHERE origin = 'dispute'"
_ANSWERS = "SELECT 1 FROM judgments JOIN items ON items.id = item WHERE retracted_at IS NULL AND kind = "


async def prepare(database):
    await stock(database)
    await bring(database, DOG)
    await plant(database)


async def _story(player, look):
    await player.write(STORY)
    await look("question")
    await player.press("❌")
    await player.press("why")
    await look("why")
    await player.press("stop")
    await look("reveal")
    await player.press("more")
    await look("more")
    await player.press("help")
    await look("help")


async def _daily(player, look):
    await player.write("/daily")
    await look("statement")
    for _ in range(6):
        await player.press("🤷")
    await look("accusation")
    await player.press("👉")
    await look("solution")


async def _fool(player, look):
    await player.write("/fool")
    await look("fool")
    await player.write(f"{(await player.story()).split('. ')[0].rstrip('.')} on a cold Tuesday.")
    await look("fool-guess")


async def _words(player, look):
    await player.write("/words")
    await look("words")
    await player.press("10")


async def _evidence(player, look):
    await player.write("/evidence")
    await player.press("bought")
    await look("evidence")
    await player.press("carp")
    await player.press("✔")


async def _briefs(player, look):
    await player.write("/briefs")
    await look("briefs")
    await player.write(SUMMARY)


async def reword_and_rate(game, writer, rater, database, look):
    """The later steps of the briefs, each of which needs another player's work."""
    query(database, "UPDATE players SET trust = 'earned'")
    for move in ("/briefs", SUMMARY, "/stop"):
        await seat(game, "ada", "en").write(move)
    await writer.write("/briefs")
    await writer.write(SUMMARY)
    await look("rewording-returned", writer)
    await writer.write(PARAPHRASE)
    await rater.write("/briefs")
    assert await rater.story() == DOG
    await look("rating", rater)
    await rater.press("🎯")
    rated = "SELECT payload FROM judgments JOIN items ON items.id = item WHERE kind = 'brief-rating'"
    assert PARAPHRASE in value(database, rated)


async def _teach(player, look):
    await player.write("/teach")
    await player.write("Whoever sneezes has a cold")
    await look("teach")
    await player.press("📨")


async def _lesson(player, look):
    await player.write("/lesson")
    await look("lesson")
    await player.press("“yesterday” is left out")
    await player.press("❌")
    await look("lesson-rule")
    await player.press("🎓")


# The moves, and a query that finds what they must have stored.
CASES = {
    "story": (_story, _ANSWERS + "'pair' AND answer = 'false'"),
    "daily": (
        _daily,
        "SELECT 1 FROM judgments JOIN items ON items.id = item WHERE payload LIKE '%suspects%'",
    ),
    "fool": (_fool, "SELECT 1 FROM items WHERE origin = 'fool' AND payload LIKE '%cold Tuesday%'"),
    "words": (_words, _ANSWERS + "'words' AND answer = '10'"),
    "evidence": (_evidence, _ANSWERS + "'evidence'"),
    "briefs": (_briefs, "SELECT 1 FROM items WHERE payload LIKE '%stops someone from sleeping%'"),
    "teach": (_teach, "SELECT 1 FROM items WHERE payload LIKE '%sneeze%'"),
    "lesson": (_lesson, "SELECT 1 FROM ledger WHERE reason = 'lesson'"),
}


async def appoint_expert(host, open_game, database):
    """Two players disagree, and the server starts again with its first player as an expert."""
    expert = value(database, "SELECT id FROM players ORDER BY created_at")
    for name, answer in (("ada", "✅"), ("ben", "🤪")):
        voter = seat(host.game, name, "en")
        await voter.write("The small boy found an old coin in the forest and sold it to the teacher.")
        await finish(voter, answer)
    await host.stop()
    await host.start(open_game(experts=(expert,)))
    return expert


async def play(name, player, database, look):
    moves, stored = CASES[name]
    assert not query(database, stored), name
    if name == "lesson":  # whose exam a new account cannot sit
        query(database, "UPDATE players SET trust = 'earned'")
    await moves(player, look)
    assert query(database, stored), name
