### What is no laughing matter, and what he says then. Model-written. The English file explains the lines.

story-grave = To je mi líto. Něco takového je těžké. Mám k tomu jen pár prostých otázek a případ můžete kdykoli uzavřít.
story-delicate = To může být osobní, a tak si žerty odpustím. Mám k tomu jen pár prostých otázek a případ můžete kdykoli uzavřít.
story-personal = Děkuji, že mi to vyprávíte. Projdu to pozorně.
story-of-kin = 🔒 Je to o vašich blízkých, a tak to další hráči neuvidí, dokud příběh tlačítkem nezveřejníte.
story-of-own = Jakmile odpovíte, uvidí příběh další hráči. Pokud je na to moc osobní, stiskněte napřed 🔒.
sentence-personal = To může být z vašeho života, a tak jsem si nic nezapsal a nikomu to nepředám. Pokud ano, je mi to líto. Pokud to patřilo do hry, napište to prosím jinak.
group-personal = To může být z vašeho života, a tak z toho hru dělat nebudu a nic jsem si nezapsal. Pokud ano, je mi to líto. Skupina vaši zprávu uvidí, dokud ji nesmažete.
group-withheld = Tohle tu hrát nebudu a dalším hráčům to neukážu. Skupina vaši zprávu uvidí, dokud ji nesmažete.
reply-despair = Je mi moc líto, že vám takhle je. Jsem jen program ve hře a vy si zasloužíte člověka. Promluvte si prosím s někým blízkým, nebo zavolejte na Linku první psychické pomoci 116 123 (děti a studenti 116 111), obojí je zdarma. Po požití léků, při zranění nebo v bezprostředním ohrožení volejte 155 nebo 112.
helpline = Pokud je vám teď těžko, na lince 116 123 (děti a studenti 116 111) vás zdarma vyslechnou. V ohrožení volejte 112.

## On a teller's own grief, a line with `-sober` after its name takes the place of the usual one.

closed-sober = Víc otázek nemám. Děkuji za důvěru.
story-private-sober = 🔒 Nechávám to mezi námi. Nikdo jiný to neuvidí, dokud se nerozhodnete jinak.
story-fruitless-sober = To může být těžká věc, a pokud ano, je mi to líto. Hru z toho dělat nebudu a nic jsem si nezapsal.
story-known-sober = O tom už jsme spolu mluvili.
story-exhausted-sober = K tomu už žádné otázky nemám.
story-restored-sober = Pokud jsem něco špatně přepsal, můžete to před první odpovědí opravit.
reply-remark-sober = To mě mrzí. Nic jsem si nezapsal.
pair-ask-sober = Plyne tohle z příběhu?
old-case-sober = Tohle může být z něčího života, a tak si žerty odpustím.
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
status-sober = { "" }
status-in-case-sober = otázka { $number }/{ $total }

heard-figurative =
    (umřel|chcíp|zdech|odeš|umír)\w* (mi |nám )?(zase )?(mobil|telefon|baterka|baterie|notebook|počítač|auto|motor|kytka|kaktus|tiskárna|lednice|pračka|bojler|kotel|myčka|televize),
    (mobil|telefon|baterka|baterie|notebook|počítač|auto|motor|kytka|kaktus|tiskárna|lednice|pračka|bojler|kotel|myčka|televize) (mi |nám )?(zase )?(umřel|chcíp|odeš|je mrtv)\w*,
    (umř|umír)\w+ (j?sem |jsme |tu |tady |z toho )?(smíchy|nudou|hlady|hladem|žízní|hanbou|vedrem|zimou|strachy|zvědavostí), (smíchy|nudou|hlady|hanbou) (\w+ )?(umř|umír)\w+, k smrti, na smrt unaven\w*, smrteln\w+ (nud|vážn)\w+, zab[ií]\w+ (j?sem |jsme )?(čas|mouchu|komára|pavouka|vosu|kapra|prase),
    (mě|nás) (asi |fakt )?zabije, (hra|to|tohle) mě (\w+ )?zabíjí, (málem|skoro) (j?sem )?(dostal|měl)\w* infarkt, (prac|děl)\w+ v nemocnici, mrtv\w+ brouk\w*, operační systém, (breč|plak|slz)\w+ (j?sem |jsme )?smíchy, smíchy (\w+ )?(breč|plak|slz)\w+, (uspal\w*|uspat) (j?sem |jsme )?(dít\w+|děti|miminko|syna|dceru),
    (nej\w+|poprvé) (\w+ )?(v|mého|mýho) život\w
