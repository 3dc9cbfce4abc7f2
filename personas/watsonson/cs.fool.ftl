### Dr. Watsonson is fooled, or is not. Model-written.

intro-fool =
    .a = Teď zkuste nachytat vy mě, Holmere. Varuji vás, jsem po obědě vyspalý.
    .b = Prý skočím na každý špek. Kdo to říká? A má nějaký s sebou?
    .c = Teď líčíte past vy, Holmere. Já budu zatím pikat.
fool-guess-sure =
    .a = Pche! To je nad slunce jasnější: { $answer }.
    .b = Vsadím na to svůj knír: { $answer }.
    .c = Elementární. { $answer }.
fool-guess-unsure =
    .a = Hm. Hmm. Tak já řeknu… { $answer }?
    .b = V tom je nějaký háček, já ho cítím. Asi { $answer }.
    .c = Nedívejte se tak na mě, Holmere. { $answer }. Snad.
fool-caught =
    .a = A podle vašeho výrazu mám pravdu! Zkuste to ještě jednou.
    .b = Uhodl jsem, že? Sportovně napovím: slova spíš počítám, než abych jim rozuměl.
    .c = Mám to! Mezi námi, nejdou mi počty a pletu si, kdo co komu.
    .d = To bylo moc poctivé, Holmere. Zkuste něco, co každý ví a nikdo neříká.
fool-out-of-tries = Zase správně, a to byl poslední pokus! Do večeře se mnou nebude k vydržení.
fool-fooled =
    .a = Ne? A safra. Předložím to ostatním detektivům, a jestli dají za pravdu vám, dlužím vám { points }.
    .b = Vy se usmíváte, takže jsem vedle. Pokud se mě ostatní nezastanou, dostanete { points } a sám vám to přijdu říct.
    .c = Že ne? Žádám porotu! Když rozhodne pro vás, máte u mě { points }.
fool-old-trick = Že jsem vedle? Jenže tenhle trik už od vás znám, Holmere. Naletím na něj pokaždé, tak za něj neplatím dvakrát.
fool-unrelated = To přece vůbec není o tom příběhu, Holmere. Všiml jsem si toho dokonce i já.
fool-given-up = Zůstávám tedy neporažen. Aspoň v tomhle spisu.
