tutor-off = Тренер выключен.
playing = Идёт показ.
paused = Пауза.
stopped = Остановлено.
hint-left-in-step = { $moves ->
    [one] В этом шаге остался { $moves } ход.
    [few] В этом шаге осталось { $moves } хода.
    [many] В этом шаге осталось { $moves } ходов.
   *[other] В этом шаге осталось { $moves } хода.
}
showing-solution = Показ решения: { part-moves }.
hint-left = { $moves ->
    [one] Остался { $moves } ход.
    [few] Осталось { $moves } хода.
    [many] Осталось { $moves } ходов.
   *[other] Осталось { $moves } хода.
}
hint-shortest-breaks = Кратчайший путь нарушает собранный ряд, а потом восстанавливает его.
hint-left-at-most = Осталось не больше { part-moves-gen }.
hint-breaks = Этот путь нарушает собранный ряд, а потом восстанавливает его.
hint-slide = Сдвиньте фишку { $tile } { $direction } из { $cell-gen }.
blank-goes = Пустая клетка идёт { $ways }.
hint-looking = Ищем путь…
lesson-stage = { $stage }, этап { $number } из { $total }.
lesson-tile-going = Фишка { $tile } сейчас в { $cell-loc }, ей нужно в { $home }.
lesson-locked = Закреплено: { $tiles }.
lesson-heading-undo = Сразу отмените
lesson-heading = { $stage } · { $topic } · { $method }
speed-normal = Темп: обычный
speed-fast = Темп: быстрый
speed-slow = Темп: медленный
playback-solution = Показ решения: ещё { part-moves }
tutor = Тренер
show-me = Показать
stop = Стоп
stage-of-total = Этап { $number } из { $total }
pause = Пауза
play = Пуск
rows-method = Метод «Ряды»
corners-method = Метод «Углы»
fringe-method = Метод «Кайма»
hint-purpose = Это нужно, чтобы поставить фишку { $tile }.