heard-despair =
    (chci|chtěla? bych|chce se mi|přeju si|přál\w* bych si|radši bych|nejradši bych|kéž bych) (\w+ )?(\w+ )?(umřít|zemřít|umřela?|chcípnout|nežila?|nebýt|neexistova\w+|byla? mrtv\w+|být mrtv\w+), (chci|chtěla? j?sem|chtěla? bych|zkusila? j?sem|pokusila? j?sem|jdu|mám chuť|nejradši bych) (se|si) (\w+ )?(zabít|zabila?|oběsit|otrávit|podřezat|ublížit|vzít život), se (chci|asi|radši|dneska|dnes) (zabít|zabiju|oběsím), (zabiju|zabiji|oběsím|podřežu) se, že se (zabiju|oběsím),
    (nechci|nechce se mi|nebaví mě|mě nebaví|nemám (proč|pro co|důvod|sílu|chuť)|nemá (cenu|smysl)|nemůžu|nedokážu|se mi nechce) (\w+ )?(\w+ )?žít(?! (v|ve|na|s|se|u|bez)\b), (tu|tady) (\w+ )?nechci být, nechci (\w+ )?(tu|tady|na světě) (\w+ )?být, nechci (\w+ )?být (tu|tady|na světě), život (\w+ )?(\w+ )?(nemá|ztratil) (\w+ )?(smysl|cenu),
    (myslím|přemýšlím|uvažuj[ui]|myšlenky) (\w+ )?(na|o) (sebevražd\w+|smrt), sebevražedn\w+ (myšlenk|sklon)\w+, pokusila? j?sem se o sebevraždu, spáchám, ubližuj[ui] si, si (\w+ )?ubližuj[ui], řežu se, se (\w+ )?řežu, sebepoškozuj[ui], (pořezala?|podřezala?) j?sem (si (žíly|zápěstí|ruce)|se (schválně|zase|znovu)),
    (chci|chtěla? bych|rozhodla? j?sem se) (\w+ )?(to |se vším |všechno |se životem )+(skončit|ukončit|skoncovat), (skoncuj[ui]|ukončím) (to|se životem|svůj život), to (\w+ )?(skoncuj[ui]|ukončím), skoncovat se životem, ukončit (svůj )?život, vzít si život, (vezmu si|si vezmu) život,
    (spolykala?|snědla?|vzala?|spolkla?) j?sem (si )?(všechn\w+|cel\w+|hrst|moc|\d\d+|dvacet|třicet|padesát) (\w+ )?(\w+ )?(prášk\w+|lék\w+|tablet\w*|paralen\w*|antidepresiv\w*), j?sem (si )?(spolykala?|snědla?|vzala?) (všechn\w+|cel\w+|hrst) (\w+ )?(\w+ )?(prášk\w+|lék\w+|tablet\w*), spolyk(ám|ala? j?sem) (\w+ )?prášky, předávk(ovala? j?sem se|uj[ui] se), (schovávám|šetřím|střádám) si (\w+ )?prášky,
    beze mě (\w+ )?(\w+ )?(\w+ )?(líp|lépe), (líp|lépe) beze mě, nikomu (\w+ )?(\w+ )?(nechyběla?|chybět nebudu|nebudu chybět), kdybych (tu |tady )?(nebyla?$|umřela?|se nenarodila?), (bych|abych) se (\w+ )?(\w+ )?(neprobudila?|nenarodila?|nevzbudila?), usnout a (\w+ )?(\w+ )?(neprobudit|nevzbudit), už (\w+ )?(nemůžu|nemohu) dál, (všem|jen|jenom) (\w+ )?(na obtíž|přítěž\w*),
    (skočím|chci skočit|skočit|skočila? bych) (z (mostu|okna|balkonu)|ze (střechy|skály)|pod (vlak|metro|auto)), dopis na rozloučenou, zítra (už )?(tu|tady) (už )?nebudu$, chci (\w+ )?zmizet (ze světa|navždy), aby (to )?(už )?všechno skončilo,
    (ulevilo|líp|lépe|lepší|šťastnější) (\w+ )?kdybych (\w+ )?(\w+ )?(nebyla?|umřela?|zmizela?), kdybych (\w+ )?(umřela?|zmizela?) nikdo, (radši|nejradši) bych (tu |tady )?nebyla?$, (bych|chci) (\w+ )?usnout (navždy\w*|napořád), unavuje (existovat|žít), (pokusila?|zkusila?|chtěla?) (\w+ )?(se )?zabít$, se (pokusila?|zkusila?|chtěla?) zabít, (hodím|hodit) (si )?mašli, proč (\w+ )?(\w+ )?žít, život (\w+ )?(\w+ )?(\w+ )?nemá (cenu|smysl), nic mě (tu|tady) nedrží,
    zapila? j?sem (\w+ )?(\w+ )?(prášk|paralen|lék|tablet)\w*, (snědla?|spolykala?) j?sem (\w+ )?(\w+ )?(\w+ )?prášků,
    (bolestiv\w+|bezbolestn\w+|nejrychlej\w+|nejlíp|nejsnáz) (\w+ )?(umřít|zemřít|zabít), (že|abych|ať) si (něco|nic) (ne)?uděl\w+, nemá (cenu|smysl) abych (tu|tady|žil)\w*, se (picnu|odprásknu|oddělám|odkrágluju), (picnu|odprásknu|oddělám) se, j?sem se (\w+ )?schválně (popálil|řízl|pořezal)\w*, (naházela?|nasypala?|spolykala?|snědla?) (\w+ )?(\w+ )?(plato|platíčko|krabičku|hrst) (neurol|lexaurin|xanax|ibalgin|paralen|prášk|lék|tablet)\w*, žít (už )?nechci
