### Other detectives: their names, news of them, and playing in a group. Model-written.

# A made-up name is a word from each. Together they have at most 19 letters. These adjectives fit any gender.
names-first =
    Noční Ranní Půlnoční Polární Lesní Říční Podzemní Elegantní Diskrétní Geniální Ležérní Decentní Noblesní Brilantní Razantní Precizní Galantní Solidní
    Mlčící Číhající Pátrající Dřímající Slídící Zimní Bdící Mizející Poštovní Nádražní Půdní Sváteční Nedělní Komorní Seriózní Záložní Šarmantní Pikantní
names-second =
    Jezevec Volavka Fretka Straka Vydra Mrož Lasička Sova Ježek Rys Krtek Havran Čolek Pelikán Želva Kuna Sysel Bobr
    Poštolka Jezevčík Svišť Kapr Sýček Plch Kavka Rak Můra Holub Ropucha Zajíc Veverka Tučňák Liška Kocour Datel Štika
name-given = 🪪 V žebříčku vás vedu jako: { $name }. Změní to /alias.
# No alias may hold these patterns.
heard-obscene =
    \w*(kurv|kokot|čurák|čůrák|hovn|prdel|mrdk|mrdá|mrdat|zmrd|jeba[tln]|buzerant|sračk)\w*, píč(a|o|us|ovina), kund(a|o|ička), buzn[ay], hajzl\w*, šuk(at|á\w*), debil\w*, kretén\w*, negr\w?, cigoš\w*, židák\w*, náck\w+, pedofil\w*, do plynu, smrt \w+ům
heard-reserved = správce, provozovatel, inkognito

toast-laughed = 😂 Vyřídím autorovi.
news-played = 📬 Váš příběh „{ $story }“ { detectives }.
news-laughed = 📬 Váš příběh „{ $story }“ { detectives }. Smích: { $laughs }× 😂
news-invited =
    💌 Vaše pozvánka zabrala: příběh „{ $story }“ { $count ->
        [one] si zahrál jeden z pozvaných
        [few] si zahráli { $count } pozvaní
       *[other] si zahrálo { $count } pozvaných
    }.
detectives =
    { $count ->
        [one] řešil další detektiv
        [few] řešili další { $count } detektivové
       *[other] řešilo dalších { $count } detektivů
    }

digest = Mám pro vás novinky:
digest-on = Napíšu nejvýš jednou denně, a jen když bude o vašich příbězích nebo odpovědích něco nového. Zruší to /remind.
digest-off = Sám od sebe psát nebudu.
digest-not-here = Sem vám ve vaší nepřítomnosti napsat nemohu. Novinky se dozvíte, až se vrátíte.
button-digest-on = 🔔 Denní novinky
button-digest-off = 🔕 Bez denních novinek

button-mine = 📝 Zahrát můj příběh
group-start-told = Tenhle příběh napsal někdo z vás.
group-rules = Plyne věta z příběhu? Tajně hlasujte a pak si přes 🎲 vsaďte, co řekne většina z vás.
group-vote-first = Nejdřív vlastní hlas, potom sázka.
group-bet = Sázíte na { $mark }. Na stupních vítězů vás vedu jako: { $name }.
group-under-way = Tohle kolo už běží. Váš příběh může být v příštím.
group-no-story = Nemám od vás žádný veřejný příběh, který by tu byl nový. Napište /round a za to příběh.
group-podium = Kdo ostatní odhadne nejlépe:
group-place = { $medal } { $name } · 🎲 { $won } · +{ points }
group-no-podium = Žádná sázka nevyšla, a tak stupně vítězů zůstanou prázdné.
