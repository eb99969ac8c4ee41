stars = { $count ->
    [0] 星なし
   *[other] 星{ $count }個
}
stars-this-week = 今週の星{ $count }個
stars-on-offer = { $fewest }手以内で星3個、{ $moves }手以内で星2個です。
stars-with-help = アシストありでは、{ part-moves }以内で星2個です。
solution-was-seen = この盤面は解答を見たため、星はもらえません。
stars-with-solution = 解答を見たゲームでは、星はもらえません。
no-par = このゲームにパーはありません。手数を気にせず遊べます。
praise-perfect = パーフェクト！これが最短です
praise-fewer = 前より{ part-moves }短縮
praise-first-daily = はじめてのデイリークリア
praise-week = 今週のベスト
praise-tidy = お見事
praise-unaided = 自力でクリア
praise-finished = 最後までやりとげました
praise-seen = これで解き方がわかりましたね
try-for-fewer = 手数を縮める
meter-up-to = { part-moves }以内で
meter-finish = クリアで
praise-first-three = はじめての星3個
praise-best-yet = デイリーの自己ベスト
praise-tutor = コーチより{ part-moves }少ない
praise-yesterday = きのうより{ part-moves }短縮
praise-average = 平均より{ part-moves }少ない
praise-stages = コーチ並みのステージが{ $count }個
