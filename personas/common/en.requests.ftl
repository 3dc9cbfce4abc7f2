### What people ask of Watsonson himself. Model-written. The `heard-` lines are patterns, as in en.remarks.ftl.

reply-who = I am Watsonson, a program. I draw conclusions from stories, and you judge them.
reply-robot = I am a program, and not ChatGPT. What I say to you was written beforehand. Only the sentences that you judge are made afresh.
reply-joke = I have no jokes.
reply-stuck = Two sentences will do. Try: what went wrong at somebody's breakfast, and what they did about it.
reply-points = Points raise your rank, which opens new kinds of case. They buy nothing. You have { points }, and your rank is { $rank }.
reply-top = They also place you on the leaderboard: /top.
reply-purpose = Your answers build an open collection of examples of what follows from what. Researchers train and test language models on it.
reply-bored = Understood.
reply-instead = For a change, try /{ $command }.
reply-rest = You may stop here and come back later. Everything is saved.
reply-length = A case is a handful of questions, about a minute. You may stop at any time, and everything is saved.
reply-insult = Noted. If a sentence is broken, 🤪 tells me so.
reply-wrong = That may well be. Your vote is what counts.
reply-praise = Thank you.
reply-another = /skip passes over this question, and /stop closes the case.

# A message that begins so is addressed to him.
heard-request =
    ^((hey|hi|ok|okay|so|well|um+|and|but|please|pls|doc|doctor|watsonson|watson) )*(who|whos|what|whats|wat|why|how|are|r|is (this|it|there|that)|am i|can|could|would|will|do (you|u|i|they|points|the points)|does|got|know|any|anything|gimme|tell|say|give|show|make me|cheer|entertain|help|introduce|explain|suggest|another|one more|new|next|more|no|out of|so|too|such|stupid|dumb|useless|bad|good|idk|dunno|u|ur|you|youre|this (is|sucks)|thats),
    ^(i|im|id|ive) (\w+ )?(want|wanna|need|would like|like an?|dont know|do not know|dunno|cant think|cannot think|cant come|have no|got no|have nothing|got nothing|ran out|run out|out of|stuck|bored|not sure|fancy), ^(my mind|my brain|nothing comes|writers block), (please|pls)$,
    ^(change|rename|call me|i (dont|do not) (get|follow)|im (so )?(confused|lost)|when (does|will|is|do) (this|it|i)|where (is|are|do|can)|hint|that was (good|great|fun|funny)), ^and you are$
heard-topic-robot =
    chat ?gpt, gpt\d*, openai, claude, gemini, llm, language model, (you|u|youre|ur|this|it|to|with)( \w+)?( \w+)? (an? )?(ai|bot|robot|chatbot|machine|computer|program|human|real|person|alive)$, artificial intelligence, (human|person|bot|ai) or, real person, ^(ai|bot|robot)$
heard-topic-stuck =
    (what|nothing|anything|something) (\w+ )?(\w+ )?(\w+ )?(to |i )?(write|say|tell you|type)( about)?$, (cant|cannot|can not) (think of|come up with), no (ideas?|story|stories|inspiration|imagination), (out of|any|some|need|an) (\w+ )?(ideas?|inspiration|prompt|example|suggestions?),
    (a|some) (topic|prompt|theme), comes to mind, writers block, (mind|brain) (is|went|has gone) (blank|empty), (im|i am) stuck$, (what|which) (kind|sort) of story, help me (write|with a story),
    hints?, (a|any) (clue|tip)s?, where (do i|to) (start|begin)
heard-topic-points =
    (what|whats|why|how|do|does|can|are|explain|about)( \w+)* (points|score|scoring|ranks?|badges?), ^(points|score)$, (do|can|will) i (win|get) (anything|something|a prize|money|paid), what do i (win|get),
    in it for me, (prize|reward)s?$
