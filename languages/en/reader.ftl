### Reading a board that was typed or pasted, and whether it can be solved.

## What the reader dropped or assumed

note-wordy-lines = Dropped the lines that have words on them.
note-leading-size = Read the leading { $width } and { $height } as the size, not as tiles.
note-leading-number = Dropped the leading { $text }, which is not part of the board.
note-trailing-number = Dropped { $text } after the board.
note-header = Dropped { $text } above the board as a header.
note-heading-row = Dropped the first row as headings.
note-heading-column = Dropped the first column as headings.
note-heading-row-and-column = Dropped the first row and the first column as headings.
note-joined-lines = The lines differ in length, so they were read as one list.
note-gap-in-row = Read the gap in row { $row }, column { $column } as the blank.
note-gap-in-list = Read the gap at place { $number } in the list as the blank.
note-blank-number = Read { $number } as the blank.
note-scramble = Read the letters as a scramble of { part-moves }, played from the { $size-figures } goal.

## Why it refused. $row is 0 for a board given as one list, and tile 0 is the blank.

part-in-row = { $row ->
    [0] {""}
   *[other] {" "}in row { $row }
}
part-cells = { $cells ->
    [one] { $cells } cell
   *[other] { $cells } cells
}
part-repeated = { $number ->
    [0] The blank is there a second time{ part-in-row }
   *[other] Tile { $number } is there a second time{ part-in-row }
}
read-too-long = The text is over { $limit } KiB, which is too long to be one board.
read-file-too-long = The file is over { $limit } KiB, which is too long for a board.
read-not-text = This is not text in UTF-8 or UTF-16: save it again as UTF-8 text.
read-empty = There is no board in the text: write its rows, such as 1 2 3/4 0 5, with 0 for the blank.
read-seed = This is another program's random seed, not a board: copy its game ID, which lists the tiles.
read-several = The text holds more than one board.
read-list = The text is a list of several boards.
read-side-by-side = The text holds more than one board, side by side: give one at a time.
read-either-end = There is one number too many, which could be the { $first } at the start or the { $second } at the end: take it out.
read-header = The header { $text } says more than the board shows, and may name a goal: take it out, and choose the goal.
read-spreadsheet = { $text } is a spreadsheet's error, and not a tile: mend that cell.
read-needs-size = A list of { part-cells } does not make a square board: split it into rows with / or line breaks, or give its size.
read-fits-no-size = The list has { part-cells }, which do not make a board with sides from 2 to 10.
read-count = The list has { part-cells }, but a { $size-figures } board has { $total }.
read-wrong-size = The size given is { $size-figures }, but the board is { $width } wide and { $height } high.
read-ragged = Row { $row } has { part-cells }, but row { $other_row } has { $width }.
read-no-blank = The blank is missing{ part-in-row }: write 0 where it belongs.
read-not-a-tile = { $text }{ part-in-row } is not a tile: a { $size-figures } board has tiles 1 to { $total }.
read-repeated = { part-repeated }.
read-repeated-and-missing = { $missing ->
    [0] { part-repeated }, and the blank is missing.
   *[other] { part-repeated }, and tile { $missing } is missing.
}
read-missing = Tile { $number } is missing.
# Each is a sign in quotes, or read-a-gap.
read-two-blanks = Both { $first } and { $second } were taken for the blank: a board has only one, and its tiles count from 1.
read-a-gap = a gap
read-slide = Move { $number } of the scramble cannot be made from the { $size-figures } goal: no tile can slide { $direction }, and a letter names the way that the tile goes.
read-size-out-of-range = Each side of a board must be from 2 to 10, and this one is { $width } wide and { $height } high.
read-size-unreadable = A size is one number, such as 4, or a width and a height, such as 3x5.
# The four letters are the same in every language.
read-not-a-move = { $text } is not a move: the moves are U, D, L and R.
read-repeat = A move repeats from 1 to 9 times, since no board has room for more.

## The verdict and its working

verdict-solved = This board is already solved.
verdict-solvable = This board can be solved.
verdict-unsolvable = This board cannot be solved: no slides take it to its goal. To mend it, lift out tiles { $tile } and { $other_tile } and swap them.
verdict-advice = If it comes from a source that puts the blank first, as many courses do, it needs the blank-first goal. That is only advice: at this size, every board that cannot reach the usual goal reaches that one.
part-even = { $even ->
    [yes] even
   *[no] odd
}
part-goal = { $usual ->
    [yes] the usual goal
   *[no] this goal
}
reason-inversions = An inversion is a pair of tiles in which the larger comes first, reading row by row. This board has { $count }, an { part-even } number.
reason-blank-row = The blank is in row { $row }, counting from the top.
reason-blank-row-ignored = The blank is in row { $row }, but with an odd number of columns its row does not matter.
# The rows are lists, such as "2 or 4".
reason-even-width = A sideways slide leaves the inversions alone. With an even number of columns, a slide up or down turns them from even to odd or back, as it moves the blank by one row. For { part-goal } they must be even with the blank in row { $even_rows }, and odd in row { $odd_rows }.
reason-odd-width = No slide then turns the inversions from even to odd or back. For { part-goal }, which has { $count }, they must be { part-even }.
reason-conclusion = { $must_be_even ->
    [yes] { $even ->
        [yes] Here they must be even, and they are.
       *[no] Here they must be even, but they are odd.
    }
   *[no] { $even ->
        [yes] Here they must be odd, but they are even.
       *[no] Here they must be odd, and they are.
    }
}
