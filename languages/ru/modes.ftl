fewest = На минимум ходов
    .inline = на минимум ходов
fewest-description = Решите расклад ровно за минимум
fewest-advice = Отмена ничего не стоит: считается только итоговый путь.
wanted-par = Минимум
lower-par = Меньше ходов
higher-par = Больше ходов
in-exactly = { $board }, ровно за { part-moves }
finding-a-board = Ищем расклад и доказываем его минимум…
no-board-at-par = За { $seconds } секунд не удалось доказать расклад с минимумом { $par }. Попробуйте ещё раз или выберите минимум поменьше.
par-in-reach = Отсюда ещё можно уложиться в минимум.
par-out-of-reach = Отсюда в минимум уже не уложиться. Отмените ходы и попробуйте иначе.
par-in-doubt = Не удалось вовремя доказать, можно ли отсюда уложиться в минимум.
won-at-par = Решено за минимум
highest-par = Самый длинный найденный минимум
record-par = самый длинный найденный минимум

blindfold = Вслепую
    .inline = вслепую
blindfold-description = С первым ходом числа скрываются
blindfold-advice = Смотрите сколько угодно. С первым ходом числа скроются. Когда решите, нажмите «Готово» или F2.
    .touch = Смотрите сколько угодно. С первым ходом числа скроются. Когда решите, нажмите «Готово».
done = Готово
try-again = Ещё попытка
not-solved = Не решено
tiles-astray = Фишек не на своём месте: { $count }.
try-is-over = Эта попытка закончена.
tiles-are-hidden = Числа скрыты, пока вы не закончите.
cell-with-hidden-tile = { $cell-first }, фишка
slid-unseen = Фишка { $direction }. Пустая клетка в { $cell-loc }.
hidden-out-of-reach = Эту фишку не сдвинуть.
hidden-selected = Выбрана.
clock-looking = осмотр
fact-looking = Осмотр: { $time }
    .inline = осмотр: { $time }
seconds = { $time } секунды

relay = Эстафета
    .inline = эстафета
relay-from = От { $size } до 2 на 2 на одних часах
relay-down-from = Эстафета, от { $size } до 2 на 2
marathon = Марафон
marathon-of = Марафон из { $boards }
    .inline = марафон из { $boards }
boards = { $boards ->
    [one] { $boards } расклад на одних часах
    [few] { $boards } расклада на одних часах
    [many] { $boards } раскладов на одних часах
   *[other] { $boards } расклада на одних часах
}
board-of-total = Расклад { $number } из { $total }
grip-advice = На каждом новом поле сначала подведите указатель к пустой клетке.
give-up = Сдаться
give-up-first = Сначала закончите забег или сдайтесь.
splits = Отрезки
fact-splits = Отрезки { $times }
    .inline = отрезки { $times }
solved-in-time = Решено за { $time }
    .inline = решено за { $time }

todays-extra = Бонус дня
extra = Бонус
extra-on = Бонус, { DATETIME($date, dateStyle: "medium") }
share-extra = { -brand-name }, бонус { $date }, { $goal-inline }: { $facts-inline }
