size-and-goal = { $size }, { $goal }
history-not-read = Deine Partien konnten nicht gelesen werden. { $cause }
all-games = { $games ->
    [1] Eine Partie.
   *[other] { $games } Partien, die neueste zuerst.
}
some-games = Partien { $from } bis { $to } von { $total }, die neueste zuerst.
listed-pasted = Eingefügtes Brett, { $board }
listed-practice = Training, { $board }
listed-daily = Tagesrätsel
listed-played = gespielt am { DATETIME($date, dateStyle: "long") }

play-this-day = Diesen Tag spielen
continue-this-day = Diesen Tag fortsetzen
open-this-day = Diesen Tag öffnen
day-is-future = Dieser Tag kommt erst noch.
today-is-unplayed = Noch nicht gespielt.
day-is-unplayed = Nicht gespielt. Ein vergangener Tag ändert nichts an deiner Serie.
day-is-begun = Angefangen.
solved = Gelöst.
day-is-solved-later = Nachträglich gelöst, zählt daher für keine Serie.
day-is-shown = Die Lösung wurde gezeigt, daher zählt der Tag für keine Serie.
day-solved = gelöst: { $score }
day-solved-later = nachträglich gelöst: { $score }
day-future = kommt noch
day-begun = angefangen
day-unplayed = nicht gespielt
day = { $today ->
    [yes] { DATETIME($date, day: "numeric", month: "long") }, { DATETIME($date, weekday: "long") }, heute, { $state }
   *[no] { DATETIME($date, day: "numeric", month: "long") }, { DATETIME($date, weekday: "long") }, { $state }
}
finish-of-day = { $number ->
    [0] Ergebnis
   *[other] Wiederholung { $number }
}

plot-one-day = An deinem einzigen gelösten Tag lag dein Ergebnis { $score-lag }.
plot-mean = An { $days } gelösten Tagen lag dein Schnitt { $score-lag }.
plot-best = Dein bestes Ergebnis lag { $score-lag }.
plot-lately = An den letzten { $days } gelösten Tagen lag dein Schnitt { $score-lag }.
plot-points = Jeder Punkt ist der Schnitt über { part-days-acc }.
plot-empty = Löse ein Tagesrätsel und sieh, wie nah du an Par kommst, die kleinstmögliche Zahl an Zügen.
plot-pending = Für { part-days-acc } wird das Par noch berechnet.
dates = { DATETIME($date, dateStyle: "long") } bis { DATETIME($last_date, dateStyle: "long") }
over-par = { $moves ->
        [0] Par
       *[other] { part-moves } über Par
    }
    .lag = { $moves ->
        [0] genau bei Par
       *[other] { part-moves-acc } über Par
    }
none-yet = noch nichts
records-solved = Gelöst
best-time = Bestzeit
fewest-moves = Wenigste Züge
moves-a-second = Züge pro Sekunde
average-to-go = noch { $count }
too-many-abandoned = zu viele Abbrüche
average-of = Schnitt aus { $count }
best-average-of = Bester Schnitt aus { $count }

your-data = Deine Daten
previous-month = Voriger Monat
next-month = Nächster Monat
calendar-keys = Die Pfeiltasten wählen einen Tag, die Eingabetaste öffnet ihn. Bild auf und Bild ab wechseln den Monat.
    .touch = Tippe doppelt auf einen Tag, um ihn zu wählen.
newer = Neuere
older = Ältere
continue = Fortsetzen
games-pending = Deine Partien werden durchgesehen…
plot-as-text = Diagramm als Text
records = Rekorde
no-records = Löse ein Tagesrätsel oder eine neue Partie im ersten Versuch und ohne Hilfe, um deine ersten Rekorde aufzustellen.
records-explained = Für Rekorde zählen erste Versuche ohne Hilfe. Beim Schnitt fallen das beste und das schlechteste Ergebnis weg, und ein Abbruch gilt als das schlechteste.
records-pending = Deine Partien werden ausgewertet…
tab-days = Tage
tab-games = Partien
total-in-a-row = in Folge
total-best-run = beste Serie
total-solved = { $days ->
    [one] Tag gelöst
   *[other] Tage gelöst
}
moves-by-day = Züge, Tag für Tag
plot-progress = { $count } weniger als am Anfang
no-games = Noch keine Partien. Jede Partie, die du beginnst, steht hier zum Fortsetzen, Teilen oder Analysieren.
no-such-games = Solche Partien gibt es nicht.
all-modes = Alle Modi
all-sizes = Alle Größen
all-states = Alle Partien
finished-games = Gelöst
unfinished-games = Ungelöst
listed-unfinished = Ungelöst
