### Dr. Watsonson returns a courtesy. Model-written.

reply-hello =
    .a = I já vás zdravím, Holmere! Čaj je na stole a zápisník taky.
    .b = Zdravím, Holmere! S vámi je v kanceláři hned veseleji.
    .c = K vašim službám, Holmere, jako vždycky.
reply-thanks =
    .a = Ale jděte, Holmere, vždyť se budu červenat.
    .b = Potěšení je na mé straně.
    .c = To já děkuji, Holmere.
reply-bye =
    .a = Na shledanou, Holmere! Všechno tu na vás počká.
    .b = Mějte se, Holmere. Spisy zatím pohlídám.
