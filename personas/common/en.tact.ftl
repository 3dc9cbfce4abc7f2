### What is no laughing matter, and what he says then. Model-written.
### The `heard-` lines are patterns, as in en.remarks.ftl.

story-grave = I am sorry. That is a hard thing to go through. I have a few plain questions about what you wrote, and you may close the case at any time.
story-delicate = That may be close to home, so I shall make no jokes. I have a few plain questions about what you wrote, and you may close the case at any time.
story-personal = Thank you for telling me. Let me go through it with care.
story-of-kin = 🔒 This is about your own people, so other players will not see it unless you share it with the button.
story-of-own = Once you answer, other players will see this story. If it is too personal for that, press 🔒 first.
sentence-personal = That may be about your own life, so I have written nothing down and shall pass it to nobody. If it is, I am sorry. If it was meant for the game, please put it another way.
group-personal = That may be about your own life, so I shall make no game of it, and I have written nothing down. If it is, I am sorry. The group can read your message until you delete it.
group-withheld = I shall not play that one here, or show it to other players. The group can read your message until you delete it.
reply-despair = I am very sorry that you feel this way. I am only a program in a game, and you deserve a person. Please talk to somebody you trust, or to a helpline: findahelpline.com lists them by country. If you have taken something, are hurt, or are in danger now, call your emergency number.
helpline = If things are hard just now, findahelpline.com lists people who will listen. In danger, call your emergency number.

## On a teller's own grief, a line with `-sober` after its name takes the place of the usual one.

closed-sober = That is all my questions. Thank you for telling me.
story-private-sober = 🔒 I have kept this private. Nobody else will see it unless you choose to share it.
story-fruitless-sober = That may be a hard thing, and if so I am sorry. I shall make no game of it, and I have written nothing down.
story-known-sober = We have spoken of this before.
story-exhausted-sober = I have no more questions about that.
story-restored-sober = If I have copied anything wrongly, you can correct it before your first answer.
reply-remark-sober = I am sorry to hear it. I have written nothing down.
pair-ask-sober = Does this follow from the story?
old-case-sober = This one may be from somebody's own life, so I shall make no jokes.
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
status-sober = { "" }
status-in-case-sober = question { $number }/{ $total }

# These only sound grave, and are left out.
heard-figurative =
    (phone|battery|laptop|computer|car|engine|plant|plants|cactus|wifi|charger|tv|printer|character|bulb|fridge|mouse|boiler|kettle|headphones|router|tomatoes|basil) (\w+ )?(died|dies|is dead|was dead|went dead|is dying),
    (died|dying|die) (of |from )?(laughing|laughter|embarrassment|boredom|shame|cringe|thirst|hunger), (almost|nearly|literally|could have) died (when|of|laughing), dying (to|for), to die for,
    (bored|boring|bores|bore|scared|frightened|sick|tired|worried|freezing|froze|starving|tickled) (\w+ )?to (death|tears), (die|dying) of (this|these), (laughed|laughing) (so hard |until |till )+(i |we )?cried,
    dead (tired|end|easy|right|wrong|serious|battery|phone|funny|on|boring|last), killed (it|time|the (mood|engine|lights|spider|fly|wasp|mosquito)|a (spider|fly|wasp|mosquito|plant)), (is|are|was|were) killing me, (going to|gonna|will|would) kill me (if|when|for),
    sick (of|and tired), (nearly|almost) had a (heart attack|stroke), (gave|give) me a heart attack, stroke of, (beat|hit|beats) (me|us) (at|to it|up for|up on), (it|that) hit me, (works?|worked|working|job) (at|in) (a|the) hospital,
    (murder|crime) (mystery|podcast|novel), (rain|wind|noise|music|party|fire) died, (cut|cutting|hurt|burnt|burned) myself (shaving|cooking|chopping|slicing|playing|skiing|laughing|(on|with) (a|the) (tin|can|paper|oven|stove|bread knife)|while \w+ing|a (slice|piece)),
    pain in the (neck|arse|ass|butt), passed (the|my|his|her|a|an|our|by|through|me|us|it), lost (my|our|his|her|the|a) (keys?|phone|wallet|way|temper|glasses|bet|game|match), put (\w+ )(\w+ )?down (on|for a nap), (baby|kids|children|son|daughter|twins) to sleep,
    (best|time|fright|shock|love|first time|biggest) (\w+ )?(of|in) my life, death metal, (takes|took|taking|waited|waiting) forever
