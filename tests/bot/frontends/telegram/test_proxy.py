"""A proxy named in the environment."""

import asyncio
import os
import socket

import pytest

from bot.errors import UserError
from tests.bot.frontends.telegram.test_service import ask


@pytest.fixture(autouse=True)
def no_other_proxy(plain_loopback, monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


async def relay(reader, writer):
    try:
        while chunk := await reader.read(65536):
            writer.write(chunk)
    finally:
        writer.close()


async def test_the_bot_talks_through_a_socks_proxy(fake, running, irena, monkeypatch):
    port, asked = int(fake.url.rpartition(":")[2]), []

    async def socks(reader, writer):
        """RFC 1928, with no password. It leads only to the fake."""
        await reader.readexactly(3)
        writer.write(b"\x05\x00")
        asked.append((await reader.readexactly(10))[4:])
        answers, calls = await asyncio.open_connection("127.0.0.1", port)
        writer.write(b"\x05\x00\x00\x01" + bytes(6))
        await asyncio.gather(relay(reader, calls), relay(answers, writer), return_exceptions=True)

    async with await asyncio.start_server(socks, "127.0.0.1", 0) as proxy:
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{proxy.sockets[0].getsockname()[1]}")
        async with running():
            await ask(irena, "hello")
    assert set(asked) == {socket.inet_aton("127.0.0.1") + port.to_bytes(2)}


@pytest.mark.parametrize("proxy", ["socks4://me:secret@{}", "socks://{}", "http://me:secret@{}x"])
async def test_a_proxy_of_another_kind_is_one_clear_error(fake, service, monkeypatch, proxy):
    monkeypatch.setenv("ALL_PROXY", proxy.format(fake.url.removeprefix("http://")))
    with pytest.raises(UserError, match=r"ALL_PROXY.*socks5://") as error:
        service()
    assert "secret" not in str(error.value)
