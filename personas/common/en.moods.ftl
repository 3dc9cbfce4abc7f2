### How a story strikes him, and the reveal that ends its case. Model-written.
### The `heard-` lines are patterns, as in en.remarks.ftl.

musing-sad = A sad story.
musing-crime = Let us go on.
musing-mishap = Let us go on.
musing-glad = Let us go on.
musing-plain = Let us go on.
closed-sober = That is all my questions. Thank you for telling me.
closed-sad = Case closed.
closed-sharp = Case closed.
closed-tricked = Case closed.
more = What else there is:
consult-offer = Another file is waiting for a second opinion. It pays { points } extra.
consult = A file that others have begun.
reveal-trails = 🎣 False trails that you avoided: { $avoided }/{ $laid }
reveal-settled = ⚖️ On sentences that others have settled: { $right }/{ $settled }
reveal-others = ← others: { $mark }
reveal-disputed = 🔥 Most disputed: “{ $sentence }” { $split }
reveal-why = 💡 Why “{ $sentence }”? { $reasons }.

story-sad = Story accepted.
story-crime = Story accepted.
story-mishap = Story accepted.
story-glad = Story accepted.

## On a teller's own grief, a line with `-sober` after its name takes the place of the usual one.

story-sober = I am sorry. That is a hard thing to go through. I have a few plain questions about what you wrote, and you may close the case at any time.
story-private-sober = 🔒 I have kept this private. Nobody else will see it unless you choose to share it.
story-fruitless-sober = I am sorry. I shall make no game of that, and I have written nothing down.
story-known-sober = We have spoken of this before.
story-exhausted-sober = I have no more questions about that.
story-restored-sober = If I have copied anything wrongly, you can correct it before your first answer.
reply-remark-sober = I am sorry to hear it. I have written nothing down.
reply-despair = I am very sorry that you feel this way. I am only a program in a game, and you deserve a person. Please talk to somebody you trust, or to a helpline: findahelpline.com lists them by country. If you are in danger now, call your emergency number.
pair-ask-sober = Does this follow from the story?
old-case-sober = This one is somebody's own hard story.
consult-sober = { old-case-sober }
invited-sober = { old-case-sober }
invite-sober = I am here when you want to go on.
more-sober = What else there is:
resume-sober = This is where we stopped.
closed-empty-sober = Of course. We shall leave it there.
after-skip-run-sober = We can stop whenever you like.
mashing-sober = { after-skip-run-sober }
undone-sober = Undone.
corrected-sober = Corrected.
ask-correction-sober = Please send me the story as it should read.
why-sober = These were my steps:

# These only sound grave, and are left out.
heard-figurative =
    (phone|battery|laptop|computer|car|engine|plant|plants|cactus|wifi|charger|tv|printer|character|bulb|fridge|mouse) (\w+ )?(died|dies|is dead|was dead|went dead),
    (died|dying|die) (of |from )?(laughing|laughter|embarrassment|boredom|shame|cringe|thirst|hunger), (almost|nearly|literally|could have) died (when|of|laughing), dying (to|for),
    dead (tired|end|easy|right|wrong|serious|battery|phone|funny|on), killed (it|time|the (mood|engine|lights|spider|fly|wasp|mosquito)|a (spider|fly|wasp|mosquito|plant)), (is|are|was|were) killing me,
    sick (of|and tired), (nearly|almost) had a (heart attack|stroke), (gave|give) me a heart attack, stroke of, (beat|hit) me (at|to it|up for|up on), (it|that) hit me, works? (at|in) (a|the) hospital,
    (murder|crime) (mystery|podcast|novel), (rain|wind|noise|music|party|fire) died
heard-despair =
    (kill|hurt|harm|cut|hang)(ing)? myself(?! (shaving|on|with|while|cooking|chopping|playing|at|in))\w*, i (\w+ )?(want|wanted|wanna) to die, i wanna die, end (my life|it all), take my (own )?life,
    (im|i am|i feel|i was|ive been) (\w+ )?suicidal, i (dont|do not) want to (live|be alive), i wish i (was|were) dead, i (tried|attempted) (to commit )?suicide
heard-grave =
    died, dies, dying, dead, death, passed (away|on), funeral, buried (my|our|him|her), grave, grief, grieving, mourning, widow(ed|er)?, killed, murdered, drowned, suicide, (took|taken|ended) (his|her|their) (own )?life, overdos\w+,
    lost (my|our|his|her) (mum|mom|mother|dad|father|son|daughter|baby|wife|husband|brother|sister|grand\w+|nan|gran|best friend|partner|child), (put|putting) (\w+ )?(\w+ )?to sleep, (was|be|been|him|her|dog|cat) put down,
    miscarr\w+, stillborn, abortion, cancer, tumou?r, leuka?emia, chemo\w*, radiotherapy, diagnos\w+, terminal(ly)? ill\w*, (seriously|very|really|gravely) (ill|sick), illness, disease, (a|the) stroke, heart (attack|failure), dementia, alzheimers, parkinsons,
    sclerosis, diabetes, epilep\w+, seizures?, hiv, coma, paraly[sz]ed, amputat\w+, intensive care, icu, hospice, (in|to|into) (the )?hospital, hospitali[sz]ed, surgery, (an|the|my|his|her) operation, transplant,
    depress(ed|ion), panic attacks?, anorexi\w+, bulimi\w+, self harm\w*, addict(ed|ion)? to (\w+ )?(drugs|heroin|pills|alcohol), alcoholic, rehab, abus(ed|es|ive|e), rap(ed|e), molest\w+, assault\w*, bull(ied|ying|ies), stabbed, (was|got|been) (shot|beaten|attacked|mugged),
    (beats|hits|beat|hit|hurts|chokes|choked|threatens|threatened|punched|slapped|stalks) (me|my (mum|mom|mother|sister|brother|kids?)), (car|road|bad|serious) (crash|accident), run over, hit by a (car|bus|lorry|truck), (badly|seriously) (hurt|injured)
heard-first-person = i, im, ive, id, me, my, mine, myself, we, weve, us, our, ^(mum|mom|dad|grandma|grandpa|granny|gran|nan|grandad)
heard-crime =
    stole\w*, steal\w*, thie(f|ves), burgl\w+, robb\w+, police\w*, arrest\w*, inspector, detective, butler, scream\w*, stranger, disappear\w*, vanish\w*, secret\w*, hid, hidden, lied, cheat\w*, suspicious, footprints, sneak\w*
heard-mishap =
    lost, broke\w*, forg[oe]t\w*, missed, dropped, spil(t|led), fell, knocked, burn(t|ed), stuck, accidentally, wrong, escaped, crashed, destroyed, flooded, overslept, failed, locked (myself |himself |herself )?out, late, cancelled, ruined, slipped
heard-glad =
    won, wins, wedding, married, engaged, birthday, party, present, gift, passed, promot\w+, adopted, born, celebrat\w+, holiday, vacation, happy, kissed, puppy, kitten, prize, graduat\w+, in love, finally
