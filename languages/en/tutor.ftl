### The tutor. $tile, $lead, $trail, $last and $owner are tiles' numbers, and $tiles a list of them.
### Of a pair, $lead is parked in the home of $trail. $slides is a list of tutor-one-slide.

## Stages. The inline form follows another in a heading, and the "the" form stands in a sentence.

part-ordinal = { $number ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
   *[8] eighth
}
part-ordinal-capital = { $number ->
    [1] First
    [2] Second
    [3] Third
    [4] Fourth
    [5] Fifth
    [6] Sixth
    [7] Seventh
   *[8] Eighth
}
part-row = { $number ->
    [1] top row
   *[other] { part-ordinal } row
}
stage-row = { $number ->
        [1] Top row
       *[other] { part-ordinal-capital } row
    }
    .inline = { part-row }
    .the = the { part-row }
stage-column = { part-ordinal-capital } column
    .inline = { part-ordinal } column
    .the = the { part-ordinal } column
# The three tiles of the last square.
stage-last-three = Last three
    .inline = last three
    .the = the last three
# The blank's way to its home, once the tiles are in order.
stage-final-walk = Final walk
    .inline = final walk
    .the = the final walk
stages-two = { $first } and { $second-inline }
stages-several = { $first } to { $second-inline }

## The idea at work in a step, which follows its stage in a heading

topic-one-tile = one tile at a time
topic-last-two = the last two go in together
topic-both-tiles = both tiles go in together
topic-rotation = the last one rotates in
topic-straight-in = the last one slides straight in
topic-go-round = they only go round
topic-blank-home = the blank goes home
topic-short-cut = a short cut
topic-undo = undo at once
topic-blocked-pair = the pair block each other
topic-other-way = turn the other way
topic-earlier-tile = an earlier tile is wrong

## What a step is for

part-turn = { $clockwise ->
    [yes] clockwise
   *[no] anticlockwise
}
part-slides-away = { $count ->
    [one] { $count } slide away
   *[other] { $count } slides away
}
tutor-bring-home = Bring { $tile } home to { $cell }.
tutor-bring-until-walk = Bring { $tile } to { $cell }, its home until the final walk.
tutor-seat = Bring { $tile } home to { $cell }; it may move and return when { $last } goes in.
tutor-seat-until-walk = Bring { $tile } to { $cell }, its home until the final walk; it may move and return when { $last } goes in.
tutor-bring-below-home = With { $tiles } seated, bring { $last } to { $cell }, directly below its home.
tutor-park = { $lead } and { $trail } go in together, so park { $lead } in { $trail }'s home, { $cell }.
tutor-park-from-home = { $trail } cannot get in while { $lead } is home, so park { $lead } in { $trail }'s home, { $cell }.
tutor-park-in-column = The last two rows are done as columns, { $lead } with { $trail }, so park { $lead } in { $trail }'s home, { $cell }.
tutor-fetch = With { $lead } parked in { $parked }, bring { $trail } directly { $side-side } it, to { $cell }.
tutor-fetch-to-parked = { $lead } is already in { $trail }'s home, so leave it parked there and bring { $trail } directly { $side-side } it, to { $cell }.
tutor-move-away = Move { $trail } away to { $cell }, so that it is not shut in when you park { $lead }.
tutor-unblock = { $lead } and { $trail } block each other, so move { $trail } away to { $cell }, pulling { $lead } out as you go, and then set them up again.
tutor-turn-shorter = { $tiles } can only go round in their square, and { part-turn } is the shorter way.
tutor-turn-either = { $tiles } can only go round in their square, and { part-turn } is as short a way as any.
tutor-turn-back = You are going the long way round, so turn the three tiles { part-turn }.
tutor-walk-home = All that is left is to walk the blank home to { $cell }.
tutor-goal-near = The goal is only { part-slides-away }.
tutor-walk-near = The final walk is only { part-slides-away }.

## The next slide. $whole is whether the sentence gives all that is left of the step.

part-first = { $whole ->
    [yes] {""}
   *[no] {" "}first
}
tutor-one-slide = { $tile } { $direction }
# One of the $obstacles. The others are tiles' numbers.
tutor-a-locked-tile = a locked tile
tutor-slide = { $whole ->
    [yes] Slide { $slides }.
   *[no] Slide { $slides } to begin with.
}
tutor-slide-line = Slide { $tiles } { $direction }.
tutor-slide-two-lines = Slide { $tiles } { $direction }, then { $next_tiles } { $next_direction }.
tutor-slide-now = The blank is just { $side-side } { $tile }, so slide { $slides }{ part-first }.
tutor-steer = To move { $tile } { $direction }{ part-first }, steer the blank to { $cell }, just { $direction-side } it.
tutor-steer-round = To move { $tile } { $direction }{ part-first }, steer the blank to { $cell }, just { $direction-side } it, without moving { $obstacles }.
tutor-steer-and-slide = Steer the blank to { $cell }, just { $side-side } { $tile }, then slide { $slides }.
tutor-steer-round-and-slide = Steer the blank to { $cell }, just { $side-side } { $tile }, without moving { $obstacles }, then slide { $slides }.
tutor-keep-free = So that { $tile } is not shut in, slide { $slides }{ part-first }.
tutor-bring-along = Go the way that brings { $tile } along: slide { $slides }{ part-first }.
tutor-finish-pair = { $tile } is home, so slide { $slides } to finish the pair.
tutor-go-on-rotating = Go on rotating { $tile } in: slide { $slides }.
tutor-restore = { $tile } is in, so restore the row: slide { $slides }.
tutor-lift = The blank is in { $tile }'s home, so just slide { $tile } up.
tutor-finish-last-three = To finish the last three, slide { $slides }.
tutor-undo = Undo at once: slide { $slides }.

## What comes of it

tutor-finishes-stage = That finishes { $stage-the }.
tutor-no-rotation = That finishes the row with no rotation.
tutor-rotates-in = That rotates { $last } in, and moves { $tiles } out until the next step.
tutor-restore-next = The next step restores the row.

## What must be known first

tutor-solve-as-if = Solve as if the blank belonged in the last corner; the last few slides walk it home to { $cell }.
tutor-wrong-tile = Turning these three is not enough: { $tile } is in { $cell }, which is { $owner }'s home.
tutor-only-looks-right = Turning these three is not enough: { $tile } only looks right in { $cell }, which is { $owner }'s home.
tutor-pair-comes-first = Turning these three is not enough: { $lead } is parked, and must go in together with { $trail }.
tutor-left-home = { $tile } was locked, and it has left its home.
tutor-left-stage = { $tile } has left { $stage-the }, which was finished.
tutor-left-rotation = The blank has left the rotation before the row is restored.
tutor-left-walk = The blank has left its way home.

## A lesson printed by the command line

printed-key = The blank is a dot. A tile in [brackets] is finished.
# $text is the same slides as letters.
printed-slides = Slide { $slides } ({ $text }).

## A tile in a list of tiles

tutor-a-tile = { $tile }
# Joins the $obstacles, which are all to be left alone.
list-nor = { $first } or { $second }
