part-ordinal = { $number ->
    [1] первый
    [2] второй
    [3] третий
    [4] четвёртый
    [5] пятый
    [6] шестой
    [7] седьмой
   *[8] восьмой
}
part-ordinal-capital = { $number ->
    [1] Первый
    [2] Второй
    [3] Третий
    [4] Четвёртый
    [5] Пятый
    [6] Шестой
    [7] Седьмой
   *[8] Восьмой
}
part-ordinal-gen = { $number ->
    [1] первого
    [2] второго
    [3] третьего
    [4] четвёртого
    [5] пятого
    [6] шестого
    [7] седьмого
   *[8] восьмого
}
part-row = { $number ->
    [1] верхний ряд
   *[other] { part-ordinal } ряд
}
part-row-gen = { $number ->
    [1] верхнего ряда
   *[other] { part-ordinal-gen } ряда
}
stage-row = { $number ->
        [1] Верхний ряд
       *[other] { part-ordinal-capital } ряд
    }
    .inline = { part-row }
    .acc = { part-row }
    .gen = { part-row-gen }
stage-column = { part-ordinal-capital } столбец
    .inline = { part-ordinal } столбец
    .acc = { part-ordinal } столбец
    .gen = { part-ordinal-gen } столбца
stage-last-three = Последняя тройка
    .inline = последняя тройка
    .acc = последнюю тройку
    .gen = последней тройки
stage-final-walk = Финальный проход
    .inline = финальный проход
    .acc = финальный проход
    .gen = финального прохода
stages-two = { $first } и { $second-inline }
    .inline = { $first-inline } и { $second-inline }
stages-several = От { $first-gen } до { $second-gen }
    .inline = от { $first-gen } до { $second-gen }

topic-one-tile = по одной фишке
topic-last-two = две последние встают вместе
topic-both-tiles = обе фишки встают вместе
topic-rotation = последняя встаёт поворотом
topic-straight-in = последняя встаёт сразу
topic-go-round = только по кругу
topic-blank-home = пустая клетка идёт на место
topic-short-cut = короткий путь
topic-undo = сразу отмените
topic-blocked-pair = фишки пары мешают друг другу
topic-other-way = вращайте в другую сторону
topic-earlier-tile = одна из прежних фишек не на месте

part-turn = { $clockwise ->
    [yes] по часовой стрелке
   *[no] против часовой стрелки
}
part-slides-away = { $count ->
    [one] { $count } ход
    [few] { $count } хода
    [many] { $count } ходов
   *[other] { $count } хода
}
tutor-bring-home = Приведите фишку { $tile } на её место, в { $cell }.
tutor-bring-until-walk = Приведите фишку { $tile } в { $cell }: это её место до финального прохода.
tutor-seat = Приведите фишку { $tile } на её место, в { $cell }. Она может ненадолго отойти, когда будете ставить фишку { $last }.
tutor-seat-until-walk = Приведите фишку { $tile } в { $cell }: это её место до финального прохода. Она может ненадолго отойти, когда будете ставить фишку { $last }.
tutor-bring-below-home = Поставив { $tiles-acc }, приведите фишку { $last } в { $cell }, прямо под её место.
tutor-park = Фишки { $lead } и { $trail } встают вместе, поэтому временно поставьте фишку { $lead } на место фишки { $trail }, в { $cell }.
tutor-park-from-home = Фишке { $trail } не войти, пока фишка { $lead } на своём месте, поэтому временно поставьте фишку { $lead } на место фишки { $trail }, в { $cell }.
tutor-park-in-column = Два последних ряда собирают по столбцам. Сейчас пара — { $lead } и { $trail }, поэтому временно поставьте фишку { $lead } на место фишки { $trail }, в { $cell }.
tutor-fetch = Пока фишка { $lead } ждёт в { $parked-loc }, приведите фишку { $trail } в { $cell }, чтобы она встала { $side-side } { $lead }.
tutor-fetch-to-parked = Фишка { $lead } уже на месте фишки { $trail }. Пусть ждёт там, а фишку { $trail } приведите в { $cell }, чтобы она встала { $side-side } { $lead }.
tutor-move-away = Уведите фишку { $trail } в { $cell }, чтобы не запереть её, когда будете ставить фишку { $lead }.
tutor-unblock = Фишки { $lead } и { $trail } мешают друг другу. Уведите фишку { $trail } в { $cell }, по пути выведя и фишку { $lead }, а затем выстройте их заново.
tutor-turn-shorter = Фишки { $tiles } могут только вращаться в своём квадрате, и путь { part-turn } короче.
tutor-turn-either = Фишки { $tiles } могут только вращаться в своём квадрате, и путь { part-turn } не длиннее обратного.
tutor-turn-back = Вы идёте длинным путём. Вращайте эти три фишки { part-turn }.
tutor-walk-home = Осталось только провести пустую клетку на её место, в { $cell }.
tutor-goal-near = До цели всего { part-slides-away }.
tutor-walk-near = До финального прохода всего { part-slides-away }.

