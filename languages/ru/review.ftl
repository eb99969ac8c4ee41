habit-taken-back = На сдвигах туда и сразу обратно вы потеряли { part-moves }.
habit-broken-row = Сбивая с мест уже поставленные фишки, вы потеряли { part-moves }.
habit-blocked-pair = Запирая одну фишку пары за другой, вы потеряли { part-moves }.
habit-long-way = На долгих обходах вы потеряли { part-moves }.
habit-left-behind = Оставляя позади следующую фишку, вы потеряли { part-moves }.

distances-pending = Вычисляем расстояния: { $number } из { $total }.
distance-at = { $number ->
    [0] { $distance } в начале
   *[other] { $distance } после хода { $number }
}
distances-direct = Ни один ход не уводил от цели.
distances-wandering = { $count ->
    [one] От цели уводил { $count } ход из { $moves }.
    [few] От цели уводили { $count } хода из { $moves }.
    [many] От цели уводили { $count } ходов из { $moves }.
   *[other] От цели уводили { $count } хода из { $moves }.
}
distances = Расстояние до цели: { $points }.
try-from-solved = Здесь расклад уже решён. Сначала вернитесь к более раннему ходу.
replay-move = Ход { $number } из { $total }: { $tile } { $direction }, в { $cell }.
replay-start = Начало.
replay-distance = До цели { $distance }.
try-stretch = Переиграть этот участок
column-you = Вы
stages-pending = Сравниваем ваши ходы с ходами тренера…
the-board = Поле
try-from-here = Сыграть отсюда
stages = Этапы
distance-to-goal = Расстояние до цели
axis-start = начало
axis-move = ход { $number }
no-habits = Исправлять нечего: на обычных ошибках вы не потеряли ни хода.
advice = На что ушли ходы
moments = Самые затратные моменты
moment-at = Ход { $number }
moment-better = У вас { part-moves }, а на показанном пути — { $fewest }.
moment-rest = Остальная разница пришлась на другие промахи или была отыграна позже.
better-way = Лучше
shortest = Кратчайший
shortest-found = Лучший найденный
review-totals = Всего у вас { part-moves }. Тренер из начальной позиции справляется за { $tutor_moves }.
positions-easier = { $count ->
    [one] Здесь его этапы в сумме дают { $total }, потому что каждый начинается с вашей позиции, и это сберегло ему { $count } ход.
    [few] Здесь его этапы в сумме дают { $total }, потому что каждый начинается с вашей позиции, и это сберегло ему { $count } хода.
    [many] Здесь его этапы в сумме дают { $total }, потому что каждый начинается с вашей позиции, и это сберегло ему { $count } ходов.
   *[other] Здесь его этапы в сумме дают { $total }, потому что каждый начинается с вашей позиции, и это сберегло ему { $count } хода.
}
positions-harder = { $count ->
    [one] Здесь его этапы в сумме дают { $total }, потому что каждый начинается с вашей позиции, и это добавило ему { $count } ход.
    [few] Здесь его этапы в сумме дают { $total }, потому что каждый начинается с вашей позиции, и это добавило ему { $count } хода.
    [many] Здесь его этапы в сумме дают { $total }, потому что каждый начинается с вашей позиции, и это добавило ему { $count } ходов.
   *[other] Здесь его этапы в сумме дают { $total }, потому что каждый начинается с вашей позиции, и это добавило ему { $count } хода.
}
stages-advice = Нажмите на число, чтобы посмотреть эти ходы.
the-game = Партия

watch = Смотреть
watch-both = Сравнить
nothing-to-watch = Смотреть пока нечего.
move-of-total = ход { $number } из { $total }
pace-quarter = Темп: четверть
