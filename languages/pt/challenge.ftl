challenge = Desafio
challenge-a-friend = Desafiar alguém
send-reply = Responder
continue-challenge = Continuar o desafio
challenge-line = você consegue fazer em menos de { part-moves }?
reply-line = { part-moves } contra { $count ->
    [1] { $count } seu
   *[other] os seus { $count }
}
no-challenge = Só uma partida terminada, de até 100 mil movimentos, pode virar um desafio.
beat-moves = Bata a marca de { part-moves }
challenge-on = Desafio · { $board }
friend = Rival
friend-unaided = Seu rival não teve ajuda
friend-replay = Seu rival já tinha resolvido este tabuleiro
friend-overtime = Seu rival terminou após o limite de tempo
friend-helped = Ajuda que seu rival teve: { $facts-inline }
moves-for-stage = Movimentos { $stage-em }
you-win = Você venceu por { part-moves }
friend-wins = Seu rival venceu por { part-moves }
a-tie = Empate
reply-counts = Uma resposta: seu rival fez { part-moves }, e você fez { $count }.
own-link = Este link é o seu. Envie-o para outra pessoa.
challenge-opens-in = Este desafio é de { $day }, dia que aqui só começa em { $duration }. Abra o link de novo quando chegar a hora.
challenge-opens-on = Este desafio é de { $day }, dia que ainda não chegou. Abra o link de novo nessa data.

paste-a-challenge = Colar um desafio
paste-challenge-label = Cole o link, o código ou a mensagem inteira. Um link de replay do slidysim abre na Análise.
open-pasted = Abrir
link-not-found = Não há nenhum desafio nesse texto. Cole o link inteiro ou o código.
link-cut-short = Este link está cortado. Copie o link inteiro ou peça que o enviem de novo.
link-altered = Este desafio foi alterado depois de criado. Peça que o enviem de novo.
link-newer = Este desafio foi criado em uma versão mais recente. Atualize para abri-lo.
link-too-long = Esse texto passa de { $limit } KiB e é longo demais para ser um link.
replay-too-large = Este link do slidysim é grande demais: passa de { $limit } KiB, como está ou depois de descompactado.
replay-size = Este replay é de um tabuleiro de { $width } por { $height }, e cada lado deve ter de 2 a 10 casas.
replay-mode = Este replay está no modo { $text }, e só é possível ler o modo Standard.
replay-average = Este replay é uma média, e só é possível ler uma resolução individual.
replay-unsolved = Os movimentos e os tempos deste replay não resolvem o tabuleiro dele.
replay-damaged = Este link do slidysim está danificado ou não é um replay.
