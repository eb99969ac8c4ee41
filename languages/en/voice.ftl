
### Playing by ear.

nothing-said = Nothing has been said yet.

## The cursor

edge-top = Top edge.
edge-bottom = Bottom edge.
edge-left = Left edge.
edge-right = Right edge.
blank-not-selectable = The blank cannot be selected. Choose a tile beside it.
# The letter keys are the same in every language.
select-first = No tile is selected. Press S on a tile beside the blank.
tile-not-selectable = Tile { $tile } is not beside the blank, which is at { $cell }.
tile-selected = Tile { $tile } selected.
cursor-off-blank = The cursor is not on the blank, which is at { $cell }.

## The answers to questions

blank-is-at = The blank is at { $cell }.
selection-is = Tile { $tile } is selected, at { $cell }.
no-selection = No tile is selected.
time-is-up = Time is up
no-deadline = There is no deadline.
time-played = { $duration } played.
par-explained = Par is { $par }. That is perfect play: no way from the start is shorter. People often take twice as many moves or more.
par-unproved = Par is perfect play, and its exact figure could not be proved in time.
par-pending = Par is still being worked out.
no-lesson = The tutor is off. Teach me turns it on.
tile-is-home = Tile { $tile } is at { $cell }, where it belongs.
tile-is-at = Tile { $tile } is at { $cell }. It belongs at { $home }.
no-such-tile = There is no tile { $number }. The tiles are 1 to { $total }.
cancelled = Cancelled.
which-tile = Which tile? Type its number, then Enter.

## The voice itself

voice-on = Voice on. Question mark lists the keys.
    .touch = Voice on.
voice-off = Voice off.
language = Language

## What the page says of itself

pressed-unavailable = Unavailable.
page-end = End of the page.
page-top = Top of the page.
typed-paste = Pasted.
typed-line = New line
typed-space = Space
typed-slash = Slash
typed-comma = Comma
role-slider = slider
role-progress = progress
role-button = button
    .brief = {""}
role-text-field = text field, which Tab leaves
    .touch = text field
role-heading = heading
    .brief = {""}
state-unavailable = unavailable
state-on = on
state-open = open
read-on = Down arrow reads on.
    .brief = {""}
    .touch = Flick right to read on.
# A figure of a table, after its column's heading.
figure-in-column = { $label } { $value }
field-empty = empty
item-of-total = item { $number } of { $total }
    .brief = {""}

## Questions, as a menu

ask-blank = Where is the blank?
ask-position = Current position
ask-line = Current line
ask-column = Current column
ask-board = Whole board
ask-selection = Selected tile
ask-time-left = Time left
ask-time-played = Time played
ask-count = Move count
ask-par = Par
ask-step = The tutor's step
# A tile's number follows.
ask-where = Where is tile
jump-to-blank = Jump to the blank
switch-notation = Switch notation
list-of-keys = List of keys
# Said when the app's voice first meets a finger.
gestures = Touch anything to hear it, and double tap to press it. Flick right or left for the next item or the last.
place-in-menu = { $number } of { $total }
    .brief = {""}
typed-deletion = Deleted: { $what }.
typed-selection = Selected: { $what }.
typed-end = End of the text
role-tab = tab
state-selected = selected
