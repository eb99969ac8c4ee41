tutor-off = O tutor está desativado.
playing = Reproduzindo.
paused = Em pausa.
stopped = Parado.
hint-left-in-step = { $moves ->
    [1] Falta { part-moves } neste passo.
   *[other] Faltam { part-moves } neste passo.
}
showing-solution = Mostrando a solução: { part-moves }.
hint-left = { $moves ->
    [1] Falta { part-moves }.
   *[other] Faltam { part-moves }.
}
hint-shortest-breaks = O caminho mais curto desmancha uma linha pronta e a refaz depois.
hint-left-at-most = { $moves ->
    [1] Falta no máximo { part-moves }.
   *[other] Faltam no máximo { part-moves }.
}
hint-breaks = Este caminho desmancha uma linha pronta e a refaz depois.
hint-slide = Deslize o { $tile }, na casa { $cell-casa }, { $direction }.
blank-goes = O espaço vazio vai { $ways }.
hint-looking = Procurando o caminho…
lesson-stage = { $stage }, etapa { $number } de { $total }.
lesson-tile-going = A peça { $tile } está na casa { $cell-casa } e vai para { $home }.
lesson-locked = Peças fixas: { $tiles }.
lesson-heading-undo = Desfaça agora
lesson-heading = { $stage } · { $topic } · { $method }
speed-normal = Ritmo: normal
speed-fast = Ritmo: rápido
speed-slow = Ritmo: lento
playback-solution = Mostrando a solução: mais { part-moves }
tutor = Tutor
show-me = Mostrar
stop = Parar
stage-of-total = Etapa { $number } de { $total }
pause = Pausar
play = Assistir
rows-method = Método das Linhas
corners-method = Método dos Cantos
fringe-method = Método das Camadas
hint-purpose = Isso ajuda a colocar o { $tile } no lugar.
