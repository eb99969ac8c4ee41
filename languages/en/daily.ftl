### The day, the week and the reminder.

# How hard today's board is.
day-very-gentle = A very gentle one
day-gentle = A gentle one
day-middling = A middling one
day-tough = A tough one
day-very-tough = A very tough one
your-week = Your week
last-week = Last week
week-solved = { $days } of 7 days solved
week-average = { part-moves } a day
week-fewer = { part-moves } a day, { $count } fewer than the week before
week-more = { part-moves } a day, { $count } more than the week before
week-habit = The habit to work on: { $habit } ({ part-moves })
week-no-habit = No habit cost you a move
practise-it = Practise it
reminder = Daily reminder
reminder-offer = Keep your streak, at a time that you pick
reminder-offer-aloud = A daily reminder is on offer, after the result
reminder-hour = Hour
reminder-minute = Minute
hour-earlier = An hour earlier
hour-later = An hour later
minutes-earlier = Five minutes earlier
minutes-later = Five minutes later
remind-me = Remind me
add-to-calendar = Add to my calendar
reminder-explained = It comes at { $clock }, and never on a day that you have already solved.
entry-explained = Your calendar will remind you at { $clock } every day, even once you have solved it. To stop that, delete the entry there.
reminder-text = Today's board is waiting.
reminder-refused = The reminder is off, since the system would not schedule it. Allow notifications in the system's settings, and turn it on again.
entry-saved = The entry is saved. Open it to add it to your calendar.
entry-offered = The browser was asked to download the entry. Open it to add it to your calendar.
entry-not-saved = The entry was not saved.
