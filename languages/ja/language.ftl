part-name = 日本語
part-locale = ja
part-long-tag = jpn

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
date = { FORM($date, as: "long") }
date-short = { FORM($date, as: "medium") }
date-this-year = { FORM($date, as: "day-month") } { FORM($date, as: "weekday") }
date-in-full = { FORM($date, as: "long") } { FORM($date, as: "weekday") }
month = { FORM($date, as: "month") }
weekday-short = { FORM($date, as: "short-weekday") }
