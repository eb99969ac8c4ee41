### Stars, and the kind word of a result.

stars =
    { $count ->
        [0] No stars
        [one] { $count } star
       *[other] { $count } stars
    }
stars-this-week =
    { $count ->
        [one] { $count } star this week
       *[other] { $count } stars this week
    }
stars-on-offer = Up to { $fewest } moves earn three stars, and up to { $moves } earn two.
stars-with-help = With help, up to { part-moves } earn two stars.
solution-was-seen = You have seen this board's solution, so it earns no stars.
stars-with-solution = A game whose solution was shown earns no stars.
no-par = This game has no par. Take as many moves as you like.
praise-perfect = Perfect: no way is shorter
praise-fewer = { part-moves } fewer than before
praise-first-daily = Your first daily
praise-week = Your best this week
praise-tidy = Neatly done
praise-unaided = All your own work
praise-finished = You saw it through
praise-seen = Now you know the way
try-for-fewer = Try for fewer
# Stars are drawn after these two.
meter-up-to = Up to { part-moves } for
meter-finish = Finish for
praise-first-three = Your first three stars
praise-best-yet = Your best daily yet
praise-tutor = { part-moves } fewer than the tutor
praise-yesterday = { part-moves } fewer than yesterday
praise-average = { part-moves } under your average
praise-stages = { $count ->
    [one] { $count } stage as good as the tutor
   *[other] { $count } stages as good as the tutor
}
