### The language itself. docs/translating.md explains these files.

# Its name in itself, for the picker.
part-name = English
# Whose plurals, lists, dates and numbers it takes.
part-locale = en-GB
# Its three letters in ISO 639-2/T, by which Android names its voices.
part-long-tag = eng

## Punctuation

full-stop = .
# Every mark that can end a sentence.
stops = .?!…
sentence-gap = {" "}
# Between the items of "88 moves, par 42, with the tutor".
series-gap = {", "}

## Numbers, times and dates

part-moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
part-games = { $games ->
    [one] { $games } game
   *[other] { $games } games
}
part-days = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
moves = { part-moves }
number-of-total = { $number } of { $total }
# 1:07.250
precise-time = { $clock }.{ $thousandths }
# A length of time as it is said. Whatever is zero is left out.
duration = { $hours ->
    [0] { $minutes ->
        [0] { part-seconds }
       *[other] { part-minutes }{ part-and-seconds }
    }
   *[other] { part-hours }{ part-and-minutes }{ part-and-seconds }
}
part-hours = { $hours ->
    [one] { $hours } hour
   *[other] { $hours } hours
}
part-minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}
part-seconds = { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
}
part-and-minutes = { $minutes ->
    [0] {""}
   *[other] {" "}{ part-minutes }
}
part-and-seconds = { $seconds ->
    [0] {""}
   *[other] {" "}{ part-seconds }
}
date = { FORM($date, as: "long") }
date-short = { FORM($date, as: "medium") }
date-this-year = { FORM($date, as: "weekday") } { FORM($date, as: "day-month") }
date-in-full = { FORM($date, as: "weekday") } { FORM($date, as: "long") }
month = { FORM($date, as: "month") }
# Over a column of the calendar.
weekday-short = { FORM($date, as: "short-weekday") }