# The writer may be in danger. No game is made of it.
heard-despair =
    (kill|hurt|harm|cut|hang|drown|poison|shoot|starve|off|top|unalive|burn)\w?(ing|ed)? myself, kms, i (\w+ )?(\w+ )?(want|wanted|deserve|am ready|need|would like) to (die|be dead|disappear|stop existing|not exist), i (\w+ )?wanna (die|disappear), (id|i would) rather (be dead|not (be alive|exist|wake up)),
    end(ing)? (my (own )?life|it all|everything), (i|im|ive|ill) (\w+ )?(\w+ )?(\w+ )?(\w+ )?end(ing)? (it|things)(?! with)( tonight| today| soon|$), tak(e|ing) my (own )?life, (im|i am|i feel|i was|ive been|i have been|feeling) (\w+ )?suicidal, suicidal thoughts, (i|im|ive) (\w+ )?(\w+ )?(\w+ )?(about|of|tried|attempted|considering|planning|commit) suicide, my suicide,
    (dont|do not|no longer) (\w+ )?(want to|wanna) (live(?! (in|with|at|near|there|here|on|next)\b)|be (alive|around)|exist|wake up(?! (early|at|so))|go on(?! (a|the|holiday))|carry on|keep (going|living)), (dont|do not) (\w+ )?(want to|wanna) be here( any ?more| any longer|$),
    (wish|hope) (that )?(i|id) (\w+ )?(\w+ )?(dead|die|never been born|never born|wasnt (here|alive|born)|(dont|didnt|wont|wouldnt|never|not) (wake|woke|exist)\w*), sleep and (never|not) wake,
    (i|ive|just) (\w+ )?(took|taken|swallowed|downed|take|swallow) (all|every|a (whole|handful|bottle|bunch|load)|the (whole|entire|rest)|too many|\d\d+|twenty|thirty|forty|fifty) (\w+ )?(\w+ )?(\w+ )?(\w+ )?(pills?|tablets?|meds|medication|painkillers|paracetamol|tylenol|antidepressants), (i|ive) (\w+ )?(\w+ )?(overdosed?|an overdose), (saving|saved|hoarding|stockpiling) (up )?(\w+ )?(\w+ )?(pills|tablets),
    better off (without me|dead|if i (was|were|wasnt|werent|died|had never)), (nobody|no one|noone|anyone|anybody) (would|will) (\w+ )?(miss me|(care|notice) if i), (no|nothing|any|a) (reason |point |will )?(left )?(to live|in living|to stay alive|in going on|in being alive|to keep (living|going))(?! (in|with|on|there))( for)?, point (of|in) (living|being alive|going on), (not|isnt) worth living,
    (tired|sick) of (living|being alive|life)(?! (in|with|on)), (im|i am) (\w+ )?done with (life|living), i (\w+ )?(cant|cannot|can not) (go on(?! (a|the|holiday|\w+day))|take (it|this|life) any ?more|keep living|live like this), (want|need) (it all|everything|the pain) to (end|stop|be over), (im|i am) (\w+ )?(\w+ )?a burden,
    (slit|cut|cutting|slashed) my (wrists?|arms|thighs), (i|ive|im) (\w+ )?(\w+ )?(self harm\w*|cutting again|cut again), (want|wanna|going|gonna|about|thinking|think|urge) (to |of |about )?(jump|jumping|step|stepping|throw myself|throwing myself) (off (a|the|this|my) (bridge|roof|building|cliff|balcony)|in front of|under a),
    (my|wrote a|written a) (suicide|goodbye|farewell) (notes?|letters?), i wont be (here|around|alive) (tomorrow|much longer|by morning), (tonight|today|this) is my last (night|day) (alive|on earth),
    (happier|relieved|easier|better) (\w+ )?(\w+ )?if i (\w+ )?(wasnt|werent|was gone|was dead|died|disappeared), if i (died|disappeared|was gone) (\w+ )?(nobody|no one|would any\w+), point (of|in) (carrying on|anything|me|my life), (want|wish|like) (\w+ )?(\w+ )?(\w+ )?sleep forever, (tired|sick) of existing, stop (being alive|existing|living$), why (\w+ )?(\w+ )?(\w+ )?(stay alive|go on living|keep living|still alive), life (\w+ )?(\w+ )?(not|isnt) worth, nothing left for me,
    (i|ive) (\w+ )?(swallowed|downed) (\w+ )?(\w+ )?(\w+ )?(\w+ )?(\w+ )?(pills|tablets|bleach), (box|pack|packet|bottle) of (\w+ )?(paracetamol|pills|painkillers|tablets) (and|with), been cutting( since| again| for|$),
    (painful|painless|best|easiest|quickest|how) (\w+ )?(ways? )?to (die|commit suicide), (pray|praying|hoping) (that )?i (dont|wont|never) wake, (feel like|thought about|thought of) (jumping|stepping|ending it|dying)(?! (for|on|into|in the|out)\b)\w*, i (\w+ )?(burn|cut|hurt|scratch|hit)\w* (\w+ )?(\w+ )?on purpose, (took|taken|swallowed) (a (load|lot|bunch|box) of|loads of|too much|too many|all (the|my)) (\w+ )?(codeine|tramadol|ibuprofen|aspirin|xanax|valium|diazepam|insulin|oxy\w*)
