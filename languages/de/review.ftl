habit-taken-back = Das Hin- und Herschieben hat dich { part-moves-acc } gekostet.
habit-broken-row = Das Verschieben fertiger Steine hat dich { part-moves-acc } gekostet.
habit-blocked-pair = Einen Stein eines Paars hinter dem anderen einzusperren, hat dich { part-moves-acc } gekostet.
habit-long-way = Umwege haben dich { part-moves-acc } gekostet.
habit-left-behind = Den nächsten Stein liegen zu lassen, hat dich { part-moves-acc } gekostet.

distances-pending = Abstände werden berechnet: { $number } von { $total }.
distance-at = { $number ->
    [0] { $distance } am Start
   *[other] { $distance } nach Zug { $number }
}
distances-direct = Kein Zug führte vom Ziel weg.
distances-wandering = { $count ->
    [one] Einer von { part-moves-dat } führte vom Ziel weg.
   *[other] { $count } von { part-moves-dat } führten vom Ziel weg.
}
distances = Der Abstand betrug { $points }.
try-from-solved = Hier ist das Brett schon gelöst. Geh erst zu einem früheren Zug zurück.
replay-move = Zug { $number } von { $total }: die { $tile } { $direction } auf { $cell }.
replay-start = Der Start.
replay-distance = Abstand zum Ziel: { $distance }.
try-stretch = Abschnitt wiederholen
column-you = Du
stages-pending = Deine Züge werden mit denen des Tutors verglichen…
the-board = Das Brett
try-from-here = Ab hier spielen
stages = Etappen
distance-to-goal = Abstand zum Ziel
axis-start = Start
axis-move = Zug { $number }
no-habits = Nichts zu verbessern: Keiner der üblichen Fehler hat dich Züge gekostet.
advice = Wo deine Züge geblieben sind
moments = Die teuersten Momente
moment-at = Bei Zug { $number }
moment-better = Du hast { part-moves-acc } gebraucht, der eingezeichnete Weg braucht { $fewest }.
moment-rest = Der übrige Unterschied ging auf andere Patzer zurück oder wurde später aufgeholt.
better-way = Besser
shortest = Minimum
shortest-found = Bester Fund
review-totals = Du hast insgesamt { part-moves-acc } gebraucht. Vom Start aus braucht der Tutor { $tutor_moves }.
part-count-moves-acc = { $count ->
    [one] einen Zug
   *[other] { $count } Züge
}
positions-easier = Seine Etappen ergeben hier zusammen { $total }, weil jede in deiner Stellung beginnt. Das hat ihm { part-count-moves-acc } erspart.
positions-harder = Seine Etappen ergeben hier zusammen { $total }, weil jede in deiner Stellung beginnt. Das hat ihn { part-count-moves-acc } mehr gekostet.
stages-advice = Drück auf eine Zahl, um diese Züge anzusehen.
the-game = Die Partie

watch = Ansehen
watch-both = Beide ansehen
nothing-to-watch = Noch gibt es nichts zu sehen.
move-of-total = Zug { $number } von { $total }
pace-quarter = Tempo: ein Viertel
