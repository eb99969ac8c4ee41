note-wordy-lines = Se descartaron las líneas que contienen palabras.
note-leading-size = El { $width } y el { $height } del principio se leyeron como el tamaño, no como fichas.
note-leading-number = Se descartó el { $text } del principio, que no forma parte del tablero.
note-trailing-number = Se descartó { $text }, después del tablero.
note-header = Se descartó { $text }, encima del tablero, por ser un encabezado.
note-heading-row = Se descartó la primera fila por contener encabezados.
note-heading-column = Se descartó la primera columna por contener encabezados.
note-heading-row-and-column = Se descartaron la primera fila y la primera columna por contener encabezados.
note-joined-lines = Las líneas tienen distinta longitud, así que se leyeron como una sola lista.
note-gap-in-row = El espacio vacío de la fila { $row }, columna { $column }, se leyó como el hueco.
note-gap-in-list = El espacio vacío de la posición { $number } de la lista se leyó como el hueco.
note-blank-number = El { $number } se leyó como el hueco.
note-scramble = Las letras se leyeron como una mezcla de { part-moves }, a partir de la meta de { $size-figures }.

part-in-row = { $row ->
    [0] {""}
   *[other] {" "}en la fila { $row }
}
part-cells = { $cells ->
    [one] { $cells } casilla
   *[other] { $cells } casillas
}
part-repeated = { $number ->
    [0] El hueco aparece por segunda vez{ part-in-row }
   *[other] La ficha { $number } aparece por segunda vez{ part-in-row }
}
read-too-long = El texto supera los { $limit } KiB: es demasiado largo para ser un solo tablero.
read-file-too-long = El archivo supera los { $limit } KiB: es demasiado largo para ser un tablero.
read-not-text = Esto no es texto en UTF-8 ni en UTF-16: vuelve a guardarlo como texto UTF-8.
read-empty = No hay ningún tablero en el texto: escribe sus filas, por ejemplo 1 2 3/4 0 5, con un 0 para el hueco.
read-seed = Esto es la semilla aleatoria de otro programa, no un tablero: copia su ID de partida, que enumera las fichas.
read-several = El texto contiene más de un tablero.
read-list = El texto es una lista de varios tableros.
read-side-by-side = El texto contiene más de un tablero, uno junto a otro: escribe uno cada vez.
read-either-end = Sobra un número, que puede ser el { $first } del principio o el { $second } del final: quítalo.
read-header = El encabezado { $text } dice más de lo que muestra el tablero, y quizá indique una meta: quítalo y elige la meta.
read-spreadsheet = { $text } es un error de una hoja de cálculo, no una ficha: corrige esa celda.
read-needs-size = Una lista de { part-cells } no forma un tablero cuadrado: divídela en filas con / o con saltos de línea, o indica su tamaño.
read-fits-no-size = La lista tiene { part-cells }, y con eso no se forma un tablero con lados de 2 a 10.
read-count = La lista tiene { part-cells }, pero un tablero de { $size-figures } tiene { $total }.
read-wrong-size = El tamaño indicado es { $size-figures }, pero el tablero mide { $width } de ancho y { $height } de alto.
read-ragged = La fila { $row } tiene { part-cells }, pero la fila { $other_row } tiene { $width }.
read-no-blank = Falta el hueco{ part-in-row }: escribe un 0 donde corresponda.
read-not-a-tile = { $text }{ part-in-row } no es una ficha: un tablero de { $size-figures } tiene fichas del 1 al { $total }.
read-repeated = { part-repeated }.
read-repeated-and-missing = { $missing ->
    [0] { part-repeated }, y falta el hueco.
   *[other] { part-repeated }, y falta la ficha { $missing }.
}
read-missing = Falta la ficha { $number }.
read-two-blanks = Tanto { $first } como { $second } se tomaron por el hueco: un tablero solo tiene uno, y sus fichas se numeran desde el 1.
read-a-gap = un espacio vacío
read-slide = El movimiento { $number } de la mezcla no se puede hacer partiendo de la meta de { $size-figures }: ninguna ficha puede ir { $direction-way }, y cada letra indica hacia dónde va la ficha.
read-size-out-of-range = Cada lado de un tablero debe medir de 2 a 10, y este mide { $width } de ancho y { $height } de alto.
read-size-unreadable = El tamaño es un número, como 4, o un ancho y un alto, como 3x5.
read-not-a-move = { $text } no es un movimiento: los movimientos son U, D, L y R.
read-repeat = Un movimiento se repite de 1 a 9 veces, porque en ningún tablero caben más.

verdict-solved = Este tablero ya está resuelto.
verdict-solvable = Este tablero tiene solución.
verdict-unsolvable = Este tablero no tiene solución: no hay movimientos que lo lleven a su meta. Para arreglarlo, saca las fichas { $tile } y { $other_tile } e intercámbialas.
verdict-advice = Si viene de una fuente que pone el hueco al principio, como hacen muchos cursos, necesita la meta Hueco primero. Es solo una sugerencia: con este tamaño, todo tablero que no puede llegar a la meta habitual llega a esa otra.
part-even = { $even ->
    [yes] par
   *[no] impar
}
part-goal = { $usual ->
    [yes] la meta habitual
   *[no] esta meta
}
reason-inversions = Una inversión es una pareja de fichas en la que, leyendo fila por fila, la mayor va primero. Este tablero tiene { $count }, un número { part-even }.
reason-blank-row = El hueco está en la fila { $row }, contando desde arriba.
reason-blank-row-ignored = El hueco está en la fila { $row }, pero con un número impar de columnas su fila no importa.
reason-even-width = Un movimiento horizontal no cambia las inversiones. Con un número par de columnas, uno vertical hace que el número de inversiones pase de par a impar o al revés, a la vez que mueve el hueco una fila. Para { part-goal }, ese número debe ser par con el hueco en la fila { $even_rows }, e impar con el hueco en la fila { $odd_rows }.
reason-odd-width = En ese caso, ningún movimiento hace que el número de inversiones pase de par a impar ni al revés. Para { part-goal }, que tiene { $count }, ese número debe ser { part-even }.
reason-conclusion = { $must_be_even ->
    [yes] { $even ->
        [yes] Aquí debe ser par, y lo es.
       *[no] Aquí debe ser par, pero es impar.
    }
   *[no] { $even ->
        [yes] Aquí debe ser impar, pero es par.
       *[no] Aquí debe ser impar, y lo es.
    }
}
