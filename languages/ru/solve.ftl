own-goal-set = Теперь это цель. Задайте расклад, который нужно решить.
own-goal-unset = Цель снова обычная.
layout-empty = Ещё не поставлено ни одной фишки.
layout-taken = Здесь уже есть фишка { $number }.
layout-placed = { $number } в { $cell-loc }. Теперь { $next }.
layout-taken-back = Фишка убрана. Теперь { $next }.
own-goal-misfit = Размер вашей цели — { $size }, поэтому к этому раскладу она не подходит.
tiles-swapped = Фишки { $tile } и { $other_tile } поменялись местами.
goal-is = Цель: «{ $goal }».
goal-is-own = Цель задана вами.

searching-with-best = Идёт поиск. Пока лучший результат: { part-moves }.
searching = Идёт поиск.
found-shortest = Кратчайшее решение: { part-moves }.
found-between = Кратчайшее решение: от { $fewest } до { part-moves-gen }.
found-nothing = Решение найти ещё не удалось.
solution-step = Сдвиньте { $tile } { $direction }. Ход { $number } из { $total }.

part-boards = { $boards ->
    [one] { $boards } позиция
    [few] { $boards } позиции
    [many] { $boards } позиций
   *[other] { $boards } позиции
}
search-waiting = Ожидание.
comparison-running = Идёт поиск { $number } из { $total }.
comparison-best = Алгоритм «{ $search }» доказал, что путь кратчайший, просмотрев меньше всего позиций.
comparison-unproved = Ни один поиск в отведённых пределах не доказал, что его путь кратчайший. Попробуйте расклад поближе к цели.
search-weighted = A* с весом { $text }
search-greedy = Жадный поиск
search-breadth-first = Поиск в ширину
search-misplaced = { $search } с числом фишек не на месте
search-manhattan = { $search } с манхэттенским расстоянием
search-linear-conflict = { $search } с линейными конфликтами
search-patterns = { $search } с базами шаблонов
cost-so-far = Пока { part-boards }.
cost-shortest = { part-boards }: { part-moves }, кратчайший путь.
cost-unproved = { part-boards }: { part-moves }, не доказано.
cost-out-of-time = { part-boards }, затем вышло время.
cost-out-of-memory = { part-boards }, затем кончилась память.

compare-searches = Сравнить алгоритмы
the-searches = Алгоритмы поиска
comparison-explained = Полоса показывает, сколько позиций просмотрел поиск. Одна восьмая ширины означает рост в десять раз. На каждый поиск даётся две секунды и 32 МБ.
your-goal = Ваша цель
your-goal-detail = Это цель. Теперь задайте расклад, который нужно решить.
use-usual-goal = Вернуть обычную цель
entry-label = Вставьте или введите расклад, обозначив пустую клетку нулём
read-board = Прочитать расклад
open-file = Открыть файл
lay-out = Расставить вручную
size-of-board = Размер поля
layout = Расстановка
take-back = Убрать фишку
cancel = Отмена
entry-example = Например: 1 2 3/4 0 6/7 5 8
layout-next = Нажмите клетку, где находится фишка { $number }.
solve = Решить
board-as-read = Прочитанный расклад
play-it-yourself = Сыграть
use-as-goal = Сделать целью
another-board = Другой расклад
can-it-be-solved = Есть ли решение?
search = Поиск
time-used = Затрачено времени
letters-explained = Буква показывает, куда идёт фишка (U — вверх, D — вниз, L — влево, R — вправо), а число — сколько раз.
copy-moves = Копировать ходы
search-a-minute = Искать минуту
prove-it = Доказать
proof = Доказательство
proving = Идёт поиск доказательства. Это может занять много времени.
proving-for = Прошло времени: { $duration }.
bounds-closed = Насколько сблизились два числа
proof-explained = Поиск идёт, пока два числа не совпадут, и может занять часы. Он использует все ядра и до 1 ГБ памяти и остановится, если уйти с этой страницы.
goal-your-own = Цель: своя
swap-tiles = Поменять { $tile } и { $other_tile }
