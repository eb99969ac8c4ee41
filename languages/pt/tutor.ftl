part-ordinal = { $number ->
    [1] primeira
    [2] segunda
    [3] terceira
    [4] quarta
    [5] quinta
    [6] sexta
    [7] sétima
   *[8] oitava
}
part-ordinal-capital = { $number ->
    [1] Primeira
    [2] Segunda
    [3] Terceira
    [4] Quarta
    [5] Quinta
    [6] Sexta
    [7] Sétima
   *[8] Oitava
}
stage-row = { part-ordinal-capital } linha
    .inline = { part-ordinal } linha
    .the = a { part-ordinal } linha
    .de = da { part-ordinal } linha
    .em = na { part-ordinal } linha
    .from = Da { part-ordinal } linha
    .to = à { part-ordinal } linha
stage-column = { part-ordinal-capital } coluna
    .inline = { part-ordinal } coluna
    .the = a { part-ordinal } coluna
    .de = da { part-ordinal } coluna
    .em = na { part-ordinal } coluna
    .from = Da { part-ordinal } coluna
    .to = à { part-ordinal } coluna
stage-last-three = Três últimas
    .inline = três últimas
    .the = as três últimas peças
    .de = das três últimas peças
    .em = nas três últimas peças
    .from = Das três últimas
    .to = às três últimas
stage-final-walk = Percurso final
    .inline = percurso final
    .the = o percurso final
    .de = do percurso final
    .em = no percurso final
    .from = Do percurso final
    .to = ao percurso final
stages-two = { $first } e { $second-inline }
stages-several = { $first-from } { $second-to }

topic-one-tile = uma peça de cada vez
topic-last-two = as duas últimas entram juntas
topic-both-tiles = as duas peças entram juntas
topic-rotation = a última entra com um giro
topic-straight-in = a última entra direto
topic-go-round = elas só giram
topic-blank-home = o espaço vazio vai para o lugar
topic-short-cut = um atalho
topic-undo = desfaça agora
topic-blocked-pair = a dupla está bloqueada
topic-other-way = gire no outro sentido
topic-earlier-tile = uma peça anterior está errada

part-turn = { $clockwise ->
    [yes] sentido horário
   *[no] sentido anti-horário
}
part-slides-away = { $count ->
    [1] a apenas { $count } movimento
   *[other] a apenas { $count } movimentos
}
tutor-bring-home = Leve o { $tile } para o lugar dele, { $cell }.
tutor-bring-until-walk = Leve o { $tile } para { $cell }, o lugar dele até o percurso final.
tutor-seat = Leve o { $tile } para o lugar dele, { $cell }; ele pode sair e voltar quando o { $last } entrar.
tutor-seat-until-walk = Leve o { $tile } para { $cell }, o lugar dele até o percurso final; ele pode sair e voltar quando o { $last } entrar.
tutor-bring-below-home = Agora que você colocou { $tiles }, leve o { $last } para { $cell }, logo abaixo do lugar dele.
tutor-park = O { $lead } e o { $trail } entram juntos, então estacione o { $lead } na casa { $cell-casa }, o lugar do { $trail }.
tutor-park-from-home = O { $trail } não consegue entrar enquanto o { $lead } estiver no lugar certo, então estacione o { $lead } na casa { $cell-casa }, o lugar do { $trail }.
tutor-park-in-column = As duas últimas linhas são feitas por colunas, o { $lead } com o { $trail }, então estacione o { $lead } na casa { $cell-casa }, o lugar do { $trail }.
tutor-fetch = Com o { $lead } estacionado na casa { $parked-casa }, leve o { $trail } para { $cell }, logo { $side-side } do { $lead }.
tutor-fetch-to-parked = O { $lead } já está no lugar do { $trail }, então deixe-o estacionado ali e leve o { $trail } para { $cell }, logo { $side-side } do { $lead }.
tutor-move-away = Afaste o { $trail } até { $cell }, para que ele não fique preso quando você estacionar o { $lead }.
tutor-unblock = O { $lead } e o { $trail } se bloqueiam, então afaste o { $trail } até { $cell }, puxando o { $lead } para fora no caminho, e depois prepare os dois de novo.
tutor-turn-shorter = As peças { $tiles-bare } só podem girar no quadrado delas, e o { part-turn } é o mais curto.
tutor-turn-either = As peças { $tiles-bare } só podem girar no quadrado delas, e o { part-turn } é tão curto quanto o outro.
tutor-turn-back = Você está dando a volta mais longa, então gire as três peças no { part-turn }.
tutor-walk-home = Só falta levar o espaço vazio para o lugar dele, { $cell }.
tutor-goal-near = O objetivo está { part-slides-away }.
tutor-walk-near = O percurso final está { part-slides-away }.

