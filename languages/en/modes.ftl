### Fewest moves, blindfold, relay, marathon and the extra.

## Fewest moves

fewest = Fewest moves
    .inline = fewest moves
fewest-description = Solve a board in exactly its par
fewest-advice = Undo is free: only the final line counts.
wanted-par = Par
lower-par = Lower par
higher-par = Higher par
# $board is a size, or a picture's title.
in-exactly = { $board-the }, in exactly { part-moves }
finding-a-board = Finding a board, and proving its par…
no-board-at-par = No board of par { $par } was proved in { $seconds } seconds. Try again, or choose a lower par.
par-in-reach = You can still make par from here.
par-out-of-reach = You cannot make par from here. Undo, and try another way.
par-in-doubt = It could not be proved in time whether you can make par from here.
won-at-par = Won at par
highest-par = Highest par made
record-par = highest par made

## Blindfold

blindfold = Blindfold
    .inline = blindfold
blindfold-description = The tiles hide at the first move
blindfold-advice = Look for as long as you like. The tiles hide at your first move. Press Done, or F2, when it is solved.
    .touch = Look for as long as you like. The tiles hide at your first move. Press Done when it is solved.
done = Done
try-again = Try again
not-solved = Not solved
tiles-astray = { $count ->
    [one] { $count } tile is out of place.
   *[other] { $count } tiles are out of place.
}
try-is-over = This try is over.
tiles-are-hidden = The tiles are hidden until you are done.
cell-with-hidden-tile = { $cell-first }, tile
slid-unseen = Slid { $direction }. The blank is at { $cell }.
hidden-out-of-reach = That tile cannot slide.
hidden-selected = Selected.
# Under the clock, before the tiles hide.
clock-looking = looking
fact-looking = Looked for { $time }
    .inline = looked for { $time }
# $time has two decimals.
seconds = { $time } seconds

## Relay and marathon

relay = Relay
    .inline = relay
relay-from = From { $size } down to 2 by 2, on one clock
relay-down-from = Relay, { $size } down to 2 by 2
marathon = Marathon
marathon-of = Marathon of { $boards }
    .inline = marathon of { $boards }
# There are five or more.
boards = { $boards } boards on one clock
board-of-total = Board { $number } of { $total }
grip-advice = On each new board, take the pointer to the blank first.
give-up = Give up
give-up-first = Finish this run first, or give it up.
splits = Splits
fact-splits = Splits { $times }
    .inline = splits { $times }
solved-in-time = Solved in { $time }
    .inline = solved in { $time }

## The extra

todays-extra = Today's extra
extra = Extra
extra-on = Extra, { DATETIME($date, dateStyle: "medium") }
# $goal is its goal or its mode.
share-extra = { -brand-name } extra { $date }, { $goal-inline }: { $facts-inline }
