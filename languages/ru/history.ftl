size-and-goal = { $size }, { $goal }
history-not-read = Не удалось прочитать ваши партии. { $cause }
all-games = { $games ->
    [1] { $games } партия.
   *[other] { part-games }, сначала новые.
}
some-games = Партии с { $from } по { $to } из { $total }, сначала новые.
listed-pasted = Свой расклад, { $board }
listed-practice = Тренировка, { $board }
listed-daily = Задача дня
listed-played = сыграно { DATETIME($date, dateStyle: "long") }

play-this-day = Сыграть за этот день
continue-this-day = Доиграть этот день
open-this-day = Открыть этот день
day-is-future = Этот день ещё не наступил.
today-is-unplayed = Ещё не сыграно.
day-is-unplayed = Не сыграно. Прошедший день на серию не влияет.
day-is-begun = Партия начата.
solved = Решено.
day-is-solved-later = Решено с опозданием, поэтому в серию не входит.
day-is-shown = Было показано решение, поэтому день в серию не входит.
day-solved = решено за { $score }
day-solved-later = решено позже за { $score }
day-future = ещё впереди
day-begun = партия начата
day-unplayed = не сыграно
day = { $today ->
    [yes] { DATETIME($date, day: "numeric", month: "long") }, { DATETIME($date, weekday: "long") }, сегодня, { $state }
   *[no] { DATETIME($date, day: "numeric", month: "long") }, { DATETIME($date, weekday: "long") }, { $state }
}
finish-of-day = { $number ->
    [0] Результат
   *[other] Повтор { $number }
}

plot-one-day = Результат единственного решённого дня: { $score }.
plot-mean = { $days ->
    [one] Ваш средний результат за { $days } решённый день: { $score }.
    [few] Ваш средний результат за { $days } решённых дня: { $score }.
    [many] Ваш средний результат за { $days } решённых дней: { $score }.
   *[other] Ваш средний результат за { $days } решённых дня: { $score }.
}
plot-best = Лучший результат: { $score }.
plot-lately = { $days ->
    [one] В среднем за последний { $days } день: { $score }.
    [few] В среднем за последние { $days } дня: { $score }.
    [many] В среднем за последние { $days } дней: { $score }.
   *[other] В среднем за последние { $days } дня: { $score }.
}
plot-points = Каждая точка — среднее за { part-days }.
plot-empty = Решите задачу дня и узнайте, насколько вы близки к минимуму — наименьшему возможному числу ходов.
plot-pending = Минимум ещё вычисляется для { part-days-gen }.
dates = С { DATETIME($date, dateStyle: "long") } по { DATETIME($last_date, dateStyle: "long") }
over-par = { $moves ->
    [0] ровно минимум
   *[other] { part-moves } сверх минимума
}
none-yet = пока нет
records-solved = Решено
best-time = Лучшее время
fewest-moves = Рекорд по ходам
moves-a-second = Ходов в секунду
average-to-go = нужно ещё { $count }
too-many-abandoned = слишком много брошенных
average-of = Среднее из { $count }
best-average-of = Лучшее среднее из { $count }

your-data = Ваши данные
previous-month = Предыдущий месяц
next-month = Следующий месяц
calendar-keys = Стрелки выбирают день, Enter открывает его. Page Up и Page Down листают месяцы.
    .touch = Коснитесь дня дважды, чтобы выбрать его.
newer = Новые
older = Старые
continue = Продолжить
games-pending = Просматриваем ваши партии…
plot-as-text = График в виде текста
records = Рекорды
no-records = Решите задачу дня или новый расклад с первой попытки и без помощи, чтобы поставить первые рекорды.
records-explained = В рекорды идут только первые попытки без помощи. При подсчёте среднего лучший и худший результаты отбрасываются, а брошенная попытка считается худшей.
records-pending = Подводим итоги ваших партий…
tab-days = Дни
tab-games = Партии
total-in-a-row = подряд
total-best-run = лучшая серия
total-solved = { $days ->
    [one] день решён
    [few] дня решено
    [many] дней решено
   *[other] дня решено
}
moves-by-day = Ходы по дням
plot-progress = На { $count } меньше, чем вначале
no-games = Партий пока нет. Каждая начатая партия хранится здесь: её можно продолжить, разобрать или поделиться ею.
no-such-games = Таких партий нет.
all-modes = Все режимы
all-sizes = Все размеры
all-states = Все партии
finished-games = Завершённые
unfinished-games = Незавершённые
listed-unfinished = Не завершена
