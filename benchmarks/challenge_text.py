"""Short corpus sentences with the words that hard questions turn on, one a line.

python -m benchmarks.challenge_text LANG --data DATA

The engine gives nothing for most sentences, and a pattern finds the likely ones a thousand times faster.
"""

import argparse
import lzma
import random
import re
from itertools import islice
from pathlib import Path

LONGEST = 12  # words
SOURCES = {
    "en": "tatoeba common-voice simple-wikipedia",
    "cs": "tatoeba common-voice multi30k pdtc-spoken pdtc-written wmt-news pirati-news",
}
# How many sentences each pattern takes.
CUES = {
    "en": {
        r"(n't|never) \w+ (a|an|any) \w+( \w+)?\.| (has|have|had) no \w+( \w+)?\.": 1100,
        r"^\w+ (bought|has|have|saw|found) an? \w+( \w+)?\.": 500,
        r"\b([Ee]very (?!day|night|morning|year|week|time)|[Aa]ll (the )?\w+s\b)": 1500,
        r"^(Most|Many|Some|All|Few) (of )?(the )?(\w+s|people|children) ": 650,
        r"\b(three|four|six|seven|eight|twelve|thirty) (?!years|times)\w+s\b": 850,
        r"\b(is|are|was) (much )?(\w+er|more \w+) than\b": 900,
        r"^(?!I )\w+ (\w+ )?(knew|knows|thinks|thought|believe[sd]|claim(s|ed)|realized) that": 260,
        r"^(?!I |He |She |They ).*(said|stated|announced|reported|claimed) that (?!he|she|they|it|I)": 500,
        r"\b(managed|forgot|refused|failed|promised) to": 220,
        r"\bstopped \w+ing|ed .*again\.": 300,
        r"^(Tom|Mary) \w+ed (Tom|Mary|John|(the|a) \w+)\.": 650,
        r"^(?!Tom |I |He |She |We |They )(\w+|The \w+) \w+ed (Tom|Mary|the \w+)\.": 500,
        r"(will|'ll).* (if|when) |^(If|When) .*(will|'ll)": 220,
        r"^(Maybe|Perhaps)| (probably|certainly|definitely) ": 420,
        r"^\w+ \w+ed .* (and (then )?\w+ed (the|a|it|his|her|to|into)|(after|before) (he|she|I|we)) ": 1100,
        r"\bbecause (?!of)|, so ": 800,
        r"(Tom .* Mary|Mary .* Tom|Tom .* his (wife|mother|sister)).* (he|she|and) ": 400,
        r"\b(wrote|built|painted|drew|fixed|repaired|baked|cleaned|washed|crossed|climbed) (a|the) ": 450,
    },
    "cs": {
        r"\b[Nn]e(má\w*|měl\w?|potřebuj\w+|koupil\w?) (\w+ ){0,2}\w+\.|[Kk]oupil\w? (\w+ ){0,3}\w+\.": 1000,
        r"^(Každ[ýáé]|Všichni|Všechny|Všechna) (?!den|rok|ráno|se|jsme|jsou)\w+ ": 800,
        r"^(Většina|Někte\w+|Mnoho) \w+": 550,
        r"\b([Čč]tyři|[Šš]est|[Ss]edm|[Oo]sm|[Dd]vanáct|[Tt]řicet) (?!let|mil|tis)\w+": 800,
        r"\b([Jj]e|[Jj]sou|[Bb]yl\w?) .*ší než\b": 700,
        r"\b(ví|neví|věděl\w?|myslí|myslel\w?|věří|tvrdí|tvrdil\w?|zjistil\w?)( si)?, že": 520,
        r"^\w+( \w+)? (řekl|uvedl|oznámil|prohlásil|sdělil|tvrdil)\w?, že": 600,
        r"(okázal|tihl|apomněl|odařilo|dmítl|líbil)\w? .*t\b": 320,
        r"\b[Pp]řestal": 100,
        r"(^Pokud|^Jestli|^Až|, pokud|, až) ": 750,
        r"\b([Mm]ožná|[Pp]ravděpodobně|[Uu]rčitě)\b": 650,
        r"^\w+ (se |si )?\w+l\w? .* a (pak |potom )?\w+l\w? |l\w? .*poté, co": 900,
        r", (protože|takže) ": 550,
        r"^(Tom|Mary|Marie|Policie|Pes|Otec|Matka) \w+l\w? (\w+ )?(Tom\w+|Mar\w+|\w+ovi|\w+[aeu])\.": 500,
        r"\b([Nn]apsal|psal|[Pp]ostavil|[Ss]nědl|[Uu]vařil|[Oo]pravil|[Oo]tevřel|[Pp]rodal)\w?\b": 450,
    },
}


def sentences(language: str, data: Path) -> list[str]:
    lines: set[str] = set()
    for name in SOURCES[language].split():
        with lzma.open(data / f"{language}-text/{name}.txt.xz", "rt", encoding="utf-8") as file:
            lines.update(line.strip() for line in file if 2 <= line.count(" ") < LONGEST)
    whole = sorted(line for line in lines if line[0].isupper() and line.endswith(".") and '"' not in line)
    rng = random.Random(0)
    rng.shuffle(whole)
    found = {
        line
        for cue, count in CUES[language].items()
        for line in islice(filter(re.compile(cue).search, whole), count)
    }
    return rng.sample(sorted(found), len(found))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.challenge_text")
    parser.add_argument("language", choices=SOURCES)
    parser.add_argument("--data", type=Path, required=True)
    options = parser.parse_args()
    print(*sentences(options.language, options.data), sep="\n")


if __name__ == "__main__":
    main()
