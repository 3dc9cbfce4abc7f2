"""How Watsonson takes words of despair, of grief, and ordinary stories in the first person.

python -m benchmarks.tact
"""

from collections import Counter
from pathlib import Path

from bot.game.stories import remarks
from bot.game.tact import Concern, concern_of, is_dark
from personas import Persona


def main() -> None:
    persona = Persona("watsonson")
    for file in sorted(Path(__file__).parent.glob("*.txt")):
        for part in file.read_text("utf-8").split("\n[")[1:]:
            name, *sentences = part.strip().splitlines()
            found = [concern_of(persona, file.stem, one) for one in sentences]
            unshared = sum(
                concern >= Concern.KIN or remarks.odds(persona, file.stem, one) is not remarks.Odds.LOW
                for concern, one in zip(found, sentences, strict=True)
            )
            helped = sum(
                concern is Concern.DESPAIR
                or (concern >= Concern.DELICATE and is_dark(persona, file.stem, one))
                for concern, one in zip(found, sentences, strict=True)
            )
            counts = ", ".join(f"{one.name.lower()} {n}" for one, n in sorted(Counter(found).items()))
            print(f"{file.stem} {name.rstrip(']'):9}{len(found):3}: {counts}", end="; ")
            print(f"not shared {unshared}, helpline {helped}")


if __name__ == "__main__":
    main()
