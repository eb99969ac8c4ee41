stars =
    { $count ->
        [0] Nenhuma estrela
        [one] { $count } estrela
       *[other] { $count } estrelas
    }
stars-this-week =
    { $count ->
        [0] Nenhuma estrela nesta semana
        [one] { $count } estrela nesta semana
       *[other] { $count } estrelas nesta semana
    }
stars-on-offer = Com até { $fewest } movimentos você ganha três estrelas, e com até { $moves }, duas.
stars-with-help = Com ajuda, você ganha duas estrelas se fizer até { part-moves }.
solution-was-seen = Você já viu a solução deste tabuleiro, por isso ele não vale estrelas.
stars-with-solution = Uma partida em que a solução foi mostrada não vale estrelas.
no-par = Esta partida não tem par. Faça quantos movimentos quiser.
praise-perfect = Perfeito: não há caminho mais curto
praise-fewer = { part-moves } a menos que antes
praise-first-daily = Seu primeiro jogo do dia
praise-week = Seu melhor da semana
praise-tidy = Belo trabalho
praise-unaided = O mérito é todo seu
praise-finished = Você foi até o fim
praise-seen = Agora você sabe o caminho
try-for-fewer = Tentar com menos
meter-up-to = Até { part-moves }:
meter-finish = Termine e ganhe
praise-first-three = Suas primeiras três estrelas
praise-best-yet = Seu melhor jogo do dia até hoje
praise-tutor = { part-moves } a menos que o tutor
praise-yesterday = { part-moves } a menos que ontem
praise-average = { part-moves } abaixo da sua média
praise-stages = { $count ->
    [one] { $count } etapa à altura do tutor
   *[other] { $count } etapas à altura do tutor
}
