
### Hints, the solution and the tutor's card.

tutor-off = The tutor is off.
playing = Playing.
paused = Paused.
stopped = Stopped.
hint-left-in-step = { $moves ->
    [one] { $moves } move remains in this step.
   *[other] { $moves } moves remain in this step.
}
showing-solution = Showing the solution: { part-moves }.
hint-left = { $moves ->
    [one] { $moves } move remains.
   *[other] { $moves } moves remain.
}
hint-shortest-breaks = The shortest way breaks a finished row, and mends it later.
hint-left-at-most = { $moves ->
    [one] At most { $moves } move remains.
   *[other] At most { $moves } moves remain.
}
hint-breaks = This way breaks a finished row, and mends it later.
hint-slide = Slide { $tile } { $direction }, from { $cell }.
blank-goes = The blank goes { $ways }.
hint-looking = Looking for the way…
lesson-stage = { $stage }, stage { $number } of { $total }.
lesson-tile-going = Tile { $tile } is at { $cell }, and is going to { $home }.
lesson-locked = Locked: { $tiles }.
lesson-heading-undo = Undo at once
lesson-heading = { $stage } · { $topic } · { $method }
speed-normal = Speed: normal
speed-fast = Speed: fast
speed-slow = Speed: slow
playback-solution = Showing the solution: { part-moves } to go
tutor = Tutor
show-me = Show me
stop = Stop
stage-of-total = Stage { $number } of { $total }
pause = Pause
# Goes on showing the solution.
play = Play
rows-method = Rows method
corners-method = Corners method
fringe-method = Fringe method
hint-purpose = That is on the way to placing { $tile }.