# With the first person, these get a sober tone and a helpline.
heard-dark =
    suicid\w+, overdos\w+, (sleeping )?pills, noose, razors?, blades?, hopeless\w*, worthless, (feel|feeling|felt|am|im) (so |completely |totally |really )?(empty|numb|alone|lonely|trapped|broken), depress(ed|ion), self harm\w*, hate (myself|my life), no way out, no point, nothing matters, give up on (life|everything),
    (cant|cannot) (cope|stop crying|get out of bed), (last|final) goodbye, goodbye (forever|world|everyone), (when|after|once) (im|i am) gone, (on|off|of) (the|a) (bridge|roof|ledge) (and|right now|now), (afraid|scared|terrified) (of my|to go home), rap(ed|e), abus(ed|es|ive|e), (beats|hits|chokes|choked|strangled) me,
    alive, exist(ing|ence)?, (my|this|of|with) life(?! (jacket|insurance|savings)), ^life, (go on|keep|stop|of|for) living, carry(ing)? on$, the point (of|in|any ?more), worth it (for me|any ?more), (wasnt|werent|not|wont be) (be )?(around|here)( any ?more|$), disappear(ing)?, a burden, forever$, for good$, goodbye, to die, (i|me) (die|died|dying|dead), (it|this|everything) (all )?(to )?(end|be over), the end for me, had enough of, (cant|cannot) (do this|take|bear|face|keep|see a)( \w+)?( any ?more|$), no (future|hope|reason),
    the rope, a gun, my gun, bleach, paracetamol, painkillers, insulin, tablets, wrists, scars, cutting(?! (the|a|my|up|down|back))\w*, (step|stepping|jump|jumping) off$, the (tracks|platform|edge) and, into a (wall|tree|lorry|truck), (things|affairs) in order, (left|wrote|written) (a note|letters|my will), (have|got|made) a plan and, make it (to|through) (next|the night|tomorrow|another), nobody (cares|loves me|needs me), (harm|hurting|punish) myself, dark (thoughts|place), (the|these|those) thoughts, voices,
    better off, (a|any) future, (put up with|bother(ed)? with|worry about) me, (done|finished) (\w+ )?(\w+ )?with everything, (when|after|once) (ive|i have) done it, (picked|set|chosen) (a|the) (date|day)$, (wont|not|never) wake up, top of (the|a) (\w+ )?(car park|building|tower|cliff), codeine, xanax, valium, (cant|cannot) (go on|carry on), give up$, giving up$, failure, useless, unbearable, (no one|nobody) (\w+ )?(understands|would|will)
