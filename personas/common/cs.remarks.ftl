### What marks a message as a remark to Watsonson, and so no story. Model-written. The English file explains the lines.

heard-aside =
    ^(no|tak|ale|a|hele|hej|ahoj|čau|jo|ne|ok|ach|teda|už|fakt|prostě|radši|laskavě|hm+)( (tak|ale|jo|už|teda))*,
    prosím tě, prosím vás, prosím, lol, omg, (ha)+h?, ty vole, ty jo, víš co, ^víš(?! (že|vůbec)), ^víte(?! (že|vůbec)), chápeš$, víš$,
    představ(te)? si, (to )?nebude(š|te) věřit, to neuvěří(š|te), věř(te)? nebo ne
heard-reported =
    (řekl|říkal|povídal|zeptal|ptal|napsal|psal|křičel|zakřičel|zařval|volal|odpověděl|zašeptal)[aio]?(?! jsem), říká, povídá, ptá, prý, prej
heard-you =
    (ne)?jsi, nejseš, j?seš, (ne)?jste, (a|kdy)?bys(te)?, sis, tys, žes, cos, tos, tebe, tobě, tebou, vy, vás, vám, vámi,
    tvůj, tvoj(e|i|eho|emu|ich|im|í), tv(á|é|ou|ého|ému|ým|ých|ými), váš, vaš(e|i|eho|emu|ich|im|imi),
    (ne)?(má|ví|umí|může|musí|chce|bude|chápe|rozumí|myslí|říká|povídá|mluví|píše|dělá|dává|ptá|kecá|plácá|mele|lže|štve|sere|baví|nudí|vidí|slyší|zná|plete|mýlí|vymýšlí|blbne|žvaní|vede|stojí|tvrdí|čte|poslouchá|hraje|dokáže|zvládá|jde)(š|te),
    \w+uje(š|te), (miluj\w|nesnáším|nenávidím|nechápu|nemám|mám|zdravím|žeru|zabiju|vypnu|smažu|nechci|jsem) tě(?! (paní|holce|holky|ženě|doby|době)),
    (děkuj\w|díky|nerozumím|nevěřím|věřím|říkám|povídám|přeju|přeji) ti, (to|moc|já|co) ti (to )?(ne)?(jde|povedlo|myslí|řeknu|věřím|rozumím|pálí), na tě,
    watsonson\w*, watsone, doktore, blbče, vole, debile, idiote, kreténe, pitomče, hlupáku, troubo, trotle, robote, osle, chytráku, kámo,
    (tahle|tato|tuhle|tuto|téhle|této|blbá|pitomá|debilní) (hr|otázk|vět|aplikac|apk)\w+, (tenhle|tento|blbý|blbej) (bot|závěr), tyhle (otázky|věty|závěry),
    (ta|ty) (poslední |první |minulá )?(vět|otázk)[ay] (je|jsou|není|nejsou|nedáv\w+|byl[ay]), špatné tlačítko, (překlik|uklik)\w+
heard-order =
    (ne)?(dej|dávej|řekni|říkej|pověz|ukaž|ukazuj|pošli|posílej|nech|pomoz|přestaň|přestaňte|jdi|běž|táhni|vypadni|zmiz|mlč|sklapni|drž|smaž|vymaž|zapomeň|přeskoč|vrať|zruš|změň|vysvětli|zopakuj|opakuj|oprav|schovej|zavři|otevři|začni|zkus|udělej|dělej|mluv|piš|napiš|přepni|nauč|počkej|zpomal|pospěš|otravuj|kecej|blbni|ptej|zeptej|vymysli|vymýšlej|trhni|polib|vyliž|promiň|odpusť|poslouchej|koukej|pojď|mysli|přemýšlej|lži|štvi|ser)(te)?,
    (řekn|jd|zapomn|vysvětl|začn|pošl|přepn|otevř)ěte, pojďme, sorry, pardon, (díky|děkuj\w) za, omlouvám se, jak (mám|můžu|mohu)
