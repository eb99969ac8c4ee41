### Review: looking back over a finished game.

## Habits, each with what it cost

habit-taken-back = Slides that you took straight back cost { part-moves }.
habit-broken-row = Breaking finished tiles out of their places cost { part-moves }.
habit-blocked-pair = Shutting one tile of a pair in behind the other cost { part-moves }.
habit-long-way = Going the long way round cost { part-moves }.
habit-left-behind = Leaving the next tile behind cost { part-moves }.

## The page

distances-pending = Working out the distances: { $number } of { $total }.
distance-at = { $number ->
    [0] { $distance } at the start
   *[other] { $distance } after move { $number }
}
distances-direct = No move led away from the goal.
distances-wandering = { $count } of { part-moves } led away from the goal.
distances = The distance was { $points }.
try-from-solved = This is the solved board. Go back to an earlier move first.
replay-move = Move { $number } of { $total }: { $tile } { $direction } to { $cell }.
replay-start = The start.
replay-distance = { $distance } from the goal.
try-stretch = Try that stretch again
column-you = You
stages-pending = Comparing your moves with the tutor's…
the-board = The board
try-from-here = Try from here
stages = Stages
distance-to-goal = Distance to the goal
axis-start = start
axis-move = move { $number }
no-habits = Nothing to put right: no moves went on any of the usual slips.
advice = Where your moves went
moments = The costliest moments
moment-at = At move { $number }
moment-better = The route drawn takes { $fewest }, where you took { $moves }.
moment-rest = The rest of that gap went on other slips, or was won back later.
better-way = Better
shortest = Shortest
# Where it is not proved that no way is shorter.
shortest-found = Best found
review-totals = You took { part-moves } in all. From the start, the tutor takes { $tutor_moves }.
positions-easier = Its stages here add up to { $total }, since each begins where you were, and that spared it { $count }.
positions-harder = Its stages here add up to { $total }, since each begins where you were, and that cost it { $count } more.
stages-advice = Press a count to watch those moves.
the-game = The game

## Watching

watch = Watch
watch-both = Watch both
nothing-to-watch = There is nothing to watch yet.
move-of-total = move { $number } of { $total }
pace-quarter = Speed: a quarter
