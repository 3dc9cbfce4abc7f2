### What marks a message as a remark to Watsonson, and so no story. Model-written.
### Each line lists regular expressions between commas. They match whole words, without capitals, accents,
### apostrophes and punctuation. Words in quotation marks are left out. No pattern may hold a comma or a brace.

# These say nothing either way, and are left out.
heard-aside =
    ^(oh|ah|ugh|hey|hi|hello|well|ok|okay|so|and|but|no|nah|yes|yeah|now|just|dude|man|bro|mate|hm+|um+)( (oh|no|well|now|just))*,
    please, pls, plz, lol, lmao, omg, wtf, honestly, seriously, tbh, (ha)+h?, (?<!do )(?<!dont )(?<!did )you know(?= (i|my|we|he|she|they|the|and|so|but)\b),
    you know$, you (wont|will not|would not|wouldnt) believe, youll never guess, believe it or not, mind you, let me tell you, thank you(?= (note|card|letter))
# What follows in the sentence was said to somebody else.
heard-reported =
    (?<!\bi )(said|says|asked|asks|shouted|yelled|wrote|texted|whispered|replied|screamed), (told|tells) (me|us|him|her|them)
# Anywhere: the second person, his name, or the game.
heard-you =
    you, youre, youve, youll, youd, your, yours, yourself, yall, ur, u (r|are|suck|dont|cant|is|make|got|keep|have),
    (love|hate|like|thank|screw|fuck|miss) (u|ya), watsonson, ^(doctor|doc|dr|watson) (i|im|this|that|thats),
    (this|stupid|dumb) (game|bot|app|chat|thing is|question|sentence|conclusion), these (questions|sentences|conclusions),
    (the|that) (last |previous |first )?(bot|questions?|sentences?|conclusions?|buttons?) (is|are|makes?|doesnt|dont|does not|do not|sucks?),
    my (last |previous )?(vote|answer) was, (wrong|that) button
# At the start: an order.
heard-order =
    (give|tell|show|ask|send|leave|help|let|get|teach|find|bring|remind|excuse|forgive|trust|call) (me|us), lets, dont, do not,
    (stop|quit|keep) (\w+ing|it|that|this|the), shut, go (away|to|back|on|home), get (lost|a|out|on), (fuck|piss|buzz|sod|back) off,
    (delete|erase|remove|forget|skip|undo|cancel|change|explain|repeat|ignore|fix|hide|close|open|start|try|make|say|do|speak|talk|write|use|switch) (it|that|this|my|the|a|an|me|to|some\w*|an\w+|again|over|all|every\w+|in|english|czech),
    learn (to|some|english), hurry, slow down, calm down, hang on, hold on, come on, never mind, sorry (i|im|about|for|that|my),
    thanks (for|a|so|that|this|i|anyway), good (morning|evening|night), see (ya|u), (how|where|what) (do|can|should) i
# The whole message: a word on "this", or on how the writer is.
heard-verdict =
    (this|that) (is|was|isnt|wasnt|seems|sounds|looks|feels|makes|doesnt|does|gets)( \w+)?( \w+)?( \w+)?( \w+)?,
    thats( \w+)?( \w+)?( \w+)?( \w+)?( \w+)?, what (a|an) \w+( \w+)?,
    (im|i am|i feel|im feeling|i am feeling|im getting|i am getting)( (so|very|really|not|too|a bit|kinda|quite|totally|pretty))* \w+( (now|today|already|here|again|(of|with|by) (this|it)))?,
    i (hate|love|like|dont like|do not like|enjoy|cant stand) (this|that|these|it)( \w+)?
