### Challenges, and the links that bring them.

challenge = Challenge
continue-challenge = Continue challenge
beat-moves = Beat { part-moves }
# Their count is par, which cannot be beaten.
match-moves = Match { part-moves }
challenge-on = Challenge · { $board }
friend = Friend
friend-unaided = Your friend had no help
friend-replay = Your friend had solved this board before
friend-overtime = Your friend finished after the deadline
friend-helped = Your friend's help: { $facts-inline }
moves-for-stage = Moves for { $stage-the }
you-win = You win by { part-moves }
friend-wins = Your friend wins by { part-moves }
a-tie = A tie
reply-counts = A reply: your friend took { part-moves } to your { $count }.
challenge-opens-in = This challenge is for { $day }, which opens here in { $duration }. Open the link again then.
challenge-opens-on = This challenge is for { $day }, which has not come yet. Open the link again then.

paste-a-challenge = Paste a challenge
paste-challenge-label = Paste the link, its code or a whole chat. A slidysim replay link, or a board with its moves below it, opens in Review.
open-pasted = Open
link-not-found = There is no challenge in that text. Paste its whole link, or its code.
link-cut-short = This link is cut short. Copy the whole of it, or ask for it again.
link-altered = This link has been altered since it was made. Ask for it again.
link-newer = This challenge was made by a newer version. Update to open it.
link-too-long = That text is over { $limit } KiB, which is too long to be a link.
replay-too-large = This slidysim link is, or unpacks to, over { $limit } KiB, which is too large.
replay-size = This replay is of a { $width } by { $height } board, and each side must be from 2 to 10.
replay-mode = This replay is in the { $text } mode, and only Standard can be read.
replay-average = This replay is an average, and only a single solve can be read.
replay-unsolved = The moves and times of this replay do not solve its board.
replay-damaged = This slidysim link is damaged, or is not a replay.
replay-time = This slidysim link is damaged: it has an impossible time, below zero or over a week.
moves-unfinished = The moves do not end on the goal.
moves-need-board = These moves cannot end on the { $size-figures } goal. Paste their board above them.
moves-of-unsolvable = The board above these moves cannot be solved.
moves-too-many = A solve may have at most { $limit } moves.
tile-cannot-slide = Tile { $tile } cannot slide { $direction }.
solve-too-long = Only a game of up to 100,000 moves can be sent whole.
link-has-no-moves = This link holds a result and no moves. Ask for one made with Send my whole solve.
send-whole-solve = Send my whole solve
watch-both-description = Your moves beside your friend's
friend-took = Friend took { $count }
own-link = This is your own link, or a tie in every stage. Send it to a friend.
