"""English."""

WORDS = {
    "labels": {
        "title": "title",
        "id": "id, adr, adr id, adr number, adr no, number, decision id",
        "summary": "summary, description, tl dr, tldr",
        "status": "status, state, adr status, decision status, current status, document status",
        "date": "date, decision date, date decided, decided on, decided at, date of decision, adr date, "
        "date accepted, accepted date, date approved, approved date, approval date, date adopted",
        "created": "created, created on, created at, date created, created date, creation date, "
        "date proposed, proposed date, proposal date, start date, date started, started, started on, "
        "date drafted, date written, first published, introduced, date introduced",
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
        "relates_to": "relates to, related to, related, see also, depends on, builds on, extends, "
        "extended by, complements, related adrs, related adr, related decisions, related decision, "
        "related records",
        "supersedes": "replacement for",
        "superseded_by": "successor, superseded in",
        "amended_by": "amended in",
    },
    "sections": {
        "context": "context, context and problem statement, problem statement, problem, background",
        "decision": "decision, decision outcome, decisions, the decision, outcome, resolution, "
        "chosen option, chosen solution, proposed decision, decision and rationale, we decided, "
        "decision made, our decision",
        "gist": "proposal, proposed solution, solution, what, summary, abstract",
        "prose": "introduction, overview, motivation, goals, purpose, table of contents, contents, why",
        "consequences": "consequences, implications",
        "options": "option, options, considered options, alternative, alternatives, pros and cons, "
        "candidate, candidates, approach, example, examples, appendix, template, alternatives considered, "
        "options considered, rejected alternatives",
        "history": "changelog, change log, history, status history, revision history, status log, "
        "decision history, status and history, revisions, document history",
        "metadata": "metadata, meta, header, info, information, document information, decision metadata, "
        "adr metadata, decision record, status and date",
        "links": "links, more information, related, related decisions, related adrs, references, see also, "
        "relations, relationships",
    },
    "log": {
        "names": "decision log, decisions log, decision records, architecture decisions, "
        "architectural decisions, architecture decision records, architecture decision log, "
        "design decisions, technical decisions, decision register, decision registry, "
        "decision journal, decision history, adr log, adr, adrs",
        "proposals": "rfc, rfcs, proposals, design proposals, enhancements, enhancement proposals",
        "guidance": "how to use, how to use this file, how to use this log, how to add a decision, "
        "how to add an entry, format, entry format, conventions, usage, index, legend, about, guidelines, "
        "instructions, rules, open questions, open decisions, pending decisions, status values, notes",
        "reasons": "rationale, why, reason, reasons, reasoning, justification, trade-offs, tradeoffs, impact",
    },
    "notes": {
        "later": "amendment, amendments, amended, addendum, addenda, update, updates, updated, note, "
        "erratum, errata, correction, clarification, postscript, follow-up, revision, edit, "
        "status update, status note, implementation note, implementation notes, implementation status",
    },
    "prompts": {
        "opening": "what, describe, state, explain, outline, summarize, summarise, write, document, "
        "provide, record, fill in, insert, enter, this section, in this section, the change that, "
        "the change we, the decision that, the decision goes, your",
        "about": "change, changes, decide, decided, propose, proposed, proposing, agree, agreed, implement, "
        "implemented, made, taken, describe, describes, description, state, stated, explain, outline, "
        "summarize, summarise, summary, write, document, provide, record, fill, insert, enter, section, "
        "response, forces, problem, context, sentence, sentences, paragraph, full, short, clear, clearly, "
        "brief, briefly, concisely, active, voice, detail, details, rationale, justification, confirmation, "
        "validation, optional",
    },
    "paths": {
        "leaving": "delete, deleted, deleting, deletion, deletions, remove, removed, removing, removal, "
        "removals, drop, dropped, dropping, retire, retired, retiring, rename, renamed, renaming, move, "
        "moved, moving, relocat*, replace, replaced, replacing, migrate, migrated, split, merged, folded, "
        "consolidat*, absorb*, deprecat*, obsolete, supersed*, eliminat*, dissolv*, decommission*, "
        "archived, abandon*, gone, goes away, go away, get rid, no longer, instead of, rather than, "
        "previously, formerly, former, originally, used to, old, legacy, temporary, temporarily, throwaway, "
        "git mv, git rm",
        "before": "deletes, removes, drops, retires, renames, moves, replaces, splits, merge, fold, "
        "extract, extracted, archive, no, not, never, was, were, had, from, along with, together with",
        "after": "becomes, become, became, moves to, moves into, moves under, was, were, had",
        "arriving": "to, into, with, by",
        "dated": "current state, current situation, current behavio*, status quo, before, files touched, "
        "files changed, files modified, files to, affected files, tasks, checklist, plan, rollout, "
        "migration, non-goals, next steps, follow-up*, evidence, findings, investigation",
    },
    "search": {
        "stemmer": "english",
        "stop": "a about above actually after again against all allowed already also always am an and "
        "another any anybody anyone anything are aren as at be because been before being between both but "
        "by can cannot could d did didn do does doesn doing don done down during each either else etc even "
        "ever every few for from further get gets getting give go goes going got had happen happens has "
        "have having he her here him his how however i if in instead into is isn it its itself just keep "
        "know let lets like ll m make makes many may maybe me might more most much must my need needed "
        "needs no nor not now of off ok okay on once one only onto or other others our ours out over own "
        "per please put rather re really s same shall she should shouldn since so some someone something "
        "still such t take than that the their them then there these they thing things think this those "
        "though through thus to too under until up upon us use used uses using ve very via want wants was "
        "way we well were what when where whether which while who whom whose why will with within without "
        "won would yes yet you your",
        "everyday": "able accident almost alone along anyway anywhere ask avoid away bad begin best "
        "better big bother bring busy buy care careful choose come cut day deal decide easy else end "
        "enough everybody everyone everything everywhere fall far feel figure find fine finish fit forget "
        "good great grow guess half hand hard hear help hold idea kind last late later learn leave little "
        "live long look lose lot mean mess mind miss move near never next nice nobody normal nothing "
        "often old open part people pick piece place plain play pretty pull quick quite reach ready real "
        "right say see seem send several simple sit small somebody somehow sometimes somewhere soon sort "
        "stand start stay stick stop straight stuff suppose sure survive swap switch talk tell throw "
        "today together tomorrow try turn tweak twice usual wait whatever whenever wherever whole wish "
        "wonder work worry wrong",
        "upkeep": "typo spelling misspelt misspelled grammar proofread wording reword rephrase rename tidy "
        "reformat indent indentation whitespace unused comment docstring",
        "routine": "add change fix correct remove delete update run show finish continue carry thanks sorry "
        "ahead sounds perfect explain summarise summarize bug broken fail error warning message output "
        "empty null missing dead duplicated flaky case test assertion name variable local function helper "
        "method parameter constant loop import line file wrap space tab clean cleanup bump extract split "
        "readme changelog copyright label tooltip button padding margin colour color footer header heading "
        "title text word page two commit push",
        "alike": "database db, postgres postgresql, kubernetes k8s, javascript js, typescript ts, "
        "secret password credential, authentication auth login signin, authorization authz permission, "
        "configuration config setting, environment env, production prod, development dev, repository repo, "
        "server instance machine host, application app, documentation docs, directory folder, "
        "license licence, tls ssl https, certificate cert, email mail, internationalization i18n, "
        "accessibility a11y",
        "scopes": "applies to, components, component, modules, module, services, service, packages, "
        "package, crates, area, areas, scope, domain, subsystem, affected components, affected "
        "modules, affected services, affected areas, impacted components, paths, files",
    },
    "choices": {
        "plural": "options, approaches, candidates, solutions, variants, possibilities, ways, "
        "choices considered, possible choices, positions",
        "others": "alternatives, alternative, rejected, ruled out, not chosen, roads not taken, why not, "
        "discarded",
        "considered": "considered, evaluated, explored, discussed, examined, investigated, weighed, "
        "compared, possible, potential, proposed, evaluate, consider",
        "label": "option, alternative, alt, approach, variant, solution, candidate, proposal, choice",
        "loose": "variant, solution, proposal, choice, scenario",
        "chosen": "chosen, selected, accepted, adopted, preferred, recommended, winner, picked, this adr, "
        "this decision, this proposal",
        "rejected": "rejected, not chosen, not selected, not adopted, not taken, not pursued, not "
        "recommended, discarded, declined, dismissed, ruled out, dropped, abandoned, why not",
        "open": "deferred, postponed, future, later, fallback, partly, partially, revisit, not yet",
        "aspect": "trade-offs, tradeoffs, example, examples, consequences, comparison, summary, details, "
        "analysis, evaluation, assessment, criteria, criterion, dimension, aspect, feature, factor, "
        "recommendation, conclusion, rationale, reason, reasons, note, notes, risks, overview, description, "
        "references, links, verdict, decision, outcome, status, result, why, neutral, "
        "how it works, drivers, matrix, cost, complexity, effort, impact, requirement, property, capability",
        "choosing": "choice, chosen option, chosen options, selected option, chosen solution, chosen "
        "approach, chosen, we chose, we choose, we have chosen, we selected, we picked, we decided, we have "
        "decided, choose, chosen alternative, go with, going with, opted for",
        "result": "result, conclusion, recommendation, proposal, proposed solution, "
        "solution, what, how, summary, tl;dr",
        "counting": "first one, second two, third three, fourth four, fifth five",
        "several": "both, either, combination, combine, hybrid, mix, together with, as well as",
        "against": "do not, "
        "away from, move from, migrate from, switch from, not, never, no longer, instead of, "
        "rather than, over, unlike, versus, vs, than, replace, replaces, replacing, reject, rejected, "
        "against, avoid, drop, remove, stop, without, don't, won't, in place of",
        "other": "other, remaining",
        "review": "pros and cons, comparison, analysis, evaluation, details",
        "pros": "pros, pro, good, advantages, advantage, benefits, strengths, positive, positives",
        "cons": "cons, con, bad, disadvantages, disadvantage, drawbacks, drawback, weaknesses, negative, "
        "negatives, downsides, downside, limitations, problems, concerns",
        "qualifier": "implementation, design, architecture, architectural, solution, technical, technology, "
        "available, the, and, all",
    },
    "packages": {
        "adopting": "use, uses, using, used, adopt, adopts, adopting, add, adding, introduce, introducing, "
        "install, choose, chose, chosen, pick, select, selected, integrate, leverage, embed, bundle, go "
        "with, bring in, pull in, depend on, rely on, build on, built on, based on, switch to, switching "
        "to, move to, moving to, migrate to, migrating to, migration to, standardise on, standardize on, "
        "rewrite in, use of, adoption of",
        "keeping": "keep, keeps, keeping, retain, stay on, stay with, staying with, stick with, stick to, "
        "continue with, continue using, continue to use, remain on",
        "refusing": "will not, shall not, must not, do not, won't, don't, will never, never, decided not "
        "to, chose not to",
        "speaker": "we, i, we'll, we've, i've, will, shall, have, also, therefore, decided to, agreed to",
        "replacing": "replace, replacing, replaced, migrate from, migrating from, migration from, move "
        "from, moving from, switch from, switching from",
        "successor": "with, by, to",
        "removing": "remove, removing, removal of, drop, dropping, get rid of, stop using, phase out, "
        "retire, move away from, migrate away from",
        "in_favour": "in favour of, in favor of",
        "instead": "instead of, rather than, in place of",
        "preferring": "choose, chose, chosen, prefer, pick, picked, select, selected",
        "above": "over",
        "dismissing": "rejected, ruled out, decided against",
        "dismissed": "was rejected, were rejected, is rejected, was ruled out, were ruled out, was not "
        "chosen, was considered and rejected",
        "weighing": "considered, considered using, evaluated, looked at, could use, could have used, "
        "could've used, could have stayed with, could've stayed with, an alternative is, an alternative "
        "would be, another option is, the alternative is, the main alternative is",
        "was_weighed": "was considered, were considered, was also considered, were also considered, was "
        "evaluated, were evaluated",
        "is_an_alternative": "is an alternative, was an alternative, are alternatives, are alternative, is "
        "another option, was an option, can be used, could be used, could have been used",
        "condition": "if, unless, when, where, once, until, except, only",
        "conceding": "although, though, even though, while, despite",
        "comparing": "similar to, comparable to, compared to, compared with, compatible with, inspired by, "
        "experience with, familiar with, alternative to, could, might",
        "maker": "by",
        "home_made": "own, custom, bespoke, in-house, home-grown, homegrown, hand-rolled, hand-written, "
        "no, without",
        "in_use": "stays, remains, is used, is kept, is retained, is allowed, will be used, may be used, "
        "is still used",
        "means": "with, plus, via, through, on top of",
        "purpose": "for, as, because, since, which, that, but, is, was, would, has, instead of, rather "
        "than, everywhere, throughout, per",
        "place": "to, in, on, at, from, over, directly",
        "such_as": "such as, like, e.g., e.g, eg, for example, for instance",
        "whole": "framework, app, spa, backend, frontend, rewrite, stack, based",
        "filler": "npm, python, rust, go, java, ruby, a, an, the, just, plain, raw, full, pure, vanilla, "
        "standard, official, existing, current, external, third-party, dedicated, managed, hosted, "
        "self-hosted, embedded, popular, similar, etc, others",
        "kinds": "library, libraries, lib, framework, frameworks, package, packages, gem, crate, module, "
        "orm, orms, odm, sdk, client, driver, toolkit, tool, database, db, engine, broker, runner, builder, "
        "editor, parser, linter, bundler, formatter, generator, validator, mapper, injection container",
        "uses": "rewrite, migration, setup, platform, runtime, service, storage, layer, system, suite, "
        "tests, grammar, schemas, models, bindings, charts, charting, styling, streaming, messaging, "
        "wrapper, task, job, jobs, message, queue, queues, worker, workers, background, state, management, "
        "global, store, cache, caching, server, backend, frontend, ui, component, components, web, http, "
        "test, testing, query, validation, logging, integration, cluster, based, backed, stack, solution, "
        "approach, css, app, spa",
    },
    "statuses": {
        "draft": "draft, drafting, drafted, wip, work in progress, initial draft, first draft, in draft",
        "proposed": "proposed, proposal, pending, in review, under review, review, for review, reviewing, "
        "ready for review, needs review, under discussion, in discussion, discussion, rfc, submitted, "
        "request for comments, under consideration, awaiting approval, awaiting review, awaiting decision, "
        "waiting for approval, not yet accepted, not yet approved, not yet decided, not yet adopted, "
        "not accepted yet, not approved yet, to be accepted, to be approved, last call, "
        "final comment period, in consideration, provisional, pending approval, pending review, "
        "up for review, open for comments, open for discussion, under evaluation, suggested",
        "accepted": "accepted, approved, adopted, implemented, active, decided, agreed, ratified, final, "
        "finalized, finalised, done, completed, complete, confirmed, in force, in effect, accept, approve, "
        "implementable, living, stable, locked, settled, in use, reinstated, reaccepted, stabilized, "
        "stabilised",
        "rejected": "rejected, withdrawn, declined, not accepted, not approved, not adopted, never adopted, "
        "abandoned, cancelled, canceled, refused, denied, discarded, won't do, decided against, reject, "
        "dropped, scrapped, turned down, won't fix, wontfix, not pursued, retracted",
        "deprecated": "deprecated, obsolete, obsoleted, retired, outdated, revoked, reverted, reversed, "
        "rescinded, no longer valid, no longer applies, no longer applicable, no longer relevant, "
        "no longer active, no longer accepted, no longer in force, depreciated, deprecate, removed, "
        "rolled back, discontinued, decommissioned, sunset, sunsetted, overturned, repealed, invalidated, "
        "no longer in effect, no longer current, no longer used, no longer in use, no longer followed, "
        "no longer holds, no longer stands, no longer binding",
        "superseded": "superseded, superceded, superseeded, superceeded, replaced",
        "other": "on hold, deferred, postponed, paused, suspended, shelved, parked, frozen, stalled, "
        "blocked, dormant, inactive, archived, moot, stale, expired, void, reopened, under reconsideration",
    },
    "writing": {
        "more": "implemented, final, finalized, finalised, done, completed, complete, confirmed, ratified, "
        "living, stable, stabilized, stabilised, locked, in use, reinstated, reaccepted, accept, "
        "approve, reject, deprecate, withdrawn, abandoned, cancelled, canceled, dropped, scrapped, "
        "retracted, not pursued, won't fix, wontfix, revoked, reverted, reversed, rescinded, "
        "removed, rolled back, decommissioned, overturned, repealed, review, discussion, rfc, last "
        "call, final comment period, provisional, initial draft, first draft",
        "waiting": "pending, awaiting, awaits, waiting for, waiting on, subject to, needs, requires, under, "
        "in, for, to be, not yet, if, once, when, upon, on, after, until",
        "verdict": "review, reviews, reviewed, approval, approved, acceptance, accepted, adoption, adopted, "
        "ratification, ratified, sign-off, signoff, vote, decision, decided, confirmation, "
        "discussion, consideration, feedback, merge, merged, merges, lands",
        "succession": "supersession, replacement, successor",
    },
    "verbs": {
        "supersedes": "supersedes, supercedes, superseeds, supersede, supercede, superseding, replaces, "
        "replace, replacing, obsoletes, deprecates, retires, revokes, reverses, overturns, subsumes, "
        "successor to, successor of",
        "superseded_by": "superseded, superceded, superseeded, superceeded, replaced, obsoleted, "
        "deprecated, obsolete, retired, revoked, reversed, overturned, subsumed, absorbed into, "
        "merged into, folded into, consolidated into",
        "amends": "amends, amend, amending, refines, refining, clarifies, modifies, updates, revises, "
        "narrows, corrects, amendment to, amendment of, addendum to",
        "amended_by": "amended, refined, clarified, modified, updated, revised, narrowed, corrected, "
        "amendment, amendments",
        "relates_to": "relates to, related to, related, see also, depends on, builds on, built on, "
        "based on, extends, extended by, complements, complemented by, implements, implemented by, follows, "
        "followed by, follow-up to, supplements, supplemented by, enables, requires, informed by, "
        "references, reaffirms",
        "conflicts_with": "conflicts with, in conflict with, contradicts",
    },
    "grammar": {
        "filler": "the, a, an, is, are, was, were, be, has, have, had, been, we, status, note, nb, warning, "
        "important, caution, danger, attention, notice, info, tip, update, hereby, all, all of, in full, "
        "in whole, in its entirety, in their entirety, as a whole, whole, entire, full, outright, "
        "altogether, forthwith, at once, today, henceforth, going forward, from now on, "
        "with immediate effect, for good, as is, made, marked, marked as, considered, already, also, both, "
        "its, our, decisions, records, adrs, described, recorded, outlined, documented, defined, taken, "
        "set out, still, just, again, please, yet, thus, therefore, v, version, wholesale, right away, "
        "straight away, too, as well, overall, forever, indeed, once and for all",
        "self": "this, it, here, herein, this one, adr, decision, record, document, approach, proposal, "
        "rfc, entry",
        "link": "by, on, in, at, as, as of, since, with, without, for, after, before, from, per, via, "
        "due to, because, to, upon, effective, following, during, under, through, over, except, given, so, "
        "where, while, pending, subject to, once, if, when, until, unless, date, dated",
        "since": "since",
        "reason": "since, because, due to, reason, reasons",
        "by": "by, with, in, via, in favor of, in favour of",
        "of": "of, in, from, 's",
        "see": "see, cf, refer to, read, use",
        "which": "which, that, whose, itself",
        "to": "to, through, thru",
        "and": "and, as well as, plus",
        "or": "or",
        "not": "not, never, no, no longer, neither, nor, nothing, isn't, wasn't, hasn't, doesn't, cannot",
        "but": "but, however, although, though",
        "later": "later, then, now, subsequently, eventually, finally, afterwards, ultimately, currently, "
        "no longer, has since been, has since, was since, meanwhile",
        "formerly": "previously, originally, formerly, initially, used to be",
        "was": "was",
        "another": "prior, former, previous, earlier, original, old, older, legacy, other, option, options, "
        "alternative, alternatives",
        "partly": "partly, partially, partial, in part, in parts, in some respects",
        "only": "only, except, mostly, largely, solely, just for",
        "part": "section, sections, clause, clauses, part, parts, aspect, aspects, portion, portions, "
        "point, points, item, items, paragraph, paragraphs, rule, rules, some, half, §, regarding, "
        "concerning, with respect to, with regard to, as to, insofar as, for, as regards, in respect of, "
        "step, steps",
        "stays": "remains, remain, stays, stay, stands, stand, unchanged, unaffected, still applies, "
        "still apply, still holds, otherwise, the rest",
        "hedge": "likely, probably, possibly, potentially, perhaps, maybe, nearly, almost, allegedly, "
        "supposedly, being, soon, may, might, can, could, should, to be, until, if, when, unless, once, "
        "whether, expected, planned, must, presumably, one day, some day, someday",
        "will": "will, would, proposes to, intends to",
        "until": "until",
        "maybe_active": "superseded, superceded, replaced, amended, refined, clarified, modified, updated, "
        "revised, narrowed, corrected, amendment, amendments",
        "vague": "final, finalized, finalised, done, completed, complete, active, confirmed, stable, "
        "living, locked, settled, removed, dropped, reverted, reversed, rolled back, review, discussion, "
        "blocked, frozen, stale, void, expired",
        "progress": "implementation, rollout, migration, work, adoption, execution",
        "note": "amended, updated, revised, reviewed, clarified, edited, extended, expanded, last updated, "
        "created, added, changed, corrected, reworded, renumbered, renamed, refined, modified, written, "
        "rewritten, drafted, authored, recorded, documented, backfilled, reconstructed, retroactive, "
        "retrospective, reaffirmed, reconfirmed, verified, validated, tested, measured, shipped, landed, "
        "merged, deployed, released, delivered, built, applied, enforced, executed, rolled out, live, "
        "in production, in progress, underway, ongoing, started, tracked, signed off, voted, discussed, "
        "resolved, scoped, phased, staged, gated, limited, conditional, unanimous, tentative, temporary, "
        "interim, experimental, amendment, addendum, copied, moved, migrated, imported, ported, "
        "recommended, amendments",
        "stale": "anymore, any more, any longer, never implemented, never built, "
        "historical, for history, no longer, out of date, do not follow, being reconsidered, "
        "disputed",
        "nothing": "none, n/a, na, n.a., nil, null, no, not applicable, not yet, nothing, tbd, tba, todo, "
        "false, empty",
        "template": "template, templates, skeleton, boilerplate",
        "instead": "instead",
        "pronoun": "it, approach",
        "noun": "adr, decision, record, document, approach, proposal, rfc, entry",
        "if": "if, when, once, unless, until, whether, in case, as soon as, provided that, suppose",
        "whole": "design, choice, plan, solution, strategy, architecture, direction, recommendation, model",
        "manner": "provisional",
    },
    "endings": {
        "adverb": "ly",
        "event": "ed, aken, itten, awn, done, ozen, idden, otten, oken",
        "neither": "pply, eply, mply, mbly, family, anomaly, poly, eed, data",
    },
    "calendar": {
        "months": "january jan; february feb; march mar; april apr; may; june jun; july jul; august aug; "
        "september sep sept; october oct; november nov; december dec",
    },
}
