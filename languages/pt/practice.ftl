practice = Treino
drills-due =
    { $count ->
        [0] Uma técnica de cada vez
        [one] { $count } trecho para refazer
       *[other] { $count } trechos para refazer
    }
own-stretches = Trechos das suas partidas
no-drills-due = Não há nenhum para hoje. Os trechos mais custosos de cada partida aparecem aqui no dia seguinte.
skills = Técnicas
skill-one-tile = Uma peça
skill-one-tile-advice = Vá em zigue-zague: gasta menos movimentos que em linha reta
skill-last-two = As duas últimas da linha
skill-last-two-advice = Estacione uma, busque a outra e gire as duas para dentro
skill-row = Uma linha inteira
skill-row-advice = Fique de olho na peça seguinte
skill-column-pair = A dupla de uma coluna
skill-column-pair-advice = O mesmo truque, só que de lado
skill-last-six = As seis últimas
skill-last-six-advice = Planeje o final antes de mover
skill-two-tiles = Duas peças de uma vez
skill-two-tiles-advice = Faça a segunda vir logo atrás da primeira

drill-subtitle =
    { $count ->
        [0] Treino
        [one] Treino · falta { $count }
       *[other] Treino · faltam { $count }
    }
drill-task = Leve { $tiles } para o lugar certo. Depois vem o { $tile }.
drill-task-all = Termine o tabuleiro.
drill-target = O tutor faz em { part-moves }.
drill-done = Feito em { part-moves }
drill-is-done = O exercício está concluído.
last-time = Última vez
verdict-shortest = Não há caminho mais curto.
verdict-matched = Você foi tão bem quanto o tutor, ou melhor.
verdict-behind = Você fez { part-moves } a mais que o tutor.
verdict-helped = Você teve ajuda neste tabuleiro.
drill-cleared = Trecho superado.
drill-comes-back = Ele volta em { DATETIME($date, day: "numeric", month: "long") }.
watch-shortest = Ver o mais curto

habits = Seus hábitos
worst-habit = O hábito que mais custa movimentos: { $habit-inline }.
no-habits-lately = Nenhum hábito tem custado movimentos ultimamente.
habits-lately = Movimentos perdidos por partida ({ $size }, { part-games })
stages-lately = Movimentos por etapa
against-tutor = { $moves } (tutor: { $tutor_moves })
taken-back = Ir e voltar com a mesma peça
    .inline = ir e voltar com a mesma peça
taken-back-remedy = Descubra toda a rota do espaço vazio antes de deslizar.
broken-row = Desmanchar uma linha pronta
    .inline = desmanchar uma linha pronta
broken-row-remedy = Mantenha o espaço vazio fora das linhas prontas.
blocked-pair = Bloquear uma dupla
    .inline = bloquear uma dupla
blocked-pair-remedy = Antes de estacionar uma peça da dupla, veja onde está a outra.
long-way = Dar a volta mais longa
    .inline = dar a volta mais longa
long-way-remedy = Leve o espaço vazio pelo lado mais próximo e mova as peças em zigue-zague.
left-behind = Deixar a peça seguinte para trás
    .inline = deixar a peça seguinte para trás
left-behind-remedy = Entre dois caminhos iguais, escolha o que traz junto a peça seguinte.
