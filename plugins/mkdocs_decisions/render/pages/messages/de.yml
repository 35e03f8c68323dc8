# Machine-translated from en.yml.
status_draft: Entwurf
status_proposed: vorgeschlagen
status_accepted: angenommen
status_rejected: abgelehnt
status_deprecated: veraltet
status_superseded: ersetzt
status_other: sonstiger Status
status_unknown: ohne Status
in_doubt: unklar
overdue: überfällig
banner_status: "Status: {status}."
banner_no_status: "Status: nicht angegeben."
means_draft: Diese Entscheidung ist noch unfertig und nicht in Kraft.
means_proposed: Diese Entscheidung steht noch aus und ist nicht in Kraft.
means_accepted: Diese Entscheidung ist in Kraft.
means_rejected: Diese Entscheidung wurde abgelehnt und ist nicht in Kraft.
means_deprecated: Diese Entscheidung ist nicht mehr in Kraft.
means_superseded: Diese Entscheidung ist nicht mehr in Kraft.
means_other: Ob diese Entscheidung in Kraft ist, ist nicht bekannt.
means_unknown: Der Eintrag gibt nicht an, ob die Entscheidung in Kraft ist.
follow_instead: Halten Sie sich stattdessen an {records}.
was_replaced_by: Sie wurde durch {records} ersetzt.
follow_today: Halten Sie sich heute an {records}.
no_successor: In diesem Log ist kein Eintrag bekannt, der sie ersetzt.
points_to: "Der Text verweist auf {records}."
would_replace: Bei Annahme wird sie {records} ersetzen.
agent_drafted: Der Entwurf stammt von einem KI-Agenten.
agent_written: Der Text wurde von einem KI-Agenten verfasst.
person_written: Der Text wurde von einem Menschen verfasst.
drafted_by: Der Entwurf stammt von {name}.
ratified_by: Die Entscheidung wurde von {name} bestätigt.
ratified_by_on: Die Entscheidung wurde am {date} von {name} bestätigt.
not_ratified: Die Entscheidung ist nicht bestätigt.
decided_by: Die Entscheidung wurde von {name} getroffen.
decided_by_on: Die Entscheidung wurde am {date} von {name} getroffen.
own_words: "Im Kopf des Eintrags steht: {words}"
banner_doubt: Unklar.
doubt_status: „{quote}“ ändert womöglich den Status.
doubt_subject: „{quote}“ bezieht sich womöglich auf etwas anderes.
doubt_conflict: „{quote}“ widerspricht „{other}“.
doubt_place: "Name, Ordner oder Titel deuten auf einen anderen Status hin: „{quote}“."
doubt_future: "Der Tag dieses Endes ist noch nicht gekommen: „{quote}“."
doubt_text: "Laut eigenem Text gilt der Eintrag nicht mehr: „{quote}“."
doubt_listed: "Die Liste in {other} führt den Eintrag als „{quote}“."
doubt_claimed: "{other} ersetzt diesen Eintrag womöglich: „{quote}“."
doubt_relation: „{quote}“ lässt offen, welcher Eintrag welchen ersetzt.
doubt_extent: „{quote}“ lässt offen, ob der ganze Eintrag ersetzt ist oder nur ein Teil.
doubt_reference: „{quote}“ nennt keinen Eintrag eindeutig.
doubt_advice: Lesen Sie den Eintrag, bevor Sie sich darauf verlassen.
banner_amended: Ergänzt.
read_together: Lesen Sie diesen Eintrag zusammen mit {records}.
banner_successor: Ein Nachfolger ist vorgeschlagen.
successor_would_replace: Bei Annahme von {records} würde diese Entscheidung ersetzt.
banner_overdue: Prüfung überfällig.
was_due: Die Prüfung war am {date} fällig.
banner_outdated: Möglicherweise nicht mehr aktuell.
path_moved: "{path} ist jetzt {to}."
path_gone: "{path} gibt es nicht mehr."
paths_more: "Weitere Pfade, die es nicht mehr gibt: {count}."
banner_reworded: Der Text wurde nach der Annahme geändert.
reworded: Die letzte solche Änderung wurde am {date} mit Commit {commit} übernommen und stammt von {name}.
notice: "Nicht in Kraft: {status}."
notice_follow: Halten Sie sich an {records}.
column_field: Feld
column_value: Wert
source: Quelle
source_line: "{path}, Zeile {line}"
affects_except: außer {pattern}
affects_in: in {repository}
alert_note: Hinweis
alert_tip: Tipp
alert_important: Wichtig
alert_warning: Warnung
alert_caution: Vorsicht
lineage: Vorgänger und Nachfolger
rules: Regeln
rules_not_run: Diese Regeln werden nur geprüft, solange die Entscheidung in Kraft ist.
rule_forbid: Keine Zeile darf auf {pattern} passen
rule_require: Jede Datei muss {pattern} enthalten
rule_forbid_package: Kein Manifest darf das Paket {pattern} nennen
rule_forbid_import: Kein Import darf auf {pattern} passen
cited_by: Zitiert von
also_in: "Auch auf: {languages}"
the_original: das Original
canonical_copy: Die maßgebliche Fassung ist {path}.
all_decisions: Alle Entscheidungen
view_markdown: Als Markdown anzeigen
copy_markdown: Als Markdown kopieren
copied: Kopiert
not_copied: Kopieren fehlgeschlagen
history: Verlauf
event: "{event}, in {commit}. Änderung verfasst von {name}."
event_added: Hinzugefügt
event_added_as: "Hinzugefügt (Status: {status})"
event_draft: Zum Entwurf erklärt
event_proposed: Vorgeschlagen
event_accepted: Angenommen
event_rejected: Abgelehnt
event_deprecated: Für veraltet erklärt
event_superseded: Ersetzt
event_status: Status geändert
event_edited: Bearbeitet
event_removed: Entfernt
event_reworded: Text nach Annahme geändert
event_and_reworded: "{event}, mit Textänderung"
event_merged: Zusammengeführt von {name}.
event_committed: Committet von {name}.
event_swept: Zusammen mit anderen Einträgen umformuliert
event_amended: Anmerkung ergänzt
event_retired_by: Ersetzt durch {record}
event_date_changed: Datum nach Annahme geändert
event_deciders_changed: Entscheidende nach Annahme geändert
history_key: Das Datum nennt, wann die Änderung diesen Branch erreichte. Die Namen stammen aus Git und besagen nicht, wer die Entscheidung genehmigt hat.
earlier_edits: "Weitere Änderungen: {count}"
history_shallow: Diese Website wurde aus einem flachen Klon (Shallow Clone) erstellt. Daher lässt sich nicht feststellen, wann Einträge geändert wurden.
history_unknown: Aus Git geht nicht hervor, wann dieser Eintrag geändert wurde.
feed_now: "{title} (jetzt: {status})"
decisions: Entscheidungen
decisions_of: "Entscheidungen: {name}"
site_name: Entscheidungen zu {name}
all_count: Alle Entscheidungen ({count})
views: Ansichten des Entscheidungslogs
view_overview: Übersicht
view_timeline: Zeitleiste
view_graph: Graph
view_ruled_out: Verworfenes
view_code_map: Code-Karte
view_review: Prüfung
count: "{count} Entscheidungen"
count_one: "{count} Entscheidung"
count_status: "{status}: {count}"
count_no_status: "ohne Status: {count}"
filter: Liste filtern
search: Suche
search_hint: Frage, Stichwort oder Nummer
any: Alle
"yes": ja
"no": nein
unknown: unbekannt
facet_force: In Kraft
facet_log: Log
facet_tag: Schlagwort
facet_folder: Ordner
facet_decider: Entscheider
facet_year: Jahr
sort: Sortierung
sort_order: Der Reihe nach
sort_last: Letzte zuerst
sort_newest: Neueste zuerst
sort_oldest: Älteste zuerst
sort_title: Nach Titel
sort_status: Nach Status
clear: Zurücksetzen
matching: "Treffer: {count} von {total}."
none_matching: Keine passende Entscheidung gefunden.
likely: "Wahrscheinliche Antwort"
answered: "Die wahrscheinliche Antwort ist markiert. Weitere Zeilen sind nur ähnlich."
nearest: "Keine Entscheidung hier scheint das zu beantworten. Diese kommen am nächsten."
elsewhere: "Die beste Antwort steht nicht in dieser Liste:"
only_the_list: "Der Volltext ließ sich nicht laden. Nur diese Liste wurde durchsucht."
show_more: Mehr anzeigen (noch {count})
ask_the_decisions: "In den Entscheidungen nach Antworten suchen: „{question}“"
found: "Gefunden: {count}"
column_number: Nr.
column_decision: Entscheidung
replaced_by: Ersetzt durch {records}
amended_by: Ergänzt durch {records}
first_commit: erster Commit
replaced: Ersetzte {records}
later_replaced_by: Später ersetzt durch {records}
amended: Ergänzte {records}
dated: Datiert auf {date}
edited_together: "{count} Einträge gemeinsam bearbeitet"
undated: Ohne Datum
follow_feed: Als Feed abonnieren
graph_help: Jedes Diagramm zeigt eine Gruppe zusammenhängender Entscheidungen. Zeigen Sie auf eine Entscheidung oder fokussieren Sie sie, um ihre Beziehungen hervorzuheben.
graph_group: "{record} und {count} weitere"
graph_by_date: Älteste zuerst.
graph_by_number: In der Reihenfolge des Logs.
graph_with_related: Auch „verwandt mit“ anzeigen
graph_label: Beziehungen zwischen Entscheidungen ({count})
legend: Legende
edge_supersedes: ersetzt
edge_proposes: würde ersetzen
edge_amends: ergänzt
edge_conflicts: widerspricht
edge_relates: verwandt mit
ruled_out_help: Unterlegene Optionen und abgelehnte Vorschläge. Was ein Eintrag verworfen hat, kann wieder infrage kommen, sobald er nicht mehr in Kraft ist. Die Optionen werden aus dem Text ausgelesen; einige können daher fehlen.
ruled_out_hint: Eine Option oder der Titel eines Eintrags
facet_kind: Art
facet_record_force: Eintrag in Kraft
kind_option: Option
kind_record: Eintrag
column_where: Wo
column_why: Warum
chosen_instead: "Stattdessen gewählt: {names}"
proposed_instead: "Stattdessen vorgeschlagen: {names}"
its_decision: "Entscheidung: {text}"
its_proposal: "Vorschlag: {text}"
rejected_in: Abgelehnt in {record}
rejected_in_force: Abgelehnt in {record} (in Kraft)
map_of: "Code-Karte: {name}"
map_whose: Dies ist die Karte des Repositorys von {name}. Seine Pfade beginnen hier mit {folder}; das dürfen Sie weglassen.
map_of_the_hub: Dies ist die Karte des Repositorys von {name}. Ein Pfad in ein anderes Repository beginnt mit dessen Ordner.
map_elsewhere: Dieser Pfad liegt in einem anderen Repository. Dort nachschlagen.
map_help: Die Entscheidungen, die eine Datei oder einen Ordner betreffen, ermittelt anhand des angegebenen Geltungsbereichs der Einträge und der darin genannten Pfade. Verweise im Code werden hier nicht veröffentlicht.
map_help_cited: Die Entscheidungen, die eine Datei oder einen Ordner betreffen, ermittelt anhand des angegebenen Geltungsbereichs der Einträge, der darin genannten Pfade und der Verweise im Code.
map_limits: Verweise im Code werden hier nicht veröffentlicht. Eine Entscheidung kann also für diesen Pfad gelten, ohne aufgeführt zu sein. Im Repository berücksichtigt {command} auch diese Verweise sowie gemeinsame Wörter und Commits.
map_limits_cited: Im Repository berücksichtigt {command} auch gemeinsame Wörter und Commits.
map_look_up: Pfad nachschlagen
map_path: Pfad ab dem Stammverzeichnis des Repositorys
map_by_folder: Nach Ordner
map_anywhere: "Im gesamten Repository:"
map_empty: Noch nennt kein Eintrag einen Pfad dieses Repositorys. Ergänzen Sie in einem Eintrag ein Feld wie {example}.
map_nothing: Nichts auf dieser Website verknüpft eine Entscheidung mit diesem Pfad.
group_governing: Maßgeblich
group_mentioned: Erwähnt
group_proposed: Vorgeschlagen, nicht in Kraft
group_retired: Außer Kraft, nicht befolgen
evidence_affects: betrifft {pattern}
evidence_cited: in der Datei zitiert
evidence_named: nennt {pattern}
review_waiting: Entscheidung ausstehend
review_none_waiting: Es ist kein Vorschlag offen.
review_due: Prüfung fällig
review_none_due: Für keine geltende Entscheidung ist eine Prüfung fällig.
column_due: Fällig
approvals: "Zustimmungen: {names}"
approvals_of: "Zustimmungen ({count} von {total}): {names}"
none_yet: noch keine
review_outdated: Möglicherweise nicht mehr aktuell
already_cited: "Bereits im Code zitiert: {paths}"
objection: "Einwand: {text}"
waiting_days: wartet seit {count} Tagen
waiting_days_one: wartet seit {count} Tag
no_deadline: keine Frist
as_of: "Stand: {date}, als die Website erstellt wurde."
to_dark: Zum dunklen Modus wechseln
to_light: Zum hellen Modus wechseln
field_status: Status
field_date: Datum
field_created: Erstellt
field_review_by: Wiedervorlage
field_schema_version: Schemaversion
field_reversibility: Umkehrbarkeit
field_blast_radius: Tragweite
field_scope: Geltungsbereich
field_domain: Domäne
field_tags: Schlagwörter
field_compliance_controls: Compliance-Kontrollen
field_deciders: Entscheider
field_consulted: Konsultiert
field_informed: Informiert
field_authored_by: Verfasst von
field_ratified_by: Bestätigt von
field_agent: KI-Agent
field_source_artifact: Quellartefakt
field_imported_from: Importiert aus
field_review_tier: Prüfstufe
field_review_reason: Prüfgrund
field_review_quorum: Prüfquorum
field_review_sla_days: Prüf-SLA (Tage)
field_review_approvals: Zustimmungen
field_review_queued_at: Eingereicht am
field_review_escalated_at: Eskaliert am
field_review_decided_at: Entschieden am
field_review_objections: Einwände
field_assertions: Assertions
field_external_refs: Externe Verweise
field_conflicts_with: Widerspricht
field_supersedes: Ersetzt
field_superseded_by: Ersetzt durch
field_amends: Ergänzt
field_amended_by: Ergänzt durch
field_relates_to: Siehe auch
field_affects: Betrifft