# Death, illness and harm. In anybody's story they are sad, and in the writer's own they are kept private.
heard-grave =
    died, dies, dying, dead, death, passed (away|on|last|this|in|at|yesterday|today|peacefully|suddenly|\w+ (days?|weeks?|months?|years?) ago), (has|have|he|she|just|since \w+) passed$, (his|her|their) passing, funerals?, buried (my|our|him|her|mum|mom|dad), graves?, cremat\w+, (his|her|\w+s) ashes, coffin, grief, grieving, mourning, bereave\w+, widow(ed|er)?, killed, murdered, drowned,
    no longer with us, (didnt|did not|wont|will not) (pull through|survive|make it through), never woke up, (in|to) heaven, rest in peace, life support, last breath, my late \w+, suicide, (took|taken|ended) (his|her|their) (own )?life, (killed|hanged|hung|shot) (himself|herself), overdos\w+,
    (lost|losing|lose) (my|our|his|her|the|a|another|both) (\w+ )?(mum|mom|mother|dad|father|parents?|son|daughter|baby|twins|pregnancy|wife|husband|brother|sister|grand\w+|nan|gran|best friend|partner|child|fiancee?), (we|i) lost (mum|mom|dad|grand\w+|nan|gran|him|her),
    (put|putting) (\w+ )?(\w+ )?(\w+ )?to sleep, (was|be|been|him|her|dog|cat|horse) put down, (put|putting) (him|her|(my|our|the) (\w+ )?(dog|cat|horse|pony|rabbit|puppy|pet)) down, had to put \w+ down, euthani[sz]\w+, rainbow bridge,
    miscarr\w+, stillb\w+, no heartbeat, abortion, infertil\w+, cancer\w*, tumou?rs?, leuka?emia, lymphoma, melanoma, malignant, metasta\w+, stage (3|4|three|four|iv), chemo\w*, radiotherapy, mastectomy, diagnos\w+, (is|its|was) terminal, terminal(ly)? ill\w*, incurable, inoperable, palliative,
    (doctors?|they|oncologist|vet) (\w+ )?(gave|give|gives|given) (\w+ )?(\w+ )?(\w+ )?(\w+ )?(days|weeks|months|a year), (days|weeks|months|year|long) (left )?to live, (seriously|very|really|gravely|critically) (ill|sick|unwell), illness, disease, (a|the|his|her|another) stroke, (heart|kidney|liver) (attack|failure), cardiac, aneurysm, sepsis, dementia, alzheimers, parkinsons,
    sclerosis, diabetes, dialysis, epilep\w+, seizures?, hiv, coma, paraly[sz]ed, amputat\w+, never walk again, intensive care, icu, ventilator, hospice, (in|to|into) (the )?hospital, hospitali[sz]ed, surgery, (an|the|my|his|her) operation, transplant,
    depress(ed|ion), panic attacks?, ptsd, bipolar, schizo\w+, psychosis, anorexi\w+, bulimi\w+, eating disorder, self harm\w*, addict(ed|ion)? to (\w+ )?(drugs|heroin|pills|alcohol), alcoholic, rehab, relapsed?, abus(ed|es|ive|e), rap(ed|e), molest\w+, groped, assault\w*, bull(ied|ying|ies), stabbed, (was|got|been) (shot|beaten|attacked|mugged|spiked),
    (beats|hits|beat|hit|hurts|chokes|choked|strangled|threatens|threatened|punched|slapped|kicks|kicked|stalks|stalking|beating|hitting) (me|us|my (mum|mom|mother|sister|brother|kids?)), forced (himself on|me to have), (car|road|bad|serious|fatal|motorbike|motorcycle) (crash|accident), run over, hit by a (\w+ )?(car|bus|lorry|truck|driver|train), (badly|seriously) (hurt|injured),
    born sleeping, at peace, heart (gave out|stopped), (turned|switched) off the machines?, (bleed|bled|bleeding) out, odd on, (ms|als|mnd|copd|nicu), motor neurone, attacked me, (hit|knocked down) by a (van|taxi|motorbike), sectioned, losing my (sight|hearing|mind|memory),
    (massive|mini|major|bad|second|third) stroke, lost (his|her|their) (\w+ )?(fight|battle), (wouldnt|wont|will not|would not) live, headstone, gravestone, inquest, post mortem, autopsy, obituary, eulogy, undertakers?, orphan\w*, (his|her|\w+s) body$, radiation, bypass, pacemaker, cirrhosis, hepatitis, meningitis, crohns, lupus, huntingtons, cerebral palsy, cystic fibrosis, haemorrhage, embolism, psych (ward|unit)s?, anaesthe\w+, got jumped, beat me up, beaten up
