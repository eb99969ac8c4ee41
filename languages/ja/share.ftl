share-daily = { -brand-name } { $date }：{ $facts-inline }
share-other = { -brand-name } { $size-figures }、{ $goal }：{ $facts-inline }

fact-in-progress = プレイ中
fact-out-of-time = 時間切れ
fact-solved = { part-moves }でクリア
    .inline = { NUMBER($moves, useGrouping: "false") }手でクリア
fact-time = タイム{ $time }
fact-par = パー{ $par }
fact-hints = ヒント{ NUMBER($hints, useGrouping: "false") }回
fact-tutor = コーチあり
fact-solution = 解答を表示
fact-replay = 再挑戦
fact-overtime = 制限時間超過
fact-practice = 練習
