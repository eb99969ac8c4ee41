fewest = Mínimo de movimentos
    .inline = mínimo de movimentos
fewest-description = Resolva um tabuleiro exatamente no par
fewest-advice = Desfazer é grátis: só conta o caminho final.
wanted-par = Par
lower-par = Baixar o par
higher-par = Subir o par
in-exactly = { $board }, em exatamente { part-moves }
finding-a-board = Procurando um tabuleiro e provando o seu par…
no-board-at-par = Nenhum tabuleiro de par { $par } foi provado em { $seconds } segundos. Tente de novo ou escolha um par menor.
par-in-reach = Daqui ainda dá para fazer o par.
par-out-of-reach = Daqui não dá mais para fazer o par. Desfaça e tente outro caminho.
par-in-doubt = Não deu para provar a tempo se ainda dá para fazer o par.
won-at-par = Vencidas no par
highest-par = Maior par alcançado
record-par = maior par alcançado

blindfold = Às cegas
    .inline = às cegas
blindfold-description = As peças se escondem no primeiro movimento
blindfold-advice = Olhe o quanto quiser. As peças se escondem no primeiro movimento. Pressione Pronto, ou F2, quando estiver resolvido.
    .touch = Olhe o quanto quiser. As peças se escondem no primeiro movimento. Pressione Pronto quando estiver resolvido.
done = Pronto
try-again = Tentar de novo
not-solved = Não resolvido
tiles-astray = { $count ->
    [one] { $count } peça está fora do lugar.
   *[other] { $count } peças estão fora do lugar.
}
try-is-over = Esta tentativa terminou.
tiles-are-hidden = As peças ficam escondidas até você terminar.
cell-with-hidden-tile = { $cell-first }, peça
slid-unseen = Peça { $direction }. Vazio na casa { $cell-casa }.
hidden-out-of-reach = Essa peça não pode deslizar.
hidden-selected = Selecionada.
clock-looking = olhando
fact-looking = Observação: { $time }
    .inline = observação: { $time }
seconds = { $time } segundos

relay = Revezamento
    .inline = revezamento
relay-from = De { $size } até 2 por 2, em um só relógio
relay-down-from = Revezamento, de { $size } até 2 por 2
marathon = Maratona
marathon-of = Maratona de { $boards }
    .inline = maratona de { $boards }
boards = { $boards } tabuleiros em um só relógio
board-of-total = Tabuleiro { $number } de { $total }
grip-advice = Em cada tabuleiro novo, leve primeiro o ponteiro ao espaço vazio.
give-up = Desistir
give-up-first = Termine esta série primeiro, ou desista.
splits = Parciais
fact-splits = Parciais { $times }
    .inline = parciais { $times }
solved-in-time = Resolvido em { $time }
    .inline = resolvido em { $time }

todays-extra = Extra de hoje
extra = Extra
extra-on = Extra, { DATETIME($date, dateStyle: "medium") }
share-extra = { -brand-name } extra { $date }, { $goal-inline }: { $facts-inline }
