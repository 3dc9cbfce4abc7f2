"""A game that repeats what it is told, for the tests that must dictate a reply or a failure.

The real game, its database and the engine are behind the bot in test_serve.py.
"""

import asyncio
import itertools
from dataclasses import replace

from bot.errors import StoreError
from bot.game import Button, Part, Reply, Style

YES = Button("✅", "yes", "y")


class Parrot:
    languages = ("cs", "en")

    def __init__(self):
        self.inbox, self.played, self.unsent, self.shown_in = {}, [], {}, {}
        self.disk_full = set()  # the names of the methods that fail
        self.failures = self.savings = 0
        self.due = []  # a tick brings one of these replies
        self.uploads, self.files = {}, {}
        self.thought_over = asyncio.Event()  # the text "think" waits for it
        self._reply_ids = itertools.count(1)

    def menu(self, language):
        return [(name, f"{name} in {language}") for name in ("help", "forget")]

    def line(self, key, language=None):
        return f"{key} in {language}"

    async def language_of(self, event):
        return "cs"

    def picture(self, emotion):
        return f"a {emotion} face".encode()

    async def uploaded(self, key, handle=None):
        self.uploads[key] = handle or self.uploads.get(key)
        return self.uploads[key]

    async def contents(self, file, limit):
        return self.files[file.name]

    def heard(self):
        return [event.data for event in self.played]

    async def tick(self, frontend):
        return [self.owe(self.due.pop())] if self.due else []

    async def accept(self, *events):
        self._write("accept")
        self.savings += 1
        if any(event.data == "unsavable" for event in events):
            raise ValueError("a bug in the store")
        return [event for event in events if self.inbox.setdefault(event.id, event) is event]

    async def handle(self, event):
        self._write("handle")
        if event.id not in self.inbox or event in self.played:
            return []
        if event.data == "think":
            await self.thought_over.wait()
        if event.data == "bug":
            raise ValueError("a bug in the game")
        self.played.append(event)
        reply = Reply(event.chat, (Part(Style.SPEECH, event.data or event.kind),), ((YES,),))
        if event.press:
            reply = replace(reply, press=event.press, toast="noted", replaces=event.message)
        return [self.owe(reply)]

    def owe(self, reply):
        reply = replace(reply, id=next(self._reply_ids))
        self.unsent[reply.id] = reply
        return reply

    async def unhandled(self, frontend):
        return [event for event in self.inbox.values() if event not in self.played]

    async def outbox(self, frontend):
        return list(self.unsent.values())

    async def mark_sent(self, reply, message=None):
        self._write("mark_sent")
        self.shown_in[self.unsent.pop(reply.id).id] = message

    def _write(self, method):
        if method in self.disk_full:
            self.failures += 1
            raise StoreError("The disk is full.")
