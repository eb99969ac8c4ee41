
practice = Práctica
drills-due =
    { $count ->
        [0] Una técnica cada vez
        [one] { $count } tramo por repetir
       *[other] { $count } tramos por repetir
    }
own-stretches = Tus propios tramos
no-drills-due = Hoy no queda ninguno. Los tramos más costosos de cada partida llegan aquí al día siguiente.
skills = Técnicas
skill-one-tile = Una ficha
skill-one-tile-advice = En zigzag gastas menos movimientos que en línea recta
skill-last-two = Las dos últimas de una fila
skill-last-two-advice = Deja una en espera, trae la otra y hazlas girar
skill-row = Una fila entera
skill-row-advice = No pierdas de vista la ficha siguiente
skill-column-pair = La pareja de una columna
skill-column-pair-advice = El mismo truco, pero de lado
skill-last-six = Las seis últimas
skill-last-six-advice = Planea el final antes de mover
skill-two-tiles = Dos fichas a la vez
skill-two-tiles-advice = Haz que la segunda siga de cerca a la primera


drill-subtitle =
    { $count ->
        [0] Práctica
       *[other] Práctica · por hacer: { $count }
    }
drill-task = Coloca { $tiles } en su lugar. Después viene el { $tile }.
drill-task-all = Termina el tablero.
drill-target = El tutor usa { part-moves }.
drill-done = Hecho en { part-moves }
drill-is-done = El ejercicio está terminado.
last-time = Última vez
verdict-shortest = No hay camino más corto.
verdict-matched = Igualaste al tutor, o lo superaste.
verdict-behind = El tutor lo hace con { part-moves } menos.
verdict-helped = Has tenido ayuda en este tablero.
drill-cleared = Tramo superado.
drill-comes-back = Volverá el { DATETIME($date, day: "numeric", month: "long") }.
watch-shortest = Ver el más corto


habits = Tus hábitos
worst-habit = El hábito que más movimientos te cuesta: { $habit-inline }.
no-habits-lately = Últimamente ningún hábito te ha costado movimientos.
habits-lately = Movimientos perdidos por partida ({ $size }, { part-games })
stages-lately = Movimientos por etapa
against-tutor = { $moves } (tutor: { $tutor_moves })
taken-back = Ida y vuelta
    .inline = deslizar fichas y devolverlas enseguida
taken-back-remedy = Busca toda la ruta del hueco antes de deslizar.
broken-row = Romper una fila terminada
    .inline = romper una fila terminada
broken-row-remedy = No metas el hueco en las filas terminadas.
blocked-pair = Una pareja bloqueada
    .inline = bloquear una pareja
blocked-pair-remedy = Antes de dejar en espera una ficha de la pareja, mira dónde está la otra.
long-way = El camino largo
    .inline = ir por el camino largo
long-way-remedy = Lleva el hueco por el lado más cercano, y mueve las fichas en zigzag.
left-behind = Dejar atrás la ficha siguiente
    .inline = dejar atrás la ficha siguiente
left-behind-remedy = Entre dos caminos iguales, elige el que acerca la ficha siguiente.
