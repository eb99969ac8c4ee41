size-and-goal = { $size }、{ $goal }
history-not-read = ゲームを読み込めませんでした。{ $cause }
all-games = { $games ->
    [1] ゲームは{ part-games }です。
   *[other] ゲームは{ part-games }、新しい順です。
}
some-games = { $total }件のうち{ $from }件目から{ $to }件目、新しい順です。
listed-pasted = 貼り付けた盤面、{ $board }
listed-practice = 練習、{ $board }
listed-daily = デイリー
listed-played = { DATETIME($date, dateStyle: "long") }にプレイ

play-this-day = この日の盤面で遊ぶ
continue-this-day = この日の続き
open-this-day = この日を開く
day-is-future = この日の盤面は、まだ遊べません。
today-is-unplayed = まだ遊んでいません。
day-is-unplayed = 未プレイです。過去の盤面を解いても、連続記録は変わりません。
day-is-begun = プレイ中です。
solved = クリアしました。
day-is-solved-later = 後日クリアしたため、連続記録には入りません。
day-is-shown = 解答を見たため、連続記録には入りません。
day-solved = クリア、{ $score }
day-solved-later = 後日クリア、{ $score }
day-future = 公開前
day-begun = プレイ中
day-unplayed = 未プレイ
day = { $today ->
    [yes] { DATETIME($date, day: "numeric", month: "long") }、{ DATETIME($date, weekday: "long") }、今日、{ $state }
   *[no] { DATETIME($date, day: "numeric", month: "long") }、{ DATETIME($date, weekday: "long") }、{ $state }
}
finish-of-day = { $number ->
    [0] 結果
   *[other] 再挑戦{ $number }回目
}

plot-one-day = クリアしたデイリーは1回で、結果は{ $score }でした。
plot-mean = クリアしたデイリー{ $days }回の平均は、{ $score }でした。
plot-best = ベストは{ $score }でした。
plot-lately = 直近{ $days }回の平均は、{ $score }でした。
plot-points = それぞれの点は、デイリー{ $days }回の平均です。
plot-empty = デイリーをクリアすると、最少の手数であるパーに、どこまで迫れたかがわかります。
plot-pending = デイリー{ $days }回分のパーは、まだ計算中です。
dates = { DATETIME($date, dateStyle: "long") }から{ DATETIME($last_date, dateStyle: "long") }まで
over-par = { $moves ->
    [0] パーちょうど
   *[other] { part-moves }オーバー
}
none-yet = 記録なし
records-solved = クリア
best-time = ベストタイム
fewest-moves = 最少手数
moves-a-second = 毎秒の手数
average-to-go = あと{ $count }回
too-many-abandoned = リタイア多数
average-of = { $count }回平均
best-average-of = { $count }回平均のベスト

your-data = データ管理
previous-month = 前の月
next-month = 次の月
calendar-keys = 矢印キーで日付を選び、エンターでその日へ移動します。ページアップとページダウンで月を切り替えます。
    .touch = 日付をダブルタップして選びます。
newer = 新しいほうへ
older = 古いほうへ
continue = 続ける
games-pending = ゲームを調べています…
plot-as-text = グラフの内容
records = 自己ベスト
no-records = デイリーか新規ゲームを、アシストを使わずに初回の挑戦でクリアすると、最初の自己ベストが記録されます。
records-explained = 自己ベストの対象は、アシストなしの初回の挑戦だけです。平均は最高と最低の記録を除いて計算し、リタイアは最低の記録として扱います。
records-pending = ゲームを集計しています…
tab-days = 日ごと
tab-games = ゲーム
total-in-a-row = 連続日数
total-best-run = 最長記録
total-solved = { $days ->
   *[other] クリア日数
}
moves-by-day = 日ごとの手数
plot-progress = はじめより{ $count }手短縮
no-games = まだゲームがありません。始めたゲームはここに残り、続きを遊んだり、シェアしたり、振り返ったりできます。
no-such-games = 当てはまるゲームはありません。
all-modes = 全モード
all-sizes = 全サイズ
all-states = すべて
finished-games = クリア済み
unfinished-games = 未クリア
listed-unfinished = 未クリア
