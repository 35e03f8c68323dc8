# Every word that a site shows of its own. A name in braces is filled in. A key that ends in `_one` is for a count of 1.

# Statuses, as a label beside a record's title
status_draft: draft
status_proposed: proposed
status_accepted: accepted
status_rejected: rejected
status_deprecated: deprecated
status_superseded: superseded
status_other: other
status_unknown: no status
in_doubt: in doubt
overdue: overdue

# Banners. {status} is one of the words above, and {records} is one link or several.
banner_status: "Status: {status}."
banner_no_status: "Status: not stated."
means_draft: This is unfinished, and not in force.
means_proposed: This awaits a decision, and is not in force.
means_accepted: This is in force.
means_rejected: This was turned down, and is not in force.
means_deprecated: This is no longer in force.
means_superseded: This is no longer in force.
means_other: Whether this is in force is not known.
means_unknown: The record does not say whether it is in force.
follow_instead: Follow {records} instead.
was_replaced_by: It was replaced by {records}.
follow_today: Today, follow {records}.
no_successor: No record of this log is known to replace it.
points_to: "Its author points to {records}."
would_replace: If accepted, it replaces {records}.
agent_drafted: It was agent-drafted.
agent_written: It was written by an agent.
person_written: It was written by a person.
drafted_by: It was drafted by {name}.
ratified_by: It was ratified by {name}.
ratified_by_on: It was ratified by {name} on {date}.
not_ratified: It is not ratified.
decided_by: It was decided by {name}.
decided_by_on: It was decided by {name} on {date}.
own_words: "Its own header says: {words}"
banner_doubt: In doubt.
doubt_status: “{quote}” may change its status.
doubt_subject: “{quote}” may be about something else.
doubt_conflict: “{quote}” disagrees with “{other}”.
doubt_place: "Its name, folder or title suggests another status: “{quote}”."
doubt_future: "The day of this end has not come: “{quote}”."
doubt_text: "Its own text says that it is over: “{quote}”."
doubt_listed: "The list in {other} calls it “{quote}”."
doubt_claimed: "{other} may replace this: “{quote}”."
doubt_relation: “{quote}” does not show which record replaces which.
doubt_extent: “{quote}” does not show whether all of this is replaced, or a part.
doubt_reference: “{quote}” does not clearly name one record.
doubt_advice: Read the record before you rely on it.
banner_amended: Amended.
read_together: Read it together with {records}.
banner_successor: A successor is proposed.
successor_would_replace: "{records} would replace it, if accepted."
banner_overdue: Review overdue.
was_due: It was due for review on {date}.
banner_outdated: It may be out of date.
path_moved: "{path} is now {to}."
path_gone: "{path} is no longer there."
paths_more: "Other paths that have gone: {count}."
banner_reworded: The text changed after it was accepted.
reworded: The latest such change landed on {date}, in commit {commit}, and was written by {name}.
# The slim notice that stays in view
notice: "Not in force: {status}."
notice_follow: Follow {records}.

# A record's page
column_field: Field
column_value: Value
source: Source
source_line: "{path}, line {line}"
affects_except: except {pattern}
affects_in: in {repository}
alert_note: Note
alert_tip: Tip
alert_important: Important
alert_warning: Warning
alert_caution: Caution
lineage: Lineage
rules: Rules
rules_not_run: These rules are checked only while the decision is in force.
rule_forbid: No line may match {pattern}
rule_require: Each file must match {pattern}
rule_forbid_package: No manifest may name the package {pattern}
rule_forbid_import: No import may match {pattern}
cited_by: Cited by
also_in: "Also in: {languages}"
the_original: the original
canonical_copy: The canonical copy is {path}.
all_decisions: All decisions
view_markdown: View as Markdown
copy_markdown: Copy as Markdown
copied: Copied
not_copied: Could not copy

# History, from git. {event} is one of the `event_` texts.
history: History
event: "{event}, in {commit}. Change written by {name}."
event_added: Added
event_added_as: Added as {status}
event_draft: Made a draft
event_proposed: Proposed
event_accepted: Accepted
event_rejected: Rejected
event_deprecated: Deprecated
event_superseded: Superseded
event_status: Status changed
event_edited: Edited
event_removed: Removed
event_reworded: Text changed after acceptance
event_and_reworded: "{event}, with a change to its text"
event_merged: Merged by {name}.
event_committed: Committed by {name}.
event_swept: Reworded along with other records
event_amended: Note added
event_retired_by: Superseded by {record}
event_date_changed: Date changed after acceptance
event_deciders_changed: Deciders changed after acceptance
history_key: Each date is when the change reached this branch. The names are from git, and do not say who approved the decision.
earlier_edits: "Other edits: {count}"
history_shallow: This site was built from a shallow clone, so we cannot tell when records changed.
history_unknown: We cannot tell from git when this record changed.
feed_now: "{title} (now {status})"

# The log and its views
decisions: Decisions
decisions_of: "Decisions: {name}"
site_name: "{name} decisions"
all_count: All {count} decisions
views: Views of the decision log
view_overview: Overview
view_timeline: Timeline
view_graph: Graph
view_ruled_out: Ruled out
view_code_map: Code map
view_review: Review

