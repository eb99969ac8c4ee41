### Another device, and installing the site.

other-device = Send to my other device
other-device-description = Your streak and today's game, by a QR code or a link
qr-code = A QR code, for your other device's camera
sends-days = It carries { part-days } of dailies.
sends-game = Today's game goes as it stands.
code-has-latest = The QR code has room for the latest { $days }, and the link has them all.
code-has-no-game = The game is too long for the QR code, so use the link to take it.
nothing-to-send = There is nothing to send until you have begun a daily.
other-device-how = Point the other device's camera at the code, or open the link there, or paste it into the game. To bring that device's days here, do the same the other way.
other-device-private = It shows today's moves, so keep it to yourself. Other games and friends go by Export.
copy-link = Copy the link
share-link = Share the link
link-copied = The link is copied.
link-shared = The link went to the app that you chose.

## On the other device

confirm-dailies = Add these dailies to yours?
received-days = This link brings { part-days } from another device.
received-name = The name on it is { $name }.
confirm-dailies-cost = Add them only if you played them yourself. Nothing here is lost, and they cannot be taken out again.
confirm-dailies-yes = Add them
received = From your other device: { part-games } added or brought up to date.
received-nothing = This device has all of those results already.
result-alone = This came as a result alone, so it has no Review. Import the other device's export to complete it.
solved-elsewhere = You solved this day on your other device in { part-moves }, so this is a replay.

## In a browser that has not promised to keep the games

install = Keep your streak safe
install-offer = Install the game, or this browser may delete it
install-offer-aloud = Installing the game would keep your streak safe. It is on offer after the result
install-why = This browser has not promised to keep your games. Safari deletes a site's data after seven days without a visit, and leaves an installed game's alone.
install-first = First, copy the link that carries your streak.
install-second = Then install the game.
install-how = In the browser's Share or main menu, choose Add to Home Screen, Add to Dock or Install.
install-now = Install
install-third = Open it from its icon. If it starts with no streak, as on an iPhone, press Bring my streak.
bring-streak = Bring my streak
