desktop-generic-name = Rompecabezas deslizante
desktop-comment = Un juego del 15 cada día, el mismo para todo el mundo
desktop-keywords = 15;24;quince;rompecabezas;puzle;puzzle;deslizante;fichas;
desktop-speak = Jugar de oído

ios-camera = La foto que tomes se convierte en un rompecabezas o muestra uno que resolver, y se queda en este dispositivo.
ios-photo-library = La foto que elijas se convierte en un rompecabezas o muestra uno que resolver, y se queda en este dispositivo.

too-old = Este navegador o sistema es demasiado antiguo para Daily Fifteen. Actualízalo y vuelve a intentarlo.
