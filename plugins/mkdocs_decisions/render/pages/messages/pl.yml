# Machine-translated from en.yml.
status_draft: szkic
status_proposed: proponowana
status_accepted: zaakceptowana
status_rejected: odrzucona
status_deprecated: przestarzała
status_superseded: zastąpiona
status_other: inny
status_unknown: brak statusu
in_doubt: niejasna
overdue: po terminie
banner_status: "Status: {status}."
banner_no_status: "Status: nie podano."
means_draft: Ta decyzja jest niedokończona i nie obowiązuje.
means_proposed: Ta propozycja czeka na rozstrzygnięcie i nie obowiązuje.
means_accepted: Ta decyzja obowiązuje.
means_rejected: Ta decyzja została odrzucona i nie obowiązuje.
means_deprecated: Ta decyzja już nie obowiązuje.
means_superseded: Ta decyzja już nie obowiązuje.
means_other: Nie wiadomo, czy ta decyzja obowiązuje.
means_unknown: Wpis nie podaje, czy decyzja obowiązuje.
follow_instead: Zamiast niej stosuj {records}.
was_replaced_by: Została zastąpiona przez {records}.
follow_today: Obecnie stosuj {records}.
no_successor: Nie jest znany żaden wpis w tym rejestrze, który by ją zastępował.
points_to: "Tekst odsyła do {records}."
would_replace: Jeśli zostanie zaakceptowana, zastąpi {records}.
agent_drafted: Szkic przygotował agent AI.
agent_written: Napisał ją agent AI.
person_written: Napisał ją człowiek.
drafted_by: "Autor szkicu: {name}."
ratified_by: "Została zatwierdzona przez: {name}."
ratified_by_on: "Została zatwierdzona dnia {date} przez: {name}."
not_ratified: Nie została zatwierdzona.
decided_by: "Decyzja została podjęta przez: {name}."
decided_by_on: "Decyzja została podjęta dnia {date} przez: {name}."
own_words: "Jej nagłówek podaje: {words}"
banner_doubt: Niejasna.
doubt_status: „{quote}” może zmieniać status.
doubt_subject: „{quote}” może dotyczyć czegoś innego.
doubt_conflict: „{quote}” jest sprzeczne z „{other}”.
doubt_place: "Nazwa, folder lub tytuł sugeruje inny status: „{quote}”."
doubt_future: "Dzień tego zakończenia jeszcze nie nadszedł: „{quote}”."
doubt_text: "Według własnej treści ta decyzja już nie obowiązuje: „{quote}”."
doubt_listed: "Lista w {other} podaje: „{quote}”."
doubt_claimed: "{other} być może zastępuje tę decyzję: „{quote}”."
doubt_relation: Z „{quote}” nie wynika, która decyzja zastępuje którą.
doubt_extent: Z „{quote}” nie wynika, czy zastąpiono całość, czy część.
doubt_reference: „{quote}” nie wskazuje jednoznacznie jednej decyzji.
doubt_advice: Przeczytaj wpis, zanim się na nim oprzesz.
banner_amended: Zmieniona.
read_together: Czytaj ją łącznie z {records}.
banner_successor: Zaproponowano jej zastąpienie.
successor_would_replace: Zostałaby zastąpiona w razie zaakceptowania {records}.
banner_overdue: Przegląd po terminie.
was_due: Termin przeglądu upłynął {date}.
banner_outdated: Może być nieaktualna.
path_moved: "{path} to teraz {to}."
path_gone: "{path} już nie istnieje."
paths_more: "Inne ścieżki, których już nie ma: {count}."
banner_reworded: Treść zmieniono po akceptacji.
reworded: "Ostatnią taką zmianę włączono {date} w commicie {commit} (autor zmiany: {name})."
notice: "Nie obowiązuje: {status}."
notice_follow: Stosuj {records}.
column_field: Pole
column_value: Wartość
source: Źródło
source_line: "{path}, wiersz {line}"
affects_except: z wyjątkiem {pattern}
affects_in: w {repository}
alert_note: Uwaga
alert_tip: Wskazówka
alert_important: Ważne
alert_warning: Ostrzeżenie
alert_caution: Przestroga
lineage: Rodowód
rules: Reguły
rules_not_run: Te reguły są sprawdzane tylko wtedy, gdy decyzja obowiązuje.
rule_forbid: Żaden wiersz nie może pasować do {pattern}
rule_require: Każdy plik musi zawierać {pattern}
rule_forbid_package: Żaden manifest nie może zawierać pakietu {pattern}
rule_forbid_import: Żaden import nie może pasować do {pattern}
cited_by: Cytowana przez
also_in: "Inne języki: {languages}"
the_original: oryginał
canonical_copy: Wersja wzorcowa to {path}.
all_decisions: Wszystkie decyzje
view_markdown: Wyświetl jako Markdown
copy_markdown: Kopiuj jako Markdown
copied: Skopiowano
not_copied: Nie udało się skopiować
history: Historia
event: "{event}, commit {commit}. Autor zmiany: {name}."
event_added: Dodano
event_added_as: "Dodano (status: {status})"
event_draft: Zmieniono na szkic
event_proposed: Zaproponowano
event_accepted: Zaakceptowano
event_rejected: Odrzucono
event_deprecated: Uznano za przestarzałą
event_superseded: Zastąpiono
event_status: Zmieniono status
event_edited: Edytowano
event_removed: Usunięto
event_reworded: Zmieniono treść po akceptacji
event_and_reworded: "{event}, ze zmianą treści"
event_merged: "Scalenie: {name}."
event_committed: "Autor commita: {name}."
event_swept: Przeredagowano razem z innymi decyzjami
event_amended: Dodano notatkę
event_retired_by: Zastąpiona przez {record}
event_date_changed: Zmieniono datę po akceptacji
event_deciders_changed: Zmieniono decydentów po akceptacji
history_key: Data oznacza dzień, w którym zmiana trafiła do tej gałęzi. Nazwiska pochodzą z gita i nie mówią, kto zatwierdził decyzję.
earlier_edits: "Pozostałe zmiany: {count}"
history_shallow: Tę witrynę zbudowano z płytkiego klonu, więc nie można ustalić, kiedy wpisy się zmieniały.
history_unknown: Z historii Git nie można ustalić, kiedy ten wpis się zmieniał.
feed_now: "{title} (obecnie: {status})"
decisions: Decyzje
decisions_of: "Decyzje: {name}"
site_name: Decyzje projektu {name}
all_count: Wszystkie decyzje ({count})
views: Widoki rejestru decyzji
view_overview: Zestawienie
view_timeline: Oś czasu
view_graph: Graf
view_ruled_out: Wykluczone
view_code_map: Mapa kodu
view_review: Przegląd
count: "Liczba decyzji: {count}"
count_one: "Liczba decyzji: {count}"
count_status: "{status}: {count}"
count_no_status: "bez statusu: {count}"
filter: Filtruj listę
search: Szukaj
search_hint: Pytanie, słowo lub numer
any: Dowolne
"yes": tak
"no": nie
unknown: nie wiadomo
facet_force: Obowiązuje
facet_log: Rejestr
facet_tag: Tag
facet_folder: Folder
facet_decider: Decydent
facet_year: Rok
sort: Sortowanie
sort_order: Po kolei
sort_last: Od końca
sort_newest: Od najnowszych
sort_oldest: Od najstarszych
sort_title: Według tytułu
sort_status: Według statusu
clear: Wyczyść
matching: "Wyniki: {count} z {total}."
none_matching: Żadna decyzja nie pasuje.
likely: "Prawdopodobna odpowiedź"
answered: "Prawdopodobna odpowiedź jest oznaczona. Pozostałe wiersze są tylko zbliżone."
nearest: "Żadna z tych decyzji nie wydaje się na to odpowiadać. Oto najbliższe."
elsewhere: "Najlepszej odpowiedzi nie ma na tej liście:"
only_the_list: "Nie udało się wczytać pełnego tekstu, więc przeszukano tylko tę listę."
show_more: Pokaż więcej (jeszcze {count})
ask_the_decisions: "Szukaj odpowiedzi w decyzjach: „{question}”"
found: "Znaleziono: {count}"
column_number: Nr
column_decision: Decyzja
replaced_by: Zastąpiona przez {records}
amended_by: Zmieniona przez {records}
first_commit: pierwszy commit
replaced: Zastąpiła {records}
later_replaced_by: Później zastąpiona przez {records}
amended: Zmienia {records}
dated: Z dnia {date}
edited_together: "Wpisy edytowane razem: {count}"
undated: Bez daty
follow_feed: Subskrybuj kanał
graph_help: Każdy diagram to jedna grupa powiązanych decyzji. Wskaż decyzję lub ustaw na niej fokus, aby wyróżnić jej powiązania.
graph_group: "{record} i jeszcze {count}"
graph_by_date: Od najstarszych.
graph_by_number: W kolejności rejestru.
graph_with_related: Pokaż też „powiązana z”
graph_label: Powiązania między decyzjami ({count})
legend: Legenda
edge_supersedes: zastępuje
edge_proposes: zastąpiłaby
edge_amends: zmienia
edge_conflicts: sprzeczna z
edge_relates: powiązana z
ruled_out_help: Niewybrane opcje i odrzucone propozycje. To, co wykluczyła dana decyzja, może znów wchodzić w grę, gdy przestanie ona obowiązywać. Opcje są odczytywane z tekstu, więc niektórych może brakować.
ruled_out_hint: Opcja lub tytuł wpisu
facet_kind: Rodzaj
facet_record_force: Wpis obowiązuje
kind_option: opcja
kind_record: wpis
column_where: Gdzie
column_why: Dlaczego
chosen_instead: "Zamiast tego wybrano: {names}"
proposed_instead: "Zamiast tego zaproponowano: {names}"
its_decision: "Decyzja: {text}"
its_proposal: "Propozycja: {text}"
rejected_in: Odrzucono w {record}
rejected_in_force: Odrzucono w {record} (obowiązuje)
map_of: "Mapa kodu: {name}"
map_whose: To mapa repozytorium {name}. Jego ścieżki zaczynają się tu od {folder}, co można pominąć.
map_of_the_hub: To mapa repozytorium {name}. Ścieżka do innego repozytorium zaczyna się od jego katalogu.
map_elsewhere: Ta ścieżka jest w innym repozytorium. Wyszukaj ją tam.
map_help: Decyzje dotyczące pliku lub folderu, ustalone na podstawie zakresu podanego we wpisach i wymienionych w nich ścieżek. Odwołania w kodzie nie są tu publikowane.
map_help_cited: Decyzje dotyczące pliku lub folderu, ustalone na podstawie zakresu podanego we wpisach, wymienionych w nich ścieżek i odwołań w kodzie.
map_limits: Odwołania w kodzie nie są tu publikowane, więc decyzja może obowiązywać dla tej ścieżki, choć nie ma jej na liście. W repozytorium polecenie {command} uwzględnia też te odwołania, wspólne słowa i commity.
map_limits_cited: W repozytorium polecenie {command} uwzględnia też wspólne słowa i commity.
map_look_up: Sprawdź ścieżkę
map_path: Ścieżka od katalogu głównego repozytorium
map_by_folder: Według folderu
map_anywhere: "W całym repozytorium:"
map_empty: Żaden wpis nie wymienia jeszcze ścieżki z tego repozytorium. Dodaj do któregoś pole takie jak {example}.
map_nothing: Nic, co publikuje ta witryna, nie wiąże żadnej decyzji z tą ścieżką.
group_governing: Obowiązujące
group_mentioned: Wspomniane
group_proposed: Proponowane, nie obowiązują
group_retired: Wycofane, nie stosuj
evidence_affects: dotyczy {pattern}
evidence_cited: cytowana w pliku
evidence_named: wymienia {pattern}
review_waiting: Oczekujące na decyzję
review_none_waiting: Żadna propozycja nie czeka na decyzję.
review_due: Do przeglądu
review_none_due: Żadna obowiązująca decyzja nie wymaga przeglądu.
column_due: Termin
approvals: "Zgody: {names}"
approvals_of: "Zgody ({count} z {total}): {names}"
none_yet: jeszcze brak
review_outdated: Mogą być nieaktualne
already_cited: "Już przywołana w kodzie: {paths}"
objection: "Zastrzeżenie: {text}"
waiting_days: "dni oczekiwania: {count}"
waiting_days_one: "dni oczekiwania: {count}"
no_deadline: bez terminu
as_of: Stan na {date}, czyli dzień zbudowania witryny.
to_dark: Przełącz na tryb ciemny
to_light: Przełącz na tryb jasny
field_status: Status
field_date: Data
field_created: Utworzono
field_review_by: Termin przeglądu
field_schema_version: Wersja schematu
field_reversibility: Odwracalność
field_blast_radius: Zasięg skutków
field_scope: Zakres
field_domain: Domena
field_tags: Tagi
field_compliance_controls: Mechanizmy kontroli zgodności
field_deciders: Decydenci
field_consulted: Konsultowani
field_informed: Informowani
field_authored_by: Autorstwo
field_ratified_by: Zatwierdzona przez
field_agent: Agent AI
field_source_artifact: Artefakt źródłowy
field_imported_from: Zaimportowano z
field_review_tier: Poziom przeglądu
field_review_reason: Powód przeglądu
field_review_quorum: Kworum przeglądu
field_review_sla_days: SLA przeglądu (dni)
field_review_approvals: Zgody
field_review_queued_at: Dodano do kolejki
field_review_escalated_at: Eskalowano
field_review_decided_at: Rozstrzygnięto
field_review_objections: Zastrzeżenia
field_assertions: Asercje
field_external_refs: Odnośniki zewnętrzne
field_conflicts_with: Sprzeczna z
field_supersedes: Zastępuje
field_superseded_by: Zastąpiona przez
field_amends: Zmienia
field_amended_by: Zmieniona przez
field_relates_to: Powiązana z
field_affects: Dotyczy
