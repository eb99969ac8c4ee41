exporting = Export läuft…
still-exporting = Export läuft noch…
not-exported = Es wurde nichts exportiert.
importing = Import läuft…
still-importing = Import läuft noch…
not-imported = Es wurde nichts importiert.
deleting = Wird gelöscht…
still-deleting = Wird noch gelöscht…
not-deleted = Es wurde nichts gelöscht.
exported-unsaved = Die Datei enthält nur, was seit dem Start der App gespielt wurde.
deleted = Deine Daten wurden gelöscht.
deleted-but = Deine Partien wurden gelöscht, aber { $file } ist noch da.
import-checked = Import: { $number } von { part-games-dat } geprüft.
import-compared = Import: { $number } von { part-games-dat } verglichen.
import-saved = Import: { $number } von { part-games-dat } gespeichert.
exported = Deine Einstellungen und { part-games } wurden exportiert.
export-offered = Der Browser soll jetzt deine Einstellungen und { part-games } herunterladen.
export-shared = { part-games } und deine Einstellungen gingen an die gewählte App.
download-unsure = Prüfe, ob die Datei angekommen ist. Wenn nicht, nimm sie auf anderem Weg mit.
share-file = Datei teilen
copy-file = Text kopieren
file-shared = Die Datei ging an die gewählte App.
file-copied = Der Text der Datei wurde kopiert. Füge ihn an einem sicheren Ort ein und speichere ihn als Datei.
exported-unreadable = { $games ->
    [one] Die Datei enthält auch den Text einer Partie, die nicht lesbar war.
   *[other] Die Datei enthält auch den Text von { $games } Partien, die nicht lesbar waren.
}
games-added = { part-games } hinzugefügt
games-updated = { part-games } aktualisiert
games-already-here = { part-games } schon vorhanden
imported-nothing = Import fertig: Die Datei enthält keine Partien.
imported = Import fertig: { $fates }.
imported-settings = Jetzt gelten die Einstellungen aus der Datei.
imported-friends = Neue Ergebnisse von Freunden: { $count }.
imported-unknown = { $values ->
    [one] Die App hat einen Wert in der Datei nicht verstanden und dafür den Standard genommen.
   *[other] Die App hat { $values } Werte in der Datei nicht verstanden und dafür den Standard genommen.
}

import-too-large = Die Datei hat mehr als { $limit } MB. So groß kann ein Export nicht sein.
import-empty = Die Datei ist leer.
import-not-text = Die Datei ist kein Text. Sie ist also kein Export von { -brand-name } oder wurde nicht ganz kopiert.
import-truncated = Die Datei bricht vorzeitig ab. Vielleicht wurde sie nicht ganz kopiert.
import-foreign = Die Datei ist kein Export von { -brand-name }.
import-newer = Die Datei stammt aus einer neueren Version von { -brand-name } (Format { $text }). Aktualisiere zuerst die App.
import-damaged = Die Datei ist beschädigt. { $fault }
import-game-damaged = Partie { $number } in der Datei ist beschädigt. { $fault }
import-shared-id = Zwei verschiedene Partien haben die Kennung { $text }.

file-bad-version = Ihre Version ist keine positive ganze Zahl.
file-no-settings = Sie enthält keine Einstellungen.
file-bad-settings = Ihre Einstellungen sind nicht lesbar. { $fault }
file-no-games = Sie enthält keine Liste der Partien.
file-bad-start = Vor ihrer ersten {"{"} steht noch etwas.
file-bad-line = Zeile { $number } ist nicht lesbar ({ $detail }).
file-bad-text = Ihr Text ist nicht lesbar ({ $detail }).
file-bad-field = Der Eintrag „{ $field }“ ist nicht lesbar ({ $detail }).

log-slide = Zug { $number } ist nicht möglich.
log-undo = Zug { $number } ist als Rücknahme markiert, nimmt aber die Eingabe davor nicht zurück.
fault-year = Eine ihrer Jahreszahlen liegt nicht im Bereich von 1 bis 9999.
fault-not-solved = Sie ist als beendet markiert, aber ihre Züge lösen das Brett nicht.
fault-no-finish = Ihre Züge lösen das Brett, aber die Endzeit fehlt.
fault-no-start = Sie hat Züge, aber keine Startzeit.
fault-date = Ein Tagesrätsel muss ein Datum haben, und andere Partien dürfen keins haben.
fault-board = Ihr Brett passt nicht zu diesem Datum.
fault-goal = Ihr Ziel ist nicht das angegebene.
fault-attempt = Die Nummer des Versuchs liegt außerhalb des gültigen Bereichs.
fault-hints = Die Zahl der Tipps liegt außerhalb des gültigen Bereichs.
fault-result = Ihr Ergebnis passt nicht zum Rest.
fault-time = Die Spielzeit liegt außerhalb des gültigen Bereichs.
fault-zone = Ihre Zone ist nicht der Name einer Zeitzone.

data-stays = Deine Partien bleiben auf diesem Gerät, bis du sie sendest oder exportierst.
export = Exportieren
export-description = Deine Partien, Freunde und Einstellungen in einer Datei
export-to-file = Als Datei speichern
export-to-file-description = Dasselbe, ohne das Teilen-Menü
import = Importieren
import-description = Einen Export oder die Ergebnisse aus einem gespeicherten Chat hinzufügen
import-with-settings = Import mit Einstellungen
import-with-settings-description = Übernimmt auch die Einstellungen aus der Datei. Spielen nach Gehör bleibt an
delete = Meine Daten löschen
delete-description = Auf diesem Gerät neu anfangen

dialog-open-board = Brett öffnen
dialog-export = Partien exportieren
dialog-import = Partien importieren
