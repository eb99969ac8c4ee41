speed-mode = Modus
current-mode = Gerade gewählt
single = Einzel
single-description = Ein Brett nach dem anderen
pushes = { $count ->
    [one] { $count } Schub
   *[other] { $count } Schübe
}
session = Sitzung
sessions = Alle Sitzungen
sessions-advice = Drück eine Zeile, um ihre Sitzung wieder zu öffnen.
name-session = Benennen
session-name = Name der Sitzung
session-solved = { $number } von { $total } gelöst.
session-spread = Die schnellste Zeit ist { $quickest }, die langsamste { $slowest }, das Mittel { $average }.
bests = Bestzeiten
bests-in-speed = Bestzeiten im Sprint
bests-advice = Ein Schnitt zählt aufeinanderfolgende Partien einer Sitzung.
no-solves = Im Sprint gibt es noch keine Partien.
some-lines = Zeilen { $from } bis { $to } von { $total }.
previous-lines = Vorige Zeilen
next-lines = Weitere Zeilen
column-solve = Nr.
column-solves = Anzahl
column-time = Zeit
column-tiles = Steine
column-pushes = Schübe
column-rate = Pro Sek.
column-date = Datum
