"""The pacer against the fake's flood control, in simulated time and with a network that delays at random."""

import asyncio
import heapq
import itertools
import random

import pytest
from telegram.error import RetryAfter

from bot.frontends.telegram.pacing import Pacer
from tests.support.telegram.rules import FloodControl

pytestmark = pytest.mark.filterwarnings("ignore::telegram.warnings.PTBDeprecationWarning")


class SimulatedClock:
    """Jumps to the next sleeper's time whenever the tasks have settled."""

    def __init__(self):
        self._now, self._sleepers, self._order = 1000.0, [], itertools.count()

    def now(self):
        return self._now

    async def sleep(self, seconds):
        woken = asyncio.Event()
        heapq.heappush(self._sleepers, (self._now + seconds + 1e-6, next(self._order), woken))
        await woken.wait()

    async def run(self, *work):
        everything = asyncio.gather(*work)
        while not everything.done():
            for _ in range(5):
                await asyncio.sleep(0)
            if self._sleepers:
                self._now, _, woken = heapq.heappop(self._sleepers)
                woken.set()
        return everything.result()


class Network:
    def __init__(self, seed=0, longest_delay=0.0):
        self.clock = SimulatedClock()
        self.pacer, self.flood = Pacer(30, self.clock), FloodControl(self.clock, 30)
        self.random, self.longest_delay = random.Random(seed), longest_delay
        self.pauses = {}

    async def send(self, chat, times=1, after=0):
        """Returns the time of the last message, in seconds from the start. A 429 fails the test."""
        await self.clock.sleep(after)
        for _ in range(times):
            await self.pacer.process_request(self._call, (chat,), {}, "sendMessage", {"chat_id": chat}, None)
        return self.clock.now() - 1000

    async def _call(self, chat):
        if chat in self.pauses:
            raise RetryAfter(self.pauses.pop(chat))
        await self.clock.sleep(self.random.uniform(0, self.longest_delay))
        self.flood.admit(chat)
        await self.clock.sleep(self.random.uniform(0, self.longest_delay))


@pytest.mark.parametrize("longest_delay", [0, 0.1, 2])
async def test_no_mix_of_chats_and_delays_earns_a_429(longest_delay):
    network = Network(seed=1, longest_delay=longest_delay)
    crowd = [network.send(chat, network.random.randint(1, 9), chat % 7) for chat in range(1, 150)]
    ends = await network.clock.run(network.send(-1, 45), network.send(500, 45), *crowd)
    assert ends[0] >= 120


async def test_a_thousand_chats_are_served_near_the_limit_and_then_forgotten():
    network = Network(longest_delay=0.05)
    ends = await network.clock.run(*(network.send(chat) for chat in range(1, 1001)))
    assert 1000 / max(ends) > 28
    await network.clock.run(network.send(1, after=5))
    assert list(network.pacer._chats) == [1]


async def test_a_busy_chat_delays_no_other():
    network = Network()
    busy, other = await network.clock.run(network.send(1, 100), network.send(2, after=10))
    assert busy > 90 and other == pytest.approx(10, abs=0.01)


async def test_a_pause_holds_to_its_end_and_in_its_own_chat_alone():
    network = Network()
    network.pauses = {1: 7, -1: 40}
    sends = network.send(1), network.send(2, after=1), network.send(-1, after=10), network.send(3, after=11)
    ends = await network.clock.run(*sends, network.send(1, after=6))
    assert ends == pytest.approx([7, 1, 50, 11, 7], abs=0.01)
