name-of-daily = Jogo do dia, { $day }
name-of-game = { $size }, { $sort }, { $goal }
sort-pasted = Seu tabuleiro
sort-practice = Treino
sort-untimed = Sem relógio
record-time = melhor tempo
record-moves = menos movimentos
record-average = melhor média de { $count }
new-records = { $count ->
    [1] Novo recorde: { $records }
   *[other] Novos recordes: { $records }
}

par-label = par
fact-par-between = Par entre { $fewest } e { $par }
    .inline = par entre { $fewest } e { $par }
fact-par-at-most = Par de { $par } ou menos
    .inline = par de { $par } ou menos
undo-restart = Desfazer reinício
undo-new-game = Desfazer nova partida
clock-left = restante
clock-time = tempo
app-name = { -brand-name }
title-of-game = { $width } × { $height } · { $sort }
next-board-aloud = Próximo tabuleiro em { $duration }
next-board = { $hours ->
    [0] Próximo tabuleiro em { $minutes } min
   *[other] Próximo tabuleiro em { $hours } h { $minutes } min
}
days-in-a-row = { $days ->
    [1] { part-days } de sequência
   *[other] { part-days } seguidos
}
tip-white-tiles = Deslize as peças brancas para ordenar de 1 a { $total }.
tip-tiles = Deslize as peças para ordená-las de 1 a { $total }.

new-daily-ready = Já há um novo jogo do dia.
day-to-come = Esse dia ainda não chegou.
game-not-stored = Essa partida não está mais salva.
already-at-start = O tabuleiro já está na posição inicial.
restarted = Partida reiniciada.
brought-back = Partida recuperada.
no-such-goal = O objetivo { $goal } não existe no tamanho { $size }.
finish-yesterday = Terminar o de ontem
continue-game = Continuar partida
continue-earlier-game = Continuar partida anterior
continue-replay = Continuar a repetição
continue-board = Continuar tabuleiro
continue-drill = Continuar exercício
continue-picture = Continuar imagem
continue-warm-up = Continuar aquecimento
lost-on-time = O tempo acabou e você perdeu a partida. Ainda pode terminá-la sem relógio.
time-left = Tempo restante: { $duration }.
untimed-now = A partida continua sem limite de tempo.

undone = Desfeito.
time-up-locked = O tempo acabou. Escolha Terminar sem relógio para continuar.
line-finished = Linha { $line } concluída.
slid = { $tile } { $direction }, até { $cell }.
    .brief = { $tile } { $direction-short }.
slid-several = { $count } peças { $direction }. Vazio na casa { $cell-casa }.
tile-out-of-reach = { $in_line ->
    [yes] A peça { $tile } não está alinhada com o espaço vazio.
   *[no] A peça { $tile } não está ao lado do espaço vazio.
}
that-is-the-blank = Esse é o espaço vazio.

board = Tabuleiro
play-again = Jogar de novo
result = Resultado
share = Compartilhar
review = Análise
new-game = Nova partida
time-is-up-detail = Você perdeu esta partida, mas ainda pode terminar o tabuleiro.
finish-untimed = Terminar sem relógio
play-today = Jogar o tabuleiro de hoje
goal = Objetivo
the-goal = O objetivo
hide-goal = Ocultar o objetivo
moves-label = { $moves ->
    [0] movimentos
    [one] movimento
   *[other] movimentos
}
restart = Reiniciar
questions = Perguntas
undo = Desfazer
hint = Dica
teach-me = Me ensine
menu = Menu
solution = Solução
back-to-board = Voltar ao tabuleiro
copy = Copiar
more = Mais
