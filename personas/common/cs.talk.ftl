### Small talk. Each `heard-` line lists, between commas, whole messages that players send. Model-written.

heard-name = doktore, watsonsone, watsone
heard-hello =
    ahoj, ahojky, čau, čauky, čus, nazdar, zdar, zdravím, haló, dobrý den, dobré ráno, dobrý večer,
    jak se máš, jak se máte, ahoj jak se máš, dobrý den jak se máte, hello, hi
heard-thanks =
    díky, dík, díkes, děkuji, děkuju, díky moc, moc díky, děkuji moc, děkuju moc, moc děkuji, moc děkuju,
    děkuji vám, děkuju ti, super, paráda, skvělé, výborně, super díky, ok díky, dobrá práce
heard-bye = na shledanou, nashledanou, nashle, sbohem, měj se, mějte se, dobrou noc, dobrou, zatím, pa, papa
heard-help = pomoc, nápověda, help, nechápu, nerozumím, co mám dělat, co teď, jak se to hraje, jak na to
heard-answer =
    ano, jo, jasně, ok, dobře, dobrá, ne, nevím, možná, asi, asi ano, asi jo, asi ne, spíš ano, spíš ne,
    pravda, nepravda, nesmysl, to je pravda, to není pravda, to je nesmysl, souhlasím, a, n
heard-number-ending = x, d, kr[aá]t, (ti|mi|i)?let([yýaáeéií]|ou|[eé]ho|[eé]mu|[yý]ch|[yý]m)?, ti, mi, kč, km, kg, cm, mm, ml, g, m, st, nd, rd, th

reply-hello = Dobrý den.
reply-thanks = Není zač.
reply-bye = Na shledanou. Všechno je uloženo.
story-or-button = Napište mi krátký příběh, nebo si vyberte tlačítkem.
forwarded = Přeposlaná zpráva jsou cizí slova, a tak jsem si nic nezapsal. Povězte mi prosím příběh po svém.
file-unsure = Soubor se možná nepodařilo odeslat. Pokud nedorazí, řekněte si o něj prosím znovu.
reply-remark = Beru to jako slova pro mě, a tak jsem si nic nezapsal. Pokud to byl příběh, napište ho za /new. Případ uzavře /stop.
reply-erase = Vše, co o vás mám, smaže příkaz /forget; napřed se jednou zeptá. /mydata to ukáže a /private skryje váš poslední příběh.
before-story = Váš příběh uvidí další hráči, pokud ho nezačnete příkazem /private. { invent-people }
group-secret = Vaše hlasy mám. Tuhle větu ještě posoudí další hráči, a tak si počty nechám pro sebe.
story-for-me = Možná to patřilo jen mně. Pokud je to příběh, můžete ho tlačítkem zveřejnit.
