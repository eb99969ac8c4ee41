part-name = Español
part-locale = es
part-long-tag = spa

full-stop = .
stops = .?!…
sentence-gap = {" "}
series-gap = {", "}

part-moves = { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
}
part-games = { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
part-days = { $days ->
    [one] { $days } día
   *[other] { $days } días
}
moves = { part-moves }
number-of-total = { $number } de { $total }
precise-time = { $clock },{ $thousandths }
duration = { $hours ->
    [0] { $minutes ->
        [0] { part-seconds }
       *[other] { part-minutes }{ part-and-seconds }
    }
   *[other] { part-hours }{ part-and-minutes }{ part-and-seconds }
}
part-hours = { $hours ->
    [one] { $hours } hora
   *[other] { $hours } horas
}
part-minutes = { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
}
part-seconds = { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}
part-and-minutes = { $minutes ->
    [0] {""}
   *[other] { $seconds ->
        [0] {" "}y { part-minutes }
       *[other] , { part-minutes }
    }
}
part-and-seconds = { $seconds ->
    [0] {""}
   *[other] {" "}y { part-seconds }
}
date = { FORM($date, as: "long") }
date-short = { FORM($date, as: "medium") }
date-this-year = { FORM($date, as: "weekday") } { FORM($date, as: "day-month") }
date-in-full = { FORM($date, as: "weekday") }, { FORM($date, as: "long") }
month = { FORM($date, as: "month") }
weekday-short = { FORM($date, as: "short-weekday") }
