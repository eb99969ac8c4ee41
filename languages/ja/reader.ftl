note-wordy-lines = 単語を含む行は除外しました。
note-leading-size = 先頭の{ $width }と{ $height }は、タイルではなくサイズとして読み取りました。
note-leading-number = 先頭の{ $text }は、盤面の一部ではないため除外しました。
note-trailing-number = 盤面の後ろの{ $text }は除外しました。
note-header = 盤面の上の{ $text }は、ヘッダーとして除外しました。
note-heading-row = 1段目は、見出しとして除外しました。
note-heading-column = 1列目は、見出しとして除外しました。
note-heading-row-and-column = 1段目と1列目は、見出しとして除外しました。
note-joined-lines = 各行の長さが違うため、ひとつのリストとして読み取りました。
note-gap-in-row = { $row }段{ $column }列の空欄を、空きマスとして読み取りました。
note-gap-in-list = リストの{ $number }番目の空欄を、空きマスとして読み取りました。
note-blank-number = { $number }を空きマスとして読み取りました。
note-scramble = アルファベットを、{ $size-figures }の完成形から動かす{ part-moves }のスクランブルとして読み取りました。

part-in-row = { $row ->
    [0] {""}
   *[other] { $row }段目に
}
part-of-row = { $row ->
    [0] {""}
   *[other] { $row }段目の
}
part-repeated = { $number ->
    [0] { part-in-row }2つ目の空きマスがあります。
   *[other] { part-in-row }2枚目のタイル{ $number }があります。
}
read-too-long = テキストが{ $limit } KiBを超えていて、ひとつの盤面としては長すぎます。
read-file-too-long = ファイルが{ $limit } KiBを超えていて、盤面としては長すぎます。
read-not-text = UTF-8やUTF-16のテキストではありません。UTF-8のテキストとして保存し直してください。
read-empty = テキストに盤面がありません。空きマスを0として、1 2 3/4 0 5のように段ごとに書いてください。
read-seed = これは盤面ではなく、ほかのプログラムの乱数シードです。タイルの並びが書かれたゲームIDをコピーしてください。
read-several = テキストに複数の盤面が含まれています。
read-list = このテキストは、複数の盤面のリストです。
read-side-by-side = テキストに複数の盤面が横に並んでいます。1つずつ入力してください。
read-either-end = 数字が1つ多く、先頭の{ $first }と末尾の{ $second }のどちらが余分か分かりません。余分なほうを削除してください。
read-header = ヘッダーの{ $text }には盤面から分からない内容があり、完成形の指定かもしれません。削除してから、完成形を選んでください。
read-spreadsheet = { $text }は表計算ソフトのエラーで、タイルではありません。そのセルを直してください。
read-needs-size = { $cells }マスのリストは、正方形の盤面になりません。スラッシュか改行で段に分けるか、サイズを指定してください。
read-fits-no-size = リストは{ $cells }マスで、縦横が2から10マスの盤面にはなりません。
read-count = リストは{ $cells }マスですが、{ $size-figures }の盤面は{ $total }マスです。
read-wrong-size = 指定されたサイズは{ $size-figures }ですが、盤面は横{ $width }マス、縦{ $height }マスです。
read-ragged = { $row }段目は{ $cells }マスですが、{ $other_row }段目は{ $width }マスです。
read-no-blank = { part-in-row }空きマスがありません。空きマスの場所に0を書いてください。
read-not-a-tile = { part-of-row }{ $text }はタイルではありません。{ $size-figures }の盤面のタイルは、1から{ $total }までです。
read-repeated = { part-repeated }
read-repeated-and-missing = { $missing ->
    [0] { part-repeated }また、空きマスがありません。
   *[other] { part-repeated }また、タイル{ $missing }がありません。
}
read-missing = タイル{ $number }がありません。
read-two-blanks = { $first }と{ $second }の両方が、空きマスとして読み取られました。空きマスはひとつだけで、タイルの番号は1から始まります。
read-a-gap = 空欄
read-slide = { $size-figures }の完成形から始めると、スクランブルの{ $number }手目で、{ $direction }へ動かせるタイルがありません。アルファベットは、タイルが動く向きを表します。
read-size-out-of-range = 盤面は縦横とも2から10マスである必要がありますが、これは横{ $width }マス、縦{ $height }マスです。
read-size-unreadable = サイズは、4のように数字ひとつか、3x5のように幅と高さで指定します。
read-not-a-move = { $text }は手順に使えません。使えるのはU、D、L、Rです。
read-repeat = 同じ動きの繰り返しは、1回から9回までです。それより多く動かせる盤面はありません。

verdict-solved = この盤面は、すでに完成しています。
verdict-solvable = この盤面は解けます。
verdict-unsolvable = この盤面は解けません。どう動かしても完成形になりません。タイル{ $tile }と{ $other_tile }を取り出して入れ替えると、解けるようになります。
verdict-advice = 多くの教材のように、空きマスを先頭に置く形式の盤面なら、完成形を「空きマスが先頭」にしてください。ただし、これはあくまで参考です。このサイズでは、通常の完成形にできない盤面は、どれも「空きマスが先頭」なら解けるからです。
part-even = { $even ->
    [yes] 偶数
   *[no] 奇数
}
part-goal = { $usual ->
    [yes] 通常の完成形
   *[no] この完成形
}
reason-inversions = 上の段から順に読んだとき、大きい数字が先に来る2枚の組を「転倒」といいます。この盤面の転倒数は{ $count }で、{ part-even }です。
reason-blank-row = 空きマスは、上から{ $row }段目にあります。
reason-blank-row-ignored = 空きマスは{ $row }段目にありますが、列の数が奇数なので、どの段にあるかは関係ありません。
reason-even-width = 横に動かしても、転倒数は変わりません。列の数が偶数の場合、縦に動かすと空きマスが1段ずれ、転倒数の偶数と奇数が入れ替わります。{ part-goal }にするには、空きマスが{ $even_rows }段目なら転倒数は偶数、{ $odd_rows }段目なら奇数である必要があります。
reason-odd-width = この場合、どう動かしても、転倒数の偶数と奇数は入れ替わりません。{ part-goal }の転倒数は{ $count }なので、盤面の転倒数も{ part-even }である必要があります。
reason-conclusion = { $must_be_even ->
    [yes] { $even ->
        [yes] ここでは偶数である必要があり、実際に偶数です。
       *[no] ここでは偶数である必要がありますが、実際は奇数です。
    }
   *[no] { $even ->
        [yes] ここでは奇数である必要がありますが、実際は偶数です。
       *[no] ここでは奇数である必要があり、実際に奇数です。
    }
}