heard-topic-alias = (change|new|different|choose|pick|set|hate|dont like) (\w+ )?(name|nickname|alias|username), rename, why am i called
heard-topic-length = how (long|much longer) (\w+ )?(\w+ )?(this|it|left|to go)( \w+)?( \w+)?$, how much longer, how many (more |questions|cases)\w*, (this|it|game) (\w+ )?(end|finish|over|stop)$, am i (nearly |almost )?(done|finished), is there an end
heard-topic-joke = jokes?, puns?, (something|anything|be) funny, make me (laugh|smile), cheer me up, amuse me, knock knock
heard-topic-mystery = myster(y|ies), riddles?, puzzles?, whodunn?it, brain ?teaser, (crime|murder|something|case) to solve, solve (a|something), (a|some) (crime|murder)$, ^daily$
heard-topic-fool = (fool|trick|outsmart) (you|u|him|watsonson)$
heard-topic-who =
    who (\w+ )?(\w+ )?(are|r) (you|u), who (you|u) are, who(s| is) (this|that|watsonson|dr watsonson|there|holmer|shenlock\w*( holmer)?), what (are|r) (you|u)$, (your|ur) name, (about|introduce) yourself, who am i, who (made|built|created|wrote) (you|u), how old are (you|u),
    ^(and |so )?you are$, (know|met) you$, (call|address) you, what do you do$
heard-topic-purpose = (point|purpose|goal|aim) of (this|it|the|all), whats the point, what(s| is) (all )?(this|it)( game| all| thing| bot)?( for| about)?$, why (am i|should i|do i|are we) (even )?(do|play|bother|answer)\w*, what can (you|u) do, (use|do with|happens to) my (answers|stories|votes)
heard-topic-bored =
    bor(ed|ing|edom), dull, tedious, yawn\w*, z+, meh, snooze\w*, (no|not|isnt)( \w+)? fun, (tired|sick) of (this|it|these|you), repetitive, same (thing|old|questions), fed up, (falling|fall) asleep, too easy, lame, entertain me,
    (this|it|game|you) (is|are) killing me, (losing|lost) (interest|the will), dragg?(s|ing), had enough, gett?ing old, put me to sleep
heard-topic-insult =
    idiot\w*, stupid\w*, dumb\w*, moron\w*, useless, (you|u|this|it|game|bot) sucks?, shut up, (fuck|screw|piss|sod|bugger) (you|u|off|this), f u, stfu, hate (you|u|this), loser, (a|you|old) fool, imbecile, trash, garbage, rubbish, pathetic, worst, terrible, awful,
    go to hell, get lost, ass(hole)?, arse(hole)?, jerk, clown, thick, shit\w*, crap\w*, bitch, dick\w*, twat, bad bot, brain ?dead, annoying
heard-topic-wrong = wrong, incorrect, (no|not|doesnt|dont|does not)( \w+)? (sense|follow|right|fair), unfair, disagree, (a|your) mistake, grammar, nobody (talks|says|speaks)
heard-topic-praise =
    (love|like|adore) (you|u|ya|this)( game)?$, (youre|ur|you are|this is|that was|thats)( so| really| very| pretty| quite)? (great|funny|clever|smart|cute|sweet|brilliant|awesome|amazing|fun|good|the best|cool), good bot,
    good one, nice one, well played, made me (laugh|smile), (im|i am) (enjoying|loving) (this|it), not bad$
heard-topic-again = (another|one more)( one| time)?( please| pls)?$, ^(more|again|got any more|any more|go on)( please| pls)?$
heard-topic-another = (another|next|new|different|a|old) (one|case|story|file)( please| pls)?$, ^(next|more|again|another)( please| pls)?$, (lets|wanna|want to) play$, something else
heard-topic-help = (dont|do not) (get|follow|understand)( it| this| the (rules|game))?$, confus\w+, (im|i am) lost$, (the )?(rules|instructions), how (do|does|to) (\w+ )?(\w+ )?(play|work), what (am i|do i|should i) (supposed to |meant to )?do