heard-verdict =
    (to|tohle|toto|todle|tohleto) (je|není|neni|bylo|nebylo|byla|byl|jsou|zní|vypadá|nedává|dává)( \w+)?( \w+)?( \w+)?,
    (je|není) to( \w+)?( \w+)?, (to|tohle) (mě|mi|mně|se mi)( \w+)?( \w+)?( \w+)?,
    (já )?(už )?(ne)?j?sem( (už|dneska|dnes|fakt|hrozně|strašně|moc|úplně|docela|trochu|z toho|tak|nějak))* \w+(?<!l)(?<!la),
    (je mi|cítím se)( (fakt|hrozně|strašně|moc|dneska|z toho))* \w+
heard-talk =
    já, mě, mi, mně, mnou, my, nás, ty, tě, ti, vy, vás, vám, jsi, seš, jste, se, si, to, toho, tomu, tím, tohle, tohohle, tomhle, tomuhle, toto, todle, ten, ta, tu, tady,
    můj, moje, moji, co, proč, jak, nic, něco, všechno, vše, žádn\w+, nějak\w*, takov\w+, takhle, tak, jin(ý|á|é|ou|ej|ého|ýho), další, víc, více,
    j?sem, nejsem, je, není, jsou, nejsou, (ne)?byl[aoy]?, (ne)?bud[eu], bych, by, (ne)?mám, (ne)?má, (ne)?měl[ao]?, (ne)?chci, (ne)?chce, (ne)?chtěla?,
    (ne)?můžu, (ne)?mohu, (ne)?musím, potřebuj[ui], ne, ano, jo, a, ale, nebo, že, protože, když, na, s, z, v, o, k, do, za, pro, po, od, u, než, jako,
    už, ještě, zase, zas, znovu, pořád, furt, stále, nikdy, teď, dnes, dneska, dnešek, zítra, později, pak, hned, chvíli, moc, dost, fakt, vážně, opravdu,
    vůbec, úplně, docela, celkem, trochu, hrozně, strašně, pěkně, příliš, asi, snad, prostě, teda, tedy, přece, vždyť, jen, jenom, taky, radši, raději, dál,
    (ne)?bav\w+, nud\w+, (ne)?líbí, (ne)?zajím\w+, štve, sere, vadí, nevadí, otrav\w+, (ne)?cháp[ue], (ne)?pochopila?, (ne)?rozumím, (ne)?vím, netuším,
    (ne)?myslím, (ne)?myslela?, (ne)?souhlasím, nesnáším, nenávidím, miluj[ui], ráda?, nerada?, končím, (s)?končit, konec, vzdávám, kašlu, seru, stačí, stačilo,
    (ne)?hrát, (ne)?hraj[ui], (ne)?jde, (ne)?jdu, jít, spát, začít, přestat, pokračovat, (ne)?funguje, (ne)?dáv(á|ají), (ne)?sedí, (ne)?plyne, (ne)?vyplývá,
    (ne)?platí, opakuje, trvá, (ne)?povedlo, (ne)?(na)?psala?, (ne)?řekla?, (ne)?říkala?, spletla?, zmáčkla?, klikla?, omylem, zkouším, test, zkouška,
    čas, času, chuť, náladu, nápad, smysl, cenu, pauzu, hlad, žízeň, zuby, plné, plný, nervy, ztráta, hr[auy], příběhy?, případ, otázk[auy], vět[auy], závěry?, body, bodů,
    česky, čeština, chyba, omyl, vtip, sranda, zábava, legrace, pravda, lež, nesmysly?, blbosti?, hlouposti?, pitomosti?, kraviny?a?, voloviny?a?, hovadin[ay], kecy,
    hovno, prd, hrůza, děs, opruz, blbec, debil, idiot, kretén, pitomec, hlupák, trouba, sakra, kurva, prdele, háje, ničemu, jedno, fuk,
    (dobr|skvěl|výborn|hezk|pěkn|blb|hloup|pitom|špatn|hrozn|strašn|divn|trapn|těžk|lehk|snadn|pomal|dlouh|stejn|nov|jasn|vtipn|zábavn|unaven|zmaten|naštvan|smutn|otráven|znuděn|zbytečn|správn|úpln)(ý|á|é|ej|ě|ou|o),
    přestáv\w+, začín\w+, (ne)?napad[áln]\w*, přemýšlet, myslet, vymýšlet, (na)?psát, říct, číst, dělat, odpov(ědět|ídat|ěděla?|ěď|ědi), (ne)?mluví, (ne)?říká, (ne)?zní,
    (ne)?věřím, doufám, (ne)?pamatuj[ui], zapomněla?, (ne)?dokážu, (ne)?umím, (ne)?zvládám, (ne)?stíhám, letím, mizím, padám, odcházím, přijdu, vrátím, vrátit,
    zpátky, zpět, chvil\w+, minut\w*, moment, večer, příště, jindy, dokola, oběd, večeři, smazat, vymazat, zrušit, změnit, přeskočit, svoje, svůj, své, data, účet,
    hlas, pravidl\w+, slov[oa], aplikace, program, stroj, robot, bot, (za)?sek\w+, spadl[ao], blbne, nikdo, někdo, (ne)?jasn\w+, složit\w+, otravn\w+, příšern\w+, no,
    dobře, debilní, super, fajn, paráda, bomba, lepší, horší, nejlepší, nejhorší, poslední, fér, díky, dík, děkuj[ui], ahoj, čau, ok
