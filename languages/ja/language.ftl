-language-name = 日本語 (Japanese)
-language-locale = ja
-language-long-tag = jpn

-brand-name = Daily Fifteen

full-stop = 。
stops = 。？！….?!
sentence-gap = {""}
series-gap = 、

part-moves = { $moves }手
part-games = { $games }件
part-days = { $days }日間
moves = { part-moves }
number-of-total = { $total }中{ $number }
precise-time = { $clock }.{ $thousandths }
duration = { $hours ->
    [0] { $minutes ->
        [0] { $seconds }秒
       *[other] { $minutes }分{ part-and-seconds }
    }
   *[other] { $hours }時間{ part-and-minutes }{ part-and-seconds }
}
part-and-minutes = { $minutes ->
    [0] {""}
   *[other] { $minutes }分
}
part-and-seconds = { $seconds ->
    [0] {""}
   *[other] { $seconds }秒
}
date = { DATETIME($date, dateStyle: "long") }
date-short = { DATETIME($date, dateStyle: "medium") }
date-this-year = { DATETIME($date, day: "numeric", month: "long") } { DATETIME($date, weekday: "long") }
date-in-full = { DATETIME($date, dateStyle: "long") } { DATETIME($date, weekday: "long") }
month = { DATETIME($date, month: "long", year: "numeric") }
weekday-short = { DATETIME($date, weekday: "short") }
