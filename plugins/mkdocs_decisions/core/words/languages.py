"""Every word that the reader knows, by language. Data only.

Alternatives are separated by commas; case and accents do not matter. The first word of a list is
the one that `decisions new` writes. In a relation, `…` stands where the other record is named when
that is not after the phrase. Months are listed in order, separated by semicolons.

    labels      header fields, by key
    sections    headings that tell what a section is for
    statuses    words for each of our statuses
    relations   phrases for each kind of relation; they serve as labels too
    small       lead: may stand before a status        link: may follow one
                and: joins references                  partly: limits a replacement
                part: names a piece of a record        only: may limit a replacement
                hedge: puts a claim in doubt           edited: an event that is no status
                none: a value that says nothing        template: names a template
                later: marks a later event         formerly: marks an earlier one
                reason: opens a status's reason    vague: a status only if it stands alone
                another: shows that a statement is about some other decision
"""

LANGUAGES: dict[str, dict[str, dict[str, str]]] = {
    "en": {
        "labels": {
            "title": "title",
            "id": "id, adr, adr id, adr number, adr no, number, decision id",
            "summary": "summary, description, tl dr, tldr",
            "status": "status, state, adr status, decision status, current status, document status",
            "date": "date, decision date, date decided, decided on, decided at, date of decision, adr date, "
            "date accepted, accepted date, date approved, approved date, approval date",
            "created": "created, created on, created at, date created, created date, creation date, "
            "date proposed, proposed date, proposal date, start date",
            "updated": "updated, last updated, updated on, updated at, last modified, modified, last update",
            "review_by": "review by, next review, review date, review due, revisit by, next review date",
            "deciders": "deciders, decider, decision makers, decision maker, decided by",
            "authors": "authors, author, written by, proposed by",
            "consulted": "consulted",
            "informed": "informed",
            "tags": "tags, tag, keywords, labels",
            "scope": "scope",
            "affects": "affects, affected paths",
            "technical_story": "technical story",
        },
        "sections": {
            "context": "context, context and problem statement, problem statement, problem, background",
            "decision": "decision, decision outcome, decisions, the decision, outcome, resolution, "
            "chosen option, chosen solution, proposed decision, decision and rationale",
            "gist": "proposal, proposed solution, solution, what, summary, abstract",
            "prose": "introduction, overview, motivation, goals, why, purpose, table of contents, contents",
            "consequences": "consequences, implications",
            "options": "option, options, considered options, alternative, alternatives, pros and cons, "
            "candidate, candidates, approach, example, examples, appendix, template",
            "history": "changelog, change log, history, status history, revision history, status log, "
            "decision history, status and history, revisions, document history",
            "metadata": "metadata, meta, header, info, information, document information, "
            "decision metadata, adr metadata, decision record, status and date",
            "links": "links, more information, related, related decisions, related adrs, references, "
            "see also, relations, relationships",
        },
        "statuses": {
            "draft": "draft, drafting, drafted, wip, work in progress, initial draft, first draft, in draft",
            "proposed": "proposed, proposal, pending, in review, under review, review, for review, "
            "reviewing, ready for review, needs review, under discussion, in discussion, discussion, rfc, "
            "submitted, request for comments, under consideration, awaiting approval, awaiting review, "
            "awaiting decision, waiting for approval, not yet accepted, not yet approved, not yet decided, "
            "not yet adopted, not accepted yet, not approved yet, to be accepted, to be approved, "
            "last call, final comment period",
            "accepted": "accepted, approved, adopted, implemented, active, decided, agreed, ratified, "
            "final, finalized, finalised, done, completed, complete, confirmed, in force, in effect, "
            "accept, approve",
            "rejected": "rejected, withdrawn, declined, not accepted, not approved, not adopted, "
            "never adopted, abandoned, cancelled, canceled, refused, denied, discarded, won't do, "
            "decided against, reject",
            "deprecated": "deprecated, obsolete, obsoleted, retired, outdated, revoked, reverted, reversed, "
            "rescinded, no longer valid, no longer applies, no longer applicable, no longer relevant, "
            "no longer active, no longer accepted, no longer in force, depreciated, deprecate",
            "superseded": "superseded, superceded, superseeded, superceeded, replaced",
        },
        "relations": {
            "supersedes": "supersedes, supercedes, superseeds, supersede, superseding, replaces, replacing, "
            "obsoletes",
            "superseded_by": "superseded by, superceded by, superseeded by, superceeded by, "
            "superseded with, superseded in, replaced by, replaced with, obsoleted by, deprecated by, "
            "deprecated in favor of, deprecated in favour of",
            "amends": "amends, amending, refines, clarifies, modifies, updates, revises, narrows",
            "amended_by": "amended by, amended in, refined by, clarified by, modified by, updated by, "
            "revised by",
            "relates_to": "relates to, related to, related, related adrs, related adr, related decisions, "
            "see also, depends on, builds on, extends, extended by, complements",
            "conflicts_with": "conflicts with, in conflict with, contradicts",
        },
        "small": {
            "lead": "this, the, adr, decision, record, document, it, is, was, has, been, now, currently, "
            "status, fully, formally, officially, conditionally, provisionally, tentatively, retroactively, "
            "later, then, and, but, since, on, as of, note, warning, important, caution, update, entirely, "
            "completely, all of, in, of, from, made, effectively, subsequently, hereby, wholly, already, "
            "described, recorded, outlined, prior, former, previous, earlier, original, old, also, "
            "approach, our, both, its, entirety, full",
            "link": "by, on, in, at, as, since, with, for, after, from, per, via, due, because, see, and, "
            "but, which, that, whose, once, if, when, upon, effective, following",
            "and": "and, or, as well as",
            "partly": "partly, partially, partial, in part, in parts",
            "only": "only, except, mostly, largely",
            "vague": "final, finalized, finalised, done, completed, complete, active, confirmed",
            "later": "later, then, now, subsequently",
            "formerly": "originally, previously, formerly, initially",
            "another": "prior, former, previous, earlier, original, old",
            "reason": "since, because, due to",
            "edited": "amended, updated, revised, reviewed, clarified, edited, extended, last updated, "
            "created",
            "part": "section, sections, clause, clauses, part, parts, aspect, aspects, portion, portions, "
            "point, points, item, items, paragraph, rule, some, §, regarding, with respect to, for",
            "hedge": "not, never, likely, being, soon, may, might, will, would, could, should, to be, "
            "until, if, when, unless, once, neither, nor, nothing",
            "none": "none, n/a, na, n.a., nil, null, no, not applicable, not yet, nothing, tbd, tba, todo, "
            "false, empty",
            "template": "template, templates, skeleton, boilerplate",
            "months": "january jan; february feb; march mar; april apr; may; june jun; july jul; "
            "august aug; september sep sept; october oct; november nov; december dec",
        },
    },
    "de": {
        "labels": {
            "title": "Titel",
            "summary": "Zusammenfassung, Kurzbeschreibung",
            "status": "Status, Zustand",
            "date": "Datum, Entscheidungsdatum, entschieden am",
            "created": "erstellt, erstellt am, Erstellungsdatum",
            "review_by": "Wiedervorlage, nächste Prüfung",
            "deciders": "Entscheider, Entscheidungsträger, Entscheidende, entschieden von",
            "authors": "Autor, Autoren, Autorin",
            "tags": "Schlagwörter, Schlagworte",
        },
        "sections": {
            "context": "Kontext, Kontext und Problemstellung, Problemstellung, Hintergrund",
            "decision": "Entscheidung, Ergebnis der Entscheidung, Entscheidungsergebnis, Beschluss",
            "consequences": "Konsequenzen, Folgen, Auswirkungen",
            "options": "Optionen, Alternativen, betrachtete Optionen, Variante",
            "history": "Änderungshistorie, Historie, Verlauf",
            "metadata": "Metadaten",
        },
        "statuses": {
            "draft": "Entwurf",
            "proposed": "vorgeschlagen, Vorschlag, in Prüfung, in Diskussion, zur Diskussion, ausstehend, "
            "noch nicht angenommen, noch nicht akzeptiert",
            "accepted": "angenommen, akzeptiert, beschlossen, genehmigt, entschieden, umgesetzt, aktiv, "
            "gültig, freigegeben, implementiert",
            "rejected": "abgelehnt, verworfen, zurückgezogen, nicht angenommen, nicht akzeptiert",
            "deprecated": "veraltet, überholt, obsolet, nicht mehr gültig, hinfällig",
            "superseded": "ersetzt, abgelöst",
        },
        "relations": {
            "supersedes": "ersetzt, löst ab, löst…ab",
            "superseded_by": "ersetzt durch, ersetzt von, abgelöst durch, abgelöst von, überholt durch, "
            "durch…ersetzt, durch…abgelöst, von…abgelöst",
            "amends": "ergänzt, ändert",
            "amended_by": "ergänzt durch, geändert durch, durch…ergänzt",
            "relates_to": "siehe auch, verwandt mit, Bezug",
            "conflicts_with": "widerspricht",
        },
        "small": {
            "lead": "diese, dieser, dieses, die, Entscheidung, ist, wurde, am, seit, und, Hinweis",
            "link": "durch, von, am, seit, mit, und",
            "and": "und, sowie",
            "later": "später, dann, inzwischen, jetzt",
            "formerly": "ursprünglich, zuvor",
            "partly": "teilweise, zum Teil, in Teilen",
            "only": "nur",
            "part": "Abschnitt, Teil, Teile, Punkt",
            "hedge": "nicht, falls, wenn, bis, soll, könnte",
            "none": "keine, keiner, keins, nichts",
            "template": "Vorlage, Vorlagen",
            "months": "januar jänner; februar; märz mrz maerz; april; mai; juni; juli; august; september; "
            "oktober okt; november; dezember dez",
        },
    },
    "fr": {
        "labels": {
            "title": "titre",
            "summary": "résumé",
            "status": "statut, état",
            "date": "date, date de décision, date de la décision",
            "created": "créé le, date de création",
            "deciders": "décideurs, décideur, décisionnaires",
            "authors": "auteur, auteurs",
            "tags": "mots-clés, étiquettes",
        },
        "sections": {
            "context": "contexte, contexte et problématique, problématique",
            "decision": "décision, résultat de la décision, décision prise",
            "consequences": "conséquences",
            "options": "options envisagées, options considérées, solutions envisagées",
            "history": "historique",
            "metadata": "métadonnées",
            "links": "liens",
        },
        "statuses": {
            "draft": "brouillon, ébauche",
            "proposed": "proposé, proposée, proposition, en attente, en revue, en discussion, à l'étude, "
            "en cours de validation, pas encore accepté, pas encore acceptée",
            "accepted": "accepté, acceptée, approuvé, approuvée, adopté, adoptée, validé, validée, actif, "
            "en vigueur, implémenté, implémentée, acté, actée",
            "rejected": "rejeté, rejetée, refusé, refusée, abandonné, abandonnée, annulé, annulée, "
            "non accepté, non acceptée, non retenu, non retenue",
            "deprecated": "déprécié, dépréciée, obsolète, caduc, caduque, périmé, périmée",
            "superseded": "remplacé, remplacée, supplanté, supplantée",
        },
        "relations": {
            "supersedes": "remplace, annule et remplace",
            "superseded_by": "remplacé par, remplacée par, supplanté par, supplantée par, rendu obsolète par",
            "amends": "amende, modifie",
            "amended_by": "amendé par, amendée par, modifié par, modifiée par, complété par, complétée par",
            "relates_to": "lié à, liée à, voir aussi",
            "conflicts_with": "en conflit avec",
        },
        "small": {
            "lead": "cette, cet, ce, la, le, l, est, a été, et",
            "link": "par, le, depuis, avec, et",
            "and": "et",
            "later": "puis, ensuite, désormais",
            "formerly": "initialement",
            "partly": "partiellement, en partie",
            "only": "uniquement",
            "part": "partie",
            "hedge": "pas, sera, pourrait, si",
            "none": "aucun, aucune, néant",
            "template": "modèle, gabarit",
            "months": "janvier janv; février févr fév; mars; avril avr; mai; juin; juillet juil; août; "
            "septembre; octobre; novembre; décembre déc",
        },
    },
    "es": {
        "labels": {
            "title": "título",
            "summary": "resumen",
            "status": "estado, estatus",
            "date": "fecha, fecha de decisión, fecha de la decisión",
            "created": "creado, fecha de creación",
            "deciders": "decisores, responsables, tomadores de decisión",
            "authors": "autores, autora",
            "tags": "etiquetas",
        },
        "sections": {
            "context": "contexto, contexto y problema, antecedentes",
            "decision": "decisión, resultado de la decisión, decisión tomada",
            "consequences": "consecuencias",
            "options": "opción, opciones, alternativa, alternativas",
            "history": "historial",
            "metadata": "metadatos",
            "links": "enlaces",
        },
        "statuses": {
            "draft": "borrador",
            "proposed": "propuesto, propuesta, pendiente, en revisión, en discusión, aún no aceptado, "
            "aún no aceptada",
            "accepted": "aceptado, aceptada, aprobado, aprobada, adoptado, adoptada, implementado, "
            "implementada, activo, activa, vigente, decidido",
            "rejected": "rechazado, rechazada, descartado, descartada, cancelado, cancelada, no aceptado, "
            "no aceptada, no aprobado, no aprobada",
            "deprecated": "obsoleto, obsoleta, deprecado, deprecada, en desuso, derogado, derogada",
            "superseded": "reemplazado, reemplazada, sustituido, sustituida, superado, superada, supersedido",
        },
        "relations": {
            "supersedes": "reemplaza a, reemplaza, sustituye a, sustituye, reemplaza al, sustituye al",
            "superseded_by": "reemplazado por, reemplazada por, sustituido por, sustituida por, "
            "superado por, superada por, supersedido por",
            "amends": "enmienda, modifica, modifica a",
            "amended_by": "enmendado por, enmendada por, modificado por, modificada por",
            "relates_to": "relacionado con, relacionada con, relacionados, véase también",
            "conflicts_with": "en conflicto con",
        },
        "small": {
            "lead": "esta, este, el, fue, ha sido, y",
            "link": "por, el, desde, con, en, y",
            "and": "y",
            "later": "luego, después, ahora",
            "formerly": "inicialmente, originalmente",
            "partly": "parcialmente, en parte, parcial",
            "only": "solo",
            "part": "sección, parte, apartado",
            "hedge": "será, podría",
            "none": "ninguno, ninguna, no aplica",
            "template": "plantilla",
            "months": "enero ene; febrero; marzo; abril abr; mayo; junio; julio; agosto ago; "
            "septiembre setiembre; octubre; noviembre; diciembre dic",
        },
    },
    "pt": {
        "labels": {
            "summary": "resumo",
            "status": "status, estado, situação",
            "date": "data, data da decisão",
            "created": "criado em, data de criação",
            "deciders": "decisores, responsáveis",
        },
        "sections": {
            "context": "contexto, contexto e problema",
            "decision": "decisão, resultado da decisão",
            "consequences": "consequências",
            "options": "opção, opções",
            "history": "histórico",
            "metadata": "metadados",
        },
        "statuses": {
            "draft": "rascunho",
            "proposed": "proposto, proposta, pendente, em revisão, em análise, em discussão, "
            "ainda não aceito, ainda não aceita, ainda não aprovado, ainda não aprovada",
            "accepted": "aceito, aceita, aceite, aprovado, aprovada, adotado, adotada, ativo, ativa, "
            "em vigor",
            "rejected": "rejeitado, rejeitada, recusado, recusada, não aceito, não aceita, não aprovado, "
            "não aprovada",
            "deprecated": "descontinuado, descontinuada, depreciado, depreciada, revogado, revogada",
            "superseded": "substituído, substituída",
        },
        "relations": {
            "supersedes": "substitui",
            "superseded_by": "substituído por, substituída por, substituído pelo, substituído pela, "
            "substituída pelo, substituída pela, superado pelo, superada pela",
            "amends": "emenda, altera",
            "amended_by": "emendado por, emendada por, alterado por, alterada por, alterado pelo, "
            "alterada pela",
            "relates_to": "relacionado a, relacionada a, relacionadas, veja também",
            "conflicts_with": "conflita com",
        },
        "small": {
            "lead": "foi, em, o, a",
            "link": "em, pelo, pela, com, e",
            "and": "e",
            "later": "depois, agora",
            "partly": "em parte",
            "only": "apenas, somente",
            "part": "seção, secção",
            "hedge": "não",
            "none": "nenhum, nenhuma",
            "template": "modelo",
            "months": "janeiro; fevereiro fev; março; abril; maio; junho; julho; agosto; setembro set; "
            "outubro out; novembro; dezembro",
        },
    },
    "it": {
        "labels": {
            "title": "titolo",
            "summary": "sommario, sintesi",
            "status": "stato",
            "date": "data, data della decisione, data decisione",
            "created": "creato il, data di creazione",
            "deciders": "decisori",
            "authors": "autore, autori",
        },
        "sections": {
            "context": "contesto",
            "decision": "decisione, esito della decisione",
            "consequences": "conseguenze",
            "options": "opzione, opzioni",
            "history": "cronologia, storico",
            "links": "collegamenti",
        },
        "statuses": {
            "draft": "bozza",
            "proposed": "proposto, proposta, in attesa, in revisione, in discussione, non ancora accettato, "
            "non ancora accettata",
            "accepted": "accettato, accettata, approvato, approvata, adottato, adottata, attivo, attiva, "
            "implementato, implementata",
            "rejected": "rifiutato, rifiutata, respinto, respinta, ritirato, ritirata, scartato, scartata, "
            "non accettato, non accettata, non approvato, non approvata",
            "deprecated": "deprecato, deprecata",
            "superseded": "sostituito, sostituita, superato, superata",
        },
        "relations": {
            "supersedes": "sostituisce",
            "superseded_by": "sostituito da, sostituita da, sostituito dall, sostituita dall, superato da, "
            "superata da",
            "amended_by": "modificato da, modificata da, emendato da, emendata da",
            "relates_to": "correlato a, correlati, vedi anche",
            "conflicts_with": "in conflitto con",
        },
        "small": {
            "lead": "questa, questo, è stata, è stato, il",
            "later": "poi, successivamente",
            "link": "da, il, dal",
            "partly": "parzialmente, in parte",
            "part": "sezione",
            "hedge": "non, sarà",
            "none": "nessuno, nessuna",
            "template": "modello",
            "months": "gennaio gen; febbraio; marzo; aprile; maggio mag; giugno giu; luglio lug; agosto; "
            "settembre; ottobre ott; novembre; dicembre",
        },
    },
    "nl": {
        "labels": {
            "summary": "samenvatting",
            "status": "status",
            "date": "datum, besluitdatum",
            "created": "aangemaakt, aangemaakt op",
            "deciders": "beslissers, besluitnemers",
        },
        "sections": {
            "context": "context, achtergrond, probleemstelling",
            "decision": "besluit, beslissing",
            "consequences": "gevolgen, consequenties",
            "options": "optie, opties, alternatieven, overwogen opties",
            "history": "geschiedenis",
        },
        "statuses": {
            "draft": "concept",
            "proposed": "voorgesteld, voorstel, in behandeling, ter beoordeling, nog niet geaccepteerd",
            "accepted": "geaccepteerd, aanvaard, goedgekeurd, aangenomen, besloten, vastgesteld, actief, "
            "geïmplementeerd",
            "rejected": "afgewezen, verworpen, ingetrokken, afgekeurd, niet geaccepteerd",
            "deprecated": "verouderd, vervallen, achterhaald",
            "superseded": "vervangen",
        },
        "relations": {
            "supersedes": "vervangt",
            "superseded_by": "vervangen door, door…vervangen",
            "amends": "wijzigt",
            "amended_by": "gewijzigd door, aangevuld door",
            "relates_to": "gerelateerd aan, gerelateerd, zie ook",
            "conflicts_with": "in strijd met",
        },
        "small": {
            "lead": "dit, deze, besluit, werd, op",
            "link": "door, op, sinds, met",
            "and": "en",
            "later": "daarna, nu",
            "partly": "gedeeltelijk, deels",
            "only": "alleen",
            "part": "sectie, deel, paragraaf",
            "hedge": "niet, zal",
            "none": "geen, n.v.t., nvt",
            "template": "sjabloon",
            "months": "januari; februari; maart mrt; april; mei; juni; juli; augustus; september; oktober; "
            "november; december",
        },
    },
    "pl": {
        "labels": {
            "title": "tytuł",
            "summary": "podsumowanie, streszczenie",
            "status": "status, stan",
            "date": "data, data decyzji",
            "created": "utworzono, data utworzenia",
            "deciders": "decydenci",
            "authors": "autorzy",
            "tags": "tagi",
        },
        "sections": {
            "context": "kontekst",
            "decision": "decyzja",
            "consequences": "konsekwencje",
            "options": "opcja, opcje, alternatywy, rozważane opcje",
            "history": "historia, historia zmian",
        },
        "statuses": {
            "draft": "szkic, wersja robocza, roboczy",
            "proposed": "proponowany, proponowana, proponowane, zaproponowany, zaproponowana, "
            "zaproponowane, zaproponowano, propozycja, oczekujący, oczekująca",
            "accepted": "zaakceptowany, zaakceptowana, zaakceptowane, zaakceptowano, przyjęty, przyjęta, "
            "przyjęte, przyjęto, zatwierdzony, zatwierdzona, zatwierdzone, zatwierdzono, wdrożony, "
            "wdrożona, wdrożone, aktywny, aktywna",
            "rejected": "odrzucony, odrzucona, odrzucone, odrzucono, niezaakceptowany, niezaakceptowana, "
            "nie zaakceptowano",
            "deprecated": "przestarzały, przestarzała, przestarzałe, nieaktualny, nieaktualna, nieaktualne",
            "superseded": "zastąpiony, zastąpiona, zastąpione, zastąpiono",
        },
        "relations": {
            "supersedes": "zastępuje",
            "superseded_by": "zastąpiony przez, zastąpiona przez, zastąpione przez, zastąpiono przez",
            "amends": "zmienia, uzupełnia",
            "amended_by": "zmieniony przez, zmieniona przez, zmienione przez",
            "relates_to": "powiązane, powiązany z, powiązana z, zobacz też",
            "conflicts_with": "sprzeczny z, sprzeczna z",
        },
        "small": {
            "lead": "ta, decyzja, została, został",
            "link": "przez, dnia, od, w",
            "and": "i, oraz",
            "later": "później, następnie",
            "partly": "częściowo",
            "only": "tylko",
            "part": "sekcja, sekcję, część",
            "hedge": "nie, zostanie",
            "none": "brak",
            "template": "szablon",
            "months": "stycznia styczeń sty; lutego luty lut; marca marzec; kwietnia kwiecień kwi; "
            "maja maj; czerwca czerwiec cze; lipca lipiec lip; sierpnia sierpień sie; "
            "września wrzesień wrz; października październik paź; listopada listopad lis; "
            "grudnia grudzień gru",
        },
    },
    "ru": {
        "labels": {
            "title": "название, заголовок",
            "summary": "резюме, краткое описание",
            "status": "статус, состояние",
            "date": "дата, дата решения, дата принятия",
            "created": "создано, дата создания",
            "deciders": "принимающие решение, участники, решение приняли",
            "authors": "автор, авторы",
            "tags": "теги, метки",
        },
        "sections": {
            "context": "контекст, проблема, контекст и постановка проблемы",
            "decision": "решение, принятое решение",
            "consequences": "последствия",
            "options": "вариант, варианты, альтернативы, рассмотренные варианты",
            "history": "история, история изменений",
            "metadata": "метаданные",
            "links": "ссылки",
        },
        "statuses": {
            "draft": "черновик",
            "proposed": "предложено, предложен, предложена, предлагается, предложение, на рассмотрении, "
            "на обсуждении, на согласовании, ещё не принято",
            "accepted": "принято, принят, принята, утверждено, утверждён, утверждена, одобрено, одобрен, "
            "согласовано, реализовано, реализован, внедрено, действует, активно",
            "rejected": "отклонено, отклонён, отклонена, отвергнуто, отозвано, не принято, не принят",
            "deprecated": "устарело, устарел, устарела, устаревший, устаревшее, неактуально",
            "superseded": "заменено, заменён, заменена, замещено, замещён",
        },
        "relations": {
            "supersedes": "заменяет, замещает",
            "superseded_by": "заменено на, заменён на, заменена на, заменено, заменён, заменена",
            "amends": "дополняет, изменяет, уточняет",
            "amended_by": "дополнено, дополнен, уточнено, уточнён",
            "relates_to": "связано с, связанные, связанные решения, см. также",
            "conflicts_with": "противоречит",
        },
        "small": {
            "lead": "это, решение, решением, было",
            "link": "на, от, с, в, и",
            "and": "и",
            "later": "позже, затем",
            "partly": "частично, в части",
            "only": "только",
            "part": "раздел, часть, пункт",
            "hedge": "не, будет, если",
            "none": "нет, отсутствует",
            "template": "шаблон",
            "months": "января январь янв; февраля февраль фев; марта март мар; апреля апрель апр; мая май; "
            "июня июнь июн; июля июль июл; августа август авг; сентября сентябрь сен сент; "
            "октября октябрь окт; ноября ноябрь ноя нояб; декабря декабрь дек",
        },
    },
    "uk": {
        "labels": {
            "title": "назва",
            "summary": "підсумок",
            "status": "статус, стан",
            "date": "дата, дата рішення",
            "created": "створено, дата створення",
            "deciders": "учасники, ухвалили",
            "authors": "автори",
        },
        "sections": {
            "context": "контекст",
            "decision": "рішення",
            "consequences": "наслідки",
            "options": "варіант, варіанти, альтернативи",
            "history": "історія, історія змін",
            "links": "посилання",
        },
        "statuses": {
            "draft": "чернетка",
            "proposed": "запропоновано, запропонований, пропозиція, на розгляді, ще не прийнято",
            "accepted": "прийнято, прийнятий, прийняте, ухвалено, затверджено, схвалено, погоджено, "
            "реалізовано, впроваджено, чинний, чинне",
            "rejected": "відхилено, відхилений, відкликано, не прийнято",
            "deprecated": "застаріло, застарілий, застаріле",
            "superseded": "замінено, замінений, замінене",
        },
        "relations": {
            "supersedes": "замінює",
            "superseded_by": "замінено на, замінений на, замінено, замінений",
            "amends": "доповнює, змінює, уточнює",
            "amended_by": "доповнено",
            "relates_to": "пов'язано з, пов'язані, див. також",
            "conflicts_with": "суперечить",
        },
        "small": {
            "lead": "це, рішення, рішенням, було",
            "link": "від, з, у",
            "and": "і, та",
            "later": "пізніше, згодом",
            "partly": "частково, у частині",
            "only": "лише",
            "part": "розділ, частину",
            "hedge": "буде, якщо",
            "none": "немає",
            "months": "січня січень; лютого лютий; березня березень; квітня квітень; травня травень; "
            "червня червень; липня липень; серпня серпень; вересня вересень; жовтня жовтень; "
            "листопада листопад; грудня грудень",
        },
    },
    "ja": {
        "labels": {
            "title": "タイトル",
            "summary": "概要, 要約",
            "status": "ステータス, 状態, 状況",
            "date": "日付, 決定日, 日時, 承認日",
            "created": "作成日, 起票日, 提案日",
            "updated": "更新日, 最終更新日",
            "deciders": "決定者, 意思決定者",
            "authors": "作成者, 著者, 提案者",
            "tags": "タグ",
        },
        "sections": {
            "context": "コンテキスト, 背景, 文脈, 課題",
            "decision": "決定, 決定事項, 決定内容, 意思決定, 結論",
            "consequences": "結果, 影響",
            "options": "選択肢, 代替案, 検討した選択肢",
            "history": "変更履歴, 履歴, 更新履歴",
            "metadata": "メタデータ",
        },
        "statuses": {
            "draft": "下書き, ドラフト, 草案",
            "proposed": "提案中, 提案, 提案済み, 提案済, 検討中, レビュー中, 承認待ち, 未承認, 議論中",
            "accepted": "承認済み, 承認済, 承認, 採用, 採用済み, 採用済, 採択, 採択済み, 受理, 受理済み, "
            "受け入れ済み, 決定, 決定済み, 確定, 実装済み, 有効, 合意, 合意済み",
            "rejected": "却下, 却下済み, 不採用, 棄却, 否決, 拒否, 取り下げ, 不承認, 採用しない, "
            "採用見送り, 見送り",
            "deprecated": "非推奨, 廃止, 廃止済み, 廃止済",
            "superseded": "置換済み, 置換済, 置き換え済み, 置換, 置き換え, 代替済み",
        },
        "relations": {
            "supersedes": "置き換え対象, …を置き換え, …を置換",
            "superseded_by": "後継, 置き換え先, …により置き換え, …によって置き換え, …に置き換え, "
            "…で置き換え, …により置換, …によって置換, …に置換, …で置換, …により廃止",
            "amends": "…を修正, …を改訂, …を補足",
            "amended_by": "…により修正, …により改訂, …で改訂",
            "relates_to": "関連, 関連ADR, 関連するADR",
            "conflicts_with": "…と矛盾",
        },
        "small": {
            "lead": "この, 本, は",
            "link": "です, された, されました, られた, られました",
            "and": "と, および",
            "partly": "一部, 部分的に",
            "only": "のみ",
            "hedge": "予定, ない, ません",
            "none": "なし, 無し, 該当なし",
            "template": "テンプレート",
        },
    },
    "zh": {
        "labels": {
            "title": "标题, 標題",
            "summary": "摘要",
            "status": "状态, 狀態",
            "date": "日期, 决策日期, 决定日期, 決策日期, 时间",
            "created": "创建日期, 创建时间, 建立日期",
            "updated": "更新日期, 最后更新",
            "deciders": "决策者, 决策人, 決策者",
            "authors": "作者",
            "tags": "标签, 標籤",
        },
        "sections": {
            "context": "背景, 上下文, 问题, 脈絡",
            "decision": "决策, 决定, 決策, 决策结果, 结论",
            "consequences": "后果, 影响, 後果",
            "options": "方案, 选项, 备选方案, 候选方案, 替代方案, 選項",
            "history": "变更记录, 修订记录, 变更历史",
            "metadata": "元数据, 元信息",
        },
        "statuses": {
            "draft": "草稿, 草案",
            "proposed": "提议中, 提议, 已提议, 提案, 提議, 提議中, 待定, 待审核, 待评审, 待批准, 评审中, "
            "审核中, 讨论中, 尚未接受, 拟议",
            "accepted": "已接受, 接受, 已采纳, 采纳, 已採納, 採納, 已采用, 已批准, 批准, 已通过, 通过, "
            "已通過, 已实施, 已实现, 已生效, 生效, 已决定, 已确认",
            "rejected": "已拒绝, 拒绝, 已拒絕, 已否决, 否决, 已驳回, 已撤回, 未采纳, 不采纳, 未接受, 不通过",
            "deprecated": "已废弃, 废弃, 已弃用, 弃用, 已棄用, 已廢棄, 已过时, 已废止",
            "superseded": "已取代, 已被取代, 被取代, 已替代, 已被替代, 被替代, 已替换",
        },
        "relations": {
            "supersedes": "取代, 替代, 取代了",
            "superseded_by": "被取代, 被替代, 被…取代, 被…替代, 被…替换, 由…取代, 由…替代",
            "amends": "修订, 修訂, 补充",
            "amended_by": "被…修订, 由…修订, 被…修正, 被…补充",
            "relates_to": "相关, 相關, 关联, 相关决策, 依赖",
            "conflicts_with": "冲突, 与…冲突",
        },
        "small": {
            "lead": "已, 本, 此",
            "link": "并, 且, 于, 但",
            "and": "和, 与, 及",
            "partly": "部分",
            "only": "仅",
            "part": "节, 中, 的, 条",
            "hedge": "将, 不, 未, 可能",
            "none": "无, 無, 暂无",
            "template": "模板, 範本",
        },
    },
    "ko": {
        "labels": {
            "title": "제목",
            "summary": "요약",
            "status": "상태",
            "date": "날짜, 일자, 결정일, 결정 일자",
            "created": "작성일, 생성일",
            "deciders": "결정자, 의사결정자",
            "authors": "작성자",
            "tags": "태그",
        },
        "sections": {
            "context": "맥락, 배경, 컨텍스트",
            "decision": "결정, 결정 사항, 의사결정",
            "consequences": "결과, 영향",
            "options": "대안, 선택지, 옵션",
            "history": "변경 이력, 이력",
        },
        "statuses": {
            "draft": "초안",
            "proposed": "제안됨, 제안, 제안 중, 검토 중, 검토중, 승인 대기, 논의 중, 미승인",
            "accepted": "승인됨, 승인, 채택됨, 채택, 수락됨, 수락, 수용됨, 확정, 적용됨, 구현됨, 결정됨",
            "rejected": "거부됨, 거부, 기각됨, 기각, 반려, 반려됨, 거절됨, 철회됨, 철회",
            "deprecated": "폐기됨, 폐기, 사용 중단, 사용 중단됨, 폐지, 폐지됨",
            "superseded": "대체됨, 대체, 교체됨",
        },
        "relations": {
            "supersedes": "대체 대상, …을 대체, …를 대체",
            "superseded_by": "…에 의해 대체, …으로 대체, …로 대체",
            "amends": "…을 수정, …를 수정, …을 보완, …를 보완",
            "amended_by": "…에 의해 수정, …에 의해 보완",
            "relates_to": "관련, 관련 ADR",
            "conflicts_with": "…와 충돌, …과 충돌",
        },
        "small": {
            "link": "되었음, 되었습니다",
            "and": "및",
            "partly": "일부, 부분적으로",
            "hedge": "예정, 않음, 안 됨",
            "none": "없음",
            "template": "템플릿",
        },
    },
}