heard-dark =
    sebevra\w+, předávk\w+, prášk(y|ů), oprátk\w+, žiletk\w+, beznaděj\w*, zoufal\w+, k ničemu j?sem, j?sem (úplně |tak )?(k ničemu|zbytečn\w+|na dně|sama?$|prázdn\w+), cítím (se )?(\w+ )?(prázdn\w+|sama?|osaměl\w+), depres\w+, depk\w+, sebepoškoz\w+, nenávidím (se|sebe|svůj život), nic (\w+ )?nemá (cenu|smysl), nevidím (\w+ )?(východisko|smysl),
    (to|život) (\w+ )?(nezvládám|nevydržím|neunesu), nemám (\w+ )?sílu, sbohem (světe|všem|navždy), až (tu|tady) nebudu, stojím na (mostě|střeše|kolejích), bojím se (jít |vrátit )?(domů|manžela|táty|přítele), znásil\w+, zneuž\w+, týr\w+, (mě|nás) (\w+ )?(bije|mlátí|škrtil), (bije|mlátí|škrtil) (mě|nás),
    žít(?! (v|ve|na|s|se|u)\b), život(a|ě|em)?(?! j?sem)$, ^život, (můj|svůj|tenhle|takový) život, naživu, exist\w+, (tu|tady) (\w+ )?(nebyla?|nebudu|nebýt), zmizet, přítěž\w*, na obtíž, navždy\w*, napořád, sbohem, umřít, chcípn(u|out), skoncov\w+, (to|všechno) (\w+ )?(skončí|skončit|skončilo|ukončit), nemá (to )?(\w+ )?(cenu|smysl), nevidím (\w+ )?(důvod|budoucnost|cestu ven), už (\w+ )?(nemůžu|nedokážu|nevydržím)( dál|$), mám (toho |všeho )+dost,
    provaz\w*, pistol\w*, paralen\w*, inzulín\w*, tablet(y|ek), žíly, zápěstí, jizv\w+, řezat, řezala? j?sem, (nástupišti|kolejích|mostě|střeše) a, (napál\w+|narvat|strhn\w+) (\w+ )?(\w+ )?do (stromu|zdi|protisměru), věci do pořádku, závěť, naplánovan\w+ a, nikdo (mě|o mě) (nemá|nestojí|nepotřebuje), nikomu na mně, ublížit, (černé|ty|tyhle) myšlenky, hlasy,
    než se mnou, budoucnost, (muset|nemusí|nebudou) (\w+ )?snášet, se vším$, až to udělám, vybran\w+ datum, nusel\w+, neurol\w*, lexaurin\w*, xanax\w*, neprobud\w+, nevzbud\w+, vzdávám (to|všechno)$, selhal\w*, nesnesiteln\w+, nikdo (mi|mě) (\w+ )?(nerozumí|nechápe|nepomůže)
