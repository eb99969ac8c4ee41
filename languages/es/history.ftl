size-and-goal = { $size }, { $goal }
history-not-read = No se pudieron leer tus partidas. { $cause }
all-games = { $games ->
    [1] { $games } partida.
   *[other] { part-games }, las más recientes primero.
}
some-games = Partidas { $from } a { $to } de { $total }, las más recientes primero.
listed-pasted = Tablero pegado, { $board }
listed-practice = Práctica, { $board }
listed-daily = Reto diario
listed-played = se jugó el { DATETIME($date, dateStyle: "long") }

play-this-day = Jugar este día
continue-this-day = Continuar este día
open-this-day = Abrir este día
day-is-future = Este día aún no ha llegado.
today-is-unplayed = Aún sin jugar.
day-is-unplayed = Sin jugar. Los días pasados no cambian tu racha.
day-is-begun = En curso.
solved = Resuelto.
day-is-solved-later = Se resolvió después de su fecha, así que no cuenta para ninguna racha.
day-is-shown = Se mostró la solución, así que no cuenta para ninguna racha.
day-solved = resuelto en { $score }
day-solved-later = resuelto más tarde en { $score }
day-future = aún por llegar
day-begun = en curso
day-unplayed = sin jugar
day = { $today ->
    [yes] { DATETIME($date, day: "numeric", month: "long") }, { DATETIME($date, weekday: "long") }, hoy, { $state }
   *[no] { DATETIME($date, day: "numeric", month: "long") }, { DATETIME($date, weekday: "long") }, { $state }
}
finish-of-day = { $number ->
    [0] Resultado
   *[other] Repetición { $number }
}

plot-one-day = En tu único día resuelto, el resultado fue { $score-fue }.
plot-mean = En { $days } días resueltos, tu promedio fue { $score-fue }.
plot-best = Tu mejor resultado fue { $score-fue }.
plot-lately = En los últimos { $days }, el promedio fue { $score-fue }.
plot-points = Cada punto es el promedio de { part-days }.
plot-empty = Resuelve un reto diario para ver cuánto te acercas al par, el mínimo de movimientos posible.
plot-pending = Aún se está calculando el par de { part-days }.
dates = Del { DATETIME($date, dateStyle: "long") } al { DATETIME($last_date, dateStyle: "long") }
over-par = { $moves ->
        [0] par
       *[other] { part-moves } sobre el par
    }
    .fue = { $moves ->
        [0] justo el par
       *[other] de { part-moves } sobre el par
    }
none-yet = aún no hay
records-solved = Resueltas
best-time = Mejor tiempo
fewest-moves = Menos movimientos
moves-a-second = Movimientos por segundo
average-to-go = { $count ->
    [one] falta { $count }
   *[other] faltan { $count }
}
too-many-abandoned = demasiados abandonos
average-of = Promedio de { $count }
best-average-of = Mejor promedio de { $count }

your-data = Tus datos
previous-month = Mes anterior
next-month = Mes siguiente
calendar-keys = Las flechas eligen un día y Enter lo abre. Retroceder página y Avanzar página cambian de mes.
    .touch = Toca dos veces un día para elegirlo.
newer = Más nuevas
older = Más antiguas
continue = Continuar
games-pending = Revisando tus partidas…
plot-as-text = El gráfico en texto
records = Récords
no-records = Resuelve un reto diario o una nueva partida al primer intento y sin ayuda para lograr tus primeros récords.
records-explained = Para los récords cuentan los primeros intentos sin ayuda. El promedio descarta el mejor y el peor, y un intento abandonado cuenta como el peor.
records-pending = Haciendo el recuento de tus partidas…
tab-days = Días
tab-games = Partidas
total-in-a-row = racha actual
total-best-run = mejor racha
total-solved = { $days ->
    [one] día resuelto
   *[other] días resueltos
}
moves-by-day = Movimientos, día a día
plot-progress = { $count } menos que al empezar
no-games = Aún no hay partidas. Las que empieces se guardarán aquí, para continuarlas, compartirlas o analizarlas.
no-such-games = No hay partidas de ese tipo.
all-modes = Todos los modos
all-sizes = Todos los tamaños
all-states = Todas
finished-games = Terminadas
unfinished-games = Sin terminar
listed-unfinished = Sin terminar
