### The privacy policy, which About shows and the site publishes as privacy.html. Each message is plain
### text, and each but the title is a paragraph. Name the controls as the app does.

privacy-title = Privacy policy
privacy-nothing-collected = { -brand-name } collects nothing about you. It has no account, no advertising and no tracking, and the installed app uses no network.
privacy-stored = Your games, with their moves, dates, times and time zone, your progress and your settings are kept on your device: in the app's own folder, or in your browser's storage for the site.
privacy-photo = If you make a puzzle of your own photo, a cropped copy is kept on your device, without its location or other metadata. It is never sent or exported.
privacy-scan = A picture of a board to solve is read on your device. The part that shows the board is kept only while you are being guided through it, and is never sent or exported.
privacy-friends = Of a chat that you paste or open, only its results are kept, with the names in their links. The clipboard is read only when you paste.
privacy-backups = Your system's backups may copy this data, as you have set them up. A phone's backup of the app takes your games and settings, and not your photo.
privacy-sharing = Share, Copy and Export act only when you ask, and you choose where the result goes. A shared link holds a board or its date, your counts, the help that you used and your name, if you have given one. Send my whole solve adds your moves and their times. A link for your other device holds each daily's result and when you played it, your name, and today's moves and time zone. An export holds your whole history, your friends and your settings.
privacy-voices = Speech comes from your system or your browser, and follows its settings. In a browser, the game asks before it uses an online voice. If you allow one, everything that the game says is sent to the maker of that voice.
privacy-site = When you open the site, its host sees what any site's host does, such as your IP address, your browser and the files fetched, and may log that. It is sent none of your games, nor the challenge in a link. The game sets no cookies.
privacy-deleting = To delete your games, your progress and your photo, open History, then Your data, then Delete my data. In a browser, clearing the site's data does it too. Neither touches your exports or backups, or what you have shared.
