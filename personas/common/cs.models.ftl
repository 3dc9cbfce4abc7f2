## The operator's chat model

sending-ask = Než budeme pokračovat, potřebuji váš souhlas ještě s jednou věcí.
sending-terms = Provozovatel připojil jazykový model { $model } na adrese { $host }, aby psal a posuzoval věty. Smějí se tam bez vašeho jména posílat příběhy a věty, které zde napíšete? Co už odešlo, nelze vzít zpět ani příkazem /forget. Příběh vyprávěný s /private se neposílá nikdy. Hrát můžete tak jako tak a své rozhodnutí změníte v /mydata.
button-sending-yes = Ano, smějí se posílat
button-sending-no = Ne, nic neposílat
sending-granted = Vaše příběhy se smějí posílat na adresu { $host }.
sending-refused = Na adresu { $host } se nic vašeho posílat nebude.
model-failed = Model, který mi v tomto jazyce píše věty, mi žádnou nedal. Zkuste to prosím později.
model-unsent = V tomto jazyce mi věty píše jen provozovatelův model a tento příběh se mu poslat nesmí: je soukromý či zadržený, nebo chybí váš souhlas v /mydata.
step-chat = Napsal to jazykový model
