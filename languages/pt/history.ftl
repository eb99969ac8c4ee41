size-and-goal = { $size }, { $goal }
history-not-read = Não foi possível ler suas partidas. { $cause }
all-games = { $games ->
    [1] { $games } partida.
   *[other] { part-games }, a começar pela mais recente.
}
some-games = Partidas { $from } a { $to } de { $total }, a começar pela mais recente.
listed-pasted = Tabuleiro colado, { $board }
listed-practice = Treino, { $board }
listed-daily = Jogo do dia
listed-played = partida de { DATETIME($date, dateStyle: "long") }

play-this-day = Jogar este dia
continue-this-day = Continuar este dia
open-this-day = Abrir este dia
day-is-future = Este dia ainda não chegou.
today-is-unplayed = Ainda não jogado.
day-is-unplayed = Não jogado. Dias passados não mudam a sua sequência.
day-is-begun = Em andamento.
solved = Resolvido.
day-is-solved-later = Resolvido depois da data, por isso não conta para nenhuma sequência.
day-is-shown = A solução foi mostrada, por isso o dia não conta para nenhuma sequência.
day-solved = resolvido em { $score }
day-solved-later = resolvido depois, em { $score }
day-future = ainda não chegou
day-begun = em andamento
day-unplayed = não jogado
day = { $today ->
    [yes] { DATETIME($date, day: "numeric", month: "long") }, { DATETIME($date, weekday: "long") }, hoje, { $state }
   *[no] { DATETIME($date, day: "numeric", month: "long") }, { DATETIME($date, weekday: "long") }, { $state }
}
finish-of-day = { $number ->
    [0] Resultado
   *[other] Repetição { $number }
}

plot-one-day = No único dia que resolveu, você ficou { $score-ficou }.
plot-mean = Em { $days } dias resolvidos, sua média ficou { $score-ficou }.
plot-best = Seu melhor resultado ficou { $score-ficou }.
plot-lately = Nos últimos { $days }, a média ficou { $score-ficou }.
plot-points = Cada ponto é a média de { part-days }.
plot-empty = Resolva um jogo do dia para ver se você chega perto do par, o menor número possível de movimentos.
plot-pending = O par de { part-days } ainda está sendo calculado.
dates = De { DATETIME($date, dateStyle: "long") } a { DATETIME($last_date, dateStyle: "long") }
over-par = { $moves ->
        [0] par
       *[other] { part-moves } acima do par
    }
    .ficou = { $moves ->
        [0] no par
       *[other] { part-moves } acima do par
    }
none-yet = ainda não há
records-solved = Resolvidas
best-time = Melhor tempo
fewest-moves = Menos movimentos
moves-a-second = Movimentos por segundo
average-to-go = { $count ->
    [1] falta { $count }
   *[other] faltam { $count }
}
too-many-abandoned = abandonos demais
average-of = Média de { $count }
best-average-of = Melhor média de { $count }

your-data = Seus dados
previous-month = Mês anterior
next-month = Próximo mês
calendar-keys = As setas escolhem um dia, e Enter vai até ele. Page Up e Page Down mudam o mês.
    .touch = Toque duas vezes em um dia para escolhê-lo.
newer = Mais novas
older = Mais antigas
continue = Continuar
games-pending = Consultando suas partidas…
plot-as-text = O gráfico em texto
records = Recordes
no-records = Resolva um jogo do dia ou uma nova partida na primeira tentativa, sem ajuda, para ter seus primeiros recordes.
records-explained = Os recordes contam as primeiras tentativas sem ajuda. A média descarta a melhor e a pior, e uma tentativa abandonada conta como a pior.
records-pending = Somando suas partidas…
tab-days = Dias
tab-games = Partidas
total-in-a-row = em sequência
total-best-run = melhor sequência
total-solved = { $days ->
    [1] dia resolvido
   *[other] dias resolvidos
}
moves-by-day = Movimentos, dia a dia
plot-progress = { $count } a menos que no começo
no-games = Ainda não há partidas. Cada uma que você começar fica aqui, para continuar, compartilhar ou analisar.
no-such-games = Não há partidas desse tipo.
all-modes = Todos os modos
all-sizes = Todos os tamanhos
all-states = Todas
finished-games = Terminadas
unfinished-games = Não terminadas
listed-unfinished = Não terminada