part-first = { $whole ->
    [yes] {""}
   *[no] {" "}сначала
}
tutor-one-slide = { $tile } { $direction }
tutor-a-locked-tile = закреплённые фишки
    .acc = закреплённые фишки
tutor-slide = { $whole ->
    [yes] Сдвиньте { $slides }.
   *[no] Для начала сдвиньте { $slides }.
}
tutor-slide-line = Сдвиньте { $tiles } { $direction }.
tutor-slide-two-lines = Сдвиньте { $tiles } { $direction }, затем { $next_tiles } { $next_direction }.
tutor-slide-now = Пустая клетка как раз { $side-side } { $tile }, поэтому{ part-first } сдвиньте { $slides }.
tutor-steer = Фишку { $tile } нужно{ part-first } сдвинуть { $direction }: подведите к ней пустую клетку { $direction-from }, в { $cell }.
tutor-steer-round = Фишку { $tile } нужно{ part-first } сдвинуть { $direction }: подведите к ней пустую клетку { $direction-from }, в { $cell }, не трогая { $obstacles-acc }.
tutor-steer-and-slide = Подведите пустую клетку к фишке { $tile } { $side-from }, в { $cell }, затем сдвиньте { $slides }.
tutor-steer-round-and-slide = Подведите пустую клетку к фишке { $tile } { $side-from }, в { $cell }, не трогая { $obstacles-acc }. Затем сдвиньте { $slides }.
tutor-keep-free = Чтобы не запереть фишку { $tile },{ part-first } сдвиньте { $slides }.
tutor-bring-along = Идите путём, который подтянет и фишку { $tile }:{ part-first } сдвиньте { $slides }.
tutor-finish-pair = Фишка { $tile } на месте. Чтобы завершить пару, сдвиньте { $slides }.
tutor-go-on-rotating = Продолжайте заводить фишку { $tile } поворотом: сдвиньте { $slides }.
tutor-restore = Фишка { $tile } вошла, теперь восстановите ряд: сдвиньте { $slides }.
tutor-lift = Пустая клетка на месте фишки { $tile }, так что просто сдвиньте { $tile } вверх.
tutor-finish-last-three = Чтобы собрать последнюю тройку, сдвиньте { $slides }.
tutor-undo = Сразу отмените: сдвиньте { $slides }.

tutor-finishes-stage = Так вы завершите { $stage-acc }.
tutor-no-rotation = Так вы завершите ряд без поворота.
tutor-rotates-in = Этот поворот заведёт фишку { $last } в ряд и до следующего шага выведет из него { $tiles-acc }.
tutor-restore-next = Следующий шаг восстановит ряд.

tutor-solve-as-if = Решайте так, будто место пустой клетки в последнем углу. Последние несколько ходов приведут её на настоящее место, в { $cell }.
tutor-wrong-tile = Вращать эти три фишки недостаточно: фишка { $tile } сейчас в { $cell-loc }, а это место фишки { $owner }.
tutor-only-looks-right = Вращать эти три фишки недостаточно: только кажется, что фишке { $tile } место в { $cell-loc }. Там должна быть фишка { $owner }.
tutor-pair-comes-first = Вращать эти три фишки недостаточно: фишка { $lead } ещё ждёт и должна встать вместе с фишкой { $trail }.
tutor-left-home = Фишка { $tile } была закреплена, но ушла со своего места.
tutor-left-stage = Фишка { $tile } ушла из { $stage-gen }, а этот этап уже был завершён.
tutor-left-rotation = Пустая клетка вышла из поворота, а ряд ещё не восстановлен.
tutor-left-walk = Пустая клетка сбилась с пути к своему месту.

printed-key = Точка — это пустая клетка. Фишка в [скобках] уже поставлена.
printed-slides = Сдвиньте { $slides } ({ $text }).

tutor-a-tile = { $tile }
    .acc = фишку { $tile }
list-nor = { $first } или { $second }
