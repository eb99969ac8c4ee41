### The share line: "Daily Fifteen 2026-12-25: solved in 88 moves, par 42, 3 hints".

share-daily = { -brand-name } { $date }: { $facts-inline }
share-other = { -brand-name } { $size }, { $goal-inline }: { $facts-inline }

## The facts of a result. Each stands alone on the result's card, and inline in the line.

fact-in-progress = In progress
    .inline = in progress
fact-out-of-time = Out of time
    .inline = out of time
fact-solved = Solved in { part-moves }
    .inline = { $moves ->
        [one] solved in { $moves } move
       *[other] solved in { NUMBER($moves, useGrouping: "false") } moves
    }
fact-time = Time { $time }
    .inline = time { $time }
fact-par = Par { $par }
    .inline = par { $par }
fact-hints = { $hints ->
    [one] { $hints } hint
   *[other] { NUMBER($hints, useGrouping: "false") } hints
}
fact-tutor = With the tutor
    .inline = with the tutor
fact-solution = Solution shown
    .inline = solution shown
fact-replay = Replay
    .inline = replay
fact-overtime = After the deadline
    .inline = after the deadline
fact-practice = Practice
    .inline = practice
# The colour of a stage's square.
square-green = green
square-yellow = yellow
square-orange = orange
squares-aloud = Squares: { $colours }
# Under a square, which has room for about eight letters a line.
square-row = { $number ->
    [1] Top row
   *[other] Row { $number }
}
square-column = Column { $number }
square-last-three = Last three
square-final-walk = Final walk
# It must start with $label.
square-aloud = { $label }, { $colour }: { part-moves } to the tutor's { $tutor_moves }. Review
