# Machine-translated from en.yml.
status_draft: brouillon
status_proposed: proposée
status_accepted: acceptée
status_rejected: rejetée
status_deprecated: dépréciée
status_superseded: remplacée
status_other: autre
status_unknown: sans statut
in_doubt: incertaine
overdue: en retard
banner_status: "Statut : {status}."
banner_no_status: "Statut : non précisé."
means_draft: Cette décision est inachevée et n’est pas en vigueur.
means_proposed: Cette proposition attend une décision et n’est pas en vigueur.
means_accepted: Cette décision est en vigueur.
means_rejected: Cette décision a été rejetée et n’est pas en vigueur.
means_deprecated: Cette décision n’est plus en vigueur.
means_superseded: Cette décision n’est plus en vigueur.
means_other: On ne sait pas si cette décision est en vigueur.
means_unknown: La fiche n’indique pas si la décision est en vigueur.
follow_instead: Suivez plutôt {records}.
was_replaced_by: Elle a été remplacée par {records}.
follow_today: Aujourd’hui, suivez {records}.
no_successor: Aucune fiche de ce journal n’est connue pour la remplacer.
points_to: "Le texte renvoie à {records}."
would_replace: Si elle est acceptée, elle remplacera {records}.
agent_drafted: Son brouillon a été rédigé par un agent IA.
agent_written: Elle a été rédigée par un agent IA.
person_written: Elle a été rédigée par une personne.
drafted_by: Son brouillon a été rédigé par {name}.
ratified_by: Elle a été ratifiée par {name}.
ratified_by_on: Elle a été ratifiée par {name} le {date}.
not_ratified: Elle n’est pas ratifiée.
decided_by: La décision a été prise par {name}.
decided_by_on: La décision a été prise par {name} le {date}.
own_words: "Son en-tête indique : {words}"
banner_doubt: Incertaine.
doubt_status: « {quote} » change peut-être son statut.
doubt_subject: « {quote} » concerne peut-être autre chose.
doubt_conflict: « {quote} » contredit « {other} ».
doubt_place: "Son nom, son dossier ou son titre suggère un autre statut : « {quote} »."
doubt_future: "La date de cette fin n’est pas encore arrivée : « {quote} »."
doubt_text: "Son propre texte dit qu’elle ne s’applique plus : « {quote} »."
doubt_listed: "La liste de {other} indique « {quote} »."
doubt_claimed: "{other} remplace peut-être cette décision : « {quote} »."
doubt_relation: « {quote} » n’indique pas quelle décision remplace l’autre.
doubt_extent: « {quote} » n’indique pas si elle est remplacée en tout ou en partie.
doubt_reference: « {quote} » ne désigne pas clairement une seule décision.
doubt_advice: Lisez la fiche avant de vous y fier.
banner_amended: Amendée.
read_together: Lisez-la conjointement avec {records}.
banner_successor: Un remplacement est proposé.
successor_would_replace: Elle serait remplacée en cas d’acceptation de {records}.
banner_overdue: Réexamen en retard.
was_due: Elle devait être réexaminée le {date}.
banner_outdated: Elle n’est peut-être plus à jour.
path_moved: "{path} est maintenant {to}."
path_gone: "{path} n’existe plus."
paths_more: "Autres chemins disparus : {count}."
banner_reworded: Le texte a changé après son acceptation.
reworded: La dernière modification de ce type a été intégrée le {date}, dans le commit {commit}, et a été écrite par {name}.
notice: "Pas en vigueur : {status}."
notice_follow: Suivez {records}.
column_field: Champ
column_value: Valeur
source: Source
source_line: "{path}, ligne {line}"
affects_except: sauf {pattern}
affects_in: dans {repository}
alert_note: Remarque
alert_tip: Astuce
alert_important: Important
alert_warning: Avertissement
alert_caution: Attention
lineage: Filiation
rules: Règles
rules_not_run: Ces règles ne sont vérifiées que tant que la décision est en vigueur.
rule_forbid: Aucune ligne ne doit correspondre à {pattern}
rule_require: Chaque fichier doit contenir {pattern}
rule_forbid_package: Aucun manifeste ne doit déclarer le paquet {pattern}
rule_forbid_import: Aucun import ne doit correspondre à {pattern}
cited_by: Citée par
also_in: "Également en : {languages}"
the_original: l’original
canonical_copy: La version de référence est {path}.
all_decisions: Toutes les décisions
view_markdown: Afficher en Markdown
copy_markdown: Copier en Markdown
copied: Copié
not_copied: Copie impossible
history: Historique
event: "{event}, dans {commit}. Modification écrite par {name}."
event_added: Ajoutée
event_added_as: "Ajoutée (statut : {status})"
event_draft: Passée en brouillon
event_proposed: Proposée
event_accepted: Acceptée
event_rejected: Rejetée
event_deprecated: Dépréciée
event_superseded: Remplacée
event_status: Statut modifié
event_edited: Modifiée
event_removed: Suppression
event_reworded: Texte modifié après acceptation
event_and_reworded: "{event}, avec modification du texte"
event_merged: Fusionnée par {name}.
event_committed: Commit effectué par {name}.
event_swept: Reformulation commune à plusieurs décisions
event_amended: Note ajoutée
event_retired_by: Remplacée par {record}
event_date_changed: Date modifiée après acceptation
event_deciders_changed: Décideurs modifiés après acceptation
history_key: Chaque date est celle où la modification a atteint cette branche. Les noms viennent de git et ne disent pas qui a approuvé la décision.
earlier_edits: "Autres modifications : {count}"
history_shallow: "Ce site a été généré à partir d’un clone superficiel : il est donc impossible de savoir quand les fiches ont changé."
history_unknown: Git ne permet pas de savoir quand cette fiche a changé.
feed_now: "{title} (nouveau statut : {status})"
decisions: Décisions
decisions_of: "Décisions : {name}"
site_name: Décisions du projet {name}
all_count: Toutes les décisions ({count})
views: Vues du journal des décisions
view_overview: Vue d’ensemble
view_timeline: Chronologie
view_graph: Graphe
view_ruled_out: Options écartées
view_code_map: Carte du code
view_review: Revue
count: "{count} décisions"
count_one: "{count} décision"
count_status: "{status} : {count}"
count_no_status: "sans statut : {count}"
filter: Filtrer la liste
search: Rechercher
search_hint: Une question, un mot-clé ou un numéro
any: Tout
"yes": oui
"no": non
unknown: inconnu
facet_force: En vigueur
facet_log: Journal
facet_tag: Mot-clé
facet_folder: Dossier
facet_decider: Décideur
facet_year: Année
sort: Tri
sort_order: Dans l’ordre
sort_last: Ordre inverse
sort_newest: Plus récentes d’abord
sort_oldest: Plus anciennes d’abord
sort_title: Par titre
sort_status: Par statut
clear: Effacer
matching: "Résultats : {count} sur {total}."
none_matching: Aucune décision ne correspond.
likely: "Réponse probable"
answered: "La réponse probable est signalée. Les autres lignes sont seulement proches."
nearest: "Aucune décision ici ne semble y répondre. Voici les plus proches."
elsewhere: "La meilleure réponse n’est pas dans cette liste :"
only_the_list: "Le texte intégral n’a pas pu être chargé ; seule cette liste a été parcourue."
show_more: Afficher plus (encore {count})
ask_the_decisions: "Interroger les décisions : « {question} »"
found: "Résultats : {count}"
column_number: N°
column_decision: Décision
replaced_by: Remplacée par {records}
amended_by: Amendée par {records}
first_commit: premier commit
replaced: A remplacé {records}
later_replaced_by: Remplacée ensuite par {records}
amended: A amendé {records}
dated: Daté du {date}
edited_together: "{count} fiches modifiées ensemble"
undated: Sans date
follow_feed: S’abonner au flux
graph_help: Chaque schéma représente un groupe de décisions liées. Survolez une décision ou placez-y le focus pour mettre ses relations en évidence.
graph_group: "{record} et {count} de plus"
graph_by_date: Les plus anciennes d’abord.
graph_by_number: Dans l’ordre du journal.
graph_with_related: Afficher aussi « liée à »
graph_label: Relations entre les décisions ({count})
legend: Légende
edge_supersedes: remplace
edge_proposes: remplacerait
edge_amends: amende
edge_conflicts: en conflit avec
edge_relates: liée à
ruled_out_help: Les options non retenues et les propositions rejetées. Ce qu’une fiche a écarté peut redevenir envisageable lorsqu’elle n’est plus en vigueur. Les options sont extraites du texte, et certaines peuvent manquer.
ruled_out_hint: Une option ou le titre d’une fiche
facet_kind: Type
facet_record_force: Fiche en vigueur
kind_option: option
kind_record: fiche
column_where: Où
column_why: Pourquoi
chosen_instead: "Choix retenu : {names}"
proposed_instead: "Choix proposé : {names}"
its_decision: "Sa décision : {text}"
its_proposal: "Sa proposition : {text}"
rejected_in: Rejetée dans {record}
rejected_in_force: Rejetée dans {record} (en vigueur)
map_of: "Carte du code : {name}"
map_whose: Voici la carte du dépôt de {name}. Ses chemins commencent ici par {folder}, que vous pouvez omettre.
map_of_the_hub: Voici la carte du dépôt de {name}. Un chemin vers un autre dépôt commence par le dossier de celui-ci.
map_elsewhere: Ce chemin se trouve dans un autre dépôt. L’y chercher.
map_help: Les décisions qui concernent un fichier ou un dossier, d’après le périmètre déclaré par les fiches et les chemins qu’elles mentionnent. Les citations dans le code ne sont pas publiées ici.
map_help_cited: Les décisions qui concernent un fichier ou un dossier, d’après le périmètre déclaré par les fiches, les chemins qu’elles mentionnent et les citations dans le code.
map_limits: "Les citations dans le code ne sont pas publiées ici : une décision peut donc régir ce chemin sans figurer dans la liste. Dans le dépôt, {command} tient aussi compte de ces citations, des mots en commun et des commits."
map_limits_cited: Dans le dépôt, {command} tient aussi compte des mots en commun et des commits.
map_look_up: Rechercher un chemin
map_path: Chemin depuis la racine du dépôt
map_by_folder: Par dossier
map_anywhere: "Dans tout le dépôt :"
map_empty: Aucune fiche ne mentionne encore de chemin de ce dépôt. Ajoutez à l’une d’elles un champ tel que {example}.
map_nothing: Rien de ce que publie ce site ne relie une décision à ce chemin.
group_governing: Applicables
group_mentioned: Mentionnées
group_proposed: Proposées, pas en vigueur
group_retired: Retirées, à ne pas suivre
evidence_affects: concerne {pattern}
evidence_cited: citée dans le fichier
evidence_named: mentionne {pattern}
review_waiting: En attente de décision
review_none_waiting: Aucune proposition n’est en attente.
review_due: À réexaminer
review_none_due: Aucune décision en vigueur n’est à réexaminer.
column_due: Échéance
approvals: "Approbations : {names}"
approvals_of: "Approbations ({count} sur {total}) : {names}"
none_yet: aucune pour l’instant
review_outdated: Peut-être plus à jour
already_cited: "Déjà citée dans le code : {paths}"
objection: "Objection : {text}"
waiting_days: en attente depuis {count} jours
waiting_days_one: en attente depuis {count} jour
no_deadline: sans échéance
as_of: Situation au {date}, date de génération du site.
to_dark: Passer en mode sombre
to_light: Passer en mode clair
field_status: Statut
field_date: Date
field_created: Date de création
field_review_by: À réexaminer avant le
field_schema_version: Version du schéma
field_reversibility: Réversibilité
field_blast_radius: Étendue de l’impact
field_scope: Périmètre
field_domain: Domaine
field_tags: Mots-clés
field_compliance_controls: Contrôles de conformité
field_deciders: Décideurs
field_consulted: Personnes consultées
field_informed: Personnes informées
field_authored_by: Rédigée par
field_ratified_by: Ratifiée par
field_agent: Agent IA
field_source_artifact: Artefact source
field_imported_from: Importée depuis
field_review_tier: Niveau de revue
field_review_reason: Motif de la revue
field_review_quorum: Quorum de la revue
field_review_sla_days: SLA de la revue (jours)
field_review_approvals: Approbations
field_review_queued_at: Mise en attente le
field_review_escalated_at: Escaladée le
field_review_decided_at: Décidée le
field_review_objections: Objections
field_assertions: Assertions
field_external_refs: Références externes
field_conflicts_with: En conflit avec
field_supersedes: Remplace
field_superseded_by: Remplacée par
field_amends: Amende
field_amended_by: Amendée par
field_relates_to: Liée à
field_affects: Concerne
