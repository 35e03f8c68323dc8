# Machine-translated from en.yml.
status_draft: concept
status_proposed: voorgesteld
status_accepted: geaccepteerd
status_rejected: afgewezen
status_deprecated: verouderd
status_superseded: vervangen
status_other: overig
status_unknown: geen status
in_doubt: onduidelijk
overdue: achterstallig
banner_status: "Status: {status}."
banner_no_status: "Status: niet vermeld."
means_draft: Dit besluit is nog niet af en is niet van kracht.
means_proposed: Dit voorstel wacht op een besluit en is niet van kracht.
means_accepted: Dit besluit is van kracht.
means_rejected: Dit besluit is afgewezen en is niet van kracht.
means_deprecated: Dit besluit is niet meer van kracht.
means_superseded: Dit besluit is niet meer van kracht.
means_other: Het is niet bekend of dit besluit van kracht is.
means_unknown: Het document vermeldt niet of het besluit van kracht is.
follow_instead: Volg in plaats daarvan {records}.
was_replaced_by: Het is vervangen door {records}.
follow_today: Volg nu {records}.
no_successor: In dit logboek is geen besluit bekend dat het vervangt.
points_to: "De tekst verwijst naar {records}."
would_replace: Als het wordt geaccepteerd, vervangt het {records}.
agent_drafted: Het concept is opgesteld door een AI-agent.
agent_written: Het is geschreven door een AI-agent.
person_written: Het is geschreven door een mens.
drafted_by: Het concept is opgesteld door {name}.
ratified_by: Het is bekrachtigd door {name}.
ratified_by_on: Het is op {date} bekrachtigd door {name}.
not_ratified: Het is niet bekrachtigd.
decided_by: Het besluit is genomen door {name}.
decided_by_on: Het besluit is op {date} genomen door {name}.
own_words: "In de kop van het document staat: {words}"
banner_doubt: Onduidelijk.
doubt_status: “{quote}” verandert mogelijk de status.
doubt_subject: “{quote}” gaat mogelijk over iets anders.
doubt_conflict: “{quote}” is in strijd met “{other}”.
doubt_place: "De naam, map of titel wijst op een andere status: “{quote}”."
doubt_future: "De dag van dit einde is nog niet aangebroken: “{quote}”."
doubt_text: "Volgens de eigen tekst geldt dit besluit niet meer: “{quote}”."
doubt_listed: "De lijst in {other} vermeldt “{quote}”."
doubt_claimed: "{other} vervangt dit besluit mogelijk: “{quote}”."
doubt_relation: Uit “{quote}” blijkt niet welk besluit het andere vervangt.
doubt_extent: Uit “{quote}” blijkt niet of het geheel of een deel is vervangen.
doubt_reference: “{quote}” noemt niet duidelijk één besluit.
doubt_advice: Lees het document voordat je erop vertrouwt.
banner_amended: Gewijzigd.
read_together: Lees het samen met {records}.
banner_successor: Er is een opvolger voorgesteld.
successor_would_replace: Bij acceptatie van {records} zou het worden vervangen.
banner_overdue: Beoordeling achterstallig.
was_due: Het had uiterlijk op {date} beoordeeld moeten worden.
banner_outdated: Mogelijk niet meer actueel.
path_moved: "{path} is nu {to}."
path_gone: "{path} bestaat niet meer."
paths_more: "Andere paden die niet meer bestaan: {count}."
banner_reworded: De tekst is na acceptatie gewijzigd.
reworded: De laatste wijziging van dien aard is op {date} opgenomen, in commit {commit}, en is geschreven door {name}.
notice: "Niet van kracht: {status}."
notice_follow: Volg {records}.
column_field: Veld
column_value: Waarde
source: Bron
source_line: "{path}, regel {line}"
affects_except: behalve {pattern}
affects_in: in {repository}
alert_note: Opmerking
alert_tip: Tip
alert_important: Belangrijk
alert_warning: Waarschuwing
alert_caution: Voorzichtig
lineage: Voorgangers en opvolgers
rules: Regels
rules_not_run: Deze regels worden alleen gecontroleerd zolang het besluit van kracht is.
rule_forbid: Geen enkele coderegel mag overeenkomen met {pattern}
rule_require: Elk bestand moet {pattern} bevatten
rule_forbid_package: Geen enkel manifest mag het pakket {pattern} noemen
rule_forbid_import: Geen enkele import mag overeenkomen met {pattern}
cited_by: Aangehaald door
also_in: "Ook in: {languages}"
the_original: het origineel
canonical_copy: De leidende versie is {path}.
all_decisions: Alle besluiten
view_markdown: Bekijken als Markdown
copy_markdown: Kopiëren als Markdown
copied: Gekopieerd
not_copied: Kopiëren mislukt
history: Geschiedenis
event: "{event}, in {commit}. Wijziging geschreven door {name}."
event_added: Toegevoegd
event_added_as: "Toegevoegd (status: {status})"
event_draft: Omgezet naar concept
event_proposed: Voorgesteld
event_accepted: Geaccepteerd
event_rejected: Afgewezen
event_deprecated: Verouderd verklaard
event_superseded: Vervangen
event_status: Status gewijzigd
event_edited: Bewerkt
event_removed: Verwijderd
event_reworded: Tekst gewijzigd na acceptatie
event_and_reworded: "{event}, met een tekstwijziging"
event_merged: Samengevoegd door {name}.
event_committed: Gecommit door {name}.
event_swept: Samen met andere besluiten geherformuleerd
event_amended: Notitie toegevoegd
event_retired_by: Vervangen door {record}
event_date_changed: Datum gewijzigd na acceptatie
event_deciders_changed: Beslissers gewijzigd na acceptatie
history_key: Elke datum is de dag waarop de wijziging deze branch bereikte. De namen komen uit git en zeggen niet wie het besluit heeft goedgekeurd.
earlier_edits: "Overige bewerkingen: {count}"
history_shallow: Deze site is gebouwd vanuit een shallow clone, dus het is niet na te gaan wanneer besluiten zijn gewijzigd.
history_unknown: Uit Git is niet af te leiden wanneer dit besluit is gewijzigd.
feed_now: "{title} (nu: {status})"
decisions: Besluiten
decisions_of: "Besluiten: {name}"
site_name: Besluiten van {name}
all_count: Alle besluiten ({count})
views: Weergaven van het besluitenlogboek
view_overview: Overzicht
view_timeline: Tijdlijn
view_graph: Graaf
view_ruled_out: Afgevallen
view_code_map: Codekaart
view_review: Beoordeling
count: "{count} besluiten"
count_one: "{count} besluit"
count_status: "{status}: {count}"
count_no_status: "zonder status: {count}"
filter: Lijst filteren
search: Zoeken
search_hint: Een vraag, trefwoord of nummer
any: Alle
"yes": ja
"no": nee
unknown: onbekend
facet_force: Van kracht
facet_log: Logboek
facet_tag: Tag
facet_folder: Map
facet_decider: Beslisser
facet_year: Jaar
sort: Sorteren
sort_order: Op volgorde
sort_last: Laatste eerst
sort_newest: Nieuwste eerst
sort_oldest: Oudste eerst
sort_title: Op titel
sort_status: Op status
clear: Wissen
matching: "Resultaten: {count} van {total}."
none_matching: Geen besluiten gevonden.
likely: "Waarschijnlijk antwoord"
answered: "Het waarschijnlijke antwoord is gemarkeerd. Andere rijen komen alleen in de buurt."
nearest: "Geen besluit hier lijkt dit te beantwoorden. Deze komen het dichtst in de buurt."
elsewhere: "Het beste antwoord staat niet in deze lijst:"
only_the_list: "De volledige tekst kon niet worden geladen, dus alleen deze lijst is doorzocht."
show_more: Meer tonen (nog {count})
ask_the_decisions: "Zoek een antwoord in de besluiten: ‘{question}’"
found: "Gevonden: {count}"
column_number: Nr.
column_decision: Besluit
replaced_by: Vervangen door {records}
amended_by: Gewijzigd door {records}
first_commit: eerste commit
replaced: Verving {records}
later_replaced_by: Later vervangen door {records}
amended: Wijzigde {records}
dated: Gedateerd {date}
edited_together: "{count} besluiten samen bewerkt"
undated: Zonder datum
follow_feed: Volgen via een feed
graph_help: Elk diagram toont één groep samenhangende besluiten. Wijs een besluit aan of zet de focus erop om de relaties te markeren.
graph_group: "{record} en nog {count}"
graph_by_date: Oudste eerst.
graph_by_number: In de volgorde van het logboek.
graph_with_related: Ook ‘gerelateerd aan’ tonen
graph_label: Relaties tussen besluiten ({count})
legend: Legenda
edge_supersedes: vervangt
edge_proposes: zou vervangen
edge_amends: wijzigt
edge_conflicts: in strijd met
edge_relates: gerelateerd aan
ruled_out_help: Opties die zijn afgevallen en voorstellen die zijn afgewezen. Wat een besluit uitsloot, kan weer in aanmerking komen zodra dat besluit niet meer van kracht is. De opties worden uit de tekst gehaald, dus er kunnen er enkele ontbreken.
ruled_out_hint: Een optie of de titel van een besluit
facet_kind: Soort
facet_record_force: Besluit van kracht
kind_option: optie
kind_record: besluit
column_where: Waar
column_why: Waarom
chosen_instead: "In plaats daarvan gekozen: {names}"
proposed_instead: "In plaats daarvan voorgesteld: {names}"
its_decision: "Besluit: {text}"
its_proposal: "Voorstel: {text}"
rejected_in: Afgewezen in {record}
rejected_in_force: Afgewezen in {record} (van kracht)
map_of: "Codekaart: {name}"
map_whose: Dit is de kaart van de repository van {name}. De paden beginnen hier met {folder}; dat mag worden weggelaten.
map_of_the_hub: Dit is de kaart van de repository van {name}. Een pad naar een andere repository begint met de map daarvan.
map_elsewhere: Dit pad ligt in een andere repository. Zoek het daar op.
map_help: De besluiten die een bestand of map raken, op basis van de reikwijdte die ze opgeven en de paden die ze noemen. Verwijzingen in de code worden hier niet gepubliceerd.
map_help_cited: De besluiten die een bestand of map raken, op basis van de reikwijdte die ze opgeven, de paden die ze noemen en verwijzingen in de code.
map_limits: Verwijzingen in de code worden hier niet gepubliceerd, dus een besluit kan voor dit pad gelden zonder in de lijst te staan. In de repository kijkt {command} ook naar die verwijzingen, gemeenschappelijke woorden en commits.
map_limits_cited: In de repository kijkt {command} ook naar gemeenschappelijke woorden en commits.
map_look_up: Een pad opzoeken
map_path: Pad vanaf de hoofdmap van de repository
map_by_folder: Per map
map_anywhere: "In de hele repository:"
map_empty: Nog geen enkel besluit noemt een pad in deze repository. Geef een besluit een veld zoals {example}.
map_nothing: Niets op deze site koppelt een besluit aan dit pad.
group_governing: Geldend
group_mentioned: Genoemd
group_proposed: Voorgesteld, niet van kracht
group_retired: Vervallen, niet volgen
evidence_affects: betreft {pattern}
evidence_cited: aangehaald in het bestand
evidence_named: noemt {pattern}
review_waiting: Wacht op een besluit
review_none_waiting: Er staat geen voorstel open.
review_due: Toe aan beoordeling
review_none_due: Geen enkel geldend besluit is aan beoordeling toe.
column_due: Deadline
approvals: "Goedkeuringen: {names}"
approvals_of: "Goedkeuringen ({count} van {total}): {names}"
none_yet: nog geen
review_outdated: Mogelijk niet meer actueel
already_cited: "Al in de code genoemd: {paths}"
objection: "Bezwaar: {text}"
waiting_days: wacht {count} dagen
waiting_days_one: wacht {count} dag
no_deadline: geen deadline
as_of: Stand van {date}, toen de site werd gebouwd.
to_dark: Overschakelen naar donkere modus
to_light: Overschakelen naar lichte modus
field_status: Status
field_date: Datum
field_created: Aangemaakt
field_review_by: Uiterlijk beoordelen op
field_schema_version: Schemaversie
field_reversibility: Omkeerbaarheid
field_blast_radius: Impactbereik
field_scope: Reikwijdte
field_domain: Domein
field_tags: Tags
field_compliance_controls: Compliancemaatregelen
field_deciders: Beslissers
field_consulted: Geraadpleegd
field_informed: Geïnformeerd
field_authored_by: Geschreven door
field_ratified_by: Bekrachtigd door
field_agent: AI-agent
field_source_artifact: Bronartefact
field_imported_from: Geïmporteerd uit
field_review_tier: Beoordelingsniveau
field_review_reason: Reden van beoordeling
field_review_quorum: Beoordelingsquorum
field_review_sla_days: Beoordelings-SLA (dagen)
field_review_approvals: Goedkeuringen
field_review_queued_at: In wachtrij sinds
field_review_escalated_at: Geëscaleerd op
field_review_decided_at: Besloten op
field_review_objections: Bezwaren
field_assertions: Asserties
field_external_refs: Externe verwijzingen
field_conflicts_with: In strijd met
field_supersedes: Vervangt
field_superseded_by: Vervangen door
field_amends: Wijzigt
field_amended_by: Gewijzigd door
field_relates_to: Gerelateerd aan
field_affects: Betreft
