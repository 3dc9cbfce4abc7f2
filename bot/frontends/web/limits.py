"""Limits on rate. They live in memory, where an address is only a salted hash."""

import ipaddress
import math
import time
from collections.abc import Callable, Hashable
from functools import lru_cache

from aiohttp import web
from cachetools import LRUCache

REMEMBERED = 20_000  # callers for each limit


class Limit:
    """A token bucket for each caller."""

    def __init__(self, burst: float, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._rate, self._clock = burst, per_second, clock
        self._buckets: LRUCache[Hashable, tuple[float, float]] = LRUCache(REMEMBERED)

    def take(self, caller: Hashable, cost: int = 1) -> None:
        """Raises 429 if the bucket is empty."""
        now = self._clock()
        left, then = self._buckets.get(caller, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._rate)
        if left < 1 and cost >= 0:
            raise web.HTTPTooManyRequests(headers={"Retry-After": str(math.ceil((1 - left) / self._rate))})
        self._buckets[caller] = left - cost, now

    def give_back(self, caller: Hashable) -> None:
        self.take(caller, -1)


class Limits:
    def __init__(self, players: int) -> None:
        """`players` may share one address, all arrive at once, and each move about once a second."""
        self.requests = Limit(40 * players, players)
        self.welcomes = Limit(10 * players, players / 50)  # pages before consent, so also guesses at a code
        self.accounts = Limit(players, players / 3600)
        # These two are for each account. The engine reads a text, and a worker makes a file.
        self.texts = Limit(60, 0.5)
        self.files = Limit(10, 1 / 60)


def caller(request: web.BaseRequest) -> int:
    """A proxy on this machine or its private network names the caller last in X-Forwarded-For."""
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).rpartition(",")[2].strip()
    return _caller(request.remote or "", forwarded[:50])


def _caller(peer: str, forwarded: str) -> int:
    if forwarded and _is_private(peer):
        peer = forwarded
    try:
        if ":" in peer:  # one subscriber has a whole /64
            address = ipaddress.IPv6Address(peer)
            return hash(str(address.ipv4_mapped or int(address) >> 64))
    except ValueError:
        return hash(peer.rpartition(":")[0])  # with a port
    return hash(peer)


@lru_cache(1)  # the proxy's
def _is_private(peer: str) -> bool:
    return not peer or ipaddress.ip_address(peer).is_private
