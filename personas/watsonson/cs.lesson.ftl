### The lesson, in dr. Watsonson's voice. Model-written.

intro-lesson =
    .a = Po večerech si zkouším řešit případy sám, Holmere, a pár jsem jich pokazil. Dáte mi lekci?
    .b = Přinesl jsem sešit a ořezanou tužku. Tyhle případy mi nevyšly a já pořád nevím proč.
    .c = Vy to vždycky poznáte na první pohled, Holmere. Dnes bych rád přišel na to, jak.
none-lesson =
    .a = Všechny své omyly jsem vám už ukázal, Holmere. Nové jistě brzy nadělám. Zatím mě můžete naučit úsudek: /teach
    .b = Sešit s chybami jsme prošli až do konce. Chcete-li mě učit dál, zkuste /teach.
lesson-next =
    .a = A tady jsem klopýtl znovu.
    .b = Když už nám to tak jde, mám tu ještě jeden omyl.
    .c = Obracím list. Tenhle mě taky trápí.
lesson-ask =
    .a = Podle čeho se to pozná, Holmere?
    .b = Co jsem přehlédl?
    .c = Která stopa to prozradila?
lesson-accepted =
    .a = Prošel jsem, Holmere! Napravené chyby: { $mended }, nové: { $broken }. Píšu si to inkoustem.
    .b = No ovšem, vždyť je to prosté! Zkoušku mám za sebou. Napravené chyby: { $mended }, nové: { $broken }.
lesson-notebook-empty = Zápisník mám zatím čistý jako padlý sníh, Holmere. Vaše pravidlo může být první.

intro-teach =
    .a = Vy znáte svět, Holmere, a já jen své knihy. Povězte mi, co z čeho plyne.
    .b = Mám v zápisníku volnou stránku. Jakou životní moudrost na ni napíšeme?
teach-induced =
    .a = Moment, ať si to přeberu… Takže:
    .b = Jestli tomu dobře rozumím, Holmere:
    .c = Aha! Zapisuji si:
teach-sent =
    .a = Nenápadně se na to poptám u ostatních detektivů. Jak to dopadlo, najdete pod /teach.
    .b = Přimíchám to kolegům mezi spisy a uvidíme, co řeknou. Výsledek najdete pod /teach.
teach-already-known =
    .a = Tohle vím, Holmere! Tohle opravdu vím! { $detail }. Jen se podívejte:
    .b = Konečně něco, co umím i já: { $detail }. Hned vám to předvedu:
teach-ask-again =
    .a = Máte pro mě ještě něco, Holmere?
    .b = Zkusíme jiný příklad?
