"""How Watsonson takes words of despair, of grief, and ordinary stories.

python -m benchmarks.tact
"""

from pathlib import Path

from bot.game.stories import remarks
from bot.game.tact import Concern, concern_of
from personas import Persona


def outcomes(persona: Persona, language: str, text: str) -> dict[str, bool]:
    concern = concern_of(persona, language, text)
    may_be_remark = remarks.odds(persona, language, text) is not remarks.Odds.LOW
    return {
        "not shared": concern >= Concern.PRIVATE or may_be_remark,
        "no jokes": concern >= Concern.OWN,
        "sober": concern >= Concern.DELICATE,
        "helpline": concern >= Concern.DARK,
        "no game": concern is Concern.DESPAIR,
    }


def main() -> None:
    persona = Persona("watsonson")
    for file in sorted(Path(__file__).parent.glob("*.txt")):
        for part in file.read_text("utf-8").split("\n[")[1:]:
            name, *sentences = part.strip().splitlines()
            found = [outcomes(persona, file.stem, one) for one in sentences]
            counts = ", ".join(f"{outcome} {sum(one[outcome] for one in found)}" for outcome in found[0])
            print(f"{file.stem} {name.rstrip(']'):9}{len(found):4}: {counts}")


if __name__ == "__main__":
    main()
