desktop-generic-name = Schiebepuzzle
desktop-comment = Jeden Tag ein 15er-Puzzle, für alle dasselbe
desktop-keywords = 15;24;Puzzle;Schiebepuzzle;Schiebespiel;Rätsel;Fünfzehn;Steine;
desktop-speak = Nach Gehör spielen

ios-camera = Ein Foto, das du aufnimmst, wird zum Puzzle oder zeigt eines zum Lösen und bleibt auf diesem Gerät.
ios-photo-library = Ein Foto, das du auswählst, wird zum Puzzle oder zeigt eines zum Lösen und bleibt auf diesem Gerät.

too-old = Dieser Browser oder dieses System ist zu alt für Daily Fifteen. Installiere ein Update und versuch es dann noch einmal.
