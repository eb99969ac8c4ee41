speed-mode = Modo
current-mode = Modo actual
single = Individual
    .inline = individual
single-description = Un tablero cada vez
pushes = { $count ->
    [one] { $count } empuje
   *[other] { $count } empujes
}
session = Sesión
sessions = Todas las sesiones
sessions-advice = Pulsa una línea para reabrir su sesión.
name-session = Ponerle nombre
session-name = Nombre de la sesión
session-solved = Resueltas: { $number } de { $total }.
session-spread = La más rápida duró { $quickest }, la más lenta { $slowest }, y la media es { $average }.
bests = Mejores tiempos
bests-in-speed = Mejores tiempos en Velocidad
bests-advice = Un promedio es de resoluciones seguidas de una misma sesión.
no-solves = Aún no hay resoluciones en Velocidad.
some-lines = Líneas { $from } a { $to } de { $total }.
previous-lines = Líneas anteriores
next-lines = Más líneas
column-solve = N.º
column-solves = Veces
column-time = Tiempo
column-tiles = Fichas
column-pushes = Empujes
column-rate = Por seg.
column-date = Fecha
