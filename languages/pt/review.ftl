habit-taken-back = Deslizar peças e voltar atrás logo em seguida custou { part-moves }.
habit-broken-row = Tirar do lugar peças já colocadas custou { part-moves }.
habit-blocked-pair = Prender uma peça da dupla atrás da outra custou { part-moves }.
habit-long-way = Dar a volta mais longa custou { part-moves }.
habit-left-behind = Deixar a peça seguinte para trás custou { part-moves }.

distances-pending = Calculando as distâncias: { $number } de { $total }.
distance-at = { $number ->
    [0] { $distance } no início
   *[other] { $distance } após o movimento { $number }
}
distances-direct = Nenhum movimento afastou você do objetivo.
distances-wandering = { $count ->
    [1] { $count } de { part-moves } afastou você do objetivo.
   *[other] { $count } de { part-moves } afastaram você do objetivo.
}
distances = A distância foi de { $points }.
try-from-solved = Este é o tabuleiro resolvido. Volte primeiro a um movimento anterior.
replay-move = Movimento { $number } de { $total }: { $tile } { $direction }, até { $cell }.
replay-start = Início.
replay-distance = Distância até o objetivo: { $distance }.
try-stretch = Refazer esse trecho
column-you = Você
stages-pending = Comparando seus movimentos com os do tutor…
the-board = O tabuleiro
try-from-here = Tentar daqui
stages = Etapas
distance-to-goal = Distância até o objetivo
axis-start = início
axis-move = movimento { $number }
no-habits = Nada a corrigir: você não perdeu movimentos com nenhum dos erros comuns.
advice = Onde você gastou movimentos
moments = Os momentos mais custosos
moment-at = No movimento { $number }
moment-better = A rota desenhada gasta { $fewest }, e você gastou { $moves }.
moment-rest = O resto da diferença veio de outros deslizes ou foi recuperado depois.
better-way = Melhor
shortest = Mais curto
shortest-found = Melhor achado
review-totals = Você fez { part-moves } ao todo. Desde o início, o tutor faz { $tutor_moves }.
positions-easier = Aqui as etapas dele somam { $total }, pois cada uma começa onde você estava, e com isso ele poupou { $count }.
positions-harder = Aqui as etapas dele somam { $total }, pois cada uma começa onde você estava, e com isso ele gastou { $count } a mais.
stages-advice = Pressione um número para ver esses movimentos.
the-game = A partida

watch = Assistir
watch-both = Ver as duas
nothing-to-watch = Ainda não há nada para ver.
move-of-total = movimento { $number } de { $total }
pace-quarter = Ritmo: um quarto
