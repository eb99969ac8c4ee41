name-of-daily = デイリーパズル、{ $day }
name-of-game = { $size }、{ $sort }、{ $goal }
sort-pasted = 自分の盤面
sort-practice = 練習
sort-untimed = 時間無制限
record-time = ベストタイム
record-moves = 最少手数
record-average = { $count }回平均のベスト
new-records = { $count ->
   *[other] 自己ベスト更新：{ $records }
}

par-label = パー
fact-par-between = パー{ $fewest }から{ $par }
fact-par-at-most = パー{ $par }以下
undo-restart = やり直す前に戻す
undo-new-game = 前のゲームに戻す
clock-left = 残り
clock-time = タイム
app-name = { -brand-name }
title-of-game = { $width } × { $height } · { $sort }
next-board-aloud = 次の盤面まで、あと{ $duration }
next-board = { $hours ->
    [0] 次の盤面まで{ $minutes }分
   *[other] 次の盤面まで{ $hours }時間{ $minutes }分
}
days-in-a-row = { $days ->
    [1] 連続記録1日目
   *[other] { part-days }連続
}
tip-white-tiles = 白いタイルを動かして、1から{ $total }まで順に並べましょう。
tip-tiles = タイルを動かして、1から{ $total }まで順に並べましょう。

new-daily-ready = 新しいデイリーが届きました。
day-to-come = その日の盤面は、まだ遊べません。
game-not-stored = そのゲームは、もう保存されていません。
already-at-start = すでに最初の盤面です。
restarted = 最初に戻しました。
brought-back = 復元しました。
no-such-goal = { $size }には、完成形「{ $goal }」はありません。
finish-yesterday = 昨日の続き
continue-game = ゲームの続き
continue-earlier-game = 前のゲームの続き
continue-replay = 再挑戦を続ける
continue-board = 盤面の続き
continue-drill = 練習の続き
continue-picture = 絵の続き
continue-warm-up = ウォームアップの続き
lost-on-time = 時間切れで、負けになりました。時間無制限で最後まで続けられます。
time-left = 残り{ $duration }です。
untimed-now = 時間無制限で続けます。

undone = 戻しました。
time-up-locked = 時間切れです。続けるには「時間無制限で続ける」を選んでください。
line-finished = { $line }の段がそろいました。
slid = { $tile }を{ $direction }の{ $cell }へ。
    .brief = { $tile }を{ $direction }へ。
slid-several = { $count }枚を{ $direction }へ。空きマスは{ $cell }です。
tile-out-of-reach = { $in_line ->
    [yes] タイル{ $tile }は、空きマスと同じ段にも同じ列にもありません。
   *[no] タイル{ $tile }は、空きマスのとなりにありません。
}
that-is-the-blank = そこは空きマスです。

board = 盤面
play-again = もう一度
result = 結果
share = シェア
review = 振り返り
new-game = 新規ゲーム
time-is-up-detail = このゲームは負けですが、最後まで続けることはできます。
finish-untimed = 時間無制限で続ける
play-today = 今日の盤面で遊ぶ
goal = 完成形
the-goal = 完成形
hide-goal = 完成形を隠す
moves-label = { $moves ->
   *[other] 手数
}
restart = 最初から
questions = 質問
undo = 元に戻す
hint = ヒント
teach-me = 教えて
menu = メニュー
solution = 解答
back-to-board = 盤面に戻る
copy = コピー
more = その他
