# Machine-translated from en.yml.
status_draft: чернетка
status_proposed: запропоновано
status_accepted: прийнято
status_rejected: відхилено
status_deprecated: застаріло
status_superseded: замінено
status_other: інший
status_unknown: без статусу
in_doubt: під сумнівом
overdue: прострочено
banner_status: "Статус: {status}."
banner_no_status: "Статус: не вказано."
means_draft: Це рішення не завершене й не є чинним.
means_proposed: Ця пропозиція очікує на рішення й не є чинною.
means_accepted: Це рішення чинне.
means_rejected: Це рішення відхилено, воно не є чинним.
means_deprecated: Це рішення втратило чинність.
means_superseded: Це рішення втратило чинність.
means_other: Невідомо, чи це рішення чинне.
means_unknown: У записі не вказано, чи рішення чинне.
follow_instead: Натомість керуйтеся {records}.
was_replaced_by: Його замінено на {records}.
follow_today: Наразі керуйтеся {records}.
no_successor: Немає відомостей, що його замінює якийсь запис цього журналу.
points_to: "Автор відсилає до {records}."
would_replace: Якщо його буде прийнято, воно замінить {records}.
agent_drafted: Чернетку підготував ШІ-агент.
agent_written: Текст написав ШІ-агент.
person_written: Текст написала людина.
drafted_by: "Автор чернетки: {name}."
ratified_by: "Ким затверджено: {name}."
ratified_by_on: "Ким затверджено: {name}, {date}."
not_ratified: Рішення не затверджено.
decided_by: "Ким ухвалено рішення: {name}."
decided_by_on: "Ким ухвалено рішення: {name}, {date}."
own_words: "У шапці запису зазначено: {words}"
banner_doubt: Під сумнівом.
doubt_status: Слова «{quote}» можуть змінювати статус.
doubt_subject: Слова «{quote}» можуть стосуватися чогось іншого.
doubt_conflict: «{quote}» суперечить «{other}».
doubt_place: "Назва, тека або заголовок вказує на інший статус: «{quote}»."
doubt_future: "День завершення ще не настав: «{quote}»."
doubt_text: "У самому тексті сказано, що рішення більше не діє: «{quote}»."
doubt_listed: "У списку в {other} зазначено: «{quote}»."
doubt_claimed: "Можливо, {other} замінює це рішення: «{quote}»."
doubt_relation: З «{quote}» незрозуміло, яке рішення яке замінює.
doubt_extent: З «{quote}» незрозуміло, замінено все рішення чи його частину.
doubt_reference: «{quote}» не вказує однозначно на одне рішення.
doubt_advice: Прочитайте запис, перш ніж на нього покладатися.
banner_amended: Доповнено.
read_together: Читайте його разом із {records}.
banner_successor: Запропоновано заміну.
successor_would_replace: Його буде замінено в разі прийняття {records}.
banner_overdue: Перегляд прострочено.
was_due: Термін перегляду минув {date}.
banner_outdated: Можливо, відомості застаріли.
path_moved: "{path} тепер {to}."
path_gone: "{path} більше не існує."
paths_more: "Інших зниклих шляхів: {count}."
banner_reworded: Текст змінено після прийняття.
reworded: "Останню таку зміну внесено {date} у коміті {commit} (автор зміни: {name})."
notice: "Нечинне: {status}."
notice_follow: Керуйтеся {records}.
column_field: Поле
column_value: Значення
source: Джерело
source_line: "{path}, рядок {line}"
affects_except: крім {pattern}
affects_in: у {repository}
alert_note: Примітка
alert_tip: Порада
alert_important: Важливо
alert_warning: Попередження
alert_caution: Обережно
lineage: Наступність
rules: Правила
rules_not_run: Ці правила перевіряються, лише поки рішення чинне.
rule_forbid: Жоден рядок не повинен відповідати {pattern}
rule_require: Кожен файл повинен містити {pattern}
rule_forbid_package: Жоден маніфест не повинен містити пакет {pattern}
rule_forbid_import: Жоден імпорт не повинен відповідати {pattern}
cited_by: Де згадується
also_in: "Іншими мовами: {languages}"
the_original: оригінал
canonical_copy: Основна версія — {path}.
all_decisions: Усі рішення
view_markdown: Переглянути як Markdown
copy_markdown: Копіювати як Markdown
copied: Скопійовано
not_copied: Не вдалося скопіювати
history: Історія
event: "{event}, коміт {commit}. Автор зміни: {name}."
event_added: Додано
event_added_as: Додано зі статусом «{status}»
event_draft: Переведено в чернетки
event_proposed: Запропоновано
event_accepted: Прийнято
event_rejected: Відхилено
event_deprecated: Визнано застарілим
event_superseded: Замінено
event_status: Статус змінено
event_edited: Відредаговано
event_removed: Видалено
event_reworded: Текст змінено після прийняття
event_and_reworded: "{event}, зі зміною тексту"
event_merged: "Злиття: {name}."
event_committed: "Комітер: {name}."
event_swept: Формулювання змінено разом з іншими записами
event_amended: Додано примітку
event_retired_by: Замінено рішенням {record}
event_date_changed: Дату змінено після прийняття
event_deciders_changed: Список тих, хто ухвалив рішення, змінено після прийняття
history_key: Дата — це день, коли зміна потрапила до цієї гілки. Імена взято з git, і вони не вказують, хто затвердив рішення.
earlier_edits: "Інші правки: {count}"
history_shallow: Сайт зібрано з неповного клону (shallow clone), тому неможливо визначити, коли змінювалися записи.
history_unknown: З історії Git неможливо визначити, коли змінювався цей запис.
feed_now: "{title} (новий статус: {status})"
decisions: Рішення
decisions_of: "Рішення: {name}"
site_name: Рішення проєкту {name}
all_count: Усі рішення ({count})
views: Подання журналу рішень
view_overview: Огляд
view_timeline: Хронологія
view_graph: Граф
view_ruled_out: Відкинуте
view_code_map: Карта коду
view_review: Розгляд
count: "Рішень: {count}"
count_one: "Рішень: {count}"
count_status: "{status}: {count}"
count_no_status: "без статусу: {count}"
filter: Фільтр списку
search: Пошук
search_hint: Питання, слово або номер
any: Усі
"yes": так
"no": ні
unknown: невідомо
facet_force: Чинне
facet_log: Журнал
facet_tag: Тег
facet_folder: Папка
facet_decider: Хто ухвалював
facet_year: Рік
sort: Сортування
sort_order: За порядком
sort_last: У зворотному порядку
sort_newest: Спочатку нові
sort_oldest: Спочатку старі
sort_title: За назвою
sort_status: За статусом
clear: Скинути
matching: "Збігів: {count} із {total}."
none_matching: Відповідних рішень немає.
likely: "Імовірна відповідь"
answered: "Імовірну відповідь позначено. Решта рядків лише близькі за темою."
nearest: "Схоже, жодне рішення тут не відповідає на це. Ось найближчі."
elsewhere: "Найкращої відповіді немає в цьому списку:"
only_the_list: "Повний текст не завантажився, тому пошук ішов лише в цьому списку."
show_more: "Показати ще (залишилося: {count})"
ask_the_decisions: "Знайти відповідь у рішеннях: «{question}»"
found: "Знайдено: {count}"
column_number: №
column_decision: Рішення
replaced_by: Замінено на {records}
amended_by: Доповнено в {records}
first_commit: перший коміт
replaced: Замінило {records}
later_replaced_by: Пізніше замінено на {records}
amended: Вносить поправки до {records}
dated: Датовано {date}
edited_together: "Записів змінено разом: {count}"
undated: Без дати
follow_feed: Підписатися на стрічку
graph_help: Кожна схема — одна група пов’язаних рішень. Наведіть вказівник або перемістіть фокус на рішення, щоб виділити його зв’язки.
graph_group: "{record} і ще {count}"
graph_by_date: Спочатку старі.
graph_by_number: У порядку журналу.
graph_with_related: Показувати також «пов’язано з»
graph_label: Зв’язки між рішеннями ({count})
legend: Легенда
edge_supersedes: замінює
edge_proposes: замінить у разі прийняття
edge_amends: доповнює
edge_conflicts: суперечить
edge_relates: пов’язано з
ruled_out_help: Необрані варіанти та відхилені пропозиції. До того, що відкинуто в рішенні, можна повернутися, коли воно втратить чинність. Варіанти зчитуються з тексту, тому деяких може бракувати.
ruled_out_hint: Варіант або назва запису
facet_kind: Тип
facet_record_force: Запис чинний
kind_option: варіант
kind_record: запис
column_where: Де
column_why: Чому
chosen_instead: "Натомість обрано: {names}"
proposed_instead: "Натомість запропоновано: {names}"
its_decision: "Рішення: {text}"
its_proposal: "Пропозиція: {text}"
rejected_in: Відхилено в {record}
rejected_in_force: Відхилено в {record} (чинне)
map_of: "Карта коду: {name}"
map_whose: Це карта репозиторію {name}. Його шляхи тут починаються з {folder}, і це можна пропустити.
map_of_the_hub: Це карта репозиторію {name}. Шлях до іншого репозиторію починається з його теки.
map_elsewhere: Цей шлях міститься в іншому репозиторії. Знайти його там.
map_help: Рішення, що стосуються файлу або папки, — за вказаною в записах сферою дії та згаданими в них шляхами. Посилання з коду тут не публікуються.
map_help_cited: Рішення, що стосуються файлу або папки, — за вказаною в записах сферою дії, згаданими в них шляхами та посиланнями з коду.
map_limits: Посилання з коду тут не публікуються, тому рішення може поширюватися на цей шлях, але не потрапити до списку. У репозиторії команда {command} враховує також ці посилання, спільні слова й коміти.
map_limits_cited: У репозиторії команда {command} враховує також спільні слова й коміти.
map_look_up: Пошук за шляхом
map_path: Шлях від кореня репозиторію
map_by_folder: За папками
map_anywhere: "У всьому репозиторії:"
map_empty: Поки що в жодному записі не вказано шляху з цього репозиторію. Додайте до запису поле на зразок {example}.
map_nothing: Ніщо з опублікованого на цьому сайті не пов’язує рішень із цим шляхом.
group_governing: Чинні
group_mentioned: Згадані
group_proposed: Запропоновані, нечинні
group_retired: Втратили чинність, не застосовуйте
evidence_affects: стосується {pattern}
evidence_cited: згадується у файлі
evidence_named: згадує {pattern}
review_waiting: Очікують на рішення
review_none_waiting: Немає пропозицій, що очікують на рішення.
review_due: Час переглянути
review_none_due: Жодне чинне рішення не потребує перегляду.
column_due: Термін
approvals: "Погодження: {names}"
approvals_of: "Погодження ({count} із {total}): {names}"
none_yet: поки немає
review_outdated: Можливо, застаріли
already_cited: "Уже згадується в коді: {paths}"
objection: "Заперечення: {text}"
waiting_days: "днів очікування: {count}"
waiting_days_one: "днів очікування: {count}"
no_deadline: без терміну
as_of: Станом на {date} — дату збирання сайту.
to_dark: Увімкнути темну тему
to_light: Увімкнути світлу тему
field_status: Статус
field_date: Дата
field_created: Створено
field_review_by: Переглянути до
field_schema_version: Версія схеми
field_reversibility: Оборотність
field_blast_radius: Масштаб наслідків
field_scope: Сфера дії
field_domain: Предметна область
field_tags: Теги
field_compliance_controls: Заходи контролю відповідності
field_deciders: Учасники
field_consulted: Консультанти
field_informed: Поінформовані
field_authored_by: Авторство
field_ratified_by: Ким затверджено
field_agent: ШІ-агент
field_source_artifact: Вихідний артефакт
field_imported_from: Імпортовано з
field_review_tier: Рівень розгляду
field_review_reason: Причина розгляду
field_review_quorum: Кворум розгляду
field_review_sla_days: SLA розгляду (дні)
field_review_approvals: Погодження
field_review_queued_at: Додано в чергу
field_review_escalated_at: Ескальовано
field_review_decided_at: Рішення ухвалено
field_review_objections: Заперечення
field_assertions: Умови для перевірки
field_external_refs: Зовнішні посилання
field_conflicts_with: Суперечить
field_supersedes: Замінює
field_superseded_by: Замінено на
field_amends: Доповнює
field_amended_by: Доповнено в
field_relates_to: Пов’язано з
field_affects: Стосується
