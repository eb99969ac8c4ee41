exporting = Идёт экспорт…
still-exporting = Экспорт ещё идёт…
not-exported = Ничего не экспортировано.
importing = Идёт импорт…
still-importing = Импорт ещё идёт…
not-imported = Ничего не импортировано.
deleting = Идёт удаление…
still-deleting = Удаление ещё идёт…
not-deleted = Ничего не удалено.
exported-unsaved = В файле только то, что сыграно после запуска приложения.
deleted = Ваши данные удалены.
deleted-but = Ваши партии удалены, но удалить { $file } не удалось.
import-checked = Импорт: проверено { $number } из { part-games-gen }.
import-compared = Импорт: сверено { $number } из { part-games-gen }.
import-saved = Импорт: сохранено { $number } из { part-games-gen }.
exported = Экспортированы ваши настройки и { part-games }.
export-offered = Браузеру отправлен запрос на скачивание файла, в котором ваши настройки и { part-games }.
export-shared = Настройки и { part-games } переданы выбранному приложению.
download-unsure = Проверьте, появился ли файл. Если нет, сохраните его другим способом.
share-file = Поделиться файлом
copy-file = Копировать текст
file-shared = Файл передан выбранному приложению.
file-copied = Текст файла скопирован. Вставьте его в надёжное место и сохраните как файл.
exported-unreadable = { $games ->
    [one] В файле также сохранён текст { $games } партии, которую не удалось прочитать.
    [few] В файле также сохранён текст { $games } партий, которые не удалось прочитать.
    [many] В файле также сохранён текст { $games } партий, которые не удалось прочитать.
   *[other] В файле также сохранён текст { $games } партий, которые не удалось прочитать.
}
games-added = { $games ->
    [one] { $games } партия добавлена
    [few] { $games } партии добавлены
    [many] { $games } партий добавлено
   *[other] { $games } партии добавлены
}
games-updated = { $games ->
    [one] { $games } партия обновлена
    [few] { $games } партии обновлены
    [many] { $games } партий обновлено
   *[other] { $games } партии обновлены
}
games-already-here = { part-games } уже есть
imported-nothing = Импорт завершён: в файле нет партий.
imported = Импорт завершён: { $fates }.
imported-settings = Теперь действуют настройки из файла.
imported-friends = Новых итогов друзей: { $count }.
imported-unknown = { $values ->
    [one] Приложение не распознало в файле { $values } значение и заменило его стандартным.
    [few] Приложение не распознало в файле { $values } значения и заменило их стандартными.
    [many] Приложение не распознало в файле { $values } значений и заменило их стандартными.
   *[other] Приложение не распознало в файле { $values } значения и заменило их стандартными.
}

import-too-large = Файл больше { $limit } МБ, а файл экспорта таким большим не бывает.
import-empty = Файл пуст.
import-not-text = Файл не текстовый: либо это не файл экспорта { -brand-name }, либо он скопирован не полностью.
import-truncated = Файл обрывается: возможно, он скопирован не полностью.
import-foreign = Это не файл экспорта { -brand-name }.
import-newer = Файл создан в более новой версии { -brand-name } (формат { $text }). Сначала обновите приложение.
import-damaged = Файл повреждён. { $fault }
import-game-damaged = Партия { $number } в файле повреждена. { $fault }
import-shared-id = У двух разных партий один идентификатор: { $text }.

file-bad-version = Его версия должна быть целым числом от 1.
file-no-settings = В нём нет настроек.
file-bad-settings = Не удаётся прочитать настройки. { $fault }
file-no-games = В нём нет списка партий.
file-bad-start = Перед первой скобкой {"{"} есть что-то лишнее.
file-bad-line = Не удаётся прочитать строку { $number } ({ $detail }).
file-bad-text = Не удаётся прочитать текст ({ $detail }).
file-bad-field = Не удаётся прочитать значение «{ $field }» ({ $detail }).

log-slide = Ход { $number } сделать невозможно.
log-undo = Ход { $number } помечен как отмена, но не отменяет предыдущее нажатие.
fault-year = В одной из её дат год вне диапазона от 1 до 9999.
fault-not-solved = Она помечена как завершённая, но её ходы не решают расклад.
fault-no-finish = Её ходы решают расклад, но нет времени окончания.
fault-no-start = В ней есть ходы, но нет времени начала.
fault-date = Дата должна быть у задачи дня, и только у неё.
fault-board = Её расклад не соответствует дате.
fault-goal = Её цель не соответствует указанному названию.
fault-attempt = Недопустимый номер попытки.
fault-hints = Недопустимое число подсказок.
fault-result = Её итог не согласуется с остальным.
fault-time = Недопустимое время игры.
fault-zone = Неверное название часового пояса.

data-stays = Ваши партии остаются на этом устройстве, пока вы их не отправите или не экспортируете.
export = Экспорт
export-description = Партии, друзья и настройки в одном файле
export-to-file = Сохранить файл
export-to-file-description = То же, но без меню «Поделиться»
import = Импорт
import-description = Добавить экспорт или итоги из сохранённого чата
import-with-settings = Импорт с настройками
import-with-settings-description = То же, но с настройками из файла. Игра на слух не выключится
delete = Удалить мои данные
delete-description = Начать с чистого листа на этом устройстве

dialog-open-board = Открыть расклад
dialog-export = Экспорт партий
dialog-import = Импорт партий
