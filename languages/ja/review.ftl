habit-taken-back = 動かしてすぐ戻したことで、{ part-moves }ロスしました。
habit-broken-row = そろったタイルを崩したことで、{ part-moves }ロスしました。
habit-blocked-pair = ペアの片方をもう片方の奥に閉じ込めたことで、{ part-moves }ロスしました。
habit-long-way = 遠回りしたことで、{ part-moves }ロスしました。
habit-left-behind = 次のタイルを置き去りにしたことで、{ part-moves }ロスしました。

distances-pending = 距離を計算しています。{ $total }件のうち{ $number }件。
distance-at = { $number ->
    [0] 開始時に{ $distance }
   *[other] { $number }手目で{ $distance }
}
distances-direct = 完成形から遠ざかる手はありませんでした。
distances-wandering = { part-moves }のうち{ $count }手で、完成形から遠ざかりました。
distances = 距離は、{ $points }でした。
try-from-solved = これは完成した盤面です。もっと前の局面に戻ってください。
replay-move = { $total }手のうち{ $number }手目：{ $tile }を{ $direction }の{ $cell }へ。
replay-start = 最初の盤面です。
replay-distance = 完成形までの距離は{ $distance }です。
try-stretch = この区間に再挑戦
column-you = あなた
stages-pending = コーチの手順と比べています…
the-board = 盤面
try-from-here = ここから試す
stages = ステージ
distance-to-goal = 完成形までの距離
axis-start = 開始
axis-move = { $number }手目
no-habits = 直すところはありません。よくあるミスによるロスはゼロでした。
advice = ロスの内訳
moments = ロスの多かった場面
moment-at = { $number }手目
moment-better = 図のルートなら{ $fewest }手のところ、{ $moves }手かかりました。
moment-rest = 残りの差は、ほかのミスによるものか、あとで取り戻した分です。
better-way = 改善案
shortest = 最短
shortest-found = 暫定最短
review-totals = あなたは全部で{ part-moves }でした。コーチが最初から解くと{ $tutor_moves }手です。
positions-easier = ここでは各ステージをあなたの局面から始めるため、コーチの合計は{ $count }手少ない{ $total }手になります。
positions-harder = ここでは各ステージをあなたの局面から始めるため、コーチの合計は{ $count }手多い{ $total }手になります。
stages-advice = 手数を押すと、その手順を再生できます。
the-game = ゲーム全体

watch = 再生
watch-both = 両方を再生
nothing-to-watch = 再生できる手順はまだありません。
move-of-total = { $number ->
    [0] 開始時（全{ $total }手）
   *[other] { $total }手のうち{ $number }手目
}
pace-quarter = 速さ：0.25倍
