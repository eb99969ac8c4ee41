
### Solve a board.

own-goal-set = That is now the goal. Give the board to solve.
own-goal-unset = The goal is the usual one again.
layout-empty = No tile has been placed.
layout-taken = Tile { $number } is already there.
layout-placed = { $number } at { $cell }. Now { $next }.
layout-taken-back = Taken back. Now { $next }.
own-goal-misfit = Your own goal is { $size }, so it does not fit this board.
tiles-swapped = Tiles { $tile } and { $other_tile } were swapped.
goal-is = The goal is { $goal }.
goal-is-own = The goal is your own.

## The search

searching-with-best = Searching. Best so far: { part-moves }.
searching = Searching.
found-shortest = The shortest solution takes { part-moves }.
found-between = The shortest solution takes between { $fewest } and { part-moves }.
found-nothing = No solution had been found yet.
solution-step = Slide { $tile } { $direction }. Move { $number } of { $total }.

## Compare searches

part-boards = { $boards ->
    [one] { $boards } board
   *[other] { $boards } boards
}
search-waiting = Waiting.
comparison-running = Running search { $number } of { $total }.
comparison-best = No search proved the shortest way with fewer boards than { $search }.
comparison-unproved = No search proved the shortest way within its limits. Try a board nearer its goal.
search-weighted = A* weighted by { $text }
search-greedy = Greedy
search-breadth-first = Breadth-first
search-misplaced = { $search } with misplaced tiles
search-manhattan = { $search } with Manhattan distance
search-linear-conflict = { $search } with linear conflict
search-patterns = { $search } with pattern databases
cost-so-far = { part-boards } so far.
cost-shortest = { part-boards }: { part-moves }, the shortest.
cost-unproved = { part-boards }: { part-moves }, with no proof.
cost-out-of-time = { part-boards }, then out of time.
cost-out-of-memory = { part-boards }, then out of memory.

## The pages

compare-searches = Compare searches
the-searches = The searches
comparison-explained = A bar shows how many boards its search looked at. Each eighth of the width is ten times as many. A search has two seconds and 32 MB.
your-goal = Your goal
your-goal-detail = This is the goal. Now give the board to solve.
use-usual-goal = Use the usual goal
entry-label = Paste or type a board, with 0 for the blank
read-board = Read the board
open-file = Open a file
lay-out = Lay one out
size-of-board = Size of the board
layout = Layout
take-back = Take back
cancel = Cancel
entry-example = For example: 1 2 3/4 0 6/7 5 8
layout-next = Press the cell where { $number } is.
solve = Solve
board-as-read = The board as read
play-it-yourself = Play it yourself
use-as-goal = Use as the goal
another-board = Another board
can-it-be-solved = Can it be solved?
search = Search
time-used = Time used
letters-explained = Each letter is the way that a tile goes, and a number repeats it.
copy-moves = Copy the moves
search-a-minute = Search a minute
prove-it = Prove it
proof = Proof
proving = Seeking a proof. It may take a long time.
proving-for = Time so far: { $duration }.
# The two figures are those of found-between.
bounds-closed = How far the two figures have closed
proof-explained = It goes on until the two figures meet, which can take hours. It uses every core and up to 1 GB, and stops if you leave this page.
goal-your-own = Goal: your own
swap-tiles = Swap { $tile } and { $other_tile }