heard-erase =
    (s|vy)maž(te)?( \w+)?( \w+)? (data|údaje|účet|profil|historii|o mně), (s|vy)mazat( \w+)?( \w+)? (data|údaje|účet|profil), (odstraň|zruš)(te)?( \w+)?( \w+)? (data|údaje|účet|profil),
    (odstranit|zrušit)( (svoje|svůj|své|moje|můj|má))? (data|údaje|účet|profil)$, ((s|vy)maž|odstraň)(te)? m(ě|ne), zapomeň(te)?( \w+)?( \w+)? (na|o) (mě|mne|mně), výmaz, gdpr, odvolávám( svůj)? souhlas
heard-past =
    (?<!bych )(?<!bych si )(?<!bych se )\w*[aeiuy]l[aoiy]?(?! bych), \w*(šel|šl|dl|kl|hl|sl|zl|tl|přál)[aoiy]?(?! bych)
heard-self =
    já, mě, mi, mně, mnou, můj, moje, moji, j?sem, nejsem, bych, (ne)?mám, (ne)?chci, (?!(sam|tam|kam|nam|vam|jim|tim|nim)\b)\w+[ai]m, \w+uj[ui], \w+[aei]me,
    (ne)?(jdu|jedu|beru|budu|můžu|mohu|hraju|piju|žiju|píšu|čtu), ^\w+u (se|si)
heard-here =
    tohle, toto, todle, tenhle, tahle, tohoto, takhle, tady, zase?, pořád, furt, ^to, to$, (mi|mě|se|je|není) to, ^(proč|jak|kolik|kdy|kde|kam|kdo|co),
    bot, aplikac\w+, otázk\w+, vět(a|y|u|ou), závěr\w*, odpověd\w*, tlačít\w+, možnost, bod(y|ů), hodnocení, žebříč\w+, gramatik\w+, výsled\w+
heard-telling =
    on, ona, oni, ho, mu, jí, jim, včera, loni, (můj|moje|náš|naše) \w+, \w\w+l[aiy]? (j?sem|jsme), (j?sem|jsme) (se |si )?\w\w+l[aiy]?, (v|ve|u|do|na) (?!to)\w+$,
    ^(?!to\b|tohle\b|už\b|já\b|ten\b|ta\b)\w+ (se |si )?(je|není|jsou|má|nemá|chce|nechce|jde|\w\w+l[aoiy]?), ^(já )?(ne)?(mám|máme|miluj[ui]) (ráda? )?\w+$
