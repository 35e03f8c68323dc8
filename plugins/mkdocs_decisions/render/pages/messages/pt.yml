# Machine-translated from en.yml.
status_draft: rascunho
status_proposed: proposta
status_accepted: aceita
status_rejected: rejeitada
status_deprecated: descontinuada
status_superseded: substituída
status_other: outro
status_unknown: sem status
in_doubt: em dúvida
overdue: atrasada
banner_status: "Status: {status}."
banner_no_status: "Status: não informado."
means_draft: Esta decisão está inacabada e não está em vigor.
means_proposed: Esta proposta aguarda uma decisão e não está em vigor.
means_accepted: Esta decisão está em vigor.
means_rejected: Esta decisão foi rejeitada e não está em vigor.
means_deprecated: Esta decisão não está mais em vigor.
means_superseded: Esta decisão não está mais em vigor.
means_other: Não se sabe se esta decisão está em vigor.
means_unknown: O documento não informa se a decisão está em vigor.
follow_instead: Em vez dela, siga {records}.
was_replaced_by: Ela foi substituída por {records}.
follow_today: Atualmente, siga {records}.
no_successor: Não se conhece nenhuma decisão deste registro que a substitua.
points_to: "O texto remete a {records}."
would_replace: Se for aceita, substituirá {records}.
agent_drafted: O rascunho foi escrito por um agente de IA.
agent_written: Ela foi escrita por um agente de IA.
person_written: Ela foi escrita por uma pessoa.
drafted_by: O rascunho foi escrito por {name}.
ratified_by: Ela foi ratificada por {name}.
ratified_by_on: Ela foi ratificada por {name} em {date}.
not_ratified: Ela não foi ratificada.
decided_by: A decisão foi tomada por {name}.
decided_by_on: A decisão foi tomada por {name} em {date}.
own_words: "O próprio cabeçalho diz: {words}"
banner_doubt: Em dúvida.
doubt_status: “{quote}” pode mudar o seu estado.
doubt_subject: “{quote}” pode referir-se a outra coisa.
doubt_conflict: “{quote}” contradiz “{other}”.
doubt_place: "O nome, a pasta ou o título sugere outro estado: “{quote}”."
doubt_future: "A data deste fim ainda não chegou: “{quote}”."
doubt_text: "O próprio texto diz que já não está em vigor: “{quote}”."
doubt_listed: "A lista em {other} indica “{quote}”."
doubt_claimed: "{other} talvez substitua esta decisão: “{quote}”."
doubt_relation: “{quote}” não mostra qual decisão substitui qual.
doubt_extent: “{quote}” não mostra se foi substituída no todo ou em parte.
doubt_reference: “{quote}” não indica claramente uma única decisão.
doubt_advice: Leia o documento antes de se basear nele.
banner_amended: Emendada.
read_together: Leia-a em conjunto com {records}.
banner_successor: Há uma proposta de substituição.
successor_would_replace: Ela seria substituída em caso de aceitação de {records}.
banner_overdue: Revisão atrasada.
was_due: A revisão estava prevista para {date}.
banner_outdated: Pode estar desatualizada.
path_moved: "{path} agora é {to}."
path_gone: "{path} não existe mais."
paths_more: "Outros caminhos que não existem mais: {count}."
banner_reworded: O texto mudou depois de aceito.
reworded: A última alteração desse tipo foi integrada em {date}, no commit {commit}, e foi escrita por {name}.
notice: "Não está em vigor: {status}."
notice_follow: Siga {records}.
column_field: Campo
column_value: Valor
source: Fonte
source_line: "{path}, linha {line}"
affects_except: exceto {pattern}
affects_in: em {repository}
alert_note: Nota
alert_tip: Dica
alert_important: Importante
alert_warning: Aviso
alert_caution: Cuidado
lineage: Linhagem
rules: Regras
rules_not_run: Estas regras só são verificadas enquanto a decisão está em vigor.
rule_forbid: Nenhuma linha pode corresponder a {pattern}
rule_require: Cada arquivo deve conter {pattern}
rule_forbid_package: Nenhum manifesto pode incluir o pacote {pattern}
rule_forbid_import: Nenhuma importação pode corresponder a {pattern}
cited_by: Citada por
also_in: "Também em: {languages}"
the_original: o original
canonical_copy: A cópia de referência é {path}.
all_decisions: Todas as decisões
view_markdown: Ver como Markdown
copy_markdown: Copiar como Markdown
copied: Copiado
not_copied: Não foi possível copiar
history: Histórico
event: "{event}, em {commit}. Alteração escrita por {name}."
event_added: Adicionada
event_added_as: Adicionada como {status}
event_draft: Convertida em rascunho
event_proposed: Proposta
event_accepted: Aceita
event_rejected: Rejeitada
event_deprecated: Descontinuada
event_superseded: Substituída
event_status: Status alterado
event_edited: Editada
event_removed: Remoção
event_reworded: Texto alterado após a aceitação
event_and_reworded: "{event}, com alteração no texto"
event_merged: Mesclada por {name}.
event_committed: Commit feito por {name}.
event_swept: Reformulação comum a outros registros
event_amended: Nota adicionada
event_retired_by: Substituída por {record}
event_date_changed: Data alterada após a aceitação
event_deciders_changed: Decisores alterados após a aceitação
history_key: Cada data indica quando a alteração chegou a este branch. Os nomes vêm do git e não dizem quem aprovou a decisão.
earlier_edits: "Outras edições: {count}"
history_shallow: Este site foi gerado a partir de um clone raso, por isso não é possível saber quando os documentos mudaram.
history_unknown: Não é possível saber pelo Git quando este documento mudou.
feed_now: "{title} (agora: {status})"
decisions: Decisões
decisions_of: "Decisões: {name}"
site_name: Decisões do projeto {name}
all_count: Todas as decisões ({count})
views: Visualizações do registro de decisões
view_overview: Visão geral
view_timeline: Linha do tempo
view_graph: Grafo
view_ruled_out: Descartadas
view_code_map: Mapa do código
view_review: Revisão
count: "{count} decisões"
count_one: "{count} decisão"
count_status: "{status}: {count}"
count_no_status: "sem status: {count}"
filter: Filtrar a lista
search: Buscar
search_hint: Uma pergunta, uma palavra ou um número
any: Qualquer
"yes": sim
"no": não
unknown: desconhecido
facet_force: Em vigor
facet_log: Registro
facet_tag: Tag
facet_folder: Pasta
facet_decider: Decisor
facet_year: Ano
sort: Ordenar
sort_order: Em ordem
sort_last: Em ordem inversa
sort_newest: Mais recentes primeiro
sort_oldest: Mais antigas primeiro
sort_title: Por título
sort_status: Por status
clear: Limpar
matching: "Resultados: {count} de {total}."
none_matching: Nenhuma decisão encontrada.
likely: "Resposta provável"
answered: "A resposta provável está marcada. As outras linhas são apenas próximas."
nearest: "Nenhuma decisão aqui parece responder a isto. Estas são as mais próximas."
elsewhere: "A melhor resposta não está nesta lista:"
only_the_list: "Não foi possível carregar o texto completo, por isso só esta lista foi pesquisada."
show_more: "Mostrar mais (restantes: {count})"
ask_the_decisions: "Perguntar às decisões: “{question}”"
found: "Resultados: {count}"
column_number: Nº
column_decision: Decisão
replaced_by: Substituída por {records}
amended_by: Emendada por {records}
first_commit: primeiro commit
replaced: Substituiu {records}
later_replaced_by: Substituída depois por {records}
amended: Alterou {records}
dated: Com data de {date}
edited_together: "{count} registros editados em conjunto"
undated: Sem data
follow_feed: Acompanhar pelo feed
graph_help: Cada diagrama é um grupo de decisões relacionadas. Passe o cursor sobre uma decisão ou mova o foco até ela para destacar suas relações.
graph_group: "{record} e mais {count}"
graph_by_date: Mais antigas primeiro.
graph_by_number: Na ordem do registro.
graph_with_related: Mostrar também “relacionada a”
graph_label: Relações entre decisões ({count})
legend: Legenda
edge_supersedes: substitui
edge_proposes: substituiria
edge_amends: emenda
edge_conflicts: conflita com
edge_relates: relacionada a
ruled_out_help: Opções não escolhidas e propostas rejeitadas. O que uma decisão descartou pode voltar a ser considerado quando ela deixar de vigorar. As opções são extraídas do texto, e algumas podem faltar.
ruled_out_hint: Uma opção ou o título de uma decisão
facet_kind: Tipo
facet_record_force: Decisão em vigor
kind_option: opção
kind_record: decisão
column_where: Onde
column_why: Motivo
chosen_instead: "Opção escolhida: {names}"
proposed_instead: "Opção proposta: {names}"
its_decision: "Decisão: {text}"
its_proposal: "Proposta: {text}"
rejected_in: Rejeitada em {record}
rejected_in_force: Rejeitada em {record} (em vigor)
map_of: "Mapa do código: {name}"
map_whose: Este é o mapa do repositório de {name}. Aqui os seus caminhos começam por {folder}, que pode ser omitido.
map_of_the_hub: Este é o mapa do repositório de {name}. Um caminho de outro repositório começa pela pasta deste último.
map_elsewhere: Este caminho está em outro repositório. Procurar lá.
map_help: As decisões que dizem respeito a um arquivo ou pasta, com base no que elas declaram afetar e nos caminhos que mencionam. As citações no código não são publicadas aqui.
map_help_cited: As decisões que dizem respeito a um arquivo ou pasta, com base no que elas declaram afetar, nos caminhos que mencionam e nas citações no código.
map_limits: As citações no código não são publicadas aqui, então uma decisão pode reger este caminho e não aparecer na lista. No repositório, {command} também considera essas citações, palavras em comum e commits.
map_limits_cited: No repositório, {command} também considera palavras em comum e commits.
map_look_up: Consultar um caminho
map_path: Caminho a partir da raiz do repositório
map_by_folder: Por pasta
map_anywhere: "Em todo o repositório:"
map_empty: Nenhuma decisão menciona um caminho deste repositório ainda. Adicione a uma delas um campo como {example}.
map_nothing: Nada do que este site publica vincula uma decisão a este caminho.
group_governing: Aplicáveis
group_mentioned: Mencionadas
group_proposed: Propostas, não vigentes
group_retired: Fora de vigor, não siga
evidence_affects: afeta {pattern}
evidence_cited: citada no arquivo
evidence_named: menciona {pattern}
review_waiting: Aguardando decisão
review_none_waiting: Nenhuma proposta está pendente.
review_due: Revisão pendente
review_none_due: Nenhuma decisão em vigor tem revisão pendente.
column_due: Prazo
approvals: "Aprovações: {names}"
approvals_of: "Aprovações ({count} de {total}): {names}"
none_yet: nenhuma ainda
review_outdated: Possivelmente desatualizadas
already_cited: "Já citada no código: {paths}"
objection: "Objeção: {text}"
waiting_days: aguardando há {count} dias
waiting_days_one: aguardando há {count} dia
no_deadline: sem prazo
as_of: Situação em {date}, quando o site foi gerado.
to_dark: Mudar para o modo escuro
to_light: Mudar para o modo claro
field_status: Status
field_date: Data
field_created: Data de criação
field_review_by: Revisar até
field_schema_version: Versão do esquema
field_reversibility: Reversibilidade
field_blast_radius: Raio de impacto
field_scope: Escopo
field_domain: Domínio
field_tags: Tags
field_compliance_controls: Controles de conformidade
field_deciders: Decisores
field_consulted: Consultados
field_informed: Informados
field_authored_by: Escrita por
field_ratified_by: Ratificada por
field_agent: Agente de IA
field_source_artifact: Artefato de origem
field_imported_from: Importada de
field_review_tier: Nível de revisão
field_review_reason: Motivo da revisão
field_review_quorum: Quórum de revisão
field_review_sla_days: SLA de revisão (dias)
field_review_approvals: Aprovações
field_review_queued_at: Na fila desde
field_review_escalated_at: Escalada em
field_review_decided_at: Decidida em
field_review_objections: Objeções
field_assertions: Asserções
field_external_refs: Referências externas
field_conflicts_with: Conflita com
field_supersedes: Substitui
field_superseded_by: Substituída por
field_amends: Emenda
field_amended_by: Emendada por
field_relates_to: Relacionada a
field_affects: Afeta