# A message with no other words than these is about nobody and nothing but the talk itself.
heard-talk =
    i, im, ive, ill, id, me, my, myself, we, you, youre, your, u, ur, it, its, this, that, thats, these, those, there, theres, here, what, whats, why, how,
    a, an, the, all, any, anything, nothing, something, everything, none, one, ones, more, much, many, lot, lots, bit, else, other, another,
    am, is, are, was, were, be, been, being, isnt, arent, wasnt, aint, do, does, did, doing, dont, doesnt, didnt, have, has, had, havent,
    can, cant, cannot, could, will, wont, would, should, shouldnt, must, gonna, wanna, gotta, need, wants?, wanted, not, no, never, yes,
    to, of, for, with, at, in, on, up, out, off, about, by, as, than, like, and, but, or, so, if, because, too, very, really, quite, pretty,
    just, only, still, even, ever, again, already, anymore, now, later, today, tonight, tomorrow, soon, then, always, totally, completely,
    absolutely, actually, such, kind, kinda, rather, way, far, enough, maybe, probably, definitely, literally, back, over, right, well,
    get, gets, getting, got, go, going, give, make, makes, made, mean, means, meant, think, thought, know, understand, care, feel, see,
    guess, hate, love, liked, loved, enjoy\w*, agree, disagree, quit, stop, leave, leaving, play, playing, try, start, continue, wait,
    say, said, ask, asked, asking, told, wrote, write, typed?, press\w*, click\w*, tapped, answer\w*, follows?, works?, working, repeat\w*,
    keeps?, sucks?, done, finished, sleep, bed, break, time, idea, clue, sense, point, points, score, game, story, stories, case, question,
    questions, sentence, sentences, conclusions?, grammar, english, bot, test, testing, mistake, accident, fault, waste, joke, kidding, job,
    bored, boring, tired, sleepy, confus\w+, lost, annoy\w+, fed, sick, sad, angry, happy, glad, sorry, sure, ready, fine, stuck, lonely,
    good, better, best, great, nice, cool, fun, funny, awesome, amazing, brilliant, perfect, excellent, interesting, clever, smart, easy,
    bad, worse, worst, awful, terrible, horrible, stupid, dumb, silly, lame, useless, pointless, weird, strange, odd, hard, difficult,
    slow, long, same, different, next, last, new, wrong, correct, true, false, obvious, fair, unfair, broken, ridiculous, absurd, nonsense,
    rubbish, garbage, trash, crap, shit, bullshit, fuck\w*, damn, hell, idiot, moron, fool, loser, asshole, bitch, jerk, stupidest,
    come, coming, run, brb, gtg, afk, minute, minutes, moment, sec, second, while, day, night, round, lunch, dinner, mood, energy, patience,
    talks?, talking, speaks?, sounds?, seems?, looks?, tell, writing, read, reading, thinking, remember, forgot, believe, hope, wish, prefer,
    help, need(s|ed), stopping, starting, started, happen(s|ed|ing), freez\w+, froze, crash\w*, load, loading, lag\w*, bug\w*, itself, nobody, anyone,
    delet\w+, erase\w*, remove\w*, undo, skip, change, vote\w*, data, account, app, machine, robot, computer, ai, thing, things, stuff, rules?, level, words?,
    dull, tedious, repetitive, frustrat\w+, irritating, impossible, complicated, unclear, rude, mad, upset, exhausted, busy, getting, first, some, every,
    thanks, bye, goodbye, hello, hi, wow, oops, whatever, meh, ok, okay, doctor, doc, watson
# A wish to be erased, which is answered with /forget.
heard-erase =
    (delete|erase|remove|wipe|forget|destroy)( \w+)?( \w+)? (my (\w+ )?(data|account|profile|details|information|info|history)|about me|of mine),
    ^(please )?(delete|erase|forget|remove) me, my (data|account|profile) (to be )?(deleted|erased|removed|wiped), gdpr, be forgotten$, withdraw (my )?consent
# The rest decide whether a message that may be a story is shared unasked. First, a verb that tells of an event.
heard-past =
    (?<!am )(?<!im )(?<!is )(?<!are )(?<!feel )\w\w+(?<!e)ed, was, were, had, did, didnt, ate, became, began, bit, blew, bought, broke(?= (a|an|the|my|his|her|our|down|into)\b),
    brought, built, burnt, came, caught, chose, cut, drank, drew, drove, dug, fed, fell, felt, flew, forgot, fought, found, froze, gave, (?<!have )(?<!ive )got, grew, heard, held, hid, hit,
    hung, kept, knew, laid, led, left, lent, lost, made, met, paid, quit, ran, rang, rode, said, sang, sank, sat, saw, sent, shook, shot, slept, sold, spent, spilt, spoke,
    stole, stood, swam, taught, threw, told, took, tore, went, woke, won, wore, wrote
# Without such a verb, these make it a word about the writer, and so perhaps true of them.
heard-self = i, im, ive, id, ill, me, my, myself, mine, we, weve, our, us
# These point at the game, or ask something.
heard-here =
    this(?! (morning|evening|afternoon|week|year|summer|winter)), these, here, again, anyway, ^(it|its|that (is|was|went|one)|there)(?! was \w+ing),
    ^(what|whats|why|how|where|when|who|can|could|should|is|are|do|does|will), ^(feels|seems|looks|sounds|sorry|gotta),
    bots?, app, chat, questions?, sentences?, conclusions?, answers?, repl(y|ies), buttons?, options?, points, scor(e|es|ing), leaderboard, ranks?, grammar, results?
# A message with just one word that is not such talk needs one of these signs of a story.
heard-telling =
    he, she, they, him, her, them, his, their, hes, shes, theyre, (a|an|the|my|our) \w+, yesterday, ago, was, were, had, lost, (i|we|it) \w+ed,
    ^(?!it\b|this\b|that\b)\w+ (is|are|has|have|got|made|said|can|will|\w+ed|(?!this)\w+s), i (love|like|hate|have|want|need) \w+$, (at|in|to) \w+$, (it is|its) \w+ing
