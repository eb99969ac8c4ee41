practice = Training
drills-due = { $count ->
    [0] Eine Technik nach der anderen
    [one] Ein Abschnitt zum Wiederholen
   *[other] { $count } Abschnitte zum Wiederholen
}
own-stretches = Deine eigenen Abschnitte
no-drills-due = Heute steht keiner an. Die teuersten Abschnitte jeder Partie landen am nächsten Tag hier.
skills = Techniken
skill-one-tile = Ein Stein
skill-one-tile-advice = Im Zickzack brauchst du weniger Züge als geradeaus
skill-last-two = Die letzten zwei einer Reihe
skill-last-two-advice = Einen parken, den anderen holen, beide eindrehen
skill-row = Eine ganze Reihe
skill-row-advice = Behalte den nächsten Stein im Auge
skill-column-pair = Ein Spaltenpaar
skill-column-pair-advice = Derselbe Trick, nur quer
skill-last-six = Die letzten sechs
skill-last-six-advice = Plane das Ende, bevor du ziehst
skill-two-tiles = Zwei Steine zugleich
skill-two-tiles-advice = Lass den zweiten dem ersten direkt folgen

drill-subtitle = { $count ->
    [0] Training
   *[other] Training · noch { $count }
}
drill-task = Bring { $tiles } an ihren Platz. Danach kommt die { $tile } dran.
drill-task-all = Löse das Brett.
drill-target = Der Tutor braucht { part-moves-acc }.
drill-done = Geschafft in { part-moves-dat }
drill-is-done = Die Übung ist geschafft.
last-time = Letztes Mal
verdict-shortest = Kürzer geht es nicht.
verdict-matched = Du warst mindestens so gut wie der Tutor.
verdict-behind = Du hast { part-moves-acc } mehr gebraucht als der Tutor.
verdict-helped = Du hattest bei diesem Brett Hilfe.
drill-cleared = Dieser Abschnitt sitzt.
drill-comes-back = Am { DATETIME($date, day: "numeric", month: "long") } ist dieser Abschnitt wieder dran.
watch-shortest = Kürzesten Weg ansehen

habits = Deine Gewohnheiten
worst-habit = Deine teuerste Gewohnheit: { $habit }.
no-habits-lately = In letzter Zeit hat dich keine Gewohnheit einen Zug gekostet.
habits-lately = Verlorene Züge pro Partie ({ $size }, { part-games })
stages-lately = Züge pro Etappe
against-tutor = { $moves } (Tutor { $tutor_moves })
taken-back = Hin und gleich zurück
taken-back-remedy = Such erst den ganzen Weg der Lücke, bevor du schiebst.
broken-row = Fertige Reihe aufgebrochen
broken-row-remedy = Halte die Lücke von fertigen Reihen fern.
blocked-pair = Paar blockiert
blocked-pair-remedy = Bevor du einen Stein eines Paars parkst, sieh nach, wo der andere liegt.
long-way = Umweg genommen
long-way-remedy = Führe die Lücke auf der näheren Seite herum und bewege Steine im Zickzack.
left-behind = Nächsten Stein liegen gelassen
left-behind-remedy = Wähle von zwei gleich langen Wegen den, der den nächsten Stein mitnimmt.
