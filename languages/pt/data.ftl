exporting = Exportando…
still-exporting = Ainda exportando…
not-exported = Nada foi exportado.
importing = Importando…
still-importing = Ainda importando…
not-imported = Nada foi importado.
deleting = Apagando…
still-deleting = Ainda apagando…
not-deleted = Nada foi apagado.
exported-unsaved = O arquivo contém só o que foi jogado desde que o aplicativo abriu.
deleted = Seus dados foram apagados.
deleted-but = Suas partidas foram apagadas, mas { $file } continua lá.
import-checked = Importação: verificando { $number } de { part-games }.
import-compared = Importação: comparando { $number } de { part-games }.
import-saved = Importação: salvando { $number } de { part-games }.
exported = Você exportou { part-games } e os seus ajustes.
export-offered = O navegador recebeu o pedido para baixar { part-games } e os seus ajustes.
export-shared = Seus ajustes e { part-games } foram para o app que você escolheu.
download-unsure = Confira se o arquivo chegou. Se não chegou, leve-o de outro jeito.
share-file = Compartilhar o arquivo
copy-file = Copiar o texto
file-shared = O arquivo foi entregue ao aplicativo que você escolheu.
file-copied = O texto do arquivo foi copiado. Cole-o em um lugar seguro e salve-o como arquivo.
exported-unreadable = O arquivo também guarda o texto de { part-games } que não foi possível ler.
games-added = { $games ->
    [1] { part-games } adicionada
   *[other] { part-games } adicionadas
}
games-updated = { $games ->
    [1] { part-games } atualizada
   *[other] { part-games } atualizadas
}
games-already-here = { $games ->
    [1] { part-games } que já estava aqui
   *[other] { part-games } que já estavam aqui
}
imported-nothing = Importação concluída: o arquivo não tem partidas.
imported = Importação concluída: { $fates }.
imported-settings = Os ajustes agora são os do arquivo.
imported-friends = Resultados novos de amigos: { $count }.
imported-unknown = { $values ->
    [one] O aplicativo não entendeu { $values } valor do arquivo e usou o padrão.
   *[other] O aplicativo não entendeu { $values } valores do arquivo e usou o padrão.
}

import-too-large = O arquivo passa de { $limit } MB, o tamanho máximo de uma exportação.
import-empty = O arquivo está vazio.
import-not-text = O arquivo não é de texto, então não é uma exportação do { -brand-name } ou não foi copiado por inteiro.
import-truncated = O arquivo está cortado. Talvez não tenha sido copiado por inteiro.
import-foreign = O arquivo não é uma exportação do { -brand-name }.
import-newer = O arquivo é de um { -brand-name } mais recente (formato { $text }), então atualize este primeiro.
import-damaged = O arquivo está danificado. { $fault }
import-game-damaged = A partida { $number } do arquivo está danificada. { $fault }
import-shared-id = Duas partidas diferentes têm o identificador { $text }.

file-bad-version = A versão não é um número inteiro a partir de 1.
file-no-settings = Faltam os ajustes.
file-bad-settings = Não é possível ler os ajustes. { $fault }
file-no-games = Falta a lista de partidas.
file-bad-start = Há algo antes do primeiro {"{"}.
file-bad-line = Não é possível ler a linha { $number } ({ $detail }).
file-bad-text = Não é possível ler o texto ({ $detail }).
file-bad-field = Não é possível ler o campo "{ $field }" ({ $detail }).

log-slide = O movimento { $number } é impossível.
log-undo = O movimento { $number } está marcado como Desfazer, mas não desfaz a ação anterior.
fault-year = Um dos anos não está entre 1 e 9999.
fault-not-solved = Ela está marcada como terminada, mas os movimentos não a resolvem.
fault-no-finish = Os movimentos a resolvem, mas falta a hora de término.
fault-no-start = Ela tem movimentos, mas falta a hora de início.
fault-date = Todo jogo do dia tem data, e nenhuma outra partida tem.
fault-board = O tabuleiro não é o dessa data.
fault-goal = O objetivo não corresponde ao nome indicado.
fault-attempt = O número da tentativa está fora dos limites.
fault-hints = O número de dicas está fora dos limites.
fault-result = O resultado não condiz com o resto.
fault-time = O tempo de jogo está fora dos limites.
fault-zone = O fuso indicado não é o nome de um fuso horário.

data-stays = Suas partidas ficam neste aparelho, até você enviá-las ou exportá-las.
export = Exportar
export-description = Suas partidas, amigos e ajustes, em um arquivo
export-to-file = Salvar um arquivo
export-to-file-description = O mesmo, sem o menu de compartilhar
import = Importar
import-description = Junte uma exportação, ou os resultados de uma conversa salva
import-with-settings = Importar com ajustes
import-with-settings-description = Junte as partidas e traga também os ajustes do arquivo. A opção Jogar de ouvido continua ativada
delete = Apagar meus dados
delete-description = Comece do zero neste aparelho

dialog-open-board = Abrir um tabuleiro
dialog-export = Exportar suas partidas
dialog-import = Importar partidas
