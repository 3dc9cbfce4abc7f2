"""Work in order for each key, and side by side between keys."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

Job = Callable[[], Awaitable[None]]


class Lanes:
    """A lane exists only while it has work, so memory does not grow with the number of keys ever seen."""

    def __init__(self, tasks: asyncio.TaskGroup) -> None:
        self._tasks = tasks
        self._lanes: dict[str, deque[Job]] = {}

    def add(self, key: str, job: Job) -> None:
        if key not in self._lanes:
            self._lanes[key] = deque()
            self._tasks.create_task(self._work_off(key))
        self._lanes[key].append(job)

    async def _work_off(self, key: str) -> None:
        lane = self._lanes[key]
        while lane:
            await lane.popleft()()
        del self._lanes[key]
