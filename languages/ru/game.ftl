name-of-daily = Задача дня, { $day }
name-of-game = { $size }, { $sort }, { $goal }
sort-pasted = Ваш расклад
sort-practice = Тренировка
sort-untimed = Без таймера
record-time = лучшее время
record-moves = наименьшее число ходов
record-average = лучшее среднее из { $count }
new-records = { $count ->
    [1] Новый рекорд: { $records }
   *[other] Новые рекорды: { $records }
}

par-label = минимум
fact-par-between = Минимум от { $fewest } до { $par }
    .inline = минимум от { $fewest } до { $par }
fact-par-at-most = Минимум не больше { $par }
    .inline = минимум не больше { $par }
undo-restart = Вернуть как было
undo-new-game = Вернуть прежнюю партию
clock-left = осталось
clock-time = время
app-name = { -brand-name }
title-of-game = { $width } × { $height } · { $sort }
next-board-aloud = Новая задача через { $duration-acc }
next-board = { $hours ->
    [0] Новая задача через { $minutes } мин
   *[other] Новая задача через { $hours } ч { $minutes } мин
}
days-in-a-row = { part-days } подряд
tip-white-tiles = Двигайте белые фишки, пока не выстроите все от 1 до { $total }.
tip-tiles = Двигайте фишки, пока не выстроите их от 1 до { $total }.

new-daily-ready = Готова новая задача дня.
day-to-come = Этот день ещё не наступил.
game-not-stored = Этой партии больше нет среди сохранённых.
already-at-start = Фишки и так в начальной позиции.
restarted = Начинаем заново.
brought-back = Партия возвращена.
no-such-goal = Для поля { $size } нет цели «{ $goal }».
finish-yesterday = Доиграть вчерашнюю
continue-game = Продолжить партию
continue-earlier-game = Продолжить прежнюю партию
continue-replay = Продолжить повтор
continue-board = Вернуться к раскладу
continue-drill = Вернуться к упражнению
continue-picture = Вернуться к картинке
continue-warm-up = Вернуться к разминке
lost-on-time = Время вышло, партия проиграна. Её можно доиграть без таймера.
time-left = В запасе { $duration }.
untimed-now = Играем дальше без лимита времени.

undone = Ход отменён.
time-up-locked = Время вышло. Чтобы продолжить, выберите «Доиграть без таймера».
line-finished = Ряд { $line } собран.
slid = { $tile } { $direction }, в { $cell }.
    .brief = { $tile } { $direction }.
slid-several = { $count ->
    [one] { $count } фишка { $direction }. Пустая клетка в { $cell-loc }.
    [few] { $count } фишки { $direction }. Пустая клетка в { $cell-loc }.
    [many] { $count } фишек { $direction }. Пустая клетка в { $cell-loc }.
   *[other] { $count } фишки { $direction }. Пустая клетка в { $cell-loc }.
}
tile-out-of-reach = { $in_line ->
    [yes] Фишка { $tile } не на одной линии с пустой клеткой.
   *[no] Фишка { $tile } не рядом с пустой клеткой.
}
that-is-the-blank = Это пустая клетка.

board = Поле
play-again = Сыграть ещё
result = Результат
share = Поделиться
review = Разбор
new-game = Новая игра
time-is-up-detail = Партия проиграна, но расклад ещё можно решить.
finish-untimed = Доиграть без таймера
play-today = К задаче дня
goal = Цель
the-goal = Цель
hide-goal = Скрыть цель
moves-label = { $moves ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] хода
}
restart = Заново
questions = Вопросы
undo = Отменить
hint = Подсказка
teach-me = Обучение
menu = Меню
solution = Решение
back-to-board = Назад к полю
copy = Копировать
more = Ещё
