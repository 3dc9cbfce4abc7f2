### How a story strikes him, and the reveal that ends its case. Model-written.
### The `heard-` lines are patterns, as in en.remarks.ftl.

musing-sad = Smutný příběh.
musing-crime = Pokračujeme.
musing-mishap = Pokračujeme.
musing-glad = Pokračujeme.
musing-plain = Pokračujeme.
closed-sober = Víc otázek nemám. Děkuji za důvěru.
closed-sad = Případ uzavřen.
closed-sharp = Případ uzavřen.
closed-tricked = Případ uzavřen.
more = Co tu ještě je:
consult-offer = Další spis čeká na druhý názor. Je za něj { points } navíc.
consult = Spis, který začali jiní.
reveal-trails = 🎣 Prohlédnuté falešné stopy: { $avoided }/{ $laid }
reveal-settled = ⚖️ U vět, o kterých už ostatní rozhodli: { $right }/{ $settled }
reveal-others = ← ostatní: { $mark }
reveal-disputed = 🔥 Největší spor: „{ $sentence }“ { $split }
reveal-why = 💡 Proč „{ $sentence }“? { $reasons }.

story-sad = Příběh přijat.
story-crime = Příběh přijat.
story-mishap = Příběh přijat.
story-glad = Příběh přijat.

## On a teller's own grief, a line with `-sober` after its name takes the place of the usual one.

story-sober = To je mi líto. Něco takového je těžké. Mám k tomu jen pár prostých otázek a případ můžete kdykoli uzavřít.
story-private-sober = 🔒 Nechávám to mezi námi. Nikdo jiný to neuvidí, dokud se nerozhodnete jinak.
story-fruitless-sober = To je mi líto. Hru z toho dělat nebudu a nic jsem si nezapsal.
story-known-sober = O tom už jsme spolu mluvili.
story-exhausted-sober = K tomu už žádné otázky nemám.
story-restored-sober = Pokud jsem něco špatně přepsal, můžete to před první odpovědí opravit.
reply-remark-sober = To mě mrzí. Nic jsem si nezapsal.
reply-despair = Je mi moc líto, že vám takhle je. Jsem jen program ve hře a vy si zasloužíte člověka. Promluvte si prosím s někým blízkým, nebo zavolejte na Linku první psychické pomoci 116 123 (děti a studenti 116 111), obojí je zdarma. V bezprostředním ohrožení volejte 112.
pair-ask-sober = Plyne tohle z příběhu?
old-case-sober = Tohle je něčí vlastní těžký příběh.
consult-sober = { old-case-sober }
invited-sober = { old-case-sober }
invite-sober = Až budete chtít pokračovat, jsem tu.
more-sober = Co tu ještě je:
resume-sober = Tady jsme skončili.
closed-empty-sober = Samozřejmě. Necháme to být.
after-skip-run-sober = Můžeme kdykoli skončit.
mashing-sober = { after-skip-run-sober }
undone-sober = Vzato zpět.
corrected-sober = Opraveno.
ask-correction-sober = Pošlete mi prosím příběh ve správném znění.
why-sober = Postupoval jsem takto:

# These only sound grave, and are left out.
heard-figurative =
    (umřel|chcíp|zdech)\w* (mi |nám )?(zase )?(mobil|telefon|baterka|baterie|notebook|počítač|auto|motor|kytka|kaktus|tiskárna|lednice|pračka),
    (mobil|telefon|baterka|baterie|notebook|počítač|auto|motor|kytka|kaktus|tiskárna|lednice|pračka) (mi |nám )?(zase )?(umřel|chcíp|je mrtv)\w*,
    (umř|umír)\w+ (j?sem |jsme )?(smíchy|nudou|hlady|žízní|hanbou|vedrem|zimou|strachy), (smíchy|nudou|hlady|hanbou) (\w+ )?(umř|umír)\w+, k smrti, na smrt unaven\w*, zab[ií]\w+ (j?sem |jsme )?(čas|mouchu|komára|pavouka|vosu|kapra|prase),
    (mě|nás) (asi |fakt )?zabije, (málem|skoro) (j?sem )?(dostal|měl)\w* infarkt, prac\w+ v nemocnici, mrtv\w+ brouk\w*, operační systém
heard-despair =
    (chci|chtěla? bych|chce se mi) (\w+ )?(umřít|zemřít), (chci|chtěla? j?sem|chtěla? bych|zkusila? j?sem) se (\w+ )?(zabít|oběsit), se (chci|asi|radši) (zabít|zabiju|oběsím), zabiju se, nechci (\w+ )?žít, nechce se mi (\w+ )?žít,
    (myslím|přemýšlím|uvažuj[ui]) (\w+ )?(na|o) sebevražd\w+, pokusila? j?sem se o sebevraždu, ubližuj[ui] si, řežu se, sebepoškoz\w+, (chci|chtěla? bych) (to |se vším )+skončit, vzít si život
