exporting = Exportando…
still-exporting = La exportación continúa…
not-exported = No se exportó nada.
importing = Importando…
still-importing = La importación continúa…
not-imported = No se importó nada.
deleting = Borrando…
still-deleting = El borrado continúa…
not-deleted = No se borró nada.
exported-unsaved = El archivo solo contiene lo jugado desde que se abrió la aplicación.
deleted = Se han borrado tus datos.
deleted-but = Se han borrado tus partidas, pero { $file } sigue ahí.
import-checked = Importando. Partidas comprobadas: { $number } de { $games }.
import-compared = Importando. Partidas comparadas: { $number } de { $games }.
import-saved = Importando. Partidas guardadas: { $number } de { $games }.
exported = Se exportaron { part-games } y tus ajustes.
export-offered = Se pidió al navegador que descargue { part-games } y tus ajustes.
export-shared = Tus ajustes y { part-games } se enviaron a la aplicación que elegiste.
download-unsure = Comprueba que llegó el archivo. Si no, llévatelo de otra forma.
share-file = Compartir el archivo
copy-file = Copiar su texto
file-shared = El archivo se entregó a la aplicación que elegiste.
file-copied = Se copió el texto del archivo. Pégalo en un lugar seguro y guárdalo como archivo.
exported-unreadable = { $games ->
    [one] El archivo también conserva el texto de { $games } partida que no se pudo leer.
   *[other] El archivo también conserva el texto de { $games } partidas que no se pudieron leer.
}
games-added = { $games ->
    [one] { $games } partida añadida
   *[other] { $games } partidas añadidas
}
games-updated = { $games ->
    [one] { $games } partida actualizada
   *[other] { $games } partidas actualizadas
}
games-already-here = { part-games } que ya tenías
imported-nothing = Importación terminada: el archivo no contiene partidas.
imported = Importación terminada: { $fates }.
imported-settings = Se aplicaron los ajustes del archivo.
imported-friends = Resultados nuevos de amigos: { $count }.
imported-unknown = { $values ->
    [one] La aplicación no entendió { $values } valor del archivo y usó el predeterminado.
   *[other] La aplicación no entendió { $values } valores del archivo y usó los predeterminados.
}

import-too-large = El archivo supera los { $limit } MB, el tamaño máximo de una exportación.
import-empty = El archivo está vacío.
import-not-text = El archivo no es de texto: o no es una exportación de { -brand-name }, o no se copió entero.
import-truncated = El archivo está incompleto; puede que no se haya copiado entero.
import-foreign = El archivo no es una exportación de { -brand-name }.
import-newer = El archivo es de una versión más reciente de { -brand-name } (formato { $text }), así que actualiza esta primero.
import-damaged = El archivo está dañado. { $fault }
import-game-damaged = La partida { $number } del archivo está dañada. { $fault }
import-shared-id = Dos partidas distintas tienen el identificador { $text }.

file-bad-version = Su versión no es un número entero a partir de 1.
file-no-settings = No contiene ajustes.
file-bad-settings = No se pueden leer sus ajustes. { $fault }
file-no-games = No contiene una lista de partidas.
file-bad-start = Hay algo antes de su primer signo {"{"}.
file-bad-line = No se puede leer la línea { $number } ({ $detail }).
file-bad-text = No se puede leer su texto ({ $detail }).
file-bad-field = No se puede leer su campo "{ $field }" ({ $detail }).

log-slide = El movimiento { $number } no se puede hacer.
log-undo = El movimiento { $number } figura como Deshacer, pero no deshace la pulsación anterior.
fault-year = Uno de sus años no está entre 1 y 9999.
fault-not-solved = Figura como terminada, pero sus movimientos no la resuelven.
fault-no-finish = Sus movimientos la resuelven, pero no tiene hora de fin.
fault-no-start = Tiene movimientos, pero no hora de inicio.
fault-date = Los retos diarios llevan fecha, y las demás partidas no.
fault-board = Su tablero no es el de esa fecha.
fault-goal = Su meta no es la que indica.
fault-attempt = Su número de intento está fuera de rango.
fault-hints = Su número de pistas está fuera de rango.
fault-result = Su resultado no concuerda con el resto.
fault-time = Su tiempo de juego está fuera de rango.
fault-zone = Su zona no es el nombre de una zona horaria.

data-stays = Tus partidas se quedan en este dispositivo, hasta que las envíes o las exportes.
export = Exportar
export-description = Tus partidas, amigos y ajustes, en un archivo
export-to-file = Guardar un archivo
export-to-file-description = Lo mismo, sin el menú de compartir
import = Importar
import-description = Añade una exportación, o los resultados de un chat guardado
import-with-settings = Importar con ajustes
import-with-settings-description = Además, aplica los ajustes del archivo. Jugar de oído no se desactiva
delete = Borrar mis datos
delete-description = Empieza de cero en este dispositivo

dialog-open-board = Abrir un tablero
dialog-export = Exportar tus partidas
dialog-import = Importar partidas