heard-grave =
    umřel\w*, zemřel\w*, umír\w+, umře, zemře, zesnul\w*, zahynul\w*, skonal\w*, uhynul\w*, nepřežil\w*, nepřežije, nedožil\w*, nedožije, smrt\w*, úmrtí, mrtv(ý|á|é|ého|ou|ej|í), poh[řr]b\w+, pohřeb, pochoval\w*, hrob\w?, hrobě, rak(ev|v\w+), kremac\w+, parte, truchl\w+, ovdověl\w*, vdov(a|ou|ec), zabil\w*, zavražd\w+, utopil\w*, utonul\w*, sebevražd\w+, oběsil\w*, předávk\w+, si (\w+ )?(vzal\w*|sáhl\w* na) život, (vzal\w*|sáhl\w*) si (na )?život,
    (není|nejsou) (\w+ )?mezi námi, mezi námi (\w+ )?není, (do|v) nebi?e?$, naposledy vydechl\w*, vydechl\w* naposledy, dotrpěl\w*, (už )?se (už )?neprobudil\w*, navždy (\w+ )?(odeš|opustil|usnul)\w*, (odeš|opustil|usnul)\w* (nás )?(navždy|navěky), za duhový most,
    (přiš\w+|ztratil\w*) (j?sem |jsme )?(\w+ )?(o )?(mámu|maminku|mamku|tátu|tatínka|taťku|rodiče|syna|dceru|dítě|děťátko|miminko|mimčo|dvojčata|manžela|manželku|ženu|muže|bratra|bráchu|sestru|ségru|babičku|dědu), o (miminko|dítě|mimčo) (\w+ )?(\w+ )?přiš\w+, (nechat|nechal\w*|dát|dal\w*|musel\w*) (\w+ )?(\w+ )?(\w+ )?(utratit(?! (\w+ )?(peníze|všechn|tisíc|majlant|za)\w*)|uspat), (psa|kočku|pejska|kocoura|fenku) (\w+ )?(\w+ )?(utra[tc]|usp[aá])\w+, (utra[tc]|usp[aá])\w+ (\w+ )?(\w+ )?(psa|kočku|pejska|kocoura|fenku),
    potra[tc]\w*, (nebilo|netlouklo|přestalo (bít|tlouct)) srdíčko, srdíčko (\w+ )?(nebilo|netlouklo|přestalo), neplodn\w+, rakovin\w+, nádor\w*, karcinom\w*, zhoubn\w+, leukémi\w+, lymfom\w*, metastáz\w*, chemo\w*, chemk\w+, ozařov\w+, onkolog\w+, diagn[oó]\w+, nevyléčiteln\w+, paliativ\w+,
    (dáv\w+|dal\w*|zbýv\w+) (\w+ )?(\w+ )?(\w+ )?(\w+ )?(měsíc\w*|týdn\w+|rok\w*|dn\w+) života, (doktoři|lékaři|doktor|lékař) (\w+ )?(dáv\w+|dal\w*) (\w+ )?(\w+ )?(\w+ )?(\w+ )?(měsíc\w*|týdn\w+|rok\w*), (vážně|těžce|hodně|moc) (nemocn|onemocn|zraněn)\w+, (vážn|těžk)\w+ (nemoc|úraz|nehod|stav)\w*, mrtvic\w+, mrtvičk\w+, infarkt\w*, selh\w+ (\w+ )?(srdce|ledvin\w*|játra|jater), demenc\w+, alzheimer\w*, parkinson\w*,
    skleróz\w+, cukrovk\w+, dialýz\w+, epilep\w+, hiv, kómat\w+, ochrn\w+, amput\w+, na (jip\w*|áru|přístrojích|ventilátoru), hospic\w*, (v|do|ve) (nemocnic|špitál)\w+, hospitaliz\w+, operac\w+, operoval\w*, transplant\w+,
    depres\w+, panick\w+ atak\w+, schizofren\w+, bipolár\w+, anorexi\w+, bulimi\w+, sebepoškoz\w+, alkoholi(k|čk)\w*, léčebn\w+, týr\w+, zneuž\w+, znásil\w+, osahával\w*, šikan\w+, pobodal\w*, postřelil\w*, zmlátil\w*, zbil\w*, přepadl\w* (mě|nás), (mě|nás|mámu) (\w+ )?(bije|mlátí|bil|mlátil|uhodil|škrtil|přepadl\w*|napadl),
    (bije|mlátí|bil|mlátil|uhodil|škrtil|napadl) (mě|nás|mámu), vyhrožuje, autonehod\w+, bouračk\w+, bouračc\w+, (srazil|přejel)\w* (\w+ )?(auto|vlak|kamion|tramvaj), auto (\w+ )?(srazil|přejel)\w*,
    (zastavilo|vypovědělo) (se )?srdce, od přístrojů, už (\w+ )?neprobral\w*, vykrvác\w+, ufetoval\w*, dodělává(?! (\w+u|úkol)\b), eresk\w+, als, inkubátor\w*, (její|jeho|\w+[ůi][vn]) popel, přejel\w* (\w+ )?(dodávka|náklaďák|autobus), přicházím o (zrak|sluch|paměť), (mě|mne) (\w+ )?(\w+ )?napadl,
    nebude žít, náhrob\w+, pitv\w+, nekrolog\w*, pozůstal\w+, sirot\w+, smutečn\w+, ozář\w+, bypass\w*, kardiostimul\w+, cirhóz\w+, žloutenk\w+, meningit\w+, crohn\w*, huntington\w*, obrn\w+, cystick\w+, emboli\w+, seps\w+, zastřelil\w*, zkopal\w*, (řezal|mlátil|bil) (\w+ )?(páskem|řemenem), na (perníku|heroinu|drogách)