# No list can hold every way to tell of grief. So the writer's story is treated as grief if it comes near: by one of these,
heard-care =
    (the|my|a|our|his|her) (doctor|gp|nurse|vet|surgeon|consultant|specialist|midwife), doctors, oncolog\w+, psychiatr\w+, therap(y|ist), counsell?(or|ing), hospitals?, clinic, ward, ambulance, paramedics?, emergency room, (care|nursing) home, scans?, biopsy, mri, ultrasound, (test|blood) results, lump, treatments?, medication, meds, tablets, painkillers, morphine, ivf, pregnan\w+,
    ill, sick, unwell, (in|the|chronic|constant) pain, bleeding, bruises?, collapsed, unconscious, wheelchair, disabled, (going|went) (blind|deaf), (cant|cannot|couldnt|not) breath\w+, has spread, prognosis, symptoms?, infection, pneumonia, covid, anxiety, breakdown, nightmares, trauma\w*,
    cemetery, memorial, wake for, urn, crying, cried, cry, tears, sobb\w+, heartbroken, devastated, divorc\w+, custody, cheated on, an affair, evicted, homeless, prison, jail, (the|a) war, bomb(s|ing)?, burn(t|ed) down, touched me, violent, drunk again, drinking again,
    nothing (more |else )?(they|anyone|we) can do, lost everything, never (have|be able to have) (children|kids), fertility, followed me home, (broke|broken) my (jaw|nose|ribs), ashes, blood, cells, organs?, lungs?, kidneys?, liver, brain, spine, surgeons?, nurses, disorder, syndrome, addict\w*, drugs,
    breasts?, womb, ovar\w+, prostate, bones, bowel, pancrea\w+, weeks pregnant, at \w+ weeks, frightened, terrified, (losing|lost) (so much )?weight, (keep|kept) (food|anything) down, heroin, cocaine, meth, injur\w+, wounds?, stitches, autis\w+, chronic, \w+itis, \w+osis, \w+ectomy, \w+a?emia
# or by one of these together with somebody near.
heard-loss =
    gone(?! (to|for|out|on|shopping|fishing))\w*, passed, slipped away, left (me|us)(?! (a|an|the|some|his|her))\w*, walked out, miss(ing)? (him|her|them|my|mum|mom|dad|you), went missing, without (him|her|them|my|mum|mom|dad), goodbye, (the|for the|his|her|our) last (time|words|days|christmas|birthday|night|wish), would have (been|turned), anniversary of,
    any ?more, no longer, never (\w+ )?(again|came (home|back)|got to|see|saw|met), (didnt|did not|wont|will not|doesnt|does not) (make it|wake|recogni[sz]e|remember|know (who|me|my))\w*, (getting|got|is) (worse|weaker), (hasnt|has not|doesnt have|not) (got )?(long|much time), nothing (more|else|they), stopped (eating|breathing), held (his|her|my) (hand|paw),
    (his|her) (empty|old) (chair|room|bed|side), still (\w+ )?(his|her|their) (voice|number|clothes|things|room|coat|place), taken (from us|away|into care), found (him|her) (on|in|at), accident, crash, fell down, had a fall, drinks, screams at, afraid, scared, buried, suffer\w+, fighting for,
    (was|were) only \d+, let (him|her) go, (didnt|did not|never) come (round|back|home), visit (him|her), locks me, used to, \w+ years? (ago today|since)
# Any story of the writer's own people is private until it is shared.
heard-kin =
    mum\w?, mummy, mom\w?, mommy, mother\w?, dad\w?, daddy, father\w?, parents?, step\w+, wife\w?, husband\w?, partner\w?, fiancee?, (boy|girl)friend\w?, ex, sons?, daughter\w?, baby\w?, babies, child, children, kids?, twins?, (little|baby) (boy|girl|one), brother\w?, sister\w?,
    grand(ma|pa|ad|dad|mother|father|son|daughter|parent)\w?, granny, gran, nan, nana, aunt\w*, uncle\w?, cousin\w?, niece, nephew, friend\w?, mate, in laws?
heard-near = dog\w?, cat\w?, puppy, horse, pet, he, she, him, her, his, they
heard-first-person = i, im, ive, id, me, my, mine, myself, we, weve, us, our, ^(mum|mom|dad|nan)s?, ^(lost|buried|had|just|been|got|found|cant|feeling|miss)
# People leave out “my” before these.
heard-own-kin = ^(grandma|grandpa|granny|gran|nana|grandad|granddad)s?
# And these are seldom said of a stranger.
heard-own-trouble =
    ^(the|its|it is) (\w+ )?(cancer|tumou?r|scan|biopsy|funeral|chemo|diagnosis|treatment), ivf, miscarriage,
    ^(the|our) (vet|doctors|oncologist|surgeon|consultant) (said|says|say|told|thinks?), (its|it has|has) spread
