# Machine-translated from en.yml.
status_draft: bozza
status_proposed: proposta
status_accepted: accettata
status_rejected: rifiutata
status_deprecated: deprecata
status_superseded: sostituita
status_other: altro
status_unknown: senza stato
in_doubt: in dubbio
overdue: in ritardo
banner_status: "Stato: {status}."
banner_no_status: "Stato: non indicato."
means_draft: Questa decisione è incompleta e non è in vigore.
means_proposed: Questa proposta è in attesa di una decisione e non è in vigore.
means_accepted: Questa decisione è in vigore.
means_rejected: Questa decisione è stata rifiutata e non è in vigore.
means_deprecated: Questa decisione non è più in vigore.
means_superseded: Questa decisione non è più in vigore.
means_other: Non è noto se questa decisione sia in vigore.
means_unknown: Il documento non indica se la decisione è in vigore.
follow_instead: Segui invece {records}.
was_replaced_by: È stata sostituita da {records}.
follow_today: Oggi, segui {records}.
no_successor: Non risulta alcuna decisione di questo registro che la sostituisca.
points_to: "Il testo rimanda a {records}."
would_replace: Se accettata, sostituirà {records}.
agent_drafted: La bozza è stata scritta da un agente IA.
agent_written: È stata scritta da un agente IA.
person_written: È stata scritta da una persona.
drafted_by: La bozza è stata scritta da {name}.
ratified_by: È stata ratificata da {name}.
ratified_by_on: È stata ratificata da {name} in data {date}.
not_ratified: Non è stata ratificata.
decided_by: La decisione è stata presa da {name}.
decided_by_on: La decisione è stata presa da {name} in data {date}.
own_words: "La sua intestazione riporta: {words}"
banner_doubt: In dubbio.
doubt_status: «{quote}» potrebbe cambiarne lo stato.
doubt_subject: «{quote}» potrebbe riferirsi ad altro.
doubt_conflict: «{quote}» contraddice «{other}».
doubt_place: "Il nome, la cartella o il titolo suggerisce un altro stato: «{quote}»."
doubt_future: "La data di questa fine non è ancora arrivata: «{quote}»."
doubt_text: "Il suo stesso testo dice che non è più in vigore: «{quote}»."
doubt_listed: "L’elenco in {other} riporta «{quote}»."
doubt_claimed: "{other} potrebbe sostituire questa decisione: «{quote}»."
doubt_relation: «{quote}» non chiarisce quale decisione sostituisca l’altra.
doubt_extent: «{quote}» non chiarisce se sia sostituita in tutto o in parte.
doubt_reference: «{quote}» non indica chiaramente una sola decisione.
doubt_advice: Leggi il documento prima di farvi affidamento.
banner_amended: Modificata.
read_together: Leggila insieme a {records}.
banner_successor: È stata proposta una sostituzione.
successor_would_replace: Verrebbe sostituita in caso di accettazione di {records}.
banner_overdue: Revisione in ritardo.
was_due: La revisione era prevista in data {date}.
banner_outdated: Potrebbe non essere aggiornata.
path_moved: "{path} ora è {to}."
path_gone: "{path} non esiste più."
paths_more: "Altri percorsi che non esistono più: {count}."
banner_reworded: Il testo è cambiato dopo l’accettazione.
reworded: L’ultima modifica di questo tipo è stata integrata in data {date}, nel commit {commit}, ed è stata scritta da {name}.
notice: "Non in vigore: {status}."
notice_follow: Segui {records}.
column_field: Campo
column_value: Valore
source: Fonte
source_line: "{path}, riga {line}"
affects_except: tranne {pattern}
affects_in: in {repository}
alert_note: Nota
alert_tip: Suggerimento
alert_important: Importante
alert_warning: Avviso
alert_caution: Attenzione
lineage: Genealogia
rules: Regole
rules_not_run: Queste regole vengono verificate solo finché la decisione è in vigore.
rule_forbid: Nessuna riga può corrispondere a {pattern}
rule_require: Ogni file deve contenere {pattern}
rule_forbid_package: Nessun manifest può dichiarare il pacchetto {pattern}
rule_forbid_import: Nessun import può corrispondere a {pattern}
cited_by: Citata da
also_in: "Anche in: {languages}"
the_original: l’originale
canonical_copy: La copia di riferimento è {path}.
all_decisions: Tutte le decisioni
view_markdown: Visualizza come Markdown
copy_markdown: Copia come Markdown
copied: Copiato
not_copied: Impossibile copiare
history: Cronologia
event: "{event}, in {commit}. Modifica scritta da {name}."
event_added: Aggiunta
event_added_as: Aggiunta come {status}
event_draft: Passata a bozza
event_proposed: Proposta
event_accepted: Accettata
event_rejected: Rifiutata
event_deprecated: Deprecata
event_superseded: Sostituita
event_status: Stato modificato
event_edited: Aggiornata
event_removed: Rimozione
event_reworded: Testo modificato dopo l’accettazione
event_and_reworded: "{event}, con una modifica al testo"
event_merged: Unita da {name}.
event_committed: Commit eseguito da {name}.
event_swept: Riformulazione comune ad altre decisioni
event_amended: Nota aggiunta
event_retired_by: Sostituita da {record}
event_date_changed: Data modificata dopo l’accettazione
event_deciders_changed: Decisori modificati dopo l’accettazione
history_key: Ogni data indica quando la modifica ha raggiunto questo ramo. I nomi provengono da git e non dicono chi ha approvato la decisione.
earlier_edits: "Altre modifiche: {count}"
history_shallow: Questo sito è stato generato da un clone superficiale (shallow), quindi non è possibile sapere quando i documenti sono cambiati.
history_unknown: Da Git non è possibile sapere quando questo documento è cambiato.
feed_now: "{title} (ora: {status})"
decisions: Decisioni
decisions_of: "Decisioni: {name}"
site_name: Decisioni di {name}
all_count: Tutte le decisioni ({count})
views: Viste del registro delle decisioni
view_overview: Panoramica
view_timeline: Linea temporale
view_graph: Grafo
view_ruled_out: Scartate
view_code_map: Mappa del codice
view_review: Revisione
count: "{count} decisioni"
count_one: "{count} decisione"
count_status: "{status}: {count}"
count_no_status: "senza stato: {count}"
filter: Filtra l’elenco
search: Cerca
search_hint: Una domanda, una parola o un numero
any: Qualsiasi
"yes": sì
"no": "no"
unknown: non noto
facet_force: In vigore
facet_log: Registro
facet_tag: Tag
facet_folder: Cartella
facet_decider: Decisore
facet_year: Anno
sort: Ordina
sort_order: In ordine
sort_last: In ordine inverso
sort_newest: Prima le più recenti
sort_oldest: Prima le meno recenti
sort_title: Per titolo
sort_status: Per stato
clear: Azzera
matching: "Risultati: {count} su {total}."
none_matching: Nessuna decisione corrisponde.
likely: "Risposta probabile"
answered: "La risposta probabile è segnalata. Le altre righe sono solo affini."
nearest: "Nessuna decisione qui sembra rispondere. Queste sono le più vicine."
elsewhere: "La risposta migliore non è in questo elenco:"
only_the_list: "Non è stato possibile caricare il testo completo, quindi si è cercato solo in questo elenco."
show_more: Mostra altro (ancora {count})
ask_the_decisions: "Chiedi alle decisioni: «{question}»"
found: "Risultati: {count}"
column_number: N.
column_decision: Decisione
replaced_by: Sostituita da {records}
amended_by: Modificata da {records}
first_commit: primo commit
replaced: Ha sostituito {records}
later_replaced_by: Sostituita in seguito da {records}
amended: Ha modificato {records}
dated: In data {date}
edited_together: "{count} documenti modificati insieme"
undated: Senza data
follow_feed: Segui tramite feed
graph_help: Ogni diagramma è un gruppo di decisioni correlate. Passa il puntatore su una decisione o spostavi il focus per evidenziarne le relazioni.
graph_group: "{record} e {count} in più"
graph_by_date: Prima le meno recenti.
graph_by_number: Nell’ordine del registro.
graph_with_related: Mostra anche «correlata a»
graph_label: Relazioni tra le decisioni ({count})
legend: Legenda
edge_supersedes: sostituisce
edge_proposes: sostituirebbe
edge_amends: modifica
edge_conflicts: in conflitto con
edge_relates: correlata a
ruled_out_help: Opzioni non scelte e proposte rifiutate. Ciò che una decisione ha scartato può tornare in discussione quando questa non è più in vigore. Le opzioni sono ricavate dal testo e alcune potrebbero mancare.
ruled_out_hint: Un’opzione o il titolo di una decisione
facet_kind: Tipo
facet_record_force: Decisione in vigore
kind_option: opzione
kind_record: decisione
column_where: Dove
column_why: Perché
chosen_instead: "Scelta adottata: {names}"
proposed_instead: "Scelta proposta: {names}"
its_decision: "La decisione: {text}"
its_proposal: "La proposta: {text}"
rejected_in: Rifiutata in {record}
rejected_in_force: Rifiutata in {record} (in vigore)
map_of: "Mappa del codice: {name}"
map_whose: Questa è la mappa del repository di {name}. Qui i suoi percorsi iniziano con {folder}, che si può omettere.
map_of_the_hub: Questa è la mappa del repository di {name}. Un percorso di un altro repository inizia con la cartella di quest’ultimo.
map_elsewhere: Questo percorso è in un altro repository. Cercalo lì.
map_help: Le decisioni che riguardano un file o una cartella, in base all’ambito che dichiarano e ai percorsi che menzionano. Le citazioni nel codice non sono pubblicate qui.
map_help_cited: Le decisioni che riguardano un file o una cartella, in base all’ambito che dichiarano, ai percorsi che menzionano e alle citazioni nel codice.
map_limits: Le citazioni nel codice non sono pubblicate qui, quindi una decisione può applicarsi a questo percorso senza comparire nell’elenco. Nel repository, {command} considera anche tali citazioni, le parole in comune e i commit.
map_limits_cited: Nel repository, {command} considera anche le parole in comune e i commit.
map_look_up: Cerca un percorso
map_path: Percorso dalla radice del repository
map_by_folder: Per cartella
map_anywhere: "In tutto il repository:"
map_empty: Nessuna decisione menziona ancora un percorso di questo repository. Aggiungi a una di esse un campo come {example}.
map_nothing: Nulla di quanto pubblicato su questo sito collega una decisione a questo percorso.
group_governing: Vincolanti
group_mentioned: Menzionate
group_proposed: Proposte, non in vigore
group_retired: Ritirate, da non seguire
evidence_affects: riguarda {pattern}
evidence_cited: citata nel file
evidence_named: menziona {pattern}
review_waiting: In attesa di decisione
review_none_waiting: Nessuna proposta è in attesa.
review_due: Da rivedere
review_none_due: Nessuna decisione in vigore è da rivedere.
column_due: Scadenza
approvals: "Approvazioni: {names}"
approvals_of: "Approvazioni ({count} su {total}): {names}"
none_yet: ancora nessuna
review_outdated: Forse non aggiornate
already_cited: "Già citata nel codice: {paths}"
objection: "Obiezione: {text}"
waiting_days: in attesa da {count} giorni
waiting_days_one: in attesa da {count} giorno
no_deadline: nessuna scadenza
as_of: Situazione al {date}, data di generazione del sito.
to_dark: Passa alla modalità scura
to_light: Passa alla modalità chiara
field_status: Stato
field_date: Data
field_created: Data di creazione
field_review_by: Da rivedere entro
field_schema_version: Versione dello schema
field_reversibility: Reversibilità
field_blast_radius: Raggio d’impatto
field_scope: Ambito
field_domain: Dominio
field_tags: Tag
field_compliance_controls: Controlli di conformità
field_deciders: Decisori
field_consulted: Consultati
field_informed: Informati
field_authored_by: Scritta da
field_ratified_by: Ratificata da
field_agent: Agente IA
field_source_artifact: Artefatto di origine
field_imported_from: Importata da
field_review_tier: Livello di revisione
field_review_reason: Motivo della revisione
field_review_quorum: Quorum di revisione
field_review_sla_days: SLA di revisione (giorni)
field_review_approvals: Approvazioni
field_review_queued_at: In coda dal
field_review_escalated_at: Data di escalation
field_review_decided_at: Decisa il
field_review_objections: Obiezioni
field_assertions: Asserzioni
field_external_refs: Riferimenti esterni
field_conflicts_with: In conflitto con
field_supersedes: Sostituisce
field_superseded_by: Sostituita da
field_amends: Modifica
field_amended_by: Modificata da
field_relates_to: Correlata a
field_affects: Riguarda
