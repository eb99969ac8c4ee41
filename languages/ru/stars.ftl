stars = { $count ->
        [0] Без звёзд
       *[other] { part-stars }
    }
    .inline = { $count ->
        [0] без звёзд
       *[other] { part-stars }
    }
part-stars = { $count ->
    [one] { $count } звезда
    [few] { $count } звезды
    [many] { $count } звёзд
   *[other] { $count } звезды
}
stars-this-week = { part-stars } за эту неделю
stars-on-offer = { $fewest ->
    [one] Уложитесь в { $fewest } ход, чтобы получить три звезды, или в { $moves }, чтобы получить две.
    [few] Уложитесь в { $fewest } хода, чтобы получить три звезды, или в { $moves }, чтобы получить две.
    [many] Уложитесь в { $fewest } ходов, чтобы получить три звезды, или в { $moves }, чтобы получить две.
   *[other] Уложитесь в { $fewest } хода, чтобы получить три звезды, или в { $moves }, чтобы получить две.
}
stars-with-help = Пользуясь помощью, можно получить две звезды, если уложиться в { part-moves }.
solution-was-seen = Вы уже видели решение этого расклада, поэтому звёзд за него не будет.
stars-with-solution = Если было показано решение, звёзд за партию не будет.
no-par = Минимум для этой партии не вычисляется. Делайте сколько угодно ходов.
praise-perfect = Идеально: короче не бывает
praise-fewer = На { part-moves } меньше, чем раньше
praise-first-daily = Ваша первая задача дня
praise-week = Ваш лучший результат недели
praise-tidy = Чистая работа
praise-unaided = Всё своими силами
praise-finished = Вы дошли до конца
praise-seen = Теперь вы знаете путь
try-for-fewer = Улучшить результат
meter-up-to = До { part-moves-gen }:
meter-finish = За решение:
praise-first-three = Ваши первые три звезды
praise-best-yet = Ваш лучший день за всё время
praise-tutor = На { part-moves } меньше, чем у тренера
praise-yesterday = На { part-moves } меньше, чем вчера
praise-average = На { part-moves } меньше вашего среднего
praise-stages = { $count ->
    [one] { $count } этап не хуже тренера
    [few] { $count } этапа не хуже тренера
    [many] { $count } этапов не хуже тренера
   *[other] { $count } этапа не хуже тренера
}
