practice = 練習
drills-due = { $count ->
    [0] テクニックをひとつずつ
   *[other] 復習する区間が{ $count }件
}
own-stretches = 苦手な区間
no-drills-due = 今日の復習はありません。各ゲームで特にロスの多かった区間が、翌日ここに並びます。
skills = テクニック
skill-one-tile = 1枚を運ぶ
skill-one-tile-advice = まっすぐよりジグザグに運ぶと、手数が減る
skill-last-two = 段の最後の2枚
skill-last-two-advice = 1枚を仮置きし、もう1枚を運んで、回し入れる
skill-row = 1段まるごと
skill-row-advice = 次のタイルにも目を配る
skill-column-pair = 列のペア
skill-column-pair-advice = 同じコツを横向きに
skill-last-six = 最後の6マス
skill-last-six-advice = 動かす前に最後まで読む
skill-two-tiles = 2枚同時に
skill-two-tiles-advice = 1枚目のすぐ後ろに2枚目を連れていく

drill-subtitle = { $count ->
    [0] 練習
   *[other] 練習 · あと{ $count }問
}
drill-task = { $tiles }を定位置へ運びましょう。その次は{ $tile }です。
drill-task-all = 盤面を完成させましょう。
drill-target = コーチなら{ part-moves }です。
drill-done = { part-moves }で完了
drill-is-done = この練習は完了しました。
last-time = 前回
verdict-shortest = これより短い手順はありません。
verdict-matched = コーチと互角か、それ以上です。
verdict-behind = コーチより{ part-moves }多くかかりました。
verdict-helped = この盤面ではアシストを使いました。
drill-cleared = この区間は合格です。
drill-comes-back = { DATETIME($date, day: "numeric", month: "long") }に、もう一度出題されます。
watch-shortest = 最短手順を見る

habits = あなたのクセ
worst-habit = 一番ロスの多いクセは、「{ $habit }」です。
no-habits-lately = 最近は、クセによるロスはありません。
habits-lately = 1ゲームあたりのロス手数（{ $size }、{ part-games }）
stages-lately = ステージごとの手数
against-tutor = { $moves }手（コーチは{ $tutor_moves }手）
taken-back = 動かしてすぐ戻す
taken-back-remedy = 動かす前に、空きマスのルートを最後まで考えましょう。
broken-row = そろった段を崩す
broken-row-remedy = そろった段には、空きマスを入れないようにしましょう。
blocked-pair = ペアがじゃまし合う
blocked-pair-remedy = ペアの片方を仮置きする前に、もう片方の場所を確かめましょう。
long-way = 遠回り
long-way-remedy = 空きマスは近い側から回り込ませ、タイルはジグザグに運びましょう。
left-behind = 次のタイルを置き去り
left-behind-remedy = 同じ手数なら、次のタイルもいっしょに運べる道を選びましょう。
