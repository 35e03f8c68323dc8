# Machine-translated from en.yml.
status_draft: черновик
status_proposed: предложено
status_accepted: принято
status_rejected: отклонено
status_deprecated: устарело
status_superseded: заменено
status_other: другой
status_unknown: без статуса
in_doubt: под вопросом
overdue: просрочено
banner_status: "Статус: {status}."
banner_no_status: "Статус: не указан."
means_draft: Это решение не завершено и не действует.
means_proposed: Это предложение ожидает решения и не действует.
means_accepted: Это решение действует.
means_rejected: Это решение отклонено и не действует.
means_deprecated: Это решение больше не действует.
means_superseded: Это решение больше не действует.
means_other: Неизвестно, действует ли это решение.
means_unknown: В записи не сказано, действует ли решение.
follow_instead: Вместо него руководствуйтесь {records}.
was_replaced_by: Оно заменено на {records}.
follow_today: Сейчас руководствуйтесь {records}.
no_successor: Нет сведений о том, что его заменяет какая-либо запись этого журнала.
points_to: "Автор отсылает к {records}."
would_replace: Если оно будет принято, то заменит {records}.
agent_drafted: Черновик подготовлен ИИ-агентом.
agent_written: Текст написан ИИ-агентом.
person_written: Текст написан человеком.
drafted_by: "Автор черновика: {name}."
ratified_by: "Кем утверждено: {name}."
ratified_by_on: "Кем утверждено: {name}, {date}."
not_ratified: Решение не утверждено.
decided_by: "Кем вынесено решение: {name}."
decided_by_on: "Кем вынесено решение: {name}, {date}."
own_words: "В шапке записи сказано: {words}"
banner_doubt: Под вопросом.
doubt_status: Слова «{quote}» могут менять статус.
doubt_subject: Слова «{quote}» могут относиться к чему-то другому.
doubt_conflict: «{quote}» противоречит «{other}».
doubt_place: "Имя, папка или заголовок указывает на другой статус: «{quote}»."
doubt_future: "День окончания ещё не наступил: «{quote}»."
doubt_text: "В самом тексте сказано, что решение больше не действует: «{quote}»."
doubt_listed: "В списке в {other} указано: «{quote}»."
doubt_claimed: "Возможно, {other} заменяет это решение: «{quote}»."
doubt_relation: Из «{quote}» неясно, какое решение какое заменяет.
doubt_extent: Из «{quote}» неясно, заменено всё решение или его часть.
doubt_reference: «{quote}» не указывает однозначно на одно решение.
doubt_advice: Прочитайте запись, прежде чем на неё полагаться.
banner_amended: Дополнено.
read_together: Читайте его вместе с {records}.
banner_successor: Предложена замена.
successor_would_replace: Оно будет заменено в случае принятия {records}.
banner_overdue: Пересмотр просрочен.
was_due: Срок пересмотра истёк {date}.
banner_outdated: Возможно, сведения устарели.
path_moved: "{path} теперь {to}."
path_gone: "{path} больше не существует."
paths_more: "Других исчезнувших путей: {count}."
banner_reworded: Текст изменён после принятия.
reworded: "Последнее такое изменение внесено {date} в коммите {commit} (автор изменения: {name})."
notice: "Не действует: {status}."
notice_follow: Руководствуйтесь {records}.
column_field: Поле
column_value: Значение
source: Источник
source_line: "{path}, строка {line}"
affects_except: кроме {pattern}
affects_in: в {repository}
alert_note: Примечание
alert_tip: Совет
alert_important: Важно
alert_warning: Предупреждение
alert_caution: Осторожно
lineage: Преемственность
rules: Правила
rules_not_run: Эти правила проверяются, только пока решение действует.
rule_forbid: Ни одна строка не должна соответствовать {pattern}
rule_require: Каждый файл должен содержать {pattern}
rule_forbid_package: Ни один манифест не должен содержать пакет {pattern}
rule_forbid_import: Ни один импорт не должен соответствовать {pattern}
cited_by: Где упоминается
also_in: "На других языках: {languages}"
the_original: оригинал
canonical_copy: Основная версия — {path}.
all_decisions: Все решения
view_markdown: Открыть как Markdown
copy_markdown: Скопировать как Markdown
copied: Скопировано
not_copied: Не удалось скопировать
history: История
event: "{event}, коммит {commit}. Автор изменения: {name}."
event_added: Добавлено
event_added_as: Добавлено со статусом «{status}»
event_draft: Переведено в черновики
event_proposed: Предложено
event_accepted: Принято
event_rejected: Отклонено
event_deprecated: Признано устаревшим
event_superseded: Заменено
event_status: Статус изменён
event_edited: Отредактировано
event_removed: Удалено
event_reworded: Текст изменён после принятия
event_and_reworded: "{event}, с изменением текста"
event_merged: "Слияние: {name}."
event_committed: "Коммитер: {name}."
event_swept: Формулировка изменена вместе с другими записями
event_amended: Добавлено примечание
event_retired_by: Заменено решением {record}
event_date_changed: Дата изменена после принятия
event_deciders_changed: Список принявших решение изменён после принятия
history_key: Дата — это день, когда изменение попало в эту ветку. Имена взяты из git и не говорят о том, кто утвердил решение.
earlier_edits: "Другие правки: {count}"
history_shallow: Сайт собран из неполного клона (shallow clone), поэтому нельзя определить, когда менялись записи.
history_unknown: По истории Git нельзя определить, когда менялась эта запись.
feed_now: "{title} (новый статус: {status})"
decisions: Решения
decisions_of: "Решения: {name}"
site_name: Решения проекта {name}
all_count: Все решения ({count})
views: Представления журнала решений
view_overview: Обзор
view_timeline: Хронология
view_graph: Граф
view_ruled_out: Отвергнутое
view_code_map: Карта кода
view_review: Рассмотрение
count: "Решений: {count}"
count_one: "Решений: {count}"
count_status: "{status}: {count}"
count_no_status: "без статуса: {count}"
filter: Фильтр списка
search: Поиск
search_hint: Вопрос, слово или номер
any: Все
"yes": да
"no": нет
unknown: неизвестно
facet_force: Действует
facet_log: Журнал
facet_tag: Тег
facet_folder: Папка
facet_decider: Кто принимал
facet_year: Год
sort: Сортировка
sort_order: По порядку
sort_last: В обратном порядке
sort_newest: Сначала новые
sort_oldest: Сначала старые
sort_title: По названию
sort_status: По статусу
clear: Сбросить
matching: "Совпадений: {count} из {total}."
none_matching: Подходящих решений нет.
likely: "Вероятный ответ"
answered: "Вероятный ответ отмечен. Остальные строки лишь близки по теме."
nearest: "Похоже, ни одно решение здесь не отвечает на это. Вот ближайшие."
elsewhere: "Лучшего ответа нет в этом списке:"
only_the_list: "Полный текст не загрузился, поэтому поиск шёл только по этому списку."
show_more: "Показать ещё (осталось: {count})"
ask_the_decisions: "Найти ответ в решениях: «{question}»"
found: "Найдено: {count}"
column_number: №
column_decision: Решение
replaced_by: Заменено на {records}
amended_by: Дополнено в {records}
first_commit: первый коммит
replaced: Заменило {records}
later_replaced_by: Позже заменено на {records}
amended: Вносит поправки в {records}
dated: Датировано {date}
edited_together: "Записей изменено вместе: {count}"
undated: Без даты
follow_feed: Подписаться на ленту
graph_help: Каждая схема — одна группа связанных решений. Наведите указатель или переведите фокус на решение, чтобы выделить его связи.
graph_group: "{record} и ещё {count}"
graph_by_date: Сначала старые.
graph_by_number: В порядке журнала.
graph_with_related: Показывать также «связано с»
graph_label: Связи между решениями ({count})
legend: Легенда
edge_supersedes: заменяет
edge_proposes: заменит, если будет принято
edge_amends: дополняет
edge_conflicts: противоречит
edge_relates: связано с
ruled_out_help: Невыбранные варианты и отклонённые предложения. К тому, что отвергнуто в решении, можно вернуться, когда оно перестанет действовать. Варианты извлекаются из текста, поэтому некоторые могут быть пропущены.
ruled_out_hint: Вариант или название записи
facet_kind: Тип
facet_record_force: Запись действует
kind_option: вариант
kind_record: запись
column_where: Где
column_why: Почему
chosen_instead: "Вместо этого выбрано: {names}"
proposed_instead: "Вместо этого предложено: {names}"
its_decision: "Решение: {text}"
its_proposal: "Предложение: {text}"
rejected_in: Отклонено в {record}
rejected_in_force: Отклонено в {record} (действует)
map_of: "Карта кода: {name}"
map_whose: Это карта репозитория {name}. Его пути здесь начинаются с {folder}, и это можно опустить.
map_of_the_hub: Это карта репозитория {name}. Путь в другой репозиторий начинается с его папки.
map_elsewhere: Этот путь находится в другом репозитории. Найти его там.
map_help: Решения, относящиеся к файлу или папке, — по указанной в записях области действия и упомянутым в них путям. Ссылки из кода здесь не публикуются.
map_help_cited: Решения, относящиеся к файлу или папке, — по указанной в записях области действия, упомянутым в них путям и ссылкам из кода.
map_limits: Ссылки из кода здесь не публикуются, поэтому решение может распространяться на этот путь, но отсутствовать в списке. В репозитории команда {command} учитывает также эти ссылки, общие слова и коммиты.
map_limits_cited: В репозитории команда {command} учитывает также общие слова и коммиты.
map_look_up: Поиск по пути
map_path: Путь от корня репозитория
map_by_folder: По папкам
map_anywhere: "Во всём репозитории:"
map_empty: Пока ни в одной записи не указан путь из этого репозитория. Добавьте в запись поле вида {example}.
map_nothing: Ничто из опубликованного на этом сайте не связывает решения с этим путём.
group_governing: Действующие
group_mentioned: Упомянутые
group_proposed: Предложены, не действуют
group_retired: Утратили силу, не применяйте
evidence_affects: затрагивает {pattern}
evidence_cited: упоминается в файле
evidence_named: упоминает {pattern}
review_waiting: Ожидают решения
review_none_waiting: Предложений, ожидающих решения, нет.
review_due: Пора пересмотреть
review_none_due: Ни одно действующее решение не требует пересмотра.
column_due: Срок
approvals: "Согласования: {names}"
approvals_of: "Согласования ({count} из {total}): {names}"
none_yet: пока нет
review_outdated: Возможно, устарели
already_cited: "Уже упоминается в коде: {paths}"
objection: "Возражение: {text}"
waiting_days: "дней ожидания: {count}"
waiting_days_one: "дней ожидания: {count}"
no_deadline: без срока
as_of: По состоянию на {date} — дату сборки сайта.
to_dark: Включить тёмную тему
to_light: Включить светлую тему
field_status: Статус
field_date: Дата
field_created: Создано
field_review_by: Пересмотреть до
field_schema_version: Версия схемы
field_reversibility: Обратимость
field_blast_radius: Масштаб последствий
field_scope: Область действия
field_domain: Предметная область
field_tags: Теги
field_compliance_controls: Меры контроля соответствия
field_deciders: Принимающие решение
field_consulted: Консультанты
field_informed: Проинформированы
field_authored_by: Авторство
field_ratified_by: Кем утверждено
field_agent: ИИ-агент
field_source_artifact: Исходный артефакт
field_imported_from: Импортировано из
field_review_tier: Уровень рассмотрения
field_review_reason: Причина рассмотрения
field_review_quorum: Кворум рассмотрения
field_review_sla_days: SLA рассмотрения (дни)
field_review_approvals: Согласования
field_review_queued_at: Поставлено в очередь
field_review_escalated_at: Эскалировано
field_review_decided_at: Решение вынесено
field_review_objections: Возражения
field_assertions: Проверяемые условия
field_external_refs: Внешние ссылки
field_conflicts_with: Противоречит
field_supersedes: Заменяет
field_superseded_by: Заменено на
field_amends: Дополняет
field_amended_by: Дополнено в
field_relates_to: Связано с
field_affects: Затрагивает
