fewest = Mínimo de movimientos
    .inline = mínimo de movimientos
fewest-description = Resuelve un tablero justo en su par
fewest-advice = Deshacer es gratis: solo cuenta el camino final.
wanted-par = Par
lower-par = Bajar el par
higher-par = Subir el par
in-exactly = { $board }, en { part-moves } exactos
finding-a-board = Buscando un tablero y demostrando su par…
no-board-at-par = No se demostró ningún tablero de par { $par } en { $seconds } segundos. Prueba otra vez o elige un par menor.
par-in-reach = Desde aquí aún puedes lograr el par.
par-out-of-reach = Desde aquí ya no puedes lograr el par. Deshaz y prueba otro camino.
par-in-doubt = No se pudo demostrar a tiempo si aún puedes lograr el par.
won-at-par = Ganadas en el par
highest-par = Par más alto logrado
record-par = par más alto logrado

blindfold = A ciegas
    .inline = a ciegas
blindfold-description = Las fichas se ocultan al primer movimiento
blindfold-advice = Mira cuanto quieras. Las fichas se ocultan al primer movimiento. Pulsa Listo, o F2, cuando esté resuelto.
    .touch = Mira cuanto quieras. Las fichas se ocultan al primer movimiento. Pulsa Listo cuando esté resuelto.
done = Listo
try-again = Intentar de nuevo
not-solved = Sin resolver
tiles-astray = { $count ->
    [one] { $count } ficha está fuera de su lugar.
   *[other] { $count } fichas están fuera de su lugar.
}
try-is-over = Este intento ha terminado.
tiles-are-hidden = Las fichas siguen ocultas hasta que termines.
cell-with-hidden-tile = { $cell-first }, ficha
slid-unseen = Ficha { $direction }. Hueco en { $cell-short }.
hidden-out-of-reach = Esa ficha no se puede deslizar.
hidden-selected = Seleccionada.
clock-looking = mirando
fact-looking = Observación: { $time }
    .inline = observación: { $time }
seconds = { $time } segundos

relay = Relevo
    .inline = relevo
relay-from = De { $size } a 2 por 2, con un solo reloj
relay-down-from = Relevo, de { $size } a 2 por 2
marathon = Maratón
marathon-of = Maratón de { $boards }
    .inline = maratón de { $boards }
boards = { $boards } tableros con un solo reloj
board-of-total = Tablero { $number } de { $total }
grip-advice = En cada tablero nuevo, lleva primero el puntero al hueco.
give-up = Rendirse
give-up-first = Termina primero esta serie, o ríndete.
splits = Parciales
fact-splits = Parciales { $times }
    .inline = parciales { $times }
solved-in-time = Resuelto en { $time }
    .inline = resuelto en { $time }

todays-extra = Extra de hoy
extra = Extra
extra-on = Extra, { DATETIME($date, dateStyle: "medium") }
share-extra = { -brand-name } extra { $date }, { $goal-inline }: { $facts-inline }
