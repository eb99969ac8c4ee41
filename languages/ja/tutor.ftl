stage-row = { $number }段目
stage-column = { $number }列目
stage-last-three = 最後の3枚
stage-final-walk = 仕上げの移動
stages-two = { $first }と{ $second }
stages-several = { $first }から{ $second }まで

topic-one-tile = 1枚ずつ
topic-last-two = 最後の2枚はいっしょに
topic-both-tiles = 2枚いっしょに
topic-rotation = 最後の1枚は回し入れる
topic-straight-in = 最後の1枚はそのまま入る
topic-go-round = 回すだけ
topic-blank-home = 空きマスを定位置へ
topic-short-cut = 近道
topic-undo = すぐ元に戻す
topic-blocked-pair = ペアがじゃまし合っている
topic-other-way = 逆向きに回す
topic-earlier-tile = 先に置いたタイルが違う

part-turn = { $clockwise ->
    [yes] 時計回り
   *[no] 反時計回り
}
tutor-bring-home = { $tile }を、定位置の{ $cell }へ運びましょう。
tutor-bring-until-walk = { $tile }を{ $cell }へ運びましょう。仕上げの移動までは、そこが定位置です。
tutor-seat = { $tile }を、定位置の{ $cell }へ運びましょう。{ $last }を入れるときに動くことがありますが、また戻ります。
tutor-seat-until-walk = { $tile }を{ $cell }へ運びましょう。仕上げの移動までは、そこが定位置です。{ $last }を入れるときに動くことがありますが、また戻ります。
tutor-bring-below-home = タイル{ $tiles }を置いたので、次は{ $last }を、定位置の真下の{ $cell }へ運びましょう。
tutor-park = { $lead }と{ $trail }はいっしょに入れるので、{ $lead }を、{ $trail }の定位置の{ $cell }に仮置きしましょう。
tutor-park-from-home = { $lead }が定位置にあると、{ $trail }が入れません。{ $lead }を、{ $trail }の定位置の{ $cell }に仮置きしましょう。
tutor-park-in-column = 最後の2段は列ごとにそろえます。{ $lead }と{ $trail }がペアなので、{ $lead }を、{ $trail }の定位置の{ $cell }に仮置きしましょう。
tutor-fetch = { $lead }を{ $parked }に仮置きしたまま、{ $trail }を、{ $lead }のすぐ{ $side }の{ $cell }へ運びましょう。
tutor-fetch-to-parked = { $lead }は、もう{ $trail }の定位置にあります。そこに仮置きしたまま、{ $trail }を、{ $lead }のすぐ{ $side }の{ $cell }へ運びましょう。
tutor-move-away = { $lead }を仮置きするときに{ $trail }を閉じ込めないよう、先に{ $cell }へ逃がしましょう。
tutor-unblock = { $lead }と{ $trail }がじゃまし合っています。{ $lead }を引き出しながら{ $trail }を{ $cell }へ逃がし、もう一度準備の形を作りましょう。
tutor-turn-shorter = { $tiles }は、4つのマスを回るだけです。{ part-turn }のほうが近道です。
tutor-turn-either = { $tiles }は、4つのマスを回るだけです。どちら向きでも同じ手数なので、{ part-turn }に回しましょう。
tutor-turn-back = 遠回りになっています。3枚を{ part-turn }に回しましょう。
tutor-walk-home = あとは、空きマスを定位置の{ $cell }へ移動するだけです。
tutor-goal-near = 完成まで、あとわずか{ $count }手です。
tutor-walk-near = 仕上げの移動まで、あとわずか{ $count }手です。

part-first = { $whole ->
    [yes] {""}
   *[no] まず
}
tutor-one-slide = { $tile }を{ $direction }へ
tutor-a-locked-tile = 固定済みのタイル
tutor-slide = { part-first }{ $slides }動かします。
tutor-slide-line = { $tiles }を{ $direction }へ動かします。
tutor-slide-two-lines = { $tiles }を{ $direction }へ、続けて{ $next_tiles }を{ $next_direction }へ動かします。
tutor-slide-now = 空きマスが{ $tile }のすぐ{ $side }にあるので、{ part-first }{ $slides }動かします。
tutor-steer = { part-first }{ $tile }を{ $direction }へ動かすために、{ $tile }のすぐ{ $direction }の{ $cell }へ空きマスを回り込ませます。
tutor-steer-round = { part-first }{ $tile }を{ $direction }へ動かすために、{ $tile }のすぐ{ $direction }の{ $cell }へ空きマスを回り込ませます。途中で{ $obstacles }が動いてしまうルートは避けましょう。
tutor-steer-and-slide = { $tile }のすぐ{ $side }の{ $cell }へ空きマスを回り込ませてから、{ $slides }動かします。
tutor-steer-round-and-slide = { $obstacles }が動いてしまうルートは避けて、{ $tile }のすぐ{ $side }の{ $cell }へ空きマスを回り込ませます。次に、{ $slides }動かします。
tutor-keep-free = { $tile }を閉じ込めないように、{ part-first }{ $slides }動かします。
tutor-bring-along = { $tile }もいっしょに運べるように、{ part-first }{ $slides }動かします。
tutor-finish-pair = { $tile }は定位置に入りました。{ $slides }動かして、ペアを仕上げます。
tutor-go-on-rotating = 続けて{ $tile }を回し入れましょう。{ $slides }動かします。
tutor-restore = { $tile }が入ったので、段を元どおりにしましょう。{ $slides }動かします。
tutor-lift = 空きマスが{ $tile }の定位置にあるので、{ $tile }を上へ動かすだけです。
tutor-finish-last-three = { $slides }動かして、最後の3枚をそろえます。
tutor-undo = すぐ元に戻しましょう。{ $slides }動かします。

tutor-finishes-stage = これで{ $stage }は完了です。
tutor-no-rotation = これで、回転なしで段がそろいます。
tutor-rotates-in = この回転で{ $last }が入り、タイル{ $tiles }は次のステップまで定位置を離れます。
tutor-restore-next = 次のステップで、段は元どおりになります。

tutor-solve-as-if = 空きマスの定位置が、最後にそろえるすみにあるつもりで解きましょう。仕上げの移動で、本来の定位置の{ $cell }へ戻します。
tutor-wrong-tile = この3枚を回すだけでは、そろいません。{ $tile }がある{ $cell }は、{ $owner }の定位置です。
tutor-only-looks-right = この3枚を回すだけでは、そろいません。{ $cell }にある{ $tile }は正しく見えますが、そこは{ $owner }の定位置です。
tutor-pair-comes-first = この3枚を回すだけでは、そろいません。{ $lead }は仮置きのままなので、{ $trail }といっしょに入れる必要があります。
tutor-left-home = 固定済みの{ $tile }が、定位置から動いてしまいました。
tutor-left-stage = そろっていた{ $stage }から、{ $tile }が出てしまいました。
tutor-left-rotation = 段が元どおりになる前に、空きマスが回転のルートから外れました。
tutor-left-walk = 空きマスが、定位置へのルートから外れました。

printed-key = 空きマスは点で示します。[角カッコ]の付いたタイルは、そろっています。
printed-slides = { $slides }動かします（{ $text }）。

tutor-a-tile = { $tile }
list-nor = { $first }や{ $second }
