speed-mode = Modo
current-mode = Modo atual
single = Individual
    .inline = individual
single-description = Um tabuleiro por vez
pushes = { $count ->
    [one] { $count } empurrão
   *[other] { $count } empurrões
}
session = Sessão
sessions = Todas as sessões
sessions-advice = Pressione uma linha para reabrir a sessão.
name-session = Dar um nome
session-name = Nome da sessão
session-solved = Resolvidas: { $number } de { $total }.
session-spread = A mais rápida levou { $quickest }, a mais lenta { $slowest }, e a média é { $average }.
bests = Melhores tempos
bests-in-speed = Melhores tempos em Velocidade
bests-advice = Uma média é de resoluções seguidas de uma mesma sessão.
no-solves = Ainda não há resoluções em Velocidade.
some-lines = Linhas { $from } a { $to } de { $total }.
previous-lines = Linhas anteriores
next-lines = Mais linhas
column-solve = N.º
column-solves = Vezes
column-time = Tempo
column-tiles = Peças
column-pushes = Empurrões
column-rate = Por seg.
column-date = Data
