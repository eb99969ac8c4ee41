fewest = Wenigste Züge
    .inline = wenigste Züge
fewest-description = Löse ein Brett genau in Par
fewest-advice = Zurücknehmen ist gratis: Nur der endgültige Weg zählt.
wanted-par = Par
lower-par = Par senken
higher-par = Par erhöhen
in-exactly = { $board }, in genau { part-moves-dat }
finding-a-board = Ein Brett wird gesucht und sein Par bewiesen…
no-board-at-par = In { $seconds } Sekunden ließ sich kein Brett mit Par { $par } beweisen. Versuch es noch einmal, oder senke das Par.
par-in-reach = Von hier aus ist Par noch möglich.
par-out-of-reach = Von hier aus ist Par nicht mehr möglich. Nimm Züge zurück, und versuch es anders.
par-in-doubt = Ob Par von hier aus noch möglich ist, ließ sich nicht rechtzeitig beweisen.
won-at-par = In Par gewonnen
highest-par = Höchstes geschafftes Par
record-par = höchstes geschafftes Par

blindfold = Blind
    .inline = blind
blindfold-description = Beim ersten Zug werden die Steine verdeckt
blindfold-advice = Schau, so lange du willst. Beim ersten Zug werden die Steine verdeckt. Drück Fertig oder F2, wenn es gelöst ist.
    .touch = Schau, so lange du willst. Beim ersten Zug werden die Steine verdeckt. Drück Fertig, wenn es gelöst ist.
done = Fertig
try-again = Noch ein Versuch
not-solved = Nicht gelöst
tiles-astray = { $count ->
    [one] Ein Stein ist nicht an seinem Platz.
   *[other] { $count } Steine sind nicht an ihrem Platz.
}
try-is-over = Dieser Versuch ist vorbei.
tiles-are-hidden = Die Steine bleiben verdeckt, bis du fertig bist.
cell-with-hidden-tile = { $cell }, Stein
slid-unseen = Stein { $direction }. Lücke auf { $cell }.
hidden-out-of-reach = Dieser Stein lässt sich nicht schieben.
hidden-selected = Ausgewählt.
clock-looking = Ansehen
fact-looking = Angesehen: { $time }
    .inline = angesehen: { $time }
seconds = { $time } Sekunden

relay = Staffel
relay-from = Von { $size } bis 2 mal 2, auf einer Uhr
relay-down-from = Staffel, { $size } bis 2 mal 2
marathon = Marathon
marathon-of = Marathon über { $boards }
boards = { $boards } Bretter auf einer Uhr
board-of-total = Brett { $number } von { $total }
grip-advice = Führ den Zeiger auf jedem neuen Brett zuerst zur Lücke.
give-up = Aufgeben
give-up-first = Beende erst diesen Lauf, oder gib ihn auf.
splits = Zwischenzeiten
fact-splits = Zwischenzeiten { $times }
solved-in-time = Gelöst in { $time }
    .inline = gelöst in { $time }

todays-extra = Extra des Tages
extra = Extra
extra-on = Extra, { DATETIME($date, dateStyle: "medium") }
share-extra = { -brand-name } Extra { $date }, { $goal-inline }: { $facts-inline }
