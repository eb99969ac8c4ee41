### The pages of Speed.

## Its modes, its sessions and its bests

speed-mode = Mode
current-mode = Now playing
single = Single
    .inline = single
single-description = One board at a time
pushes = { $count ->
    [one] { $count } push
   *[other] { $count } pushes
}
session = Session
sessions = All sessions
sessions-advice = Press a line to reopen its session.
name-session = Name it
session-name = The session's name
session-solved = { $number } of { $total } solved.
session-spread = The quickest took { $quickest }, the slowest { $slowest }, and the mean is { $average }.
bests = Bests
bests-in-speed = Bests in Speed
bests-advice = An average is of solves in a row, within one session.
no-solves = There are no solves in Speed yet.
some-lines = Lines { $from } to { $to } of { $total }.
previous-lines = Previous lines
next-lines = More lines
# Over narrow columns.
column-solve = Solve
column-solves = Solves
column-time = Time
column-tiles = Tiles
column-pushes = Pushes
column-rate = A second
column-date = Date
