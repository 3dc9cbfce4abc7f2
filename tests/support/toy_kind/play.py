import json

from bot.game.kinds import Answer, CaseKind, Question
from bot.game.messages import Style
from bot.store import items
from bot.store.keys import content_key


class ToyKind(CaseKind):
    name = command = "toy"
    answers = ("long", "short")

    async def gather(self, turn):
        key, payload = content_key(self.name, "mouse"), json.dumps({"word": "mouse"})
        item = items.NewItem(key, self.name, turn.language, None, payload, origin="toy")
        await items.add(turn.db, [item], turn.now, turn.policy.stamp)
        return [await items.find(turn.db, key)]

    async def ask(self, turn, item, draft):
        turn.show(Style.CLAIM, self.subject(item))
        return Question([[turn.choice(f"toy-{answer}", answer) for answer in self.answers]])

    async def read(self, turn, item, draft, move):
        return Answer(move.value) if move.value in self.answers else None

    def subject(self, item):
        return json.loads(item.payload)["word"]

    def recap(self, turn, item, answer):
        return f"{self.subject(item)} is {answer}"


KINDS = [ToyKind()]
