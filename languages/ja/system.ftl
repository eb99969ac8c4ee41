desktop-generic-name = スライドパズル
desktop-comment = 毎日1問、みんな同じ15パズル
desktop-keywords = 15;24;パズル;スライド;タイル;puzzle;
desktop-speak = 音声プレイ

ios-camera = 撮影した写真をパズルにしたり、解きたい盤面を読み取ったりします。写真はこの端末の外には出ません。
ios-photo-library = 選んだ写真をパズルにしたり、解きたい盤面を読み取ったりします。写真はこの端末の外には出ません。

too-old = このブラウザーまたはシステムは古いため、Daily Fifteenを動かせません。更新してから、もう一度お試しください。
