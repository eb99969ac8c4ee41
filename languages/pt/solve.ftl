own-goal-set = Esse agora é o objetivo. Informe o tabuleiro a resolver.
own-goal-unset = O objetivo voltou a ser o padrão.
layout-empty = Nenhuma peça foi colocada.
layout-taken = A peça { $number } já está aí.
layout-placed = { $number } na casa { $cell-casa }. Agora o { $next }.
layout-taken-back = Peça retirada. Agora o { $next }.
own-goal-misfit = Seu objetivo é de { $size }, por isso não serve para este tabuleiro.
tiles-swapped = As peças { $tile } e { $other_tile } foram trocadas.
goal-is = O objetivo é { $goal }.
goal-is-own = O objetivo é o que você informou.

searching-with-best = Buscando. O melhor até agora: { part-moves }.
searching = Buscando.
found-shortest = A solução mais curta tem { part-moves }.
found-between = A solução mais curta tem entre { $fewest } e { part-moves }.
found-nothing = Nenhuma solução foi encontrada até aqui.
solution-step = Deslize o { $tile } { $direction }. Movimento { $number } de { $total }.

part-boards = { $boards ->
    [0] { $boards } tabuleiros
    [one] { $boards } tabuleiro
   *[other] { $boards-millions ->
        [yes] { $boards } de tabuleiros
       *[no] { $boards } tabuleiros
    }
}
search-waiting = Aguardando.
comparison-running = Executando a busca { $number } de { $total }.
comparison-best = Nenhuma busca provou qual é o caminho mais curto com menos tabuleiros que esta: { $search }.
comparison-unproved = Nenhuma busca provou, dentro dos limites, qual é o caminho mais curto. Tente um tabuleiro mais perto do objetivo.
search-weighted = A* com peso { $text }
search-greedy = Busca gulosa
search-breadth-first = Busca em largura
search-misplaced = { $search } com peças fora do lugar
search-manhattan = { $search } com distância de Manhattan
search-linear-conflict = { $search } com conflito linear
search-patterns = { $search } com bancos de padrões
cost-so-far = { part-boards } até agora.
cost-shortest = { part-boards }: { part-moves }, o mínimo.
cost-unproved = { part-boards }: { part-moves }, sem prova.
cost-out-of-time = { part-boards }, e o tempo acabou.
cost-out-of-memory = { part-boards }, e a memória acabou.

compare-searches = Comparar buscas
the-searches = As buscas
comparison-explained = Cada barra mostra quantos tabuleiros a busca examinou. A cada oitavo da largura, a quantidade é dez vezes maior. Cada busca tem dois segundos e 32 MB.
your-goal = Seu objetivo
your-goal-detail = Este é o objetivo. Agora informe o tabuleiro a resolver.
use-usual-goal = Usar o objetivo padrão
entry-label = Cole ou digite um tabuleiro, com 0 para o espaço vazio
read-board = Ler o tabuleiro
open-file = Abrir um arquivo
lay-out = Montar peça por peça
size-of-board = Tamanho do tabuleiro
layout = Montagem
take-back = Retirar a última
cancel = Cancelar
entry-example = Por exemplo: 1 2 3/4 0 6/7 5 8
layout-next = Pressione a casa onde está o { $number }.
solve = Resolver
board-as-read = O tabuleiro como foi lido
play-it-yourself = Jogar por conta própria
use-as-goal = Usar como objetivo
another-board = Outro tabuleiro
can-it-be-solved = Tem solução?
search = Busca
time-used = Tempo gasto
letters-explained = Cada letra indica para onde a peça vai (U para cima, D para baixo, L para a esquerda, R para a direita), e um número repete a letra.
copy-moves = Copiar os movimentos
search-a-minute = Buscar por um minuto
prove-it = Provar
proof = Prova
proving = Buscando uma prova. Pode demorar muito.
proving-for = Tempo até agora: { $duration }.
bounds-closed = Quanto os dois números se aproximaram
proof-explained = A busca segue até os dois números se encontrarem, o que pode levar horas. Usa todos os núcleos e até 1 GB, e para se você sair desta página.
goal-your-own = Objetivo: o seu
swap-tiles = Trocar { $tile } e { $other_tile }
