name-of-daily = Reto diario, { $day }
name-of-game = { $size }, { $sort }, { $goal }
sort-pasted = Tu tablero
sort-practice = Práctica
sort-untimed = Sin reloj
record-time = mejor tiempo
record-moves = menos movimientos
record-average = mejor promedio de { $count }
new-records = { $count ->
    [1] Nuevo récord: { $records }
   *[other] Nuevos récords: { $records }
}

par-label = par
fact-par-between = Par entre { $fewest } y { $par }
    .inline = par entre { $fewest } y { $par }
fact-par-at-most = Par de { $par } o menos
    .inline = par de { $par } o menos
undo-restart = Deshacer reinicio
undo-new-game = Deshacer nueva partida
clock-left = restante
clock-time = tiempo
app-name = { -brand-name }
title-of-game = { $width } × { $height } · { $sort }
next-board-aloud = Próximo tablero en { $duration }
next-board = { $hours ->
    [0] Próximo tablero en { $minutes } min
   *[other] Próximo tablero en { $hours } h { $minutes } min
}
days-in-a-row = { $days ->
    [one] { $days } día de racha
   *[other] { $days } días seguidos
}
tip-white-tiles = Desliza las fichas blancas hasta ordenarlas del 1 al { $total }.
tip-tiles = Desliza las fichas hasta ordenarlas del 1 al { $total }.

new-daily-ready = Ya hay un nuevo reto diario.
day-to-come = Ese día aún no ha llegado.
game-not-stored = Esa partida ya no está guardada.
already-at-start = El tablero ya está como al principio.
restarted = Partida reiniciada.
brought-back = Partida recuperada.
no-such-goal = La meta { $goal } no existe en { $size }.
finish-yesterday = Terminar el de ayer
continue-game = Continuar partida
continue-earlier-game = Retomar partida anterior
continue-replay = Continuar la repetición
continue-board = Continuar tablero
continue-drill = Continuar ejercicio
continue-picture = Continuar imagen
continue-warm-up = Seguir calentando
lost-on-time = Se acabó el tiempo y perdiste la partida. Puedes terminarla sin reloj.
time-left = Tiempo restante: { $duration }.
untimed-now = Sigues sin límite de tiempo.

undone = Deshecho.
time-up-locked = Se acabó el tiempo. Elige Terminar sin reloj para seguir.
line-finished = Línea { $line } terminada.
slid = { $tile } { $direction-short }, a { $cell-short }.
    .brief = { $tile } { $direction-short }.
slid-several = { $count } fichas { $direction }. Hueco en { $cell-short }.
tile-out-of-reach = { $in_line ->
    [yes] La ficha { $tile } no está alineada con el hueco.
   *[no] La ficha { $tile } no está junto al hueco.
}
that-is-the-blank = Ese es el hueco.

board = Tablero
play-again = Jugar otra vez
result = Resultado
share = Compartir
review = Análisis
new-game = Nueva partida
time-is-up-detail = Perdiste esta partida, pero aún puedes terminar el tablero.
finish-untimed = Terminar sin reloj
play-today = Jugar el reto de hoy
goal = Meta
the-goal = La meta
hide-goal = Ocultar la meta
moves-label = { $moves ->
    [one] movimiento
   *[other] movimientos
}
restart = Reiniciar
questions = Preguntas
undo = Deshacer
hint = Pista
teach-me = Enséñame
menu = Menú
solution = Solución
back-to-board = Volver al tablero
copy = Copiar
more = Más
