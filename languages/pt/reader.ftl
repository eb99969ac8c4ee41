note-wordy-lines = As linhas com palavras foram ignoradas.
note-leading-size = Os números { $width } e { $height } do início foram lidos como o tamanho, e não como peças.
note-leading-number = O { $text } do início foi ignorado, pois não faz parte do tabuleiro.
note-trailing-number = O texto { $text }, depois do tabuleiro, foi ignorado.
note-header = O texto { $text }, acima do tabuleiro, foi ignorado como cabeçalho.
note-heading-row = A primeira linha foi ignorada como cabeçalho.
note-heading-column = A primeira coluna foi ignorada como cabeçalho.
note-heading-row-and-column = A primeira linha e a primeira coluna foram ignoradas como cabeçalhos.
note-joined-lines = As linhas têm comprimentos diferentes, por isso foram lidas como uma só lista.
note-gap-in-row = A lacuna na linha { $row }, coluna { $column }, foi lida como o espaço vazio.
note-gap-in-list = A lacuna na posição { $number } da lista foi lida como o espaço vazio.
note-blank-number = O { $number } foi lido como o espaço vazio.
note-scramble = As letras foram lidas como uma mistura de { part-moves }, feita a partir do objetivo { $size-figures }.

part-in-row = { $row ->
    [0] {""}
   *[other] {" "}na linha { $row }
}
part-cells = { $cells ->
    [0] { $cells } casas
    [one] { $cells } casa
   *[other] { $cells } casas
}
part-repeated = { $number ->
    [0] O espaço vazio aparece pela segunda vez{ part-in-row }
   *[other] A peça { $number } aparece pela segunda vez{ part-in-row }
}
read-too-long = O texto passa de { $limit } KiB e é longo demais para ser um só tabuleiro.
read-file-too-long = O arquivo passa de { $limit } KiB e é grande demais para um tabuleiro.
read-not-text = Isto não é texto em UTF-8 nem em UTF-16: salve de novo como texto UTF-8.
read-empty = Não há nenhum tabuleiro no texto: escreva as linhas dele, como 1 2 3/4 0 5, com 0 para o espaço vazio.
read-seed = Isto é a semente aleatória de outro programa, e não um tabuleiro: copie o ID da partida, que lista as peças.
read-several = O texto tem mais de um tabuleiro.
read-list = O texto é uma lista de vários tabuleiros.
read-side-by-side = O texto tem mais de um tabuleiro, lado a lado: informe um de cada vez.
read-either-end = Há um número a mais, que pode ser o { $first } do início ou o { $second } do fim: remova-o.
read-header = O cabeçalho { $text } diz mais do que o tabuleiro mostra, e talvez indique um objetivo: remova-o e escolha o objetivo.
read-spreadsheet = { $text } é um erro de planilha, e não uma peça: corrija essa célula.
read-needs-size = Uma lista de { part-cells } não forma um tabuleiro quadrado: separe as linhas com / ou com quebras de linha, ou informe o tamanho.
read-fits-no-size = A lista tem { part-cells }, o que não forma um tabuleiro com lados de 2 a 10.
read-count = A lista tem { part-cells }, mas um tabuleiro { $size-figures } tem { $total }.
read-wrong-size = O tamanho informado é { $size-figures }, mas o tabuleiro tem { $width } de largura e { $height } de altura.
read-ragged = A linha { $row } tem { part-cells }, mas a linha { $other_row } tem { $width }.
read-no-blank = Falta o espaço vazio{ part-in-row }: escreva 0 no lugar dele.
read-not-a-tile = { $text }{ part-in-row } não é uma peça: um tabuleiro { $size-figures } tem peças de 1 a { $total }.
read-repeated = { part-repeated }.
read-repeated-and-missing = { $missing ->
    [0] { part-repeated }, e falta o espaço vazio.
   *[other] { part-repeated }, e falta a peça { $missing }.
}
read-missing = Falta a peça { $number }.
read-two-blanks = O texto marca o espaço vazio de duas formas, { $first } e { $second }: um tabuleiro só tem um, e as peças começam no 1.
read-a-gap = uma lacuna
read-slide = O movimento { $number } da mistura é impossível a partir do objetivo { $size-figures }: nenhuma peça pode ir { $direction }, e cada letra indica para onde a peça vai.
read-size-out-of-range = Cada lado do tabuleiro deve ter de 2 a 10 casas, e este tem { $width } de largura e { $height } de altura.
read-size-unreadable = O tamanho é um só número, como 4, ou uma largura e uma altura, como 3x5.
read-not-a-move = { $text } não é um movimento: os movimentos são U, D, L e R.
read-repeat = Um movimento se repete de 1 a 9 vezes, pois não cabem mais em nenhum tabuleiro.

verdict-solved = Este tabuleiro já está resolvido.
verdict-solvable = Este tabuleiro tem solução.
verdict-unsolvable = Este tabuleiro não tem solução: não há movimentos que o levem ao objetivo. Para consertá-lo, retire as peças { $tile } e { $other_tile } e troque uma pela outra.
verdict-advice = Se ele vem de uma fonte que põe o espaço vazio no início, como fazem muitos cursos, use o objetivo Vazio no início. É só uma sugestão: neste tamanho, todo tabuleiro que não chega ao objetivo padrão chega a esse outro.
part-even = { $even ->
    [yes] par
   *[no] ímpar
}
part-goal = { $usual ->
    [yes] o objetivo padrão
   *[no] este objetivo
}
reason-inversions = Há uma inversão sempre que, lendo linha por linha, uma peça maior vem antes de uma menor. Este tabuleiro tem { $count }, um número { part-even }.
reason-blank-row = O espaço vazio está na linha { $row }, contando de cima.
reason-blank-row-ignored = O espaço vazio está na linha { $row }, mas, com um número ímpar de colunas, a linha dele não importa.
reason-even-width = Um movimento para o lado não altera as inversões. Com um número par de colunas, um movimento para cima ou para baixo muda o total de inversões de par para ímpar, ou o contrário, e desloca o espaço vazio uma linha. Para { part-goal }, o total deve ser par com o espaço vazio na linha { $even_rows }, e ímpar na linha { $odd_rows }.
reason-odd-width = Nesse caso, nenhum movimento muda o total de inversões de par para ímpar, nem o contrário. Para { part-goal }, que tem { $count }, o total deve ser { part-even }.
reason-conclusion = { $must_be_even ->
    [yes] { $even ->
        [yes] Aqui o total deve ser par, e de fato é.
       *[no] Aqui o total deveria ser par, mas é ímpar.
    }
   *[no] { $even ->
        [yes] Aqui o total deveria ser ímpar, mas é par.
       *[no] Aqui o total deve ser ímpar, e de fato é.
    }
}
