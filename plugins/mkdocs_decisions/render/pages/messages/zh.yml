# Machine-translated from en.yml.
status_draft: 草稿
status_proposed: 提议中
status_accepted: 已接受
status_rejected: 已拒绝
status_deprecated: 已废弃
status_superseded: 已取代
status_other: 其他
status_unknown: 未注明状态
in_doubt: 存疑
overdue: 已逾期
banner_status: 状态：{status}。
banner_no_status: 状态：未注明。
means_draft: 此决策尚未完成，未生效。
means_proposed: 此提议有待决定，未生效。
means_accepted: 此决策现行有效。
means_rejected: 此提议已被拒绝，未生效。
means_deprecated: 此决策已不再有效。
means_superseded: 此决策已不再有效。
means_other: 无法确定此决策是否有效。
means_unknown: 记录未说明此决策是否有效。
follow_instead: 请改为遵循 {records}。
was_replaced_by: 它已被 {records} 取代。
follow_today: 目前请遵循 {records}。
no_successor: 本日志中未发现取代它的记录。
points_to: "作者指向 {records}。"
would_replace: 若获接受，它将取代 {records}。
agent_drafted: 由 AI 智能体起草。
agent_written: 由 AI 智能体撰写。
person_written: 由人工撰写。
drafted_by: 由 {name} 起草。
ratified_by: 由 {name} 核准。
ratified_by_on: 由 {name} 于 {date} 核准。
not_ratified: 尚未核准。
decided_by: 由 {name} 决定。
decided_by_on: 由 {name} 于 {date} 决定。
own_words: 记录头部写道：{words}
banner_doubt: 存疑。
doubt_status: “{quote}”可能改变其状态。
doubt_subject: “{quote}”可能指的是别的事物。
doubt_conflict: “{quote}”与“{other}”不一致。
doubt_place: 其名称、文件夹或标题暗示了另一种状态：“{quote}”。
doubt_future: 终止日期尚未到来：“{quote}”。
doubt_text: 其正文称它已不再有效：“{quote}”。
doubt_listed: "{other} 的列表将其标为“{quote}”。"
doubt_claimed: "{other} 可能取代了本决策：“{quote}”。"
doubt_relation: “{quote}”未表明是哪个决策取代哪个。
doubt_extent: “{quote}”未表明被取代的是全部还是部分。
doubt_reference: “{quote}”未明确指向某一个决策。
doubt_advice: 以此为依据前，请先阅读记录原文。
banner_amended: 已修订。
read_together: 请结合 {records} 一并阅读。
banner_successor: 已有取代它的提议。
successor_would_replace: "{records} 若获接受，将取代此决策。"
banner_overdue: 评审已逾期。
was_due: 原定于 {date} 评审。
banner_outdated: 内容可能已过时。
path_moved: "{path} 现在是 {to}。"
path_gone: "{path} 已不存在。"
paths_more: "另有 {count} 个路径已不存在。"
banner_reworded: 正文在接受后有改动。
reworded: 最近一次此类改动由 {name} 编写，于 {date} 通过提交 {commit} 合入。
notice: 不具效力：{status}。
notice_follow: 请遵循 {records}。
column_field: 字段
column_value: 值
source: 来源
source_line: "{path}，第 {line} 行"
affects_except: "{pattern} 除外"
affects_in: 位于 {repository}
alert_note: 备注
alert_tip: 提示
alert_important: 重要
alert_warning: 警告
alert_caution: 注意
lineage: 沿革
rules: 规则
rules_not_run: 这些规则仅在该决策有效期间检查。
rule_forbid: 任何一行都不得匹配 {pattern}
rule_require: 每个文件都必须包含 {pattern}
rule_forbid_package: 任何清单文件都不得包含软件包 {pattern}
rule_forbid_import: 任何导入都不得匹配 {pattern}
cited_by: 被引用于
also_in: 其他语言：{languages}
the_original: 原文
canonical_copy: 以 {path} 为准。
all_decisions: 全部决策
view_markdown: 以 Markdown 查看
copy_markdown: 复制为 Markdown
copied: 已复制
not_copied: 复制失败
history: 变更记录
event: "{event}（提交 {commit}）。改动作者：{name}。"
event_added: 新增
event_added_as: 新增，状态为“{status}”
event_draft: 转为草稿
event_proposed: 提议
event_accepted: 接受
event_rejected: 拒绝
event_deprecated: 废弃
event_superseded: 被取代
event_status: 状态变更
event_edited: 编辑
event_removed: 已删除
event_reworded: 接受后修改正文
event_and_reworded: "{event}，并修改了正文"
event_merged: 合并者：{name}。
event_committed: 提交者：{name}。
event_swept: 与其他记录一并修改措辞
event_amended: 添加备注
event_retired_by: 被 {record} 取代
event_date_changed: 接受后修改日期
event_deciders_changed: 接受后修改决策者
history_key: 日期是改动进入本分支的日子。姓名来自 git，并不表示谁批准了该决策。
earlier_edits: 其他编辑：{count} 次
history_shallow: 本站基于浅克隆构建，因此无法得知记录的变更时间。
history_unknown: 无法从 Git 得知此记录的变更时间。
feed_now: "{title}（当前状态：{status}）"
decisions: 决策记录
decisions_of: 决策记录：{name}
site_name: "{name} 决策记录"
all_count: 全部决策（{count} 项）
views: 决策日志视图
view_overview: 概览
view_timeline: 时间线
view_graph: 关系图
view_ruled_out: 已排除方案
view_code_map: 代码地图
view_review: 评审
count: "{count} 项决策"
count_one: "{count} 项决策"
count_status: "{status}：{count}"
count_no_status: 未注明状态：{count}
filter: 筛选列表
search: 搜索
search_hint: 问题、关键词或编号
any: 不限
"yes": 是
"no": 否
unknown: 未知
facet_force: 现行有效
facet_log: 日志
facet_tag: 标签
facet_folder: 文件夹
facet_decider: 决策者
facet_year: 年份
sort: 排序
sort_order: 正序
sort_last: 倒序
sort_newest: 最新优先
sort_oldest: 最早优先
sort_title: 按标题
sort_status: 按状态
clear: 清除
matching: 共 {total} 项，{count} 项匹配。
none_matching: 没有匹配的决策。
likely: "可能的答案"
answered: "已标出可能的答案，其余各行只是相近。"
nearest: "这里似乎没有决策能回答这个问题。以下是最接近的。"
elsewhere: "最佳答案不在此列表中："
only_the_list: "无法加载全文，因此只搜索了此列表。"
show_more: 显示更多（还有 {count} 项）
ask_the_decisions: "在决策中查找答案：“{question}”"
found: 找到 {count} 项
column_number: 编号
column_decision: 决策
replaced_by: 已被 {records} 取代
amended_by: 已被 {records} 修订
first_commit: 首次提交
replaced: 取代了 {records}
later_replaced_by: 后被 {records} 取代
amended: 修订了 {records}
dated: 日期：{date}
edited_together: 一并编辑了 {count} 条记录
undated: 无日期
follow_feed: 订阅更新
graph_help: 每张图表示一组相关的决策。将指针悬停在某项决策上或使其获得焦点，即可突出显示其关系。
graph_group: "{record} 及另外 {count} 项"
graph_by_date: 最早的在前。
graph_by_number: 按日志顺序排列。
graph_with_related: 同时显示“相关”关系
graph_label: "{count} 项决策之间的关系"
legend: 图例
edge_supersedes: 取代
edge_proposes: 拟取代
edge_amends: 修订
edge_conflicts: 冲突
edge_relates: 相关
ruled_out_help: 这里列出落选的方案和被拒绝的提议。记录失效后，它排除的方案可能重新纳入考虑。方案提取自正文，可能有遗漏。
ruled_out_hint: 方案或记录标题
facet_kind: 类型
facet_record_force: 记录现行有效
kind_option: 方案
kind_record: 记录
column_where: 出处
column_why: 原因
chosen_instead: 改为选用：{names}
proposed_instead: 改为提议：{names}
its_decision: 决定：{text}
its_proposal: 提议：{text}
rejected_in: 在 {record} 中被拒绝
rejected_in_force: 在 {record}（现行有效）中被拒绝
map_of: 代码地图：{name}
map_whose: 这是 {name} 所在仓库的地图。其路径在此以 {folder} 开头，可以省略。
map_of_the_hub: 这是 {name} 所在仓库的地图。其他仓库的路径以该仓库的文件夹开头。
map_elsewhere: 此路径位于另一个仓库。前往查找。
map_help: 根据记录声明的影响对象及其提到的路径，列出与文件或文件夹有关的决策。代码中的引用不在此发布。
map_help_cited: 根据记录声明的影响对象、其提到的路径以及代码中的引用，列出与文件或文件夹有关的决策。
map_limits: 代码中的引用不在此发布，因此适用于此路径的决策可能未被列出。在仓库中运行 {command} 时，还会参考这些引用、共有词语和提交。
map_limits_cited: 在仓库中运行 {command} 时，还会参考共有词语和提交。
map_look_up: 查询路径
map_path: 相对于仓库根目录的路径
map_by_folder: 按文件夹
map_anywhere: 整个仓库：
map_empty: 尚无记录提到本仓库中的路径。请为记录添加类似 {example} 的字段。
map_nothing: 本站发布的内容中，没有与此路径关联的决策。
group_governing: 须遵循
group_mentioned: 有提及
group_proposed: 提议中，未生效
group_retired: 已失效，请勿遵循
evidence_affects: 影响 {pattern}
evidence_cited: 在文件中被引用
evidence_named: 提到 {pattern}
review_waiting: 等待决定
review_none_waiting: 没有等待决定的提议。
review_due: 到期待评审
review_none_due: 没有到期待评审的现行决策。
column_due: 截止日期
approvals: 批准：{names}
approvals_of: 批准（{count}/{total}）：{names}
none_yet: 暂无
review_outdated: 可能已过时
already_cited: "已在代码中引用：{paths}"
objection: 异议：{text}
waiting_days: 已等待 {count} 天
waiting_days_one: 已等待 {count} 天
no_deadline: 无截止日期
as_of: 截至站点构建日期 {date}。
to_dark: 切换到深色模式
to_light: 切换到浅色模式
field_status: 状态
field_date: 日期
field_created: 创建日期
field_review_by: 评审期限
field_schema_version: Schema 版本
field_reversibility: 可逆性
field_blast_radius: 影响范围
field_scope: 适用范围
field_domain: 领域
field_tags: 标签
field_compliance_controls: 合规控制项
field_deciders: 决策者
field_consulted: 咨询对象
field_informed: 知会对象
field_authored_by: 作者
field_ratified_by: 核准人
field_agent: AI 智能体
field_source_artifact: 来源制品
field_imported_from: 导入自
field_review_tier: 评审级别
field_review_reason: 评审原因
field_review_quorum: 评审法定人数
field_review_sla_days: 评审 SLA（天）
field_review_approvals: 批准
field_review_queued_at: 入队时间
field_review_escalated_at: 上报时间
field_review_decided_at: 决定时间
field_review_objections: 异议
field_assertions: 断言
field_external_refs: 外部引用
field_conflicts_with: 冲突决策
field_supersedes: 取代
field_superseded_by: 后继决策
field_amends: 修订
field_amended_by: 后续修订
field_relates_to: 相关
field_affects: 影响对象
