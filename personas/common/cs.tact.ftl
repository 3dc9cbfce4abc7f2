### What is no laughing matter, and what he says then. Model-written. The English file explains the lines.

story-grave = To je mi líto. Něco takového je těžké. Mám k tomu jen pár prostých otázek a případ můžete kdykoli uzavřít.
story-delicate = To může být osobní, a tak si žerty odpustím. Mám k tomu jen pár prostých otázek a případ můžete kdykoli uzavřít.
story-personal = Děkuji, že mi to vyprávíte. Projdu to pozorně.
story-may-be-personal = 🔒 Může to být osobní, a tak to další hráči neuvidí, dokud příběh tlačítkem nezveřejníte.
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

heard-despair =
    chci (se zabít|umřít$|zemřít$), (zabiju|zabiji|oběsím|podřežu) se, (spáchám|chci spáchat) sebevraždu, mám sebevražedn\w+, vezmu si život,
    (nechci|nechce se mi) (už |dál )?žít$
heard-grave =
    (máma|maminka|mamka|táta|tatínek|taťka|manžel\w*|syn|dcera|bratr|brácha|sestra|ségra|babička|děda) (\w+ )?(umřel|zemřel|umírá)\w*,
    (umřel|zemřel|umírá)\w* (mi|nám) (máma|maminka|mamka|táta|tatínek|taťka|manžel\w*|syn|dcera|bratr|brácha|sestra|ségra|babička|děda),
    rakovin\w+, nádor\w*, chemoterapi\w+, hospic\w*, demenc\w+, potratila, sebevražd\w+, znásil\w+, sexuálně zneuž\w+
heard-first-person =
    já, j?sem, j?sme, nejsem, bych, mě, mně, mne, mi, mnou, nás, nám, námi, můj, moj\w+, mé(ho|mu)?, mou, náš, naš(e|i|í|eho|emu|em|ich|im), abych, kdybych,
    \w+uj[ui], (?!(sam|tam|kam|jim|tim|nim|cim|adam|program|seznam|podzim|\w+[nc]im|\w+kam)\b)\w+[áí]m, \w+[aei]me, (ne)?(beru|jdu|jedu|chci|můžu|budu|piju|žiju|pláču),
    ^(mám[aěu]|mam[kc]\w+|mamin\w+|tát\w+|ta[tť][kc]\w+|tatín\w+|děd(a|u|ovi)|babi|babi(čka|čku|čce)|brách\w+|ség[rř]\w+|manžel\w*|kámoš\w*)
