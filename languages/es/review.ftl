habit-taken-back = Deslizar fichas y devolverlas enseguida te costó { part-moves }.
habit-broken-row = Sacar de su lugar fichas ya colocadas te costó { part-moves }.
habit-blocked-pair = Encerrar una ficha detrás de su pareja te costó { part-moves }.
habit-long-way = Ir por el camino largo te costó { part-moves }.
habit-left-behind = Dejar atrás la ficha siguiente te costó { part-moves }.

distances-pending = Calculando las distancias: { $number } de { $total }.
distance-at = { $number ->
    [0] { $distance } al inicio
   *[other] { $distance } tras el movimiento { $number }
}
distances-direct = Ningún movimiento te alejó de la meta.
distances-wandering = { $count ->
    [one] { $count } de { part-moves } te alejó de la meta.
   *[other] { $count } de { part-moves } te alejaron de la meta.
}
distances = La distancia fue de { $points }.
try-from-solved = Este es el tablero resuelto. Vuelve primero a un movimiento anterior.
replay-move = Movimiento { $number } de { $total }: { $tile } { $direction-short }, a { $cell-short }.
replay-start = Inicio.
replay-distance = Distancia a la meta: { $distance }.
try-stretch = Reintentar ese tramo
column-you = Tú
stages-pending = Comparando tus movimientos con los del tutor…
the-board = El tablero
try-from-here = Probar desde aquí
stages = Etapas
distance-to-goal = Distancia a la meta
axis-start = inicio
axis-move = movimiento { $number }
no-habits = Nada que corregir: no perdiste movimientos en ninguno de los fallos habituales.
advice = En qué se fueron tus movimientos
moments = Los momentos más costosos
moment-at = En el movimiento { $number }
moment-better = Hiciste { part-moves }; la ruta dibujada necesita { $fewest }.
moment-rest = El resto de la diferencia se debió a otros descuidos o se recuperó después.
better-way = Mejor
shortest = Más corto
shortest-found = Mínimo hallado
review-totals = Usaste { part-moves } en total. Desde el inicio, el tutor usa { $tutor_moves }.
positions-easier = Sus etapas suman aquí { $total }, porque cada una empieza donde tú estabas, y eso le ahorró { $count }.
positions-harder = Sus etapas suman aquí { $total }, porque cada una empieza donde tú estabas, y eso le costó { $count } más.
stages-advice = Pulsa una cifra para ver esos movimientos.
the-game = La partida


watch = Ver
watch-both = Ver las dos
nothing-to-watch = Aún no hay nada que ver.
move-of-total = movimiento { $number } de { $total }
pace-quarter = Velocidad: un cuarto
