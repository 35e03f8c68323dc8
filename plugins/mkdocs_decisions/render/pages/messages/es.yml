# Machine-translated from en.yml.
status_draft: borrador
status_proposed: propuesta
status_accepted: aceptada
status_rejected: rechazada
status_deprecated: obsoleta
status_superseded: reemplazada
status_other: otro
status_unknown: sin estado
in_doubt: en duda
overdue: atrasada
banner_status: "Estado: {status}."
banner_no_status: "Estado: no indicado."
means_draft: Esta decisión está sin terminar y no está en vigor.
means_proposed: Esta propuesta está pendiente de decisión y no está en vigor.
means_accepted: Esta decisión está en vigor.
means_rejected: Esta decisión fue rechazada y no está en vigor.
means_deprecated: Esta decisión ya no está en vigor.
means_superseded: Esta decisión ya no está en vigor.
means_other: No se sabe si esta decisión está en vigor.
means_unknown: El documento no indica si la decisión está en vigor.
follow_instead: En su lugar, siga {records}.
was_replaced_by: Fue reemplazada por {records}.
follow_today: Actualmente, siga {records}.
no_successor: No consta que ninguna decisión de este registro la reemplace.
points_to: "El texto remite a {records}."
would_replace: Si se acepta, reemplazará a {records}.
agent_drafted: Su borrador lo redactó un agente de IA.
agent_written: Fue redactada por un agente de IA.
person_written: Fue redactada por una persona.
drafted_by: Su borrador fue redactado por {name}.
ratified_by: Fue ratificada por {name}.
ratified_by_on: Fue ratificada por {name} el {date}.
not_ratified: No está ratificada.
decided_by: La decisión fue tomada por {name}.
decided_by_on: La decisión fue tomada por {name} el {date}.
own_words: "Su encabezado dice: {words}"
banner_doubt: En duda.
doubt_status: «{quote}» puede cambiar su estado.
doubt_subject: «{quote}» puede referirse a otra cosa.
doubt_conflict: «{quote}» contradice «{other}».
doubt_place: "Su nombre, carpeta o título sugiere otro estado: «{quote}»."
doubt_future: "La fecha de este fin aún no ha llegado: «{quote}»."
doubt_text: "Su propio texto dice que ya no está vigente: «{quote}»."
doubt_listed: "La lista de {other} indica «{quote}»."
doubt_claimed: "Puede que {other} sustituya esta decisión: «{quote}»."
doubt_relation: «{quote}» no aclara qué decisión sustituye a cuál.
doubt_extent: «{quote}» no aclara si se sustituye toda o solo una parte.
doubt_reference: «{quote}» no señala con claridad una sola decisión.
doubt_advice: Lea el documento antes de basarse en él.
banner_amended: Enmendada.
read_together: Léala junto con {records}.
banner_successor: Se ha propuesto un reemplazo.
successor_would_replace: Quedaría reemplazada en caso de aceptar {records}.
banner_overdue: Revisión atrasada.
was_due: Debía revisarse el {date}.
banner_outdated: Puede estar desactualizada.
path_moved: "{path} es ahora {to}."
path_gone: "{path} ya no existe."
paths_more: "Otras rutas que ya no existen: {count}."
banner_reworded: El texto cambió después de su aceptación.
reworded: El último cambio de este tipo se incorporó el {date}, en el commit {commit}, y lo escribió {name}.
notice: "No está en vigor: {status}."
notice_follow: Siga {records}.
column_field: Campo
column_value: Valor
source: Fuente
source_line: "{path}, línea {line}"
affects_except: excepto {pattern}
affects_in: en {repository}
alert_note: Nota
alert_tip: Consejo
alert_important: Importante
alert_warning: Advertencia
alert_caution: Precaución
lineage: Linaje
rules: Reglas
rules_not_run: Estas reglas solo se comprueban mientras la decisión está en vigor.
rule_forbid: Ninguna línea puede coincidir con {pattern}
rule_require: Cada archivo debe contener {pattern}
rule_forbid_package: Ningún manifiesto puede incluir el paquete {pattern}
rule_forbid_import: Ninguna importación puede coincidir con {pattern}
cited_by: Citada por
also_in: "También en: {languages}"
the_original: el original
canonical_copy: La copia de referencia es {path}.
all_decisions: Todas las decisiones
view_markdown: Ver como Markdown
copy_markdown: Copiar como Markdown
copied: Copiado
not_copied: No se pudo copiar
history: Historial
event: "{event}, en {commit}. Cambio escrito por {name}."
event_added: Añadida
event_added_as: Añadida como {status}
event_draft: Pasada a borrador
event_proposed: Propuesta
event_accepted: Aceptada
event_rejected: Rechazada
event_deprecated: Declarada obsoleta
event_superseded: Reemplazada
event_status: Estado modificado
event_edited: Editada
event_removed: Eliminado
event_reworded: Texto modificado tras la aceptación
event_and_reworded: "{event}, con cambios en el texto"
event_merged: Fusionado por {name}.
event_committed: Commit realizado por {name}.
event_swept: Reformulado junto con otros registros
event_amended: Nota añadida
event_retired_by: Reemplazado por {record}
event_date_changed: Fecha modificada tras la aceptación
event_deciders_changed: Decisores modificados tras la aceptación
history_key: Cada fecha indica cuándo llegó el cambio a esta rama. Los nombres proceden de git y no indican quién aprobó la decisión.
earlier_edits: "Otras ediciones: {count}"
history_shallow: Este sitio se generó a partir de un clon superficial, por lo que no se puede saber cuándo cambiaron los documentos.
history_unknown: Git no permite saber cuándo cambió este documento.
feed_now: "{title} (ahora: {status})"
decisions: Decisiones
decisions_of: "Decisiones: {name}"
site_name: Decisiones de {name}
all_count: Todas las decisiones ({count})
views: Vistas del registro de decisiones
view_overview: Vista general
view_timeline: Cronología
view_graph: Grafo
view_ruled_out: Descartadas
view_code_map: Mapa del código
view_review: Revisión
count: "{count} decisiones"
count_one: "{count} decisión"
count_status: "{status}: {count}"
count_no_status: "sin estado: {count}"
filter: Filtrar la lista
search: Buscar
search_hint: Una pregunta, una palabra o un número
any: Cualquiera
"yes": sí
"no": "no"
unknown: se desconoce
facet_force: En vigor
facet_log: Registro
facet_tag: Etiqueta
facet_folder: Carpeta
facet_decider: Decisor
facet_year: Año
sort: Ordenar
sort_order: En orden
sort_last: En orden inverso
sort_newest: Más recientes primero
sort_oldest: Más antiguas primero
sort_title: Por título
sort_status: Por estado
clear: Limpiar
matching: "Coincidencias: {count} de {total}."
none_matching: Ninguna decisión coincide.
likely: "Respuesta probable"
answered: "La respuesta probable está marcada. Las demás filas solo se acercan."
nearest: "Ninguna decisión de aquí parece responder a esto. Estas son las más cercanas."
elsewhere: "La mejor respuesta no está en esta lista:"
only_the_list: "No se pudo cargar el texto completo, así que solo se buscó en esta lista."
show_more: "Mostrar más (por ver: {count})"
ask_the_decisions: "Preguntar a las decisiones: «{question}»"
found: "Resultados: {count}"
column_number: N.º
column_decision: Decisión
replaced_by: Reemplazada por {records}
amended_by: Enmendada por {records}
first_commit: primer commit
replaced: Reemplazó a {records}
later_replaced_by: Reemplazada después por {records}
amended: Modificó {records}
dated: Con fecha {date}
edited_together: "{count} registros editados a la vez"
undated: Sin fecha
follow_feed: Suscribirse al feed
graph_help: Cada diagrama es un grupo de decisiones relacionadas. Pase el cursor sobre una decisión o ponga el foco en ella para resaltar sus relaciones.
graph_group: "{record} y {count} más"
graph_by_date: Las más antiguas primero.
graph_by_number: En el orden del registro.
graph_with_related: Mostrar también «relacionada con»
graph_label: Relaciones entre decisiones ({count})
legend: Leyenda
edge_supersedes: reemplaza a
edge_proposes: reemplazaría a
edge_amends: enmienda
edge_conflicts: en conflicto con
edge_relates: relacionada con
ruled_out_help: Opciones no elegidas y propuestas rechazadas. Lo que una decisión descartó puede volver a plantearse cuando esta deje de estar en vigor. Las opciones se extraen del texto, y pueden faltar algunas.
ruled_out_hint: Una opción o el título de una decisión
facet_kind: Tipo
facet_record_force: Decisión en vigor
kind_option: opción
kind_record: decisión
column_where: Dónde
column_why: Por qué
chosen_instead: "En su lugar se eligió: {names}"
proposed_instead: "En su lugar se propone: {names}"
its_decision: "Su decisión: {text}"
its_proposal: "Su propuesta: {text}"
rejected_in: Rechazada en {record}
rejected_in_force: Rechazada en {record} (en vigor)
map_of: "Mapa del código: {name}"
map_whose: Este es el mapa del repositorio de {name}. Aquí sus rutas empiezan por {folder}, que se puede omitir.
map_of_the_hub: Este es el mapa del repositorio de {name}. Una ruta de otro repositorio empieza por la carpeta de este último.
map_elsewhere: Esta ruta está en otro repositorio. Buscarla allí.
map_help: Las decisiones que atañen a un archivo o una carpeta, según el alcance que declaran y las rutas que mencionan. Las citas en el código no se publican aquí.
map_help_cited: Las decisiones que atañen a un archivo o una carpeta, según el alcance que declaran, las rutas que mencionan y las citas en el código.
map_limits: Las citas en el código no se publican aquí, por lo que una decisión puede regir esta ruta y no aparecer en la lista. En el repositorio, {command} también tiene en cuenta esas citas, las palabras en común y los commits.
map_limits_cited: En el repositorio, {command} también tiene en cuenta las palabras en común y los commits.
map_look_up: Buscar una ruta
map_path: Ruta desde la raíz del repositorio
map_by_folder: Por carpeta
map_anywhere: "En todo el repositorio:"
map_empty: Ninguna decisión menciona todavía una ruta de este repositorio. Añada a alguna un campo como {example}.
map_nothing: Nada de lo que publica este sitio vincula una decisión con esta ruta.
group_governing: Aplicables
group_mentioned: Mencionadas
group_proposed: Propuestas, no vigentes
group_retired: Retiradas, no deben seguirse
evidence_affects: afecta a {pattern}
evidence_cited: citada en el archivo
evidence_named: menciona {pattern}
review_waiting: Pendientes de decisión
review_none_waiting: No hay propuestas pendientes.
review_due: Pendientes de revisión
review_none_due: Ninguna decisión en vigor está pendiente de revisión.
column_due: Fecha límite
approvals: "Aprobaciones: {names}"
approvals_of: "Aprobaciones ({count} de {total}): {names}"
none_yet: ninguna todavía
review_outdated: Posiblemente desactualizadas
already_cited: "Ya se cita en el código: {paths}"
objection: "Objeción: {text}"
waiting_days: "{count} días en espera"
waiting_days_one: "{count} día en espera"
no_deadline: sin fecha límite
as_of: Datos a fecha de {date}, cuando se generó el sitio.
to_dark: Cambiar al modo oscuro
to_light: Cambiar al modo claro
field_status: Estado
field_date: Fecha
field_created: Fecha de creación
field_review_by: Revisar antes del
field_schema_version: Versión del esquema
field_reversibility: Reversibilidad
field_blast_radius: Radio de impacto
field_scope: Alcance
field_domain: Dominio
field_tags: Etiquetas
field_compliance_controls: Controles de cumplimiento
field_deciders: Decisores
field_consulted: Consultados
field_informed: Informados
field_authored_by: Redactada por
field_ratified_by: Ratificada por
field_agent: Agente de IA
field_source_artifact: Artefacto de origen
field_imported_from: Importada de
field_review_tier: Nivel de revisión
field_review_reason: Motivo de la revisión
field_review_quorum: Cuórum de revisión
field_review_sla_days: SLA de revisión (días)
field_review_approvals: Aprobaciones
field_review_queued_at: En cola desde
field_review_escalated_at: Escalada el
field_review_decided_at: Decidida el
field_review_objections: Objeciones
field_assertions: Aserciones
field_external_refs: Referencias externas
field_conflicts_with: En conflicto con
field_supersedes: Reemplaza a
field_superseded_by: Reemplazada por
field_amends: Enmienda
field_amended_by: Enmendada por
field_relates_to: Relacionada con
field_affects: Afecta a
