part-name = Deutsch
part-locale = de
part-long-tag = deu

full-stop = .
stops = .?!…
sentence-gap = {" "}
series-gap = {", "}

part-moves = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}
part-moves-nom = { $moves ->
    [one] ein Zug
   *[other] { $moves } Züge
}
part-moves-acc = { $moves ->
    [one] einen Zug
   *[other] { $moves } Züge
}
part-moves-dat = { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
}
part-games = { $games ->
    [one] eine Partie
   *[other] { $games } Partien
}
part-games-dat = { $games ->
    [one] einer Partie
   *[other] { $games } Partien
}
part-days = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}
part-days-acc = { $days ->
    [one] einen Tag
   *[other] { $days } Tage
}
moves = { part-moves }
number-of-total = { $number } von { $total }
precise-time = { $clock },{ $thousandths }
duration = { $hours ->
    [0] { $minutes ->
        [0] { part-seconds }
       *[other] { part-minutes }{ part-and-seconds }
    }
   *[other] { part-hours }{ part-and-minutes }{ part-and-seconds }
}
part-hours = { $hours ->
    [one] eine Stunde
   *[other] { $hours } Stunden
}
part-minutes = { $minutes ->
    [one] eine Minute
   *[other] { $minutes } Minuten
}
part-seconds = { $seconds ->
    [one] eine Sekunde
   *[other] { $seconds } Sekunden
}
part-and-minutes = { $minutes ->
    [0] {""}
   *[other] { $seconds ->
        [0] {" "}und { part-minutes }
       *[other] , { part-minutes }
    }
}
part-and-seconds = { $seconds ->
    [0] {""}
   *[other] {" "}und { part-seconds }
}
date = { FORM($date, as: "long") }
date-short = { FORM($date, as: "medium") }
date-this-year = { FORM($date, as: "weekday") }, { FORM($date, as: "day-month") }
date-in-full = { FORM($date, as: "weekday") }, { FORM($date, as: "long") }
month = { FORM($date, as: "month") }
weekday-short = { FORM($date, as: "short-weekday") }