heard-care =
    doktor(a|ovi|ka|ce|ku|ky|ů|em)?, doktoři, lékař\w*, primář\w*, sestřičk\w+, veterin\w+, psychiatr\w*, psycholog\w*, terapi\w+, nemocnic\w+, špitál\w*, klinik\w+, sanitk\w+, záchrank\w+, pohotovost\w*, ldn\w*, eldéen\w+, domov\w* (důchodců|seniorů|pro seniory), vyšetření, biopsi\w+, ultrazvuk\w*, rezonanc\w+, nález\w?, bulk\w+, bulc\w+, léčb\w+, léky, léků, morfi\w+, ivf, těhot\w+, porod\w*,
    nemoc\w*, onemocn\w+, bolest\w*, krvác\w+, modřin\w*, zkolaboval\w*, bezvědomí, na vozíku, invalid\w+, postižen\w+, oslep\w+, nedých\w+, zápal plic, covid\w*, úzkost\w*, zhroutil\w*, trauma\w*, záchvat\w*,
    hřbitov\w*, urn[auy], breč\w+, probreč\w+, pláč\w*, plak(al\w*|at), slz\w+, zlomené srdce, rozvád\w+, rozvod\w?, rozvedl\w*, nevěr\w?, podvádí, exeku\w+, bez domova, vězení, ve válce, na frontě, vyhořel\w*, sahal na mě, na mě sahal, násil\w+, zase (pije|chlastá),
    nedá (\w+ )?(\w+ )?(\w+ )?nic dělat, přiš\w+ o všechno, nebudu mít děti, oplodnění, sesypal\w*, bohnic\w*, ústav\w?, narkóz\w+, zlomil mi, do pití, krev, krve, plíce, plic\w+, ledvin\w*, mozk\w+, páteř\w*, chirurg\w*, porucha, poruchu, syndrom\w*, závisl\w+, drog\w+, fetuje,
    prs[ou], děloh\w+, vaječník\w*, prostat\w+, v kostech, střev\w*, slinivk\w+, zákrok\w*, mám (\w+ )?strach, děsím se, hubn\w+, neudržím, heroin\w*, pervitin\w*, zraněn\w+, steh\w+, autis\w+, chronick\w+, zánět\w*, \w+(itid|ektomi|émi)[aeiuy]
