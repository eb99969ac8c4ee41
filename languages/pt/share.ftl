share-daily = { -brand-name } { $date }: { $facts-inline }
share-other = { -brand-name } { $size }, { $goal-inline }: { $facts-inline }

fact-in-progress = Em andamento
    .inline = em andamento
fact-out-of-time = Tempo esgotado
    .inline = tempo esgotado
fact-solved = Resolvido em { part-moves }
    .inline = { $moves ->
        [1] resolvido em { $moves } movimento
       *[other] resolvido em { NUMBER($moves, useGrouping: "false") } movimentos
    }
fact-time = Tempo { $time }
    .inline = tempo { $time }
fact-par = Par { $par }
    .inline = par { $par }
fact-hints = { $hints ->
    [1] { $hints } dica
   *[other] { NUMBER($hints, useGrouping: "false") } dicas
}
fact-tutor = Com o tutor
    .inline = com o tutor
fact-solution = Solução mostrada
    .inline = solução mostrada
fact-replay = Repetição
    .inline = repetição
fact-overtime = Após o limite de tempo
    .inline = após o limite de tempo
fact-practice = Treino
    .inline = treino
square-green = verde
square-yellow = amarelo
square-orange = laranja
squares-aloud = Quadrados: { $colours }
square-row = Linha { $number }
square-column = Coluna { $number }
square-last-three = Três últimas
square-final-walk = Percurso final
square-aloud = { $label }, { $colour }: { part-moves }; o tutor, { $tutor_moves }. Analisar