# The overview, and its filters
count: "{count} decisions"
count_one: "{count} decision"
count_status: "{count} {status}"
count_no_status: "{count} with no status"
filter: Filter the list
search: Search
search_hint: A question, a keyword or a number
any: Any
"yes": "yes"
"no": "no"
unknown: unknown
facet_force: In force
facet_log: Log
facet_tag: Tag
facet_folder: Folder
facet_decider: Decider
facet_year: Year
sort: Sort
sort_order: In order
sort_last: Last first
sort_newest: Newest first
sort_oldest: Oldest first
sort_title: By title
sort_status: By status
clear: Clear
matching: "{count} of {total} match."
none_matching: No decision matches.
likely: "Likely answer"
answered: "The likely answer is marked. Any other row is only near."
nearest: "No decision here seems to answer this. These are the nearest."
elsewhere: "The best answer is not in this list:"
only_the_list: "The full text could not be loaded, so only this list was searched."
show_more: Show more ({count} left)
ask_the_decisions: "Ask the decisions: “{question}”"
found: "Found: {count}"
column_number: No.
column_decision: Decision
replaced_by: Replaced by {records}
amended_by: Amended by {records}

# The timeline
first_commit: first commit
replaced: Replaced {records}
later_replaced_by: Later replaced by {records}
amended: Amended {records}
dated: Dated {date}
edited_together: "{count} records edited together"
undated: Undated
follow_feed: Follow these in a feed

# The graph, and the words for its lines
graph_help: Each drawing is one group of related decisions. Point at a decision, or focus it, to pick out its relations.
graph_group: "{record} and {count} more"
graph_by_date: Oldest first.
graph_by_number: In the order of the log.
graph_with_related: Show “relates to” as well
graph_label: Relations between {count} decisions
legend: Legend
edge_supersedes: supersedes
edge_proposes: would supersede
edge_amends: amends
edge_conflicts: conflicts with
edge_relates: relates to

# What was ruled out
ruled_out_help: Options that lost, and proposals that were turned down. What a record ruled out may be open again once that record is no longer in force. We read options from the text, and can miss some.
ruled_out_hint: An option, or a record’s title
facet_kind: What
facet_record_force: Record in force
kind_option: option
kind_record: record
column_where: Where
column_why: Why
chosen_instead: "Chosen instead: {names}"
proposed_instead: "Proposed instead: {names}"
its_decision: "Its decision: {text}"
its_proposal: "Its proposal: {text}"
rejected_in: Rejected in {record}
rejected_in_force: Rejected in {record}, in force

# The code map: which decisions bear on a path of the repository
map_of: "Code map: {name}"
map_whose: This is the map of the repository of {name}. Its paths start with {folder} here, and you may leave that out.
map_of_the_hub: This is the map of the repository of {name}. A path into another repository starts with that repository’s folder.
map_elsewhere: This path is in another repository. Look it up there.
map_help: The decisions that bear on a file or folder, going by what records say they affect and by the paths that they name. Citations in the code are not published here.
map_help_cited: The decisions that bear on a file or folder, going by what records say they affect, by citations in the code and by the paths that they name.
map_limits: Citations in the code are not published here, so a decision may govern this path and not be listed. In the repository, {command} also goes by those, shared words and commits.
map_limits_cited: In the repository, {command} also goes by shared words and commits.
map_look_up: Look up a path
map_path: Path from the repository’s root
map_by_folder: By folder
map_anywhere: "Anywhere in the repository:"
map_empty: No record names a path of this repository yet. Give one a field such as {example}.
map_nothing: Nothing that this site publishes ties a decision to this path.
group_governing: Governing
group_mentioned: Mentioned
group_proposed: Proposed, not in force
group_retired: Retired, do not follow
evidence_affects: affects {pattern}
evidence_cited: cited in the file
evidence_named: names {pattern}

# The review page
review_waiting: Waiting for a decision
review_none_waiting: No proposal is waiting.
review_due: Due for review
review_none_due: No decision in force is due for review.
column_due: Due
approvals: "Approvals: {names}"
approvals_of: "Approvals ({count} of {total}): {names}"
none_yet: none yet
review_outdated: May be out of date
already_cited: "Already cited in code: {paths}"
objection: "Objection: {text}"
waiting_days: waiting {count} days
waiting_days_one: waiting {count} day
no_deadline: no deadline
as_of: As of {date}, when the site was built.

# The theme's own switch, on a site with no mkdocs.yml
to_dark: Switch to dark mode
to_light: Switch to light mode

# The labels of a record's fields
field_status: Status
field_date: Date
field_created: Created
field_review_by: Review by
field_schema_version: Schema version
field_reversibility: Reversibility
field_blast_radius: Blast radius
field_scope: Scope
field_domain: Domain
field_tags: Tags
field_compliance_controls: Compliance controls
field_deciders: Deciders
field_consulted: Consulted
field_informed: Informed
field_authored_by: Authored by
field_ratified_by: Ratified by
field_agent: Agent
field_source_artifact: Source artifact
field_imported_from: Imported from
field_review_tier: Review tier
field_review_reason: Review reason
field_review_quorum: Review quorum
field_review_sla_days: Review SLA (days)
field_review_approvals: Approvals
field_review_queued_at: Queued
field_review_escalated_at: Escalated
field_review_decided_at: Decided
field_review_objections: Objections
field_assertions: Assertions
field_external_refs: External refs
field_conflicts_with: Conflicts with
field_supersedes: Supersedes
field_superseded_by: Superseded by
field_amends: Amends
field_amended_by: Amended by
field_relates_to: Relates to
field_affects: Affects
