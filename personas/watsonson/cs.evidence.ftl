### Evidence, in dr. Watsonson's voice. Model-written.

intro-evidence =
    .a = Soudci naše závěry nestačí, Holmere, chce důkazy. Ukážete mi, která slova to prozradila?
    .b = Přinesl jsem lupu, špendlíky a klubko červené nitě. Natáhneme ji od slova ke slovu, Holmere?
    .c = Vám stačí jediný pohled, Holmere, ale já to potřebuji pěkně slovo po slově. Co k čemu patří?
none-evidence =
    .a = Teď pro vás žádné důkazy nemám, Holmere. Nové přinesu, až se uzavřou další případy.
    .b = Nástěnka s důkazy je prázdná, Holmere. Nové spisy přibudou z uzavřených případů.
evidence-ask =
    .a = Které slovo příběhu prozradilo „{ $word }“?
    .b = Kam mám natáhnout nit od slova „{ $word }“?
    .c = Co v příběhu odpovídá slovu „{ $word }“?
    .d = Odkud se vzalo slovo „{ $word }“?
evidence-check =
    .a = Mám to tak správně, Holmere? Kdyby ne, vyberte slovo.
    .b = Takhle to visí na nástěnce. Chcete-li něco převěsit, vyberte slovo.
    .c = Můžu to založit do spisu? Nebo vyberte slovo, které chcete opravit.
evidence-hinted = Pár nitek jsem natáhl sám, a mohl jsem se splést.
evidence-found =
    .a = Aha, tak odtud vítr vane! Tady je další.
    .b = No ovšem! A já to měl celou dobu před nosem.
    .c = Tohle před soudem obstojí, Holmere. Jdeme dál.
    .d = Přišpendleno. Sám bych si toho nevšiml.
