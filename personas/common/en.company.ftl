### Other detectives: their names, news of them, and playing in a group. Model-written.

# A made-up name is a word from each. Together they have at most 19 letters.
names-first =
    Dapper Sleepy Nimble Crafty Muffled Punctual Foggy Tweedy Shrewd Velvet Midnight Baffled Discreet Stealthy Gallant Pensive Rumpled Wily
    Dogged Silent Jaunty Solemn Peckish Candid Lanky Genteel Brisk Drowsy Furtive Plucky Sardonic Tidy Uncanny Wistful Amiable Elusive
names-second =
    Badger Heron Ferret Magpie Otter Walrus Stoat Owl Hedgehog Beagle Lynx Mole Raven Newt Pelican Weasel Tortoise Puffin
    Vole Kestrel Spaniel Marmot Haddock Wombat Curlew Dormouse Jackdaw Lobster Moth Pigeon Terrier Toad Gannet Hare Squirrel Penguin
name-given = 🪪 On the leaderboard you are { $name }. /alias changes that.
# No alias may hold these patterns.
heard-obscene =
    \w*(fuck|fuk|shit(?!ake)|bitch|whore|nigg[ae]|faggot|asshole|arsehole|wanker|hitler|porn|dildo|blowjob)\w*, cunt\w*, twats?, slut\w*, cocks?, cocksuck\w+, dickhead\w*, penis\w*, vagina\w*, pussy, tits, ass, arse, bastards?,
    fags?, retard\w*, nazis?, kkk, heil, rapist\w*, pa?edo(phile)?s?, kikes?, spics?, chinks?, trann(y|ies), kys, (kill|hate|gas) (all|the|you\w*)
heard-reserved = \w*watsonson\w*, ^(shenlock )?holmer$, admin(istrator)?, moderator, operator, incognito

toast-laughed = 😂 I shall tell the author.
news-played = 📬 Your story “{ $story }” has been played by { detectives }.
news-laughed = 📬 Your story “{ $story }” has been played by { detectives }, and made { $laughs } laugh 😂
news-invited =
    💌 { $count ->
        [one] A friend whom you invited has
       *[other] { $count } friends whom you invited have
    } played “{ $story }”.
detectives =
    { $count ->
        [one] one more detective
       *[other] { $count } more detectives
    }

digest = News for you:
digest-on = I shall write once a day at most, and only when there is news of your stories or answers. /remind stops it.
digest-off = I shall not write unasked.
digest-not-here = I cannot reach you here while you are away. You will hear the news when you come back.
button-digest-on = 🔔 Daily news
button-digest-off = 🔕 No daily news

button-mine = 📝 Play my story
group-start-told = This story is by one of you.
group-rules = Does each sentence follow? Vote in secret, and then bet with 🎲 on what most of you will say.
group-vote-first = Your own vote first, and then the bet.
group-bet = You have bet on { $mark }. On the podium you are { $name }.
group-under-way = This round is under way. Your story can be the next.
group-no-story = I have no public story of yours that is new here. Send /round with a story after it.
group-podium = Who reads the room best:
group-place = { $medal } { $name } · 🎲 { $won } · +{ points }
group-no-podium = No bet has won, so the podium stays empty.
