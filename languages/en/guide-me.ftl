### Guide me.

## The moves

guide-me = Guide me
guide-me-move = Move { $number } of { $total }
guide-me-done = Solved in { part-moves }
tile-goes = { $tile } { $direction }
# The furthest of so many tiles that one push slides.
tiles-go = { $tile } { $direction } ({ $count } tiles)
# Among the next moves it takes the short form.
blank-moves = Blank { $direction }
    .inline = { $direction }
blank-moves-far = Blank { $direction } { $count }
    .inline = { $direction } { $count }
then-moves = then { $list-inline }
# Only where that is proved.
fewest-pushes = No way from here takes fewer pushes.
last-move = Last move
guide-pace = Pace
pace-tap = On a tap
pace-slow = Slow
pace-steady = Steady
pace-quick = Quick
continue-guide = Continue being guided

## Being lost

i-am-lost = I'm lost
lost-advice = Step back until this board looks like your puzzle. If none does, take a new picture.
back-to-move = Back to move { $number }, where you were sure
go-on-from-here = Go on from here

## The options

guide-options = Guide options
setting-guide-pushes = Your puzzle moves a whole row at once
setting-guide-arrows = Its arrows move
guide-arrows-tile = the tile
guide-arrows-blank = the blank
setting-guide-way = Way
guide-way-shortest = shortest
guide-way-tutor = the tutor's
setting-guide-aloud = Speak each move
