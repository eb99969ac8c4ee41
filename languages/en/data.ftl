
### Your data: export, import and deletion.

exporting = Exporting…
still-exporting = Still exporting…
not-exported = Nothing was exported.
importing = Importing…
still-importing = Still importing…
not-imported = Nothing was imported.
deleting = Deleting…
still-deleting = Still deleting…
not-deleted = Nothing was deleted.
exported-unsaved = The file holds only what was played since the app started.
deleted = Your data has been deleted.
deleted-but = Your games are deleted, but { $file } is still there.
import-checked = Importing: { $number } of { part-games } checked.
import-compared = Importing: { $number } of { part-games } compared.
import-saved = Importing: { $number } of { part-games } saved.
exported = Exported { part-games } and your settings.
export-offered = The browser was asked to download { part-games } and your settings.
export-shared = { part-games } and your settings went to the app that you chose.
download-unsure = Check that the file arrived. If it did not, take it another way.
share-file = Share the file
copy-file = Copy its text
file-shared = The file went to the app that you chose.
file-copied = The text of the file is copied. Paste it somewhere safe, and save it as a file.
exported-unreadable = The file also keeps the text of { part-games } that could not be read.
games-added = { part-games } added
games-updated = { part-games } brought up to date
games-already-here = { part-games } already here
imported-nothing = Imported: the file holds no games.
imported = Imported: { $fates }.
imported-settings = The settings are now the file's.
imported-friends = { $count ->
    [one] { $count } result of a friend's came too.
   *[other] { $count } results of friends came too.
}
imported-unknown = { $values ->
    [one] The app did not understand { $values } value in the file, and took the default.
   *[other] The app did not understand { $values } values in the file, and took the default.
}

## Why a file was not imported. A $fault is one of those further down.

import-too-large = The file is larger than { $limit } MB, the most that an export can be.
import-empty = The file is empty.
import-not-text = The file is not text, so it is not a { -brand-name } export or was not copied whole.
import-truncated = The file is cut short, so it may not have been copied whole.
import-foreign = The file is not a { -brand-name } export.
import-newer = The file is from a newer { -brand-name } (format { $text }), so update this one first.
import-damaged = The file is damaged. { $fault }
import-game-damaged = Game { $number } in the file is damaged. { $fault }
import-shared-id = Two different games have the id { $text }.

## What is wrong with a file

file-bad-version = Its version is not a whole number from 1.
file-no-settings = It has no settings.
file-bad-settings = Its settings cannot be read. { $fault }
file-no-games = It has no list of games.
file-bad-start = Something stands before its first {"{"}.
file-bad-line = Line { $number } cannot be read ({ $detail }).
file-bad-text = Its text cannot be read ({ $detail }).
file-bad-field = Its "{ $field }" cannot be read ({ $detail }).

## What is wrong with a game

log-slide = Move { $number } cannot be made.
log-undo = Move { $number } is marked as an undo, but does not take back the press before it.
fault-year = One of its years is not from 1 to 9999.
fault-not-solved = It is marked as finished, but its moves do not solve it.
fault-no-finish = Its moves solve it, but it has no finishing time.
fault-no-start = It has moves, but no starting time.
fault-date = A daily has a date, and no other game has.
fault-board = Its board is not that date's.
fault-goal = Its goal is not the one that it names.
fault-attempt = Its attempt number is out of range.
fault-hints = Its count of hints is out of range.
fault-result = Its result does not agree with the rest of it.
fault-time = Its time played is out of range.
fault-zone = Its zone is not the name of a time zone.

## The page

data-stays = Your games stay on this device, until you send or export them.
export = Export
export-description = Your games, friends and settings, in one file
export-to-file = Save a file
export-to-file-description = The same, without the share sheet
import = Import
import-description = Add an export, or the results in a saved chat
import-with-settings = Import with settings
import-with-settings-description = The same, and take the file's settings too. Playing by ear stays on
delete = Delete my data
delete-description = Start afresh on this device

## The titles of the system's file dialogs

dialog-open-board = Open a board
dialog-export = Export your games
dialog-import = Import games
