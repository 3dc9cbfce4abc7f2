### What is no laughing matter, and what he says then. Model-written.
### The `heard-` lines are patterns, as in en.remarks.ftl.

story-grave = I am sorry. That is a hard thing to go through. I have a few plain questions about what you wrote, and you may close the case at any time.
story-delicate = That may be close to home, so I shall make no jokes. I have a few plain questions about what you wrote, and you may close the case at any time.
story-personal = Thank you for telling me. Let me go through it with care.
story-may-be-personal = 🔒 This may be personal, so other players will not see it unless you share it with the button.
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

## A classifier does most of the telling (see training/tact). These patterns back it, and they are all that there is
## in a language that it lacks. There, every story in the first person is private until it is shared.

# The writer may be in danger, in so many words. No game is made of it.
heard-despair =
    (kill|killing|unalive|unaliving) myself(?! (laughing|trying|at|over|with work)), (end|ending|take|taking) my (own )?life(?! (in|back|jacket|savings)),
    (im|i am|i feel|ive been|i have been) (\w+ )?suicidal, i (dont|do not) want to (live|be alive|exist)( any ?more)?$, i (want to|wanna) die$
# Death, illness and harm. In anybody's story they are sad, and in the writer's own they are kept private.
heard-grave =
    (mum|mom|mother|dad|father|wife|husband|son|daughter|baby|brother|sister|grand\w+|friend|he|she) (\w+ )?(died|is dying|passed away),
    cancer, tumou?rs?, chemo\w*, hospice, dementia, miscarr\w+, stillb\w+, suicide, raped, molested, sexual(ly)? (abus|assault)\w+
# People leave out “I” and “my” before the last of these.
heard-first-person =
    i, im, ive, id, me, my, mine, myself, we, weve, us, our,
    ^(mum|mom|dad|nan|nana|gran|granny|grandma|grandpa|grandd?ad)s?, ^(lost|buried|had|just|been|got|found|took|cant|dont|feeling|miss|wanna|gonna)
