share-daily = { -brand-name } { $date }: { $facts-inline }
share-other = { -brand-name } { $size }, { $goal-inline }: { $facts-inline }

fact-in-progress = Läuft noch
    .inline = läuft noch
fact-out-of-time = Zeit abgelaufen
fact-solved = Gelöst in { part-moves-dat }
    .inline = { $moves ->
        [one] gelöst in einem Zug
       *[other] gelöst in { NUMBER($moves, useGrouping: "false") } Zügen
    }
fact-time = Zeit { $time }
fact-par = Par { $par }
fact-hints = { $hints ->
        [one] Ein Tipp
       *[other] { NUMBER($hints, useGrouping: "false") } Tipps
    }
    .inline = { $hints ->
        [one] ein Tipp
       *[other] { NUMBER($hints, useGrouping: "false") } Tipps
    }
fact-tutor = Mit Tutor
    .inline = mit Tutor
fact-solution = Lösung gezeigt
fact-replay = Wiederholung
fact-overtime = Nach Ablauf der Zeit
    .inline = nach Ablauf der Zeit
fact-practice = Training
square-green = grün
square-yellow = gelb
square-orange = orange
squares-aloud = Quadrate: { $colours }
square-row = Reihe { $number }
square-column = Spalte { $number }
square-last-three = Letzte drei
square-final-walk = Heimweg
square-aloud = { $label }, { $colour }: { part-moves }, der Tutor { $tutor_moves }. Analyse