heard-grave =
    umřel\w*, zemřel\w*, umír\w+, umře, zesnul\w*, zahynul\w*, skonal\w*, smrt\w*, úmrtí, mrtv(ý|á|é|ého|ou|ej|í), pohř(eb|bu|bil\w*|bu)\w*, hrob\w?, truchl\w+, ovdověl\w*, zabil\w*, zavražd\w+, utopil\w*, sebevražd\w+, oběsil\w*, předávk\w+,
    (přiš\w+|ztratil\w*) (j?sem |jsme )?(o )?(mámu|maminku|mamku|tátu|tatínka|taťku|syna|dceru|dítě|miminko|manžela|manželku|bratra|bráchu|sestru|ségru), navždy (odeš|opustil)\w+, (odeš|opustil)\w+ (nás )?navždy, utratit (\w+ )?(psa|kočku|pejska|kocoura), (psa|kočku|pejska|kocoura) (\w+ )?(\w+ )?(utratit|uspat), uspat (\w+ )?(psa|kočku|pejska|kocoura),
    potrat\w*, rakovin\w+, nádor\w*, leukémi\w+, metastáz\w*, chemo\w*, ozařov\w+, diagn[oó]\w+, (vážně|těžce|nevyléčitelně|hodně|moc) (nemocn|onemocn|zraněn)\w+, (vážn|těžk)\w+ (nemoc|úraz|nehod)\w*, mrtvic\w+, infarkt\w*, demenc\w+, alzheimer\w*, parkinson\w*,
    skleróz\w+, cukrovk\w+, epilep\w+, hiv, kómat\w+, ochrn\w+, amput\w+, na (jip\w*|áru), hospic\w*, (v|do) nemocnic\w+, hospitaliz\w+, operac\w+, operoval\w*, transplant\w+,
    depres\w+, panick\w+ atak\w+, anorexi\w+, bulimi\w+, alkoholi(k|čk)\w*, léčebn\w+, týr\w+, zneuž\w+, znásil\w+, šikan\w+, pobodal\w*, postřelil\w*, zmlátil\w*, zbil\w*, přepadl\w* (mě|nás), (mě|nás) (\w+ )?(bije|mlátí|bil|mlátil|uhodil|škrtil|přepadl\w*),
    (bije|mlátí|bil|mlátil|uhodil|škrtil) (mě|nás|mámu), vyhrožuje, autonehod\w+, bouračk\w+, (srazil|přejel)\w* (\w+ )?auto, auto (\w+ )?(srazil|přejel)\w*
heard-first-person =
    já, j?sem, j?sme, mě, mně, mi, mnou, nás, nám, můj, moj\w+, mé(ho|mu)?, mou, náš, naš(e|i|eho|emu), (ne)?mám, (ne)?máme, \w+uj[ui], chodím, ležím, beru, jdu, trpím, bojím,
    máma, mamka, maminka, mámu, mamce, táta, taťka, tatínek, tátu, tátovi, děda, babička, babi, brácha, ségra, manžel, manželka, přítel, přítelkyně
heard-crime =
    u?krad\w+, zloděj\w*, lupič\w*, vyloup\w+, vloup\w+, polici\w+, policajt\w*, zatk\w+, inspektor\w*, detektiv\w*, komorník\w*, výkřik\w*, cizin\w+, zmizel\w*, tajn\w+, tajemn\w+, schoval\w*, ukryl\w*, lhal\w*, podvád\w+, podezřel\w+, stopy
heard-mishap =
    ztratil\w*, rozbil\w*, zapomněl\w*, zmeškal\w*, ujel\w*, upustil\w*, (roz|vy|po)lil\w*, s?padl\w*, upadl\w*, shodil\w*, (při|s)pálil\w*, omylem, utekl\w*, uvízl\w*, zničil\w*, vytopil\w*, zaspal\w*, propadl\w*, zabouchl\w*, pozdě, zrušil\w*, uklouzl\w*, nestihl\w*
heard-glad =
    vyhrál\w*, svatb\w+, oženil\w*, vdala, zasnoub\w+, narozenin\w*, oslav\w+, dárek, dárky, povýš\w+, narodil\w*, dovolen\w+, radost\w*, šťastn\w+, políbil\w*, štěně\w*, kotě\w*, promoc\w+, odmaturoval\w*, zamiloval\w*, konečně
