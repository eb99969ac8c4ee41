name-of-daily = Tagesrätsel, { $day }
name-of-game = { $size }, { $sort }, { $goal }
sort-pasted = Dein Brett
sort-practice = Training
sort-untimed = Ohne Uhr
record-time = Bestzeit
record-moves = wenigste Züge
record-average = bester Schnitt aus { $count }
new-records = { $count ->
    [1] Neuer Rekord: { $records }
   *[other] Neue Rekorde: { $records }
}

par-label = Par
fact-par-between = Par zwischen { $fewest } und { $par }
fact-par-at-most = Par höchstens { $par }
undo-restart = Neustart zurücknehmen
undo-new-game = Zurück zur alten Partie
clock-left = übrig
clock-time = Zeit
app-name = { -brand-name }
title-of-game = { $width } × { $height } · { $sort }
next-board-aloud = Noch { $duration } bis zum nächsten Brett
next-board = { $hours ->
    [0] Nächstes Brett in { $minutes } min
   *[other] Nächstes Brett in { $hours } h { $minutes } min
}
days-in-a-row = { part-days } in Folge
tip-white-tiles = Schieb die weißen Steine, bis alle von 1 bis { $total } geordnet sind.
tip-tiles = Schieb die Steine, bis sie von 1 bis { $total } geordnet sind.

new-daily-ready = Ein neues Tagesrätsel ist da.
day-to-come = Dieser Tag kommt erst noch.
game-not-stored = Diese Partie ist nicht mehr gespeichert.
already-at-start = Das Brett ist schon in der Startstellung.
restarted = Neu gestartet.
brought-back = Partie zurückgeholt.
no-such-goal = Bei { $size } gibt es das Ziel „{ $goal }“ nicht.
finish-yesterday = Gestriges Rätsel lösen
continue-game = Partie fortsetzen
continue-earlier-game = Frühere Partie fortsetzen
continue-replay = Wiederholung fortsetzen
continue-board = Brett fortsetzen
continue-drill = Übung fortsetzen
continue-picture = Bild fortsetzen
continue-warm-up = Aufwärmen fortsetzen
lost-on-time = Die Zeit ist um, die Partie ist verloren. Du kannst sie ohne Uhr zu Ende spielen.
time-left = Noch { $duration }.
untimed-now = Es geht ohne Zeitlimit weiter.

undone = Zurückgenommen.
time-up-locked = Die Zeit ist um. Wähle „Ohne Uhr weiter“, um zu Ende zu spielen.
line-finished = Reihe { $line } ist fertig.
slid = { $tile } { $direction } auf { $cell }.
    .brief = { $tile } { $direction-short }.
slid-several = { $count } Steine { $direction }. Lücke auf { $cell }.
tile-out-of-reach = { $in_line ->
    [yes] Stein { $tile } liegt nicht in einer Linie mit der Lücke.
   *[no] Stein { $tile } liegt nicht neben der Lücke.
}
that-is-the-blank = Das ist die Lücke.

board = Brett
play-again = Nochmal spielen
result = Ergebnis
share = Teilen
review = Analyse
new-game = Neue Partie
time-is-up-detail = Diese Partie ist verloren, aber du kannst das Brett noch lösen.
finish-untimed = Ohne Uhr weiter
play-today = Heutiges Rätsel spielen
goal = Ziel
the-goal = Das Ziel
hide-goal = Ziel ausblenden
moves-label = { $moves ->
    [one] Zug
   *[other] Züge
}
restart = Neustart
questions = Fragen
undo = Rückgängig
hint = Tipp
teach-me = Lernhilfe
menu = Menü
solution = Lösung
back-to-board = Zurück zum Brett
copy = Kopieren
more = Mehr
