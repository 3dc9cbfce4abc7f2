### What all the other kinds of case share. Model-written.

invite-special = Shall we take the next case?
closed-special =
    .a = That file is closed. Thank you!
    .b = Done, and I am the wiser for it.
    .c = Good work. Here is what I have written down.
kind-locked = 🔒 Those cases open at the rank of { $rank } ({ points } to go).
why-no-steps = I have nothing more to explain here. I have steps to show only for a conclusion that I drew from a story.
kind-unlocked = 🔓 A new kind of case is open to you: { $kind } (/{ $command })
kind-off = That is switched off in this game.
no-stories = This game takes no stories of your own. Please use the buttons.
