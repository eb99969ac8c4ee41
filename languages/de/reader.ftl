note-wordy-lines = Zeilen mit Wörtern wurden weggelassen.
note-leading-size = Die { $width } und die { $height } am Anfang wurden als Größe gelesen, nicht als Steine.
note-leading-number = Die Angabe { $text } am Anfang gehört nicht zum Brett und wurde weggelassen.
note-trailing-number = Die Angabe { $text } nach dem Brett wurde weggelassen.
note-header = Die Kopfzeile { $text } über dem Brett wurde weggelassen.
note-heading-row = Die erste Reihe wurde als Beschriftung weggelassen.
note-heading-column = Die erste Spalte wurde als Beschriftung weggelassen.
note-heading-row-and-column = Die erste Reihe und die erste Spalte wurden als Beschriftung weggelassen.
note-joined-lines = Die Zeilen sind verschieden lang und wurden deshalb als eine Liste gelesen.
note-gap-in-row = Die Leerstelle in Reihe { $row }, Spalte { $column } wurde als Lücke gelesen.
note-gap-in-list = Die Leerstelle an Position { $number } der Liste wurde als Lücke gelesen.
note-blank-number = Die { $number } wurde als Lücke gelesen.
note-scramble = Die Buchstaben wurden als Mischung aus { part-moves-dat } gelesen, ausgehend vom Ziel der Größe { $size-figures }.

part-in-row = { $row ->
    [0] {""}
   *[other] {" "}in Reihe { $row }
}
part-cells = { $cells ->
    [one] ein Feld
   *[other] { $cells } Felder
}
part-repeated = { $number ->
    [0] Die Lücke kommt{ part-in-row } ein zweites Mal vor
   *[other] Stein { $number } kommt{ part-in-row } ein zweites Mal vor
}
read-too-long = Der Text hat mehr als { $limit } KiB und ist damit zu lang für ein Brett.
read-file-too-long = Die Datei hat mehr als { $limit } KiB und ist damit zu groß für ein Brett.
read-not-text = Das ist kein Text in UTF-8 oder UTF-16. Speichere die Datei noch einmal als UTF-8-Text.
read-empty = Der Text enthält kein Brett. Schreib die Reihen auf, etwa 1 2 3/4 0 5, mit 0 für die Lücke.
read-seed = Das ist kein Brett, sondern der Zufallsstartwert (Seed) eines anderen Programms. Kopiere dort die Spiel-ID, in der die Steine stehen.
read-several = Der Text enthält mehr als ein Brett.
read-list = Der Text ist eine Liste mehrerer Bretter.
read-side-by-side = Der Text enthält mehrere Bretter nebeneinander: Gib eines nach dem anderen ein.
read-either-end = Eine Zahl ist zu viel, entweder die { $first } am Anfang oder die { $second } am Ende: Entferne sie.
read-header = Die Kopfzeile { $text } sagt mehr, als das Brett zeigt, und nennt vielleicht ein Ziel: Entferne sie und wähle das Ziel.
read-spreadsheet = { $text } ist ein Fehlerwert einer Tabelle und kein Stein: Korrigiere diese Zelle.
read-needs-size = Die Liste hat { part-cells }, und das ergibt kein quadratisches Brett. Teile sie mit / oder Zeilenumbrüchen in Reihen auf oder gib die Größe an.
read-fits-no-size = Die Liste hat { part-cells }, und das ergibt kein Brett mit Seiten von 2 bis 10 Feldern.
read-count = Die Liste hat { part-cells }, aber ein Brett der Größe { $size-figures } hat { $total }.
read-wrong-size = Als Größe ist { $size-figures } angegeben, aber das Brett ist { $width } breit und { $height } hoch.
read-ragged = Reihe { $row } hat { part-cells }, aber Reihe { $other_row } hat { $width }.
read-no-blank = Die Lücke fehlt{ part-in-row }. Schreib eine 0 an ihre Stelle.
read-not-a-tile = { $text }{ part-in-row } ist kein Stein: Ein Brett der Größe { $size-figures } hat die Steine 1 bis { $total }.
read-repeated = { part-repeated }.
read-repeated-and-missing = { $missing ->
    [0] { part-repeated }, und die Lücke fehlt.
   *[other] { part-repeated }, und Stein { $missing } fehlt.
}
read-missing = Stein { $number } fehlt.
read-two-blanks = Sowohl { $first } als auch { $second } wurden als Lücke gelesen. Ein Brett hat aber nur eine, und seine Steine zählen von 1 an.
read-a-gap = eine Leerstelle
read-slide = Zug { $number } der Mischung ist vom Ziel der Größe { $size-figures } aus nicht möglich: Kein Stein lässt sich { $direction } schieben. Ein Buchstabe nennt die Richtung, in die der Stein geht.
read-size-out-of-range = Jede Seite eines Bretts muss 2 bis 10 Felder lang sein, aber dieses ist { $width } breit und { $height } hoch.
read-size-unreadable = Eine Größe ist eine Zahl, etwa 4, oder Breite und Höhe, etwa 3x5.
read-not-a-move = { $text } ist kein Zug. Die Züge heißen U, D, L und R.
read-repeat = Ein Zug lässt sich ein- bis neunmal wiederholen, denn für mehr ist auf keinem Brett Platz.

verdict-solved = Dieses Brett ist schon gelöst.
verdict-solvable = Dieses Brett ist lösbar.
verdict-unsolvable = Dieses Brett ist unlösbar: Keine Zugfolge führt zum Ziel. Damit es lösbar wird, nimm die Steine { $tile } und { $other_tile } heraus und vertausche sie.
verdict-advice = Stammt es aus einer Quelle, die die Lücke an den Anfang setzt, wie es viele Kurse tun, braucht es das Ziel „Lücke zuerst“. Das ist nur ein Hinweis: Bei dieser Größe ist dieses Ziel immer erreichbar, wenn das übliche es nicht ist.
part-even = { $even ->
    [yes] gerade
   *[no] ungerade
}
part-goal = { $usual ->
    [yes] das übliche Ziel
   *[no] dieses Ziel
}
reason-inversions = Eine Inversion ist ein Paar von Steinen, bei dem der größere zuerst kommt, wenn man Reihe für Reihe liest. Auf diesem Brett ist die Anzahl der Inversionen { $count }, also { part-even }.
reason-blank-row = Die Lücke ist in Reihe { $row }, von oben gezählt.
reason-blank-row-ignored = Die Lücke ist in Reihe { $row }, aber bei einer ungeraden Zahl von Spalten spielt ihre Reihe keine Rolle.
reason-even-width = Ein Zug zur Seite ändert nichts an den Inversionen. Bei einer geraden Zahl von Spalten wechselt die Anzahl der Inversionen mit jedem Zug nach oben oder unten zwischen gerade und ungerade, während die Lücke um eine Reihe wandert. Für { part-goal } muss die Anzahl gerade sein, wenn die Lücke in Reihe { $even_rows } ist, und ungerade, wenn sie in Reihe { $odd_rows } ist.
reason-odd-width = Kein Zug lässt dann die Anzahl der Inversionen zwischen gerade und ungerade wechseln. Für { part-goal } beträgt sie { $count }, also muss sie { part-even } sein.
reason-conclusion = { $must_be_even ->
    [yes] { $even ->
        [yes] Hier muss die Anzahl gerade sein, und das ist sie.
       *[no] Hier muss die Anzahl gerade sein, sie ist aber ungerade.
    }
   *[no] { $even ->
        [yes] Hier muss die Anzahl ungerade sein, sie ist aber gerade.
       *[no] Hier muss die Anzahl ungerade sein, und das ist sie.
    }
}
