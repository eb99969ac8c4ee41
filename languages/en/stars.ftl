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
