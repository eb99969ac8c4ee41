
### History.

## A game in a list

size-and-goal = { $size }, { $goal }
history-not-read = Your games could not be read. { $cause }
all-games = { $games ->
    [1] { $games } game.
   *[other] { part-games }, latest first.
}
some-games = Games { $from } to { $to } of { $total }, latest first.
listed-pasted = Pasted board, { $board }
listed-practice = Practice, { $board }
listed-daily = Daily
listed-played = played { DATETIME($date, dateStyle: "long") }

## The calendar

play-this-day = Play this day
continue-this-day = Continue this day
open-this-day = Open this day
day-is-future = This day is yet to come.
today-is-unplayed = Not played yet.
day-is-unplayed = Not played. A past day does not change your streak.
day-is-begun = In progress.
solved = Solved.
day-is-solved-later = Solved after its date, so it is in no streak.
day-is-shown = The solution was shown, so it is in no streak.
day-solved = solved in { $score }
day-solved-later = solved later in { $score }
day-future = yet to come
day-begun = in progress
day-unplayed = not played
# It must start with the day's number, which is its visible label. $state is one of those above.
day = { $today ->
    [yes] { DATETIME($date, day: "numeric", month: "long") }, { DATETIME($date, weekday: "long") }, today, { $state }
   *[no] { DATETIME($date, day: "numeric", month: "long") }, { DATETIME($date, weekday: "long") }, { $state }
}
finish-of-day = { $number ->
    [0] Result
   *[other] Replay { $number }
}

## The plot and the records

# A $score is over-par.
plot-one-day = Your one solved day was { $score }.
plot-mean = In { $days } solved days you averaged { $score }.
plot-best = Your best was { $score }.
plot-lately = The latest { $days } averaged { $score }.
plot-points = Each point is the average of { part-days }.
plot-empty = Solve a daily board to see how close you come to par, the fewest moves possible.
plot-pending = Par is still being worked out for { part-days }.
dates = { DATETIME($date, dateStyle: "long") } to { DATETIME($last_date, dateStyle: "long") }
over-par = { $moves ->
    [0] par
   *[other] { part-moves } over par
}
none-yet = none yet
records-solved = Solved
best-time = Best time
fewest-moves = Fewest moves
moves-a-second = Moves a second
average-to-go = { $count } to go
too-many-abandoned = too many abandoned
average-of = Average of { $count }
best-average-of = Best average of { $count }

## The pages

your-data = Your data
previous-month = Previous month
next-month = Next month
calendar-keys = Arrows choose a day, and Enter goes to it. Page Up and Page Down turn the month.
    .touch = Double tap a day to choose it.
newer = Newer
older = Older
continue = Continue
games-pending = Looking through your games…
plot-as-text = The plot as text
records = Records
no-records = Solve a daily or a new game at the first attempt, with no help, to set your first records.
records-explained = Records count first attempts with no help. An average drops the best and the worst, and an abandoned attempt is the worst.
records-pending = Adding up your games…
tab-days = Days
tab-games = Games
# These three stand under their figures.
total-in-a-row = in a row
total-best-run = best run
total-solved = { $days ->
    [one] day solved
   *[other] days solved
}
moves-by-day = Moves, day by day
plot-progress = { $count } fewer than you began
no-games = No games yet. Each game that you begin is kept here, to continue, share or review.
no-such-games = No game is of that kind.
all-modes = All modes
all-sizes = All sizes
all-states = All games
finished-games = Finished
unfinished-games = Unfinished
listed-unfinished = Unfinished
