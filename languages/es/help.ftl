tutor-off = Tutor desactivado.
playing = Reproduciendo.
paused = En pausa.
stopped = Detenido.
hint-left-in-step = { $moves ->
    [one] Queda { $moves } movimiento en este paso.
   *[other] Quedan { $moves } movimientos en este paso.
}
showing-solution = Mostrando la solución: { part-moves }.
hint-left = { $moves ->
    [one] Queda { $moves } movimiento.
   *[other] Quedan { $moves } movimientos.
}
hint-shortest-breaks = El camino más corto rompe una fila terminada y la arregla después.
hint-left-at-most = { $moves ->
    [one] Queda { $moves } movimiento como máximo.
   *[other] Quedan { $moves } movimientos como máximo.
}
hint-breaks = Este camino rompe una fila terminada y la arregla después.
hint-slide = Desliza el { $tile } { $direction-way }, desde { $cell }.
blank-goes = El hueco va { $ways }.
hint-looking = Buscando el camino…
lesson-stage = { $stage }, etapa { $number } de { $total }.
lesson-tile-going = La ficha { $tile } está en { $cell } y va a { $home }.
lesson-locked = Fichas fijas: { $tiles }.
lesson-heading-undo = Deshazlo cuanto antes
lesson-heading = { $stage } · { $topic } · { $method }
speed-normal = Ritmo: normal
speed-fast = Ritmo: rápido
speed-slow = Ritmo: lento
part-moves-to-go = { $moves ->
    [one] queda { $moves } movimiento
   *[other] quedan { $moves } movimientos
}
playback-solution = Mostrando la solución: { part-moves-to-go }
tutor = Tutor
show-me = Muéstrame
stop = Detener
stage-of-total = Etapa { $number } de { $total }
pause = Pausar
play = Reproducir
rows-method = Método de filas
corners-method = Método de esquinas
fringe-method = Método de escuadras
hint-purpose = Eso ayuda a colocar el { $tile }.
