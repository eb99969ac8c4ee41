practice = Тренировка
drills-due = { $count ->
    [0] Навык за навыком
    [one] { $count } участок на повторение
    [few] { $count } участка на повторение
    [many] { $count } участков на повторение
   *[other] { $count } участка на повторение
}
own-stretches = Участки ваших партий
no-drills-due = На сегодня ничего нет. Самые затратные участки каждой партии появляются здесь на следующий день.
skills = Навыки
skill-one-tile = Одна фишка
skill-one-tile-advice = Ведите зигзагом: так ходов меньше, чем по прямой
skill-last-two = Две последние в ряду
skill-last-two-advice = Одна ждёт, вторую подведите и поставьте обе поворотом
skill-row = Целый ряд
skill-row-advice = Следите за следующей фишкой
skill-column-pair = Пара в столбце
skill-column-pair-advice = Тот же приём, повёрнутый набок
skill-last-six = Последние шесть
skill-last-six-advice = Продумайте концовку, прежде чем ходить
skill-two-tiles = Две фишки сразу
skill-two-tiles-advice = Ведите вторую сразу за первой

drill-subtitle = { $count ->
    [0] Тренировка
   *[other] Тренировка · ещё { $count }
}
drill-task = Поставьте на место { $tiles-acc }. Следующей будет фишка { $tile }.
drill-task-all = Решите расклад до конца.
drill-target = Тренер справляется за { part-moves }.
drill-done = Готово за { part-moves }
drill-is-done = Упражнение выполнено.
last-time = В прошлый раз
verdict-shortest = Более короткого пути нет.
verdict-matched = Это не хуже, чем у тренера.
verdict-behind = Это на { part-moves } больше, чем у тренера.
verdict-helped = В этом раскладе у вас была помощь.
drill-cleared = Этот участок освоен.
drill-comes-back = Следующее повторение — { DATETIME($date, day: "numeric", month: "long") }.
watch-shortest = Смотреть кратчайший путь

habits = Ваши привычки
worst-habit = Ваша самая затратная привычка: { $habit-inline }.
no-habits-lately = В последнее время привычки не отняли у вас ни хода.
habits-lately = Потеряно ходов за партию ({ $size }, { part-games })
stages-lately = Ходов на этап
against-tutor = { $moves } (у тренера { $tutor_moves })
taken-back = Ходы туда и обратно
    .inline = ходы туда и обратно
taken-back-remedy = Прежде чем ходить, продумайте весь путь пустой клетки.
broken-row = Нарушение собранного ряда
    .inline = нарушение собранного ряда
broken-row-remedy = Не заводите пустую клетку в собранные ряды.
blocked-pair = Застрявшая пара
    .inline = застрявшая пара
blocked-pair-remedy = Прежде чем ставить одну фишку пары, посмотрите, где вторая.
long-way = Долгий обход
    .inline = долгий обход
long-way-remedy = Обходите фишку с ближней стороны и ведите её зигзагом.
left-behind = Отставание следующей фишки
    .inline = отставание следующей фишки
left-behind-remedy = Из двух равных путей выбирайте тот, что подтянет следующую фишку.
