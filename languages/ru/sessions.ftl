speed-mode = Режим
current-mode = Выбран сейчас
single = Одиночная
    .inline = одиночная
single-description = По одному раскладу
pushes = { $count ->
    [one] { $count } сдвиг
    [few] { $count } сдвига
    [many] { $count } сдвигов
   *[other] { $count } сдвига
}
session = Сессия
sessions = Все сессии
sessions-advice = Нажмите строку, чтобы снова открыть её сессию.
name-session = Назвать
session-name = Название сессии
session-solved = Решено { $number } из { $total }.
session-spread = Самая быстрая: { $quickest }; самая медленная: { $slowest }; в среднем { $average }.
bests = Лучшие результаты
bests-in-speed = Лучшее на скорость
bests-advice = Среднее считается по сборкам подряд в одной сессии.
no-solves = Сборок на скорость пока нет.
some-lines = Строки с { $from } по { $to } из { $total }.
previous-lines = Предыдущие
next-lines = Следующие
column-solve = №
column-solves = Сборки
column-time = Время
column-tiles = Ходы
column-pushes = Сдвиги
column-rate = В сек.
column-date = Дата
