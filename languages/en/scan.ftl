### A board from a picture.

## Giving a picture

from-a-picture = From a picture
scan-invitation = Stuck on a puzzle? Paste, drop or open a screenshot or a photo of it.
scan-stays = It never leaves this device, and is not kept once you leave its board.
nothing-to-paste = The clipboard has no text, and no picture that can be pasted here. Save the picture as a file, and open that.
take-a-photo = Take a photo
open-a-picture = Open a picture
new-picture = New picture
finished-picture = The finished picture
finished-picture-advice = If your puzzle shows the picture that its tiles make, paste, drop or open that now. The tiles are then matched to it.

## Finding the board

scan-reading = Reading the picture…
scan-no-board = No board was found in this picture. If it has one, drag the corners to its tiles and give its size.
scan-not-loaded = The part of the game that reads pictures could not be started. If you are offline, go online and try again.
scan-advice = Drag the four corners to the corners of the tiles.
scan-found = The board is { $size }.
your-picture = Your picture
corner-top-left = Top left corner
corner-top-right = Top right corner
corner-bottom-right = Bottom right corner
corner-bottom-left = Bottom left corner
corner-place = { $label }, { $column }% across and { $row }% down
scan-columns = Columns
scan-rows = Rows
side-automatic = automatic

## Is this your board?

is-this-your-board = Is this your board?
check-advice = Press two tiles to swap them.
check-ringed = The ringed ones are the least sure.
check-unsure = Least sure: { $list }.
state-unsure = unsure
check-press-another = Now press the one to swap it with.
check-ends = It should end like this
check-stands = It stands like this now
check-shows-goal = The board now shows how it should end.
check-shows-board = The board now shows your picture.
check-solvable = It can be solved.
check-shortest = It can be solved, in { part-moves }.
check-between = It can be solved. The shortest way takes between { $fewest } and { part-moves }.
check-unsolvable = It cannot be solved as it was read. The likeliest slip is { $tile } for { $other_tile }.
check-matched = The pieces were matched to your finished picture.
check-unmatched = Your finished picture does not match these pieces, so it was not used.
check-gap-fixed = To end with the blank elsewhere, choose Other goals and searches.
add-finished-picture = Add the finished picture
check-more = Other goals and searches
crop-again = Crop again
