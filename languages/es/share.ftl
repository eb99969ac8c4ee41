share-daily = { -brand-name } { $date }: { $facts-inline }
share-other = { -brand-name } { $size }, { $goal-inline }: { $facts-inline }

fact-in-progress = En curso
    .inline = en curso
fact-out-of-time = Tiempo agotado
    .inline = tiempo agotado
fact-solved = Resuelto en { part-moves }
    .inline = { $moves ->
        [one] resuelto en { $moves } movimiento
       *[other] resuelto en { NUMBER($moves, useGrouping: "false") } movimientos
    }
fact-time = Tiempo { $time }
    .inline = tiempo { $time }
fact-par = Par { $par }
    .inline = par { $par }
fact-hints = { $hints ->
    [one] { $hints } pista
   *[other] { NUMBER($hints, useGrouping: "false") } pistas
}
fact-tutor = Con el tutor
    .inline = con el tutor
fact-solution = Solución mostrada
    .inline = solución mostrada
fact-replay = Repetición
    .inline = repetición
fact-overtime = Fuera de plazo
    .inline = fuera de plazo
fact-practice = Práctica
    .inline = práctica
square-green = verde
square-yellow = amarillo
square-orange = naranja
squares-aloud = Cuadrados: { $colours }
square-row = Fila { $number }
square-column = Columna { $number }
square-last-three = Tres últimas
square-final-walk = Recorrido final
square-aloud = { $label }, { $colour }: { part-moves }; el tutor, { $tutor_moves }. Analizar
