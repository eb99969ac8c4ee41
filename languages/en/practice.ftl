### Practice, and the coach's part of History.

practice = Practice
drills-due =
    { $count ->
        [0] One skill at a time
        [one] { $count } stretch to retry
       *[other] { $count } stretches to retry
    }
own-stretches = Your own stretches
no-drills-due = None waits today. The costliest stretches of each game come here the next day.
skills = Skills
skill-one-tile = One tile
skill-one-tile-advice = Zigzag: it takes fewer moves than a straight line
skill-last-two = The last two of a row
skill-last-two-advice = Park one, fetch the other, and turn them in
skill-row = A whole row
skill-row-advice = Keep an eye on the next tile
skill-column-pair = A column pair
skill-column-pair-advice = The same trick, turned sideways
skill-last-six = The last six
skill-last-six-advice = Plan the ending before you move
skill-two-tiles = Two tiles at once
skill-two-tiles-advice = Let the second follow right behind the first

## A drill

drill-subtitle =
    { $count ->
        [0] Practice
       *[other] Practice · { $count } to do
    }
drill-task = Bring { $tiles } home. After that comes { $tile }.
drill-task-all = Finish the board.
drill-target = The tutor takes { part-moves }.
drill-done = Done in { part-moves }
drill-is-done = The drill is done.
last-time = Last time
verdict-shortest = No way is shorter.
verdict-matched = That is as good as the tutor, or better.
verdict-behind = That is { part-moves } more than the tutor.
verdict-helped = You had help on this board.
drill-cleared = This stretch is cleared.
drill-comes-back = It comes back on { DATETIME($date, day: "numeric", month: "long") }.
watch-shortest = Watch the shortest

## Records

habits = Your habits
worst-habit = The habit that costs you most: { $habit }.
no-habits-lately = No habit has cost you a move lately.
habits-lately = Moves lost a game ({ $size }, { part-games })
stages-lately = Moves a stage
against-tutor = { $moves } (tutor { $tutor_moves })
taken-back = Slides taken straight back
taken-back-remedy = Find the blank's whole route before you slide.
broken-row = A finished row broken
broken-row-remedy = Keep the blank out of finished rows.
blocked-pair = A blocked pair
blocked-pair-remedy = Before you park one of a pair, see where the other is.
long-way = The long way round
long-way-remedy = Take the blank round the nearer side, and move tiles in a zigzag.
left-behind = The next tile left behind
left-behind-remedy = Of two equal ways, take the one that brings the next tile along.
