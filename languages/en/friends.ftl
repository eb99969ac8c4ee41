### Friends. A $name is anyone's own text, so no word around it may depend on a gender or a case.

friends = Friends
played-today = { $count } played today
tab-today = Today
tab-week = This week
paste-results = Paste results
share-table = Share the table
no-friends-yet = No friend's result is in this table yet. Copy your group's chat, all of it, and press Paste results. Only the results are kept.
day-rule = Unaided first tries come first, then fewest moves. A solution shown comes last.
week-rule = The last seven days. Most days solved unaided comes first, then most days solved, then fewest moves. So a missed day costs more than any count.
no-name = No name
me = Me
place-number = place { $number }
# A second result of the same person's.
also-took = Also { $count }
    .inline = also { $count }
days-of-seven = { $days } of 7 days
days-helped = { $days } with help or replayed
unnamed-results = Results with no name
absent-friends = No result this week
removed-friends = Removed
bring-back-friend = Bring back
table-of-day = { -brand-name } { $date }: friends
table-of-week = { -brand-name }: the seven days to { $date }

## On the board, and at the win

named-took = { $name } took { $count }
named-unaided = { $name } had no help
named-wins = { $name } wins by { part-moves }
# $total counts the player too, and is two or more.
place-today = { $number ->
    [1] First
    [2] Second
    [3] Third
    [4] Fourth
    [5] Fifth
    [6] Sixth
    [7] Seventh
    [8] Eighth
    [9] Ninth
   *[other] Number { $number }
} of { $total ->
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $total }
} friends today
place-tied = tied

## One friend

record-against = You have won { $won }, lost { $lost } and tied { $tied }.
no-day-together = You have not both finished the same day yet.
in-all = In all
give-a-name = Give it a name
rename-friend = Rename or join
not-theirs = This result is someone else's
separate = Separate { $name }
remove-friend = Remove
friend-removed = { $name } is removed, and stays out when you paste again.
friend-back = { $name } is back.
friend-joined = { $name } is joined with { $second }.
friend-renamed = { $name } is now { $second }.
result-assigned = That result now stands under { $name }.
change-undone = Undone.
two-results = Two results carry the name { $name } on { $day }: { $count } and { part-moves }. Are they two people?
two-people = Two people
one-person = One person
one-person-noted = Both results are kept, as one person's.
second-named = The result of { part-moves } now stands under { $name }. Press it to give another name.
is-it-yours = A result of { part-moves } on { $day } carries your name, but matches no game here. Is it yours?
someone-elses = Someone else's
results-are-yours = Results with that name now stand as yours.

## Names

your-name = Your name
name-offer = So that friends know whose result it is
name-offer-aloud = You can add your name, after the result
your-name-label = The name to put in the links that you share. Leave it empty to send none.
name-limit = Up to { $limit } characters.
save-name = Save
name-set = Your links now carry the name { $name }.
name-cleared = Your links carry no name.
name-is-empty = That name is empty, so nothing has changed.
friends-name = Name
who-took = Who took { part-moves } on { $day }?
new-name-for = A new name for { $name }
join-with = Join with { $name }
this-is-mine = It is mine
this-is-me = This is me

## What came of a paste

results-new = { $count ->
    [0] No new results.
    [one] { $count } new result.
   *[other] { $count } new results.
}
results-damaged = { $count ->
    [one] { $count } link was damaged.
   *[other] { $count } links were damaged.
}
results-known = { $count ->
    [one] { $count } was here already.
   *[other] { $count } were here already.
}
results-own = { $count ->
    [one] { $count } is your own.
   *[other] { $count } are your own.
}
results-removed = { $count ->
    [one] { $count } is from a friend whom you removed.
   *[other] { $count } are from friends whom you removed.
}
results-other-boards = { $count ->
    [one] { $count } is of no daily: open its link alone to play it.
   *[other] { $count } are of no daily: open such a link alone to play it.
}
results-newer = { $count ->
    [one] { $count } needs a newer version of the app.
   *[other] { $count } need a newer version of the app.
}
results-no-room = { $count } did not fit: a day holds { $limit } results.
results-early = { $count ->
    [one] { $count } is of a day that has not come here yet.
   *[other] { $count } are of days that have not come here yet.
}
results-device-link = The link from another device was left out: paste it by itself.
results-in-doubt = Friends has a question about whose result is whose.
clipboard-has-no-link = The clipboard holds no result. Copy the chat or the link first, or paste it here.
paste-too-long = That text is over { $limit } MB, or has over { $count } links. Paste a part of it.