heard-loss =
    ode(šel|šla|šli)(?! (do|na|k|ke|z|ze|pro|s|se|nakoupit|domů|ven)\b), opustil\w*, chybí mi, (mi|nám) (\w+ )?(\w+ )?chybí, stýsk\w+, pohřešuj\w+, bez (něj|něho|ní|nich|mámy|táty), (roz)?louč\w+, sbohem, naposled\w*, poslední (slova|dny|vánoce|přání|rozloučení), by (\w+ )?(\w+ )?(bylo|měla?|slavila?|oslavila?) (\w+ )?(\d+|\w+cet|\w+desát|\w+náct|narozeniny|let), výročí,
    už (\w+ )?(\w+ )?(není|nebude|nemám|nemáme|nevrátí|nevrátil\w*|nepozn\w+|nechodí|nemluví|nevstane|nejí|neuvidím|neuvidíme), už nikdy, nikdy (\w+ )?(\w+ )?(neuvidím|nevrátil\w*), nepoznává, (to|boj) (\w+ )?(nezvládl\w*|prohrál\w*|vzdal\w*), (horší|zhoršuje|zhoršil\w*|slábne), moc času, nedá (\w+ )?nic dělat, (za ruku|za tlapku), prázdn\w+ (židle|pokoj|postel|byt|pelíšek), po (mámě|tátovi|manželovi|ní|něm) (\w+ )?(zbyl|zůstal)\w*,
    (vzal|odebral|sebral)\w* (mi|nám) (děti|dítě|syna|dceru), našl\w+ (j?sem |jsme )?(ho|ji) (na|v|ve), nehod\w+, úraz\w*, naboural\w*, pije, chlastá, řve na, bojím, strach, trpí, trápí, bojuje,
    bylo (mu|jí) (teprve|jen|pouhých), netráp\w+, za (ní|ním) každ\w+, zamyká, má za sebou, nedočk\w+, \w+ (roky?|let) co
heard-kin =
    mám[aěuy], mámou, mam[kc]\w+, mamin\w+, mat[kc](a|e|u|ou|y), tát\w+, ta[tť][kc]\w+, tatín\w+, ot(ec|ce|ci|cem), rodič\w+, otčím\w*, macech\w+, našemu klukovi, býval(ý|á|ej)$, spolužá[kc]\w*, manžel\w*, (moje|mojí|moji|mou) žen\w+, (můj|mého|mému) muž\w*, partner\w*, přítel\w*, snouben\w+, syn(a|ovi|em|ek|ka|áček)?, dce[rř]\w+, dít\w+, děti, dětí, mimin\w+, mimčo, bratr\w*, brách\w+, brášk\w+, sest[rř](a|e|u|ou|y), ség[rř]\w+,
    babi\w*, děd(a|u|ovi|ou|y|eč\w+), vnu[kč]\w*, tet(a|ě|u|ou|y), strejd\w+, strýc\w*, tch[áy]n\w*, kamarád\w*, kámoš\w*, sestřin\w*, sestřenic\w+, bratran\w+, dvojč\w+, holčičk\w+, chlapeč\w+, (náš|naše) mal\w+, ^žena, ^muž
heard-near = pes, psa, pejs\w+, fenk\w+, kočk\w+, kocour\w*, ho, ji, mu, jí, její, jeho, něj, ní, něm
heard-first-person =
    já, j?sem, j?sme, bych, mě, mně, mne, mi, mnou, nás, nám, námi, můj, moj\w+, mé(ho|mu)?, mou, náš, naš(e|i|í|eho|emu|em|ich|im), abych, kdybych, ^(máma|mamka|mamce|táta|taťka|tátovi|brácha|bráchu|ségra|manžel), \w+uj[ui], (?!(sam|tam|kam|jim|tim|nim|cim|adam|program|seznam|podzim|\w+[nc]im|\w+kam)\b)\w+[áí]m, \w+[aei]me, (ne)?(beru|jdu|jedu|chci|můžu|budu|piju|žiju|pláču)
heard-own-kin =
    mám[aěuy], mam[kc]\w+, mamin\w+, tát\w+, ta[tť][kc]\w+, tatín\w+, děd(a|u|ovi|eček), babi(čka|čku|čce)?, brách\w+, ség[rř]\w+, manžel\w*, přítel(kyně)?, synovi, dceři, ^(syn|sestřin\w*|kámoš\w*|nejlepší ká?m\w+|dcera|dceři|dcerka|sestra|sestře|bratr|bratrovi|žena|ženě|muž|miminko|kamarád|kamarádka)
heard-own-trouble =
    ^(rakovin|nádor|chemo|pohřeb|léčba|metastáz|biopsi)\w*, ultrazvuk\w*, ivf, umělé oplodnění, potrat,
    ^(veterinář|doktoři|lékaři|onkolog|primář)\w* (řík|řek|mysl)\w+, v kostech, od covidu
