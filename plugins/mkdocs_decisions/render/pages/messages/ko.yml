# Machine-translated from en.yml.
status_draft: 초안
status_proposed: 제안됨
status_accepted: 승인됨
status_rejected: 거부됨
status_deprecated: 폐기됨
status_superseded: 대체됨
status_other: 기타
status_unknown: 상태 없음
in_doubt: 불확실
overdue: 기한 초과
banner_status: "상태: {status}."
banner_no_status: "상태: 명시되지 않음."
means_draft: 이 결정은 미완성이며 효력이 없습니다.
means_proposed: 이 제안은 결정을 기다리고 있으며 효력이 없습니다.
means_accepted: 이 결정은 현재 유효합니다.
means_rejected: 이 제안은 거부되었으며 효력이 없습니다.
means_deprecated: 이 결정은 더 이상 유효하지 않습니다.
means_superseded: 이 결정은 더 이상 유효하지 않습니다.
means_other: 이 결정이 유효한지는 알 수 없습니다.
means_unknown: 이 기록에는 유효 여부가 명시되어 있지 않습니다.
follow_instead: 대신 {records} 결정을 따르세요.
was_replaced_by: "{records} 결정으로 대체되었습니다."
follow_today: 현재는 {records} 결정을 따르세요.
no_successor: 이 로그에서 이를 대체하는 기록은 확인되지 않았습니다.
points_to: "작성자가 안내하는 문서: {records}."
would_replace: 승인되면 {records} 결정을 대체합니다.
agent_drafted: AI 에이전트가 초안을 작성했습니다.
agent_written: AI 에이전트가 작성했습니다.
person_written: 사람이 작성했습니다.
drafted_by: 초안 작성자는 {name}입니다.
ratified_by: 추인자는 {name}입니다.
ratified_by_on: "{date}에 추인되었으며, 추인자는 {name}입니다."
not_ratified: 추인되지 않았습니다.
decided_by: 결정자는 {name}입니다.
decided_by_on: "{date}에 결정되었으며, 결정자는 {name}입니다."
own_words: "기록의 헤더 내용: {words}"
banner_doubt: 불확실.
doubt_status: “{quote}” 문구로 상태가 달라질 수 있습니다.
doubt_subject: “{quote}” 문구는 다른 대상을 가리킬 수 있습니다.
doubt_conflict: “{quote}” 문구와 “{other}” 문구가 서로 다릅니다.
doubt_place: "이름, 폴더 또는 제목이 다른 상태를 나타냅니다: “{quote}”."
doubt_future: "종료일이 아직 되지 않았습니다: “{quote}”."
doubt_text: "본문에 더 이상 유효하지 않다고 적혀 있습니다: “{quote}”."
doubt_listed: "{other}의 목록에는 “{quote}”(으)로 표시되어 있습니다."
doubt_claimed: "{other}이(가) 이 결정을 대체할 수 있습니다: “{quote}”."
doubt_relation: “{quote}” 문구로는 어느 결정이 어느 결정을 대체하는지 알 수 없습니다.
doubt_extent: “{quote}” 문구로는 전체가 대체되었는지 일부만 대체되었는지 알 수 없습니다.
doubt_reference: “{quote}” 문구는 하나의 결정을 분명히 가리키지 않습니다.
doubt_advice: 근거로 삼기 전에 기록을 직접 읽어 보세요.
banner_amended: 수정됨.
read_together: "{records} 결정과 함께 읽으세요."
banner_successor: 후속 결정이 제안되었습니다.
successor_would_replace: "{records} 결정이 승인되면 이 결정을 대체합니다."
banner_overdue: 검토 기한 초과.
was_due: 검토 기한은 {date}까지였습니다.
banner_outdated: 최신 내용이 아닐 수 있습니다.
path_moved: "{path}의 현재 위치는 {to}입니다."
path_gone: "{path} 경로는 더 이상 없습니다."
paths_more: "그 밖에 사라진 경로: {count}개."
banner_reworded: 승인 후 본문이 변경되었습니다.
reworded: 이러한 마지막 변경은 {date}에 {commit} 커밋으로 반영되었으며, 작성자는 {name}입니다.
notice: "효력 없음: {status}."
notice_follow: "{records} 결정을 따르세요."
column_field: 필드
column_value: 값
source: 출처
source_line: "{path}, {line}행"
affects_except: "{pattern} 제외"
affects_in: "{repository} 내"
alert_note: 참고
alert_tip: 팁
alert_important: 중요
alert_warning: 경고
alert_caution: 주의
lineage: 계보
rules: 규칙
rules_not_run: 이 규칙은 결정이 유효한 동안에만 검사됩니다.
rule_forbid: 어떤 줄도 {pattern} 패턴과 일치하면 안 됩니다
rule_require: 각 파일에 {pattern} 패턴이 있어야 합니다
rule_forbid_package: 어떤 매니페스트에도 {pattern} 패키지가 있으면 안 됩니다
rule_forbid_import: 어떤 임포트도 {pattern} 패턴과 일치하면 안 됩니다
cited_by: 인용한 곳
also_in: "다른 언어: {languages}"
the_original: 원문
canonical_copy: 정본은 {path}입니다.
all_decisions: 모든 결정
view_markdown: Markdown으로 보기
copy_markdown: Markdown으로 복사
copied: 복사됨
not_copied: 복사하지 못했습니다
history: 변경 이력
event: "{event}(커밋 {commit}). 변경 작성자: {name}."
event_added: 추가됨
event_added_as: ‘{status}’ 상태로 추가됨
event_draft: 초안으로 전환됨
event_proposed: 제안됨
event_accepted: 승인됨
event_rejected: 거부됨
event_deprecated: 폐기됨
event_superseded: 대체됨
event_status: 상태 변경됨
event_edited: 편집됨
event_removed: 삭제
event_reworded: 승인 후 본문 변경됨
event_and_reworded: "{event}, 본문 변경 포함"
event_merged: "병합한 사람: {name}."
event_committed: "커밋한 사람: {name}."
event_swept: 다른 기록과 함께 표현 일괄 변경됨
event_amended: 메모 추가됨
event_retired_by: "{record}(으)로 대체됨"
event_date_changed: 승인 후 날짜 변경됨
event_deciders_changed: 승인 후 결정자 변경됨
history_key: 날짜는 변경이 이 브랜치에 반영된 날입니다. 이름은 git에서 가져온 것으로, 결정의 승인자를 뜻하지 않습니다.
earlier_edits: "그 밖의 편집: {count}건"
history_shallow: 이 사이트는 얕은 클론에서 빌드되어 기록이 언제 변경되었는지 알 수 없습니다.
history_unknown: Git으로는 이 기록이 언제 변경되었는지 알 수 없습니다.
feed_now: "{title}(현재: {status})"
decisions: 결정 기록
decisions_of: "결정 기록: {name}"
site_name: "{name} 결정 기록"
all_count: 모든 결정({count}건)
views: 결정 로그 보기
view_overview: 개요
view_timeline: 타임라인
view_graph: 그래프
view_ruled_out: 제외된 대안
view_code_map: 코드 맵
view_review: 검토
count: 결정 {count}건
count_one: 결정 {count}건
count_status: "{status}: {count}건"
count_no_status: "상태 없음: {count}건"
filter: 목록 필터
search: 검색
search_hint: 질문, 키워드 또는 번호
any: 전체
"yes": 예
"no": 아니요
unknown: 알 수 없음
facet_force: 유효 여부
facet_log: 로그
facet_tag: 태그
facet_folder: 폴더
facet_decider: 결정자
facet_year: 연도
sort: 정렬
sort_order: 순서대로
sort_last: 역순
sort_newest: 최신순
sort_oldest: 오래된 순
sort_title: 제목순
sort_status: 상태순
clear: 초기화
matching: "{total}건 중 {count}건이 일치합니다."
none_matching: 일치하는 결정이 없습니다.
likely: "유력한 답"
answered: "유력한 답을 표시했습니다. 나머지 행은 비슷한 것일 뿐입니다."
nearest: "여기에는 답이 되는 결정이 없는 것 같습니다. 가장 가까운 결정입니다."
elsewhere: "가장 알맞은 답은 이 목록에 없습니다:"
only_the_list: "전체 본문을 불러오지 못해 이 목록만 검색했습니다."
show_more: 더 보기({count}건 남음)
ask_the_decisions: "결정에서 답 찾기: “{question}”"
found: "검색 결과: {count}건"
column_number: 번호
column_decision: 결정
replaced_by: "{records} 결정으로 대체됨"
amended_by: "{records} 결정으로 수정됨"
first_commit: 첫 커밋
replaced: "{records} 결정을 대체함"
later_replaced_by: 이후 {records} 결정으로 대체됨
amended: "{records} 수정"
dated: "날짜: {date}"
edited_together: 기록 {count}건을 함께 편집
undated: 날짜 없음
follow_feed: 피드로 구독
graph_help: 각 그림은 서로 관련된 결정의 한 그룹을 나타냅니다. 결정에 포인터를 올리거나 포커스를 두면 그 관계가 강조됩니다.
graph_group: "{record} 외 {count}건"
graph_by_date: 오래된 순입니다.
graph_by_number: 로그 순서입니다.
graph_with_related: ‘관련’ 관계도 표시
graph_label: 결정 {count}건 사이의 관계
legend: 범례
edge_supersedes: 대체
edge_proposes: 대체 제안
edge_amends: 수정
edge_conflicts: 충돌
edge_relates: 관련
ruled_out_help: 채택되지 않은 대안과 거부된 제안입니다. 기록이 효력을 잃으면 그 기록에서 제외한 대안을 다시 검토할 수 있습니다. 대안은 본문에서 추출하므로 일부가 누락될 수 있습니다.
ruled_out_hint: 대안 또는 기록 제목
facet_kind: 유형
facet_record_force: 기록 유효 여부
kind_option: 대안
kind_record: 기록
column_where: 위치
column_why: 이유
chosen_instead: "대신 채택: {names}"
proposed_instead: "대신 제안: {names}"
its_decision: "결정: {text}"
its_proposal: "제안: {text}"
rejected_in: "{record}에서 거부됨"
rejected_in_force: "{record}(유효)에서 거부됨"
map_of: "코드 맵: {name}"
map_whose: "{name} 저장소의 맵입니다. 여기서 경로는 {folder}(으)로 시작하며 생략할 수 있습니다."
map_of_the_hub: "{name} 저장소의 맵입니다. 다른 저장소의 경로는 그 저장소의 폴더로 시작합니다."
map_elsewhere: 이 경로는 다른 저장소에 있습니다. 그곳에서 찾아보세요.
map_help: 기록에 명시된 영향 대상과 언급된 경로를 기준으로 파일이나 폴더와 관련된 결정을 보여 줍니다. 코드 내 인용은 여기에 게시되지 않습니다.
map_help_cited: 기록에 명시된 영향 대상과 언급된 경로, 코드 내 인용을 기준으로 파일이나 폴더와 관련된 결정을 보여 줍니다.
map_limits: 코드 내 인용은 여기에 게시되지 않으므로 이 경로에 적용되는 결정이 목록에 없을 수 있습니다. 저장소에서 {command} 명령은 이러한 인용과 공통 단어, 커밋도 참고합니다.
map_limits_cited: 저장소에서 {command} 명령은 공통 단어와 커밋도 참고합니다.
map_look_up: 경로 조회
map_path: 저장소 루트 기준 경로
map_by_folder: 폴더별
map_anywhere: "저장소 전체:"
map_empty: 아직 이 저장소의 경로를 언급한 기록이 없습니다. 기록에 {example} 같은 필드를 추가하세요.
map_nothing: 이 사이트에 게시된 내용에는 이 경로와 연결된 결정이 없습니다.
group_governing: 적용 중
group_mentioned: 언급됨
group_proposed: 제안됨, 효력 없음
group_retired: 효력 상실, 따르지 마세요
evidence_affects: "{pattern}에 영향"
evidence_cited: 파일에서 인용됨
evidence_named: "{pattern} 언급"
review_waiting: 결정 대기 중
review_none_waiting: 대기 중인 제안이 없습니다.
review_due: 검토 기한 도래
review_none_due: 유효한 결정 중 검토 기한이 된 것은 없습니다.
column_due: 기한
approvals: "승인: {names}"
approvals_of: "승인({total}건 중 {count}건): {names}"
none_yet: 아직 없음
review_outdated: 최신이 아닐 수 있는 결정
already_cited: "이미 코드에서 인용됨: {paths}"
objection: "이의: {text}"
waiting_days: "{count}일째 대기 중"
waiting_days_one: "{count}일째 대기 중"
no_deadline: 기한 없음
as_of: 사이트를 빌드한 {date} 기준입니다.
to_dark: 다크 모드로 전환
to_light: 라이트 모드로 전환
field_status: 상태
field_date: 날짜
field_created: 작성일
field_review_by: 검토 기한
field_schema_version: 스키마 버전
field_reversibility: 가역성
field_blast_radius: 영향 범위
field_scope: 적용 범위
field_domain: 도메인
field_tags: 태그
field_compliance_controls: 컴플라이언스 통제 항목
field_deciders: 결정자
field_consulted: 자문 대상
field_informed: 통보 대상
field_authored_by: 작성자
field_ratified_by: 추인자
field_agent: AI 에이전트
field_source_artifact: 원본 산출물
field_imported_from: 가져온 곳
field_review_tier: 검토 등급
field_review_reason: 검토 사유
field_review_quorum: 검토 정족수
field_review_sla_days: 검토 SLA(일)
field_review_approvals: 승인
field_review_queued_at: 대기열 등록일
field_review_escalated_at: 에스컬레이션 일자
field_review_decided_at: 결정일
field_review_objections: 이의
field_assertions: 어서션
field_external_refs: 외부 참조
field_conflicts_with: 충돌하는 결정
field_supersedes: 대체 대상
field_superseded_by: 후속 결정
field_amends: 수정 대상
field_amended_by: 수정한 결정
field_relates_to: 관련
field_affects: 영향 대상
