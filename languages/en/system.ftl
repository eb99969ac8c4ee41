### What is shown by the system, or before the app runs. These are copied to where they are needed, so
### each must be plain text on one line.

## The Linux desktop's list of apps

desktop-generic-name = Sliding puzzle
desktop-comment = One 15 puzzle a day, the same for everyone
# Words to search by, each with a semicolon after it.
desktop-keywords = 15;24;puzzle;sliding;tiles;
desktop-speak = Play by ear

## Why iOS is asked for the camera, or for the player's photos

ios-camera = A photo that you take becomes a puzzle or shows one to solve, and stays on this device.
ios-photo-library = A photo that you choose becomes a puzzle or shows one to solve, and stays on this device.

## In place of the board

too-old = This browser or system is too old for Daily Fifteen. Update it, and then try again.
