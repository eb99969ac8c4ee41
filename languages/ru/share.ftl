share-daily = { -brand-name } { $date }: { $facts-inline }
share-other = { -brand-name } { $size }, { $goal-inline }: { $facts-inline }

fact-in-progress = Партия идёт
    .inline = партия идёт
fact-out-of-time = Время вышло
    .inline = время вышло
fact-solved = Решено за { part-moves }
    .inline = { $moves ->
        [one] решено за { NUMBER($moves, useGrouping: "false") } ход
        [few] решено за { NUMBER($moves, useGrouping: "false") } хода
        [many] решено за { NUMBER($moves, useGrouping: "false") } ходов
       *[other] решено за { NUMBER($moves, useGrouping: "false") } хода
    }
fact-time = Время { $time }
    .inline = время { $time }
fact-par = Минимум { $par }
    .inline = минимум { $par }
fact-hints = { $hints ->
    [one] { NUMBER($hints, useGrouping: "false") } подсказка
    [few] { NUMBER($hints, useGrouping: "false") } подсказки
    [many] { NUMBER($hints, useGrouping: "false") } подсказок
   *[other] { NUMBER($hints, useGrouping: "false") } подсказки
}
fact-tutor = С тренером
    .inline = с тренером
fact-solution = Показано решение
    .inline = показано решение
fact-replay = Повтор
    .inline = повтор
fact-overtime = После истечения времени
    .inline = после истечения времени
fact-practice = Тренировка
    .inline = тренировка
square-green = зелёный
square-yellow = жёлтый
square-orange = оранжевый
squares-aloud = Квадраты: { $colours }
square-row = Ряд { $number }
square-column = Столбец { $number }
square-last-three = Тройка
square-final-walk = Проход
square-aloud = { $label }, { $colour }: { part-moves }, у тренера { $tutor_moves }. Разбор
