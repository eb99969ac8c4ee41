desktop-generic-name = Quebra-cabeça deslizante
desktop-comment = Um jogo do 15 por dia, igual para todos
desktop-keywords = 15;24;quebra-cabeça;puzzle;deslizante;peças;racha-cuca;
desktop-speak = Jogar de ouvido

ios-camera = A foto que você tirar vira um quebra-cabeça ou mostra um para resolver, e fica neste aparelho.
ios-photo-library = A foto que você escolher vira um quebra-cabeça ou mostra um para resolver, e fica neste aparelho.

too-old = Este navegador ou sistema é antigo demais para o Daily Fifteen. Atualize-o e tente de novo.
