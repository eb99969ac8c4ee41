
### The game on show.

## Its name

name-of-daily = Daily puzzle, { $day }
# $sort is a difficulty, or one of the three sorts below.
name-of-game = { $size }, { $sort }, { $goal }
sort-pasted = Your board
sort-practice = Practice
sort-untimed = Untimed
record-time = best time
record-moves = fewest moves
record-average = best average of { $count }
new-records = { $count ->
    [1] New record: { $records }
   *[other] New records: { $records }
}

## Its figures and its result

# Under the figure.
par-label = par
# Where par is not proved. A game from an earlier release has no lower bound.
fact-par-between = Par between { $fewest } and { $par }
    .inline = par between { $fewest } and { $par }
fact-par-at-most = Par at most { $par }
    .inline = par at most { $par }
undo-restart = Undo restart
undo-new-game = Undo new game
# Under the clock, while it counts down.
clock-left = left
# Under the clock, while it counts up.
clock-time = time
# The same in every language.
app-name = { -brand-name }
title-of-game = { $width } × { $height } · { $sort }
next-board-aloud = Next board in { $duration }
next-board = { $hours ->
    [0] Next board in { $minutes } min
   *[other] Next board in { $hours } h { $minutes } min
}
days-in-a-row = { part-days } in a row
tip-white-tiles = Slide the white tiles until they read 1 to { $total }.
tip-tiles = Slide the tiles until they read 1 to { $total }.

## Starting, leaving and coming back

new-daily-ready = A new daily board is ready.
day-to-come = That day has not come yet.
game-not-stored = That game is no longer stored.
already-at-start = The board is already at its start.
restarted = Restarted.
brought-back = Brought back.
no-such-goal = There is no { $goal } goal at { $size }.
finish-yesterday = Finish yesterday's
continue-game = Continue game
continue-earlier-game = Continue earlier game
continue-replay = Continue replay
continue-board = Continue board
continue-drill = Continue drill
continue-picture = Continue picture
continue-warm-up = Continue warm-up
lost-on-time = Time is up, and the game is lost. You can finish it untimed.
time-left = { $duration } left.
untimed-now = Playing on with no deadline.

## Moves

undone = Undone.
time-up-locked = Time is up. Choose Finish untimed to go on.
line-finished = Line { $line } is finished.
# Said after every slide, so the shorter the better.
slid = { $tile } { $direction } to { $cell }.
    .brief = { $tile } { $direction }.
slid-several = { $count } tiles { $direction }. The blank is at { $cell }.
tile-out-of-reach = { $in_line ->
    [yes] Tile { $tile } is not in line with the blank.
   *[no] Tile { $tile } is not beside the blank.
}
that-is-the-blank = That is the blank.

## The buttons and cards round the board

board = Board
play-again = Play again
result = Result
share = Share
review = Review
new-game = New game
time-is-up-detail = This game is lost, but you can still finish the board.
finish-untimed = Finish untimed
play-today = Play today's board
goal = Goal
the-goal = The goal
hide-goal = Hide the goal
# Under the count.
moves-label = { $moves ->
    [one] move
   *[other] moves
}
restart = Restart
questions = Questions
undo = Undo
hint = Hint
teach-me = Teach me
menu = Menu
solution = Solution
back-to-board = Back to the board
# Beside Share.
copy = Copy
more = More
