"""An operator who runs commands on the troop's database while the game runs."""

import asyncio
import shlex

from tests.bot.kinds.evidence.test_play import file
from tests.bot.kinds.lesson import helpers as lesson
from tests.bot.kinds.lesson.test_verbs import convince, teach
from tests.support.playing import Regular, finish, query, seat

# A field is filled from the database as it is at that time. The commands of one line run in their order.
OPENING = (
    "import {stories} --lang en --batch b{number}",
    "import {pairs} --lang en --batch b{number} --votes 2",
    "import {gold} --lang en --gold",
    "prepare --jobs 1",
)
AT_THE_START = ("rules export --lang en",)  # later, a rule's trial would be lost among the other cases
IN_ANY_GAME = (
    "backup {new}.db; stats; restore {backup}; merge {backup}",
    "export --out {new}.jsonl; evaluate {export} --imported --column label=label; import {export}",
    "export --full --out {new}.jsonl; import {export}",
    "batches pause {batch}; batches resume {batch}",
    "batches set {batch} --priority 2 --votes 3; batches; batches withdraw {batch}",
    "pairs withdraw {imported}; pairs return {withdrawn}",
    "pairs gold; pairs correct {known} neutral",
    "pairs mend {imported} 'The cook sold {number} cars.' --yes",
    "players ban {player}; players; players unban {banned}",
    "players reports; players remove {story}; players release {story}",
    "progress",
)
IN_THE_OPEN_GAME = (
    *(f"export --format {name}" for name in ("csv", "votes", "rte", "msr", "wordsim", "search-rte")),
    *("report --out {new}.html", "doctor", "prepare --jobs 1 --challenge"),
    *("retrain --lang en", "recognise --evaluate", "align --score", "adjudicate --revoke {decided}"),
    f"rules --all; rules formalise {{worded}} '{lesson.RULE}'; rules retire {{rule}}",
)
IN_A_STUDY = (
    "players invite --count 2; players revoke --all",
    *("players extend --all --quota 40", "players export", "players anonymise --yes"),
    "players link {code}",
    "export --format release --no-hard --out {new}",
)
FILES = {
    "stories": "story\nThe cook sold {0} bikes to the baker.\nThe teacher lost {0} keys in the forest.\n",
    "pairs": "premise,hypothesis\nThe cook sold {0} cars.,He had a car.\nThe cook sold {0} cars.,He ran.\n",
    "gold": "premise,hypothesis,label\nThe baker ate {0} cakes.,The baker ate.,entailment\n",
}
DEFEATS = "premise,hypothesis,worker,label\n" + "".join(
    f"Ann nearly bought a {thing}.,Ann bought a {thing}.,rater{rater},contradiction\n"
    for thing in ("cake", "car", "book", "dog", "house")
    for rater in range(5)
)
BY_A_FOOL = """UPDATE items SET origin = 'fool', payload = json_set(payload, '$.intended', 'contradiction',
    '$.judge', 'recogniser', '$.judged', 'entailment')
    WHERE origin = 'import' AND payload LIKE '%Ann bought%'"""
LIKE_REAL_VOTES = """UPDATE judgments SET id = printf('%024x', rowid), answered_at = ?1, revealed_at = ?1
    WHERE answered_at = 1"""
NAMES = {
    "batch": "name FROM batches",
    "decided": """json_extract(payload, '$.pair') FROM items JOIN counted_judgments ON item = items.id
        WHERE kind = 'ruling'""",
    "imported": "key FROM items WHERE gold IS NULL AND origin = 'import' AND payload GLOB '*He [hr]a*'",
    "withdrawn": "key FROM items WHERE withdrawn",
    "known": "key FROM items WHERE kind = 'pair' AND gold IS NOT NULL",
    "player": "player FROM accounts ORDER BY account",
    "banned": "id FROM players WHERE banned_at",
    "story": "key FROM texts WHERE origin = 'player'",
    "code": "code FROM places WHERE player NOT NULL",
    "rule": "id FROM rules",
    "worded": "id FROM rules WHERE text = 'the day before is missing'",
}


def dealt(lines, rng):
    return [*OPENING, *(command for line in rng.sample(lines, len(lines)) for command in line.split("; "))]


class Operator:
    def __init__(self, troop, watsonson):
        self.troop, self.watsonson = troop, watsonson
        self.folder = troop.database.parent / "saved"
        self.folder.mkdir()
        self.number, self.done, self.refusals = 1, set(), []

    async def make_ready(self, command):
        """Chance alone would bring these commands only to their refusals."""
        game, database = self.troop.game, self.troop.database
        match command.split():
            case ["retrain", *_]:
                await self._import("defeats.csv", DEFEATS)
                query(database, BY_A_FOOL)
            case ["align", *_]:
                await self._import("ann.align.txt", file(sure={(0, 0), (2, 1)}))
            case ["adjudicate", *_]:
                for name, answer in (("ann", "✅"), ("bob", "🤪")):
                    await (voter := seat(game, name)).write("The small boy sold an old coin to the teacher.")
                    await finish(voter, answer)
                await lesson.enter(
                    Regular(game, "test", "expert", operator=True), "/adjudicate", "❌", "/stop"
                )
            case ["rules", "formalise", *_]:
                await lesson.plant(database)
                await lesson.enter(seat(game, "ann"), "/lesson", "the day before is missing", "❌", "/stop")
            case ["rules", "export", *_]:
                await teach(game)
                await convince(game, database)
                query(database, LIKE_REAL_VOTES, self.troop.clock())

    async def _import(self, name, text):
        (path := self.folder / name).write_text(text)
        assert not (await self.run(["import", path, "--lang", "en"])).failed

    def filled(self, command):
        self.number += 1
        return shlex.split(command.format_map(self))

    def __getitem__(self, field):
        if field == "number":
            return self.number
        if field in NAMES:
            return self.troop.rng.choice(query(self.troop.database, f"SELECT {NAMES[field]}") or [["x"]])[0]
        path = self.folder / f"{field}-{self.number}"
        if field in FILES:
            (path := path.with_suffix(".csv")).write_text(FILES[field].format(self.number))
        elif suffix := {"backup": "db", "export": "jsonl"}.get(field):
            path = self.troop.rng.choice(sorted(self.folder.glob(f"*.{suffix}")) or [path])
        return shlex.quote(str(path))

    async def run(self, arguments):
        """A command may refuse, in one line. An exception fails the test."""
        result = await asyncio.to_thread(self.watsonson, "--config", self.troop.config, *arguments)
        assert not result.failed or "watsonson: " in result.error, (arguments, result)
        if not result.failed:
            self.done |= {arguments[0], " ".join(map(str, arguments[:2]))}
        elif "No space" not in result.error:
            self.refusals.append(result.error)
        return result
