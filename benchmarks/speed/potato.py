"""The annotation tool Potato on loopback, with the archive's pairs.

Install it apart, as `pip install potato-annotation` in an environment of its own.
"""

import asyncio
import contextlib
import json
import random
import re
import socket
import sqlite3
import subprocess
from collections.abc import AsyncIterator, Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.speed.clients import ANSWERS, PATIENCE, WARM_UP, Timing, choose_answer, race
from tests.support.telegram.people import until
from tests.support.web.crowd import browser_session

PROGRAM_VARIABLE = "WATSONSON_POTATO"
CONFIG = {
    "annotation_task_name": "Entailment",
    "task_dir": ".",
    "output_annotation_dir": "output",
    "data_files": ["pairs.jsonl"],
    "item_properties": {"id_key": "id", "text_key": "text"},
    "require_password": False,
    "user_config": {"allow_all_users": True, "users": []},
    "pocket": {"enabled": True},
    "annotation_schemes": [
        {"annotation_type": "radio", "name": "label", "description": "Is it so?", "labels": list(ANSWERS)}
    ],
}


class Annotator:
    """Saves an answer and asks for the next pair by the JSON route, which is Potato's fastest."""

    _numbers = count()

    def __init__(self, url: str) -> None:
        number = next(self._numbers)
        self._url, self._name, self._rng = url, f"annotator{number}", random.Random(number)
        self.session = browser_session()
        self._item = ""

    async def log_in(self) -> None:
        await self._call("/auth", {"email": self._name}, as_form=True)
        page = await self._call("/annotate")
        (self._item,) = re.findall(r'<input id="instance_id"[^>]* value="(\w+)"', page)

    async def judge(self) -> None:
        answer = choose_answer(self._rng)
        await self._call(
            "/updateinstance", {"instance_id": self._item, "annotations": {f"label:{answer}": answer}}
        )
        self._item = json.loads(await self._call("/pocket/api/batch?n=1"))["items"][0]["instance_id"]

    async def saved(self) -> int:
        return int(json.loads(await self._call("/pocket/api/batch?n=1"))["done"])

    async def _call(self, path: str, body: dict[str, object] | None = None, as_form: bool = False) -> str:
        options: dict[str, Any] = {"data" if as_form else "json": body}
        async with self.session.request(
            "POST" if body else "GET", self._url + path, allow_redirects=False, **options
        ) as response:
            return await response.text()


async def time_potato(url: str, server: int, clients: int, judgments: int) -> Timing:
    annotators = [Annotator(url) for _ in range(clients)]
    for annotator in annotators:
        await annotator.log_in()
    timing = await race(annotators, judgments, server)
    assert sum([await one.saved() for one in annotators]) == len(timing.waits) + clients * WARM_UP
    await asyncio.gather(*(one.session.close() for one in annotators))
    return timing


@contextlib.asynccontextmanager
async def potato(program: Path, start: bytes) -> AsyncIterator[tuple[str, int]]:
    """Serves the archive's pairs, and gives its address and process id."""
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        host, port = free.getsockname()
    with TemporaryDirectory() as folder:
        Path(folder, "config.yaml").write_text(json.dumps(CONFIG))
        Path(folder, "pairs.jsonl").write_text("".join(_pairs(start, Path(folder, "game.db"))))
        command = [str(program), "start", "config.yaml", "--host", host, "-p", str(port)]
        with subprocess.Popen(
            command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as server:

            def listens() -> bool:
                assert server.poll() is None, f"{program} did not start"
                with socket.socket() as probe:
                    return probe.connect_ex((host, port)) == 0

            try:
                await until(listens, PATIENCE, every=0.1)
                yield f"http://{host}:{port}", server.pid
            finally:
                server.kill()


def _pairs(start: bytes, scratch: Path) -> Iterator[str]:
    scratch.write_bytes(start)
    with contextlib.closing(sqlite3.connect(scratch)) as db:
        for item, premise, hypothesis in db.execute(
            """SELECT items.id, premise, json_extract(payload, '$.hypothesis')
            FROM items JOIN texts ON texts.id = items.text WHERE items.origin = 'engine'"""
        ):
            yield json.dumps({"id": str(item), "text": f"{premise}\n\n{hypothesis}"}) + "\n"
