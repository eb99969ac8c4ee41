
speed = Velocidad
speed-description = Contra el reloj
speed-best = Récord: { $time }
scramble = Mezclar
retry = Repetir
larger = Mayor
smaller = Menor
no-such-size = Cada lado debe estar entre 2 y 10.
no-help-in-speed = En Velocidad no hay ayuda.
copy-scramble = Copiar la mezcla
paste-scramble = Pegar una mezcla
paste-scramble-label = Pega un tablero, o movimientos que hacer desde la meta. No cuenta para los récords.
scramble-unsolvable = Ese tablero no tiene solución. La opción Resolver un tablero, en el menú, explica por qué.
export-session = Exportar la sesión
new-session = Nueva sesión
session-begun = Empieza una sesión nueva. Las resoluciones anteriores siguen en el historial.
session-empty = Esta sesión aún no tiene resoluciones.
session-saved = Sesión exportada.
session-offered = Se pidió al navegador que descargue la sesión.
speed-advice = { $scramble } para mezclar · mantén Ctrl para mover el puntero sin deslizar


best = Récord
no-figure = ninguno
best-of-session = mejor: { $time }
time-is-best = { $time } récord
unfinished-solve = sin terminar
a-second = { $rate } por segundo
help-no-record = así que no marca récord
retry-no-record = repetición, no cuenta para récords
solved-in-seconds = Resuelto en { $time } segundos
new-best = Es tu récord.
last-solve = Última resolución, en segundos por etapa
session-solves = Las resoluciones de la sesión


speed-settings = Ajustes de Velocidad
setting-gapless = Fichas sin separación
setting-zoom = Tamaño en pantalla
zoom-full = 100 %
zoom-large = 75 %
zoom-half = 55 %
zoom-small = 40 %
speed-keys = Teclas de Velocidad
speed-keys-advice = Pulsa una acción y luego su nueva tecla. De oído, cada tecla conserva su uso habitual, y F2 mezcla.
press-a-key = Pulsa una tecla
command-up = Arriba
command-down = Abajo
command-left = Izquierda
command-right = Derecha
command-reset = Reiniciar la resolución
key-up = Flecha arriba
key-down = Flecha abajo
key-left = Flecha izquierda
key-right = Flecha derecha
key-backspace = Retroceso