part-first = { $whole ->
    [yes] {""}
   *[no] {" "}primeiro
}
part-in-order-to = { $whole ->
    [yes] Para
   *[no] Primeiro, para
}
tutor-one-slide = o { $tile } { $direction }
tutor-a-locked-tile = as peças fixas
tutor-slide = { $whole ->
    [yes] Deslize { $slides }.
   *[no] Para começar, deslize { $slides }.
}
tutor-slide-line = Deslize { $tiles } { $direction }.
tutor-slide-two-lines = Deslize { $tiles } { $direction }, depois { $next_tiles } { $next_direction }.
tutor-slide-now = O espaço vazio está logo { $side-side } do { $tile }, então deslize{ part-first } { $slides }.
tutor-steer = { part-in-order-to } mover o { $tile } { $direction }, leve o espaço vazio até { $cell }, logo { $direction-side } dessa peça.
tutor-steer-round = { part-in-order-to } mover o { $tile } { $direction }, leve o espaço vazio até { $cell }, logo { $direction-side } dessa peça, sem mover { $obstacles }.
tutor-steer-and-slide = Leve o espaço vazio até { $cell }, logo { $side-side } do { $tile }, e depois deslize { $slides }.
tutor-steer-round-and-slide = Leve o espaço vazio até { $cell }, logo { $side-side } do { $tile }, sem mover { $obstacles }, e depois deslize { $slides }.
tutor-keep-free = Para que o { $tile } não fique preso, deslize{ part-first } { $slides }.
tutor-bring-along = Vá pelo caminho que traz o { $tile } junto: deslize{ part-first } { $slides }.
tutor-finish-pair = O { $tile } já está no lugar, então deslize { $slides } para completar a dupla.
tutor-go-on-rotating = Continue o giro para o { $tile } entrar: deslize { $slides }.
tutor-restore = O { $tile } já entrou, então refaça a linha: deslize { $slides }.
tutor-lift = O espaço vazio está no lugar do { $tile }, então basta deslizar o { $tile } para cima.
tutor-finish-last-three = Para terminar as três últimas, deslize { $slides }.
tutor-undo = Desfaça agora: deslize { $slides }.

tutor-finishes-stage = Isso completa { $stage-the }.
tutor-no-rotation = Isso completa a linha sem nenhum giro.
tutor-rotates-in = Esse giro faz o { $last } entrar e tira { $tiles } do lugar até o próximo passo.
tutor-restore-next = O próximo passo refaz a linha.

tutor-solve-as-if = Resolva como se o lugar do espaço vazio fosse o último canto; os movimentos finais o levam para o lugar dele, { $cell }.
tutor-wrong-tile = Não basta girar estas três: o { $tile } está na casa { $cell-casa }, que é o lugar do { $owner }.
tutor-only-looks-right = Não basta girar estas três: o { $tile } só parece estar certo na casa { $cell-casa }, que é o lugar do { $owner }.
tutor-pair-comes-first = Não basta girar estas três: o { $lead } está estacionado e precisa entrar junto com o { $trail }.
tutor-left-home = A peça { $tile } estava fixa e saiu do lugar.
tutor-left-stage = O { $tile } saiu { $stage-de }, que você já tinha terminado.
tutor-left-rotation = O espaço vazio saiu do giro antes de a linha ser refeita.
tutor-left-walk = O espaço vazio se desviou do caminho para o lugar dele.

printed-key = O espaço vazio é um ponto. Uma peça entre [colchetes] já está colocada.
printed-slides = Deslize { $slides } ({ $text }).

tutor-a-tile = o { $tile }
    .bare = { $tile }
list-nor = { $first } nem { $second }
