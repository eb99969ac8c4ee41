### The language itself. docs/translating.md explains these files.

# Its name in itself, for the picker. Add the English to one whose letters the app's font lacks.
-language-name = English
# Whose plurals, lists, dates and numbers it takes.
-language-locale = en-GB
# Its three letters in ISO 639-2/T, by which Android names its voices.
-language-long-tag = eng

# The game's name, which is the same in every language.
-brand-name = Daily Fifteen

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
date = { DATETIME($date, dateStyle: "long") }
date-short = { DATETIME($date, dateStyle: "medium") }
date-this-year = { DATETIME($date, weekday: "long") } { DATETIME($date, day: "numeric", month: "long") }
date-in-full = { DATETIME($date, weekday: "long") } { DATETIME($date, dateStyle: "long") }
month = { DATETIME($date, month: "long", year: "numeric") }
# Over a column of the calendar.
weekday-short = { DATETIME($date, weekday: "short") }
