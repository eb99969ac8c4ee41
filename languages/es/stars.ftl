
stars =
    { $count ->
        [0] Sin estrellas
        [one] { $count } estrella
       *[other] { $count } estrellas
    }
stars-this-week =
    { $count ->
        [one] { $count } estrella esta semana
       *[other] { $count } estrellas esta semana
    }
stars-on-offer = Ganas tres estrellas si no pasas de { $fewest } movimientos, y dos si no pasas de { $moves }.
stars-with-help = Con ayuda, ganas dos estrellas si no pasas de { part-moves }.
solution-was-seen = Ya viste la solución de este tablero, así que no da estrellas.
stars-with-solution = Una partida en la que se mostró la solución no da estrellas.
no-par = Esta partida no tiene par. Usa los movimientos que quieras.
praise-perfect = Perfecto: no hay camino más corto
praise-fewer = { part-moves } menos que antes
praise-first-daily = Tu primer reto diario
praise-week = Tu mejor resultado de la semana
praise-tidy = Muy bien resuelto
praise-unaided = Sin ninguna ayuda
praise-finished = Llegaste hasta el final
praise-seen = Ya conoces el camino
try-for-fewer = Intentar con menos
meter-up-to = Hasta { part-moves }:
meter-finish = Termina y gana
praise-first-three = Tus primeras tres estrellas
praise-best-yet = Tu mejor reto diario hasta hoy
praise-tutor = { part-moves } menos que el tutor
praise-yesterday = { part-moves } menos que ayer
praise-average = { part-moves } por debajo de tu media
praise-stages = { $count ->
    [one] { $count } etapa a la altura del tutor
   *[other] { $count } etapas a la altura del tutor
}
