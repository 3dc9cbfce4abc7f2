"""How the commands of the other kinds of case, and `doctor`, grow with ten times the input."""

import asyncio
import json
import lzma
import random
import re
from collections.abc import Iterator, Sequence
from itertools import cycle, islice, product
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.corpus_scale import simulate
from benchmarks.speed.row import Row
from benchmarks.speed.timing import seconds, watsonson
from bot.corpus.pairs import Pair
from bot.kinds.briefs import payloads as briefs
from bot.kinds.briefs import queries
from bot.kinds.lesson import taught_rules, verb_trials
from bot.store import Database, Session, items, texts
from bot.store.items import NewItem
from bot.store.keys import content_key, vote_id
from bot.store.origins import Origin
from engine.results import TAUGHT
from personas.questions import shipped_briefs

PLAYERS = [content_key(str(number)) for number in range(24)]
TEACHERS, VOTERS = PLAYERS[:4], PLAYERS[4:]  # no more in the larger game, so each does ten times as much
_VERBS = "sneeze cough snore yawn shiver smile laugh cry whistle sing dance jump swim limp wave pray shout"
_VERBS += " whisper nod blush frown sigh kneel stumble tremble"
Times = dict[str, float]


def rows(data: Path, quick: bool) -> Iterator[Row]:
    for works, size, what in (
        (_links, 4000, "pairs by three annotators"),
        (_aligner, 800, "pairs"),
        (_briefs, 2000, "texts"),
        (_rules, 500, "verb rules"),
        (_doctor, 300_000, "votes"),
    ):
        size //= 10 if quick else 1
        with TemporaryDirectory() as one, TemporaryDirectory() as other:
            small, large = works(data, Path(one), size // 10), works(data, Path(other), size)
        for work, taken in large.items():
            yield Row(f"`{work}`, {size:,} {what}", taken, "s", "a tenth", small[work], at_most=12)


def _timed(folder: Path, *works: str, **names: Path) -> Times:
    """A word in capitals stands for the file of that name."""
    return {
        work: seconds(watsonson(folder / "game.db", *(names.get(word, word) for word in work.split())))
        for work in works
    }


def _annotated(data: Path, folder: Path, size: int) -> list[Path]:
    """Brockett's three files, repeated. A number ends each text, so that no two pairs are alike."""
    files = []
    for annotator in "ABC":
        packed = data / "papers" / "msr-rte2006" / f"RTE2_test_{annotator}.align.txt.xz"
        pairs = re.findall(r"# sentence pair.*\n(.*)\n(.*)", lzma.decompress(packed.read_bytes()).decode())
        blocks = (
            f"# sentence pair {number}\n{told.strip()} {number}\n{links}\n"
            for number, (told, links) in enumerate(islice(cycle(pairs), size), 1)
        )
        files.append(folder / packed.stem)
        files[-1].write_text("".join(blocks), "utf-8")
    return files


def _links(data: Path, folder: Path, size: int) -> Times:
    *earlier, last = _annotated(data, folder, size)
    for file in earlier:
        seconds(watsonson(folder / "game.db", "import", file))
    (out := folder / "out").mkdir()
    works = "import FILE --format msr", "stats --kind evidence", "export --format msr"
    return _timed(folder, *works, "export --format msr --out FOLDER", FILE=last, FOLDER=out)


def _aligner(data: Path, folder: Path, size: int) -> Times:
    seconds(watsonson(folder / "game.db", "import", _annotated(data, folder, size)[0]))
    return _timed(folder, "align --score")


def _briefs(data: Path, folder: Path, size: int) -> Times:
    rng, words = random.Random(0), " ".join(shipped_briefs("en").texts).split()
    file = folder / "posts.txt"
    file.write_text("\n".join(" ".join(rng.choices(words, k=100)) for _ in range(size)), "utf-8")
    times = _timed(folder, "import FILE --format briefs --lang en", FILE=file)

    async def play() -> None:
        """Each text gets a summary, and that a paraphrase with its ratings."""
        async with Database.open(folder / "game.db") as store, store.transaction() as db:
            await _enrol(db)
            for (number,) in await db.rows("SELECT id FROM texts"):
                text = await texts.get(db, number)
                assert text
                for kind in (queries.PARAPHRASE, queries.RATING):
                    sentence = " ".join(rng.sample(text.premise.split(), 10))
                    item = briefs.sentence_item(kind, text, sentence, Origin.BRIEFS)
                    ratings = [rng.choices([*briefs.Rating], (6, 1, 1))[0]] * briefs.RATINGS
                    await _add(db, item, ratings if kind == queries.RATING else [], rng)

    asyncio.run(play())
    return times | _timed(folder, "stats --kind briefs", "export --format search-rte")


def _rules(data: Path, folder: Path, size: int) -> Times:
    """All are live, and each has been used on thirty stories."""
    rng, verbs = random.Random(0), _VERBS.split()
    trial = [(Origin.ON_TRIAL, ["true"] * len(VOTERS))] * verb_trials.SENTENCES
    uses = [(Origin.TAUGHT, ["true"] * 4 + ["false"])] * verb_trials.LATEST_USES

    async def teach() -> None:
        async with Database.open(folder / "game.db") as store, store.transaction() as db:
            await _enrol(db)
            for (verb, then), author in zip(rng.sample([*product(verbs, verbs)], size), cycle(TEACHERS)):
                said = f"X:nom<person> {verb}\n  after: X:nom {then}"
                await taught_rules.add(db, rule := taught_rules.NewRule("en", "verb", author, said), 0)
                await taught_rules.accept(db, rule.id, 0)
                for number, (origin, answers) in enumerate(trial + uses):
                    premise = f"Story {number} of {rule.id}."
                    await texts.add(
                        db, [new := texts.NewText("en", premise, premise, origin, None, "MIT")], 0
                    )
                    text = await texts.find(db, new.key)
                    assert text
                    item = Pair(hypothesis=then, signature=(f"{TAUGHT}:{rule.id}",)).item(text, origin)
                    await _add(db, item._replace(author=author), answers, rng)

    asyncio.run(teach())
    return _timed(folder, "rules", "rules export --lang en")


def _doctor(data: Path, folder: Path, size: int) -> Times:
    file = folder / "votes.jsonl"
    file.write_text("\n".join(map(json.dumps, simulate(size, random.Random(1)))), "utf-8")
    seconds(watsonson(folder / "game.db", "import", file, "--lang", "en"))
    return _timed(folder, "doctor")


async def _enrol(db: Session) -> None:
    sql = "INSERT INTO players (id, language, created_at) VALUES (?, 'en', 0)"
    await db.change_many(sql, [(one,) for one in PLAYERS])


async def _add(db: Session, item: NewItem, answers: Sequence[str], rng: random.Random) -> None:
    await items.add(db, [item], 0)
    await db.change_many(
        """INSERT INTO judgments (id, item, player, answer, answered_at, revealed_at)
        SELECT ?, id, ?, ?, 1, 1 FROM items WHERE key = ?""",
        [
            (vote_id(), *vote, item.key)
            for vote in zip(rng.sample(VOTERS, len(VOTERS)), answers, strict=False)
        ],
    )
