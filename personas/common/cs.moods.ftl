### How a story strikes him, and the reveal that ends its case. Model-written.
### The `heard-` lines are patterns, as in en.remarks.ftl.

musing-sad = Smutný příběh.
musing-crime = Pokračujeme.
musing-mishap = Pokračujeme.
musing-glad = Pokračujeme.
musing-plain = Pokračujeme.
closed-sad = Případ uzavřen.
closed-sharp = Případ uzavřen.
closed-tricked = Případ uzavřen.
closed-differing = Případ uzavřen.
more = Co tu ještě je:
consult-offer = Další spis čeká na druhý názor. Je za něj { points } navíc.
or-instead = Nebo pro změnu: { $case }, /{ $command }
story-idea = Můžete také napsat vlastní příběh, stačí dvě věty. Pravda to být nemusí.
consult = Spis, který začali jiní.
consulted = 🎩 Druhý názor: +{ points }
reveal-trails = 🎣 Prohlédnuté falešné stopy: { $avoided }/{ $laid }
reveal-sound = 🔎 Uznané věty z těch, které měly platit: { $accepted }/{ $offered }
reveal-settled = ⚖️ U vět, o kterých už ostatní rozhodli: { $right }/{ $settled }
reveal-first = 🧭 Věty, které před vámi nikdo neposuzoval: { $count }. Za každou, kterou ostatní potvrdí, přibudou { points }.
reveal-others = ← ostatní: { $mark }
reveal-meant = ← já myslel { $mark }
reveal-disputed = 🔥 Největší spor: „{ $sentence }“ { $split }
reveal-why = 💡 Proč „{ $sentence }“? { $reasons }.

story-sad = Příběh přijat.
story-crime = Příběh přijat.
story-mishap = Příběh přijat.
story-glad = Příběh přijat.

heard-crime =
    u?krad\w+, zloděj\w*, lupič\w*, vyloup\w+, vloup\w+, polici\w+, policajt\w*, zatk\w+, inspektor\w*, detektiv\w*, komorník\w*, výkřik\w*, cizin\w+, zmizel\w*, tajn\w+, tajemn\w+, schoval\w*, ukryl\w*, lhal\w*, podvád\w+, podezřel\w+, stopy
heard-mishap =
    ztratil\w*, rozbil\w*, zapomněl\w*, zmeškal\w*, ujel\w*, upustil\w*, (roz|vy|po)lil\w*, s?padl\w*, upadl\w*, shodil\w*, (při|s)pálil\w*, omylem, utekl\w*, uvízl\w*, zničil\w*, vytopil\w*, zaspal\w*, propadl\w*, zabouchl\w*, pozdě, zrušil\w*, uklouzl\w*, nestihl\w*
heard-glad =
    vyhrál\w*, svatb\w+, oženil\w*, vdala, zasnoub\w+, narozenin\w*, oslav\w+, dárek, dárky, povýš\w+, narodil\w*, dovolen\w+, radost\w*, šťastn\w+, políbil\w*, štěně\w*, kotě\w*, promoc\w+, odmaturoval\w*, zamiloval\w*, konečně
