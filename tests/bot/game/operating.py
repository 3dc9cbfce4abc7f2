"""An operator who runs commands on the troop's database while the game runs."""

import asyncio
import shlex

from tests.support.playing import query

# A field is filled from the database as it is at that time. The commands of one line run in their order.
OPENING = (
    "import {stories} --lang en --batch b{number}",
    "import {pairs} --lang en --batch b{number} --votes 2",
    "import {gold} --lang en --gold",
    "prepare --jobs 1",
)
IN_ANY_GAME = (
    "backup {new}.db; merge {backup}",
    "export --out {new}.jsonl; evaluate {export} --imported; import {export}",
    "export --full --out {new}.jsonl; import {export}",
    "batches pause {batch}; batches resume {batch}",
    "batches set {batch} --priority 2 --votes 3; batches; batches withdraw {batch}",
    "pairs withdraw {imported}; pairs return {withdrawn}",
    "pairs gold; pairs correct {known} neutral",
    "pairs mend {imported} 'The cook sold {number} cars.'",
    "players ban {player}; players; players unban {banned}",
    "players reports; players remove {story}; players release {story}",
    *("progress", "adjudicate --revoke {pair}"),
)
IN_THE_OPEN_GAME = (
    *(f"export --format {name}" for name in ("csv", "votes", "rte", "msr", "wordsim", "search-rte")),
    *("stats", "report --out {new}.html", "doctor", "prepare --jobs 1 --challenge"),
    *("retrain --lang en", "recognise --evaluate", "align --score"),
    "rules --all; rules formalise {rule} 'added(names) > 0'; rules export; rules retire {rule}",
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
NAMES = {
    "batch": "name FROM batches",
    "pair": "key FROM items WHERE kind = 'pair'",
    "imported": "key FROM items WHERE kind = 'pair' AND origin = 'import' AND gold IS NULL",
    "withdrawn": "key FROM items WHERE withdrawn",
    "known": "key FROM items WHERE kind = 'pair' AND gold IS NOT NULL",
    "player": "player FROM accounts ORDER BY account",
    "banned": "id FROM players WHERE banned_at",
    "story": "key FROM texts WHERE origin = 'player'",
    "code": "code FROM places WHERE player NOT NULL",
    "rule": "id FROM rules",
}


def dealt(lines, rng):
    return [*OPENING, *(command for line in rng.sample(lines, len(lines)) for command in line.split("; "))]


class Operator:
    def __init__(self, troop, watsonson):
        self.troop, self.watsonson = troop, watsonson
        self.folder = troop.database.parent / "saved"
        self.folder.mkdir()
        self.number, self.done = 1, set()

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
        self.done |= set() if result.failed else {arguments[0]}
        return result
