
### The menus.

## New game

easy = Easy
medium = Medium
hard = Hard
easy-description = No deadline
medium-description = One hour
hard-description = 45 minutes

## Questions before something that cannot be taken back

confirm-solution = Show the solution?
confirm-solution-cost = If you see the solution, this day will not count towards your streak.
confirm-solution-of-day-cost = This is a daily puzzle that you have not solved yet. If you see its solution, that day will not count towards your streak.
confirm-solution-of-day-no = Keep my streak
keep-playing = Keep playing
confirm-solution-yes = Show it
confirm-erase = Delete my data?
confirm-erase-cost = Every game, streak, record and friend on this device will be deleted, and only an export can bring them back. Your own photo goes too, and no export holds it. Settings are reset, except for the language, the theme, the text size and the voice.
confirm-erase-no = Keep my data
confirm-erase-yes = Delete everything
confirm-exit = Exit without saving?
confirm-exit-cost = Your latest play could not be saved, and will be lost unless you export it.
confirm-exit-yes = Exit anyway
confirm-photo = Replace your photo?
confirm-photo-cost = The app keeps one photo. Its copy of the last one will be deleted.
confirm-photo-no = Keep the old one
confirm-photo-yes = Replace it
confirm-online-voice = Use an online voice?
confirm-online-voice-cost = This browser has only an online voice for English. Everything that the app says would be sent to the maker of that voice.
confirm-online-voice-no = Send nothing
confirm-online-voice-yes = Use it
playing-on = Playing on.

## Any page

# The name of an item that has a second line.
label-and-detail = { $label }. { $value }
back = Back
export-first = Export first
playing-by-ear = Playing by ear
    .touch = Playing by ear: double tap to press
dismiss = Dismiss
copy-by-hand = The clipboard would not take this. Copy it by hand:
game-stopped = The game has stopped. Close it and open it again.
previous-move = Previous move
next-move = Next move
# The name of the slider through a game.
move-slider = Move

## The main menu

main-menu = Main menu
daily-puzzle = Daily puzzle
solve-a-board = Solve a board
history = History
how-to-play = How to play
keys = Keys
settings = Settings
exit = Exit

## The board and the game type of a new game

difficulty = Difficulty
puzzle-15 = The 15 puzzle
puzzle-24 = The 24 puzzle
puzzle-8 = The 8 puzzle
# Another size.
other = Other
other-description = Any width and height from 2 to 10
other-size = Other size
width = Width
height = Height
next = Next
game-type = Game type
# On the daily's card.
play-board = Play
no-streak-yet = One board a day, the same for everyone
new-game-description = Any size, 25 goals
narrower = Narrower
wider = Wider
shorter = Shorter
taller = Taller
