### Speed.

speed = Speed
speed-description = Against the clock
speed-best = Best { $time }
scramble = Scramble
retry = Retry
larger = Larger
smaller = Smaller
no-such-size = Each side is from 2 to 10.
no-help-in-speed = There is no help in Speed.
copy-scramble = Copy the scramble
paste-scramble = Paste a scramble
paste-scramble-label = Paste a board, or moves to make from the goal. It sets no record.
scramble-unsolvable = That board cannot be solved. Solve a board, in the menu, says why.
export-session = Export the session
new-session = New session
session-begun = A new session has begun. Earlier solves stay in History.
session-empty = This session has no solves yet.
session-saved = The session is exported.
session-offered = The browser was asked to download the session.
speed-advice = { $scramble } scrambles · hold Ctrl to move the mouse freely

## Beside the board

best = Best
no-figure = none
best-of-session = best { $time }
time-is-best = { $time } best
unfinished-solve = unfinished
a-second = { $rate } a second
help-no-record = so it sets no record
retry-no-record = a retry, which sets no record
solved-in-seconds = Solved in { $time } seconds
new-best = That is your best.
last-solve = Last solve, in seconds by stage
session-solves = The session's solves

## Its settings

speed-settings = Speed settings
setting-gapless = Gapless tiles
setting-zoom = Zoom
zoom-full = 100%
zoom-large = 75%
zoom-half = 55%
zoom-small = 40%
speed-keys = Keys for Speed
speed-keys-advice = Press a line, and then its new key. By ear every key keeps its usual meaning, and F2 scrambles.
press-a-key = Press a key
command-up = Up
command-down = Down
command-left = Left
command-right = Right
command-reset = Reset the solve
key-up = Up arrow
key-down = Down arrow
key-left = Left arrow
key-right = Right arrow
key-backspace = Backspace
