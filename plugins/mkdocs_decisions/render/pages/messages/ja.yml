# Machine-translated from en.yml.
status_draft: 下書き
status_proposed: 提案中
status_accepted: 承認済み
status_rejected: 却下
status_deprecated: 廃止
status_superseded: 置換済み
status_other: その他
status_unknown: ステータスなし
in_doubt: 要確認
overdue: 期限超過
banner_status: ステータス：{status}。
banner_no_status: ステータス：記載なし。
means_draft: この決定は未完成で、有効ではありません。
means_proposed: この提案は決定待ちで、有効ではありません。
means_accepted: この決定は有効です。
means_rejected: この提案は却下されており、有効ではありません。
means_deprecated: この決定はすでに失効しています。
means_superseded: この決定はすでに失効しています。
means_other: この決定が有効かどうかは不明です。
means_unknown: この記録には、有効かどうかの記載がありません。
follow_instead: 代わりに {records} に従ってください。
was_replaced_by: "{records} に置き換えられました。"
follow_today: 現在は {records} に従ってください。
no_successor: このログには、後継となる記録が見つかりません。
points_to: "著者は {records} を参照先としています。"
would_replace: 承認されると、{records} を置き換えます。
agent_drafted: AI エージェントが起草しました。
agent_written: AI エージェントが作成しました。
person_written: 人間が作成しました。
drafted_by: "{name} が起草しました。"
ratified_by: "{name} が追認しました。"
ratified_by_on: "{date} に {name} が追認しました。"
not_ratified: 追認されていません。
decided_by: "{name} が決定しました。"
decided_by_on: "{date} に {name} が決定しました。"
own_words: 記録のヘッダーの記載：{words}
banner_doubt: 要確認。
doubt_status: 「{quote}」によりステータスが変わる可能性があります。
doubt_subject: 「{quote}」は別の事柄を指している可能性があります。
doubt_conflict: 「{quote}」は「{other}」と食い違っています。
doubt_place: 名前、フォルダー、またはタイトルが別のステータスを示しています：「{quote}」。
doubt_future: この終了日はまだ来ていません：「{quote}」。
doubt_text: 本文には、もう有効ではないと書かれています：「{quote}」。
doubt_listed: "{other} の一覧には「{quote}」とあります。"
doubt_claimed: "{other} がこの決定を置き換えている可能性があります：「{quote}」。"
doubt_relation: 「{quote}」からは、どちらがどちらを置き換えるのか分かりません。
doubt_extent: 「{quote}」からは、置き換えが全体か一部か分かりません。
doubt_reference: 「{quote}」がどの決定を指すのか明確ではありません。
doubt_advice: 根拠とする前に、記録の本文を確認してください。
banner_amended: 修正あり。
read_together: "{records} と併せて読んでください。"
banner_successor: 後継が提案されています。
successor_would_replace: "{records} が承認されると、この決定は置き換えられます。"
banner_overdue: レビュー期限超過。
was_due: レビュー期限は {date} でした。
banner_outdated: 内容が古い可能性があります。
path_moved: "{path} は現在 {to} です。"
path_gone: "{path} はもう存在しません。"
paths_more: "ほかに {count} 件のパスがなくなっています。"
banner_reworded: 承認後に本文が変更されています。
reworded: 直近の該当する変更は {name} が作成し、{date} にコミット {commit} で取り込まれました。
notice: 有効ではありません：{status}。
notice_follow: "{records} に従ってください。"
column_field: 項目
column_value: 値
source: ソース
source_line: "{path}、{line} 行目"
affects_except: "{pattern} を除く"
affects_in: "{repository} 内"
alert_note: 注記
alert_tip: ヒント
alert_important: 重要
alert_warning: 警告
alert_caution: 注意
lineage: 系譜
rules: ルール
rules_not_run: これらのルールは、決定が有効な間だけ検査されます。
rule_forbid: どの行も {pattern} に一致してはなりません
rule_require: 各ファイルは {pattern} を含む必要があります
rule_forbid_package: どのマニフェストもパッケージ {pattern} を含んではなりません
rule_forbid_import: どのインポートも {pattern} に一致してはなりません
cited_by: 参照元
also_in: 他の言語：{languages}
the_original: 原文
canonical_copy: 正本は {path} です。
all_decisions: すべての決定
view_markdown: Markdown で表示
copy_markdown: Markdown でコピー
copied: コピーしました
not_copied: コピーできませんでした
history: 変更履歴
event: "{event}（コミット {commit}）。変更の作成者：{name}。"
event_added: 追加
event_added_as: 「{status}」として追加
event_draft: 下書きに変更
event_proposed: 提案
event_accepted: 承認
event_rejected: 却下
event_deprecated: 廃止
event_superseded: 置換
event_status: ステータス変更
event_edited: 編集
event_removed: 削除
event_reworded: 承認後に本文を変更
event_and_reworded: "{event}、本文の変更あり"
event_merged: マージした人：{name}。
event_committed: コミットした人：{name}。
event_swept: 他の記録と一括で表現を変更
event_amended: 注記を追加
event_retired_by: "{record} により置き換え"
event_date_changed: 承認後に日付を変更
event_deciders_changed: 承認後に決定者を変更
history_key: 日付は変更がこのブランチに入った日です。名前は git によるもので、決定の承認者を示すものではありません。
earlier_edits: その他の編集：{count} 件
history_shallow: このサイトはシャロークローンからビルドされたため、記録の変更日時はわかりません。
history_unknown: この記録の変更日時は Git からはわかりません。
feed_now: "{title}（現在：{status}）"
decisions: 決定記録
decisions_of: 決定記録：{name}
site_name: "{name} の決定記録"
all_count: すべての決定（{count} 件）
views: 決定ログのビュー
view_overview: 概要
view_timeline: タイムライン
view_graph: グラフ
view_ruled_out: 不採用の案
view_code_map: コードマップ
view_review: レビュー
count: "{count} 件の決定"
count_one: "{count} 件の決定"
count_status: "{status}：{count} 件"
count_no_status: ステータスなし：{count} 件
filter: 一覧を絞り込む
search: 検索
search_hint: 質問、キーワード、番号
any: すべて
"yes": はい
"no": いいえ
unknown: 不明
facet_force: 有効
facet_log: ログ
facet_tag: タグ
facet_folder: フォルダー
facet_decider: 決定者
facet_year: 年
sort: 並べ替え
sort_order: 掲載順
sort_last: 掲載の逆順
sort_newest: 新しい順
sort_oldest: 古い順
sort_title: タイトル順
sort_status: ステータス順
clear: クリア
matching: "{total} 件中 {count} 件が該当します。"
none_matching: 該当する決定はありません。
likely: "有力な答え"
answered: "有力な答えに印を付けました。ほかの行は近いものです。"
nearest: "ここには該当する決定がないようです。近いものを表示します。"
elsewhere: "最も適切な答えはこの一覧の外にあります："
only_the_list: "全文を読み込めなかったため、この一覧のみを検索しました。"
show_more: さらに表示（残り {count} 件）
ask_the_decisions: "決定から答えを探す：「{question}」"
found: 検索結果：{count} 件
column_number: 番号
column_decision: 決定
replaced_by: "{records} により置換"
amended_by: "{records} により修正"
first_commit: 最初のコミット
replaced: "{records} を置換"
later_replaced_by: 後に {records} により置換
amended: "{records} を修正"
dated: 日付：{date}
edited_together: "{count} 件の記録をまとめて編集"
undated: 日付なし
follow_feed: フィードで購読
graph_help: 各図は、関連する決定の 1 つのグループを表します。決定にポインターを合わせるかフォーカスすると、その関係が強調表示されます。
graph_group: "{record} ほか {count} 件"
graph_by_date: 古い順です。
graph_by_number: ログの掲載順です。
graph_with_related: 「関連」も表示
graph_label: "{count} 件の決定の関係"
legend: 凡例
edge_supersedes: 置き換え
edge_proposes: 置き換えを提案
edge_amends: 修正
edge_conflicts: 矛盾
edge_relates: 関連
ruled_out_help: 採用されなかった選択肢と、却下された提案です。記録が失効すると、そこで不採用とされた案が再び検討対象になることがあります。選択肢は本文から読み取っているため、漏れがある場合があります。
ruled_out_hint: 選択肢または記録のタイトル
facet_kind: 種類
facet_record_force: 記録が有効
kind_option: 選択肢
kind_record: 記録
column_where: 記載箇所
column_why: 理由
chosen_instead: 代わりに採用：{names}
proposed_instead: 代わりに提案：{names}
its_decision: 決定：{text}
its_proposal: 提案：{text}
rejected_in: "{record} で却下"
rejected_in_force: "{record}（有効）で却下"
map_of: コードマップ：{name}
map_whose: これは {name} のリポジトリのマップです。ここではパスは {folder} で始まりますが、省略できます。
map_of_the_hub: これは {name} のリポジトリのマップです。別のリポジトリのパスは、そのフォルダーから始めます。
map_elsewhere: このパスは別のリポジトリにあります。そちらで調べる。
map_help: ファイルやフォルダーに関わる決定を、記録に書かれた影響対象とパスに基づいて示します。コード内の参照は、ここでは公開されません。
map_help_cited: ファイルやフォルダーに関わる決定を、記録に書かれた影響対象とパス、およびコード内の参照に基づいて示します。
map_limits: コード内の参照はここでは公開されないため、このパスに適用される決定が一覧にない場合があります。リポジトリで {command} を実行すると、それらの参照、共通する語句、コミットも考慮されます。
map_limits_cited: リポジトリで {command} を実行すると、共通する語句やコミットも考慮されます。
map_look_up: パスを調べる
map_path: リポジトリのルートからのパス
map_by_folder: フォルダー別
map_anywhere: リポジトリ全体：
map_empty: このリポジトリのパスを記載した記録はまだありません。記録に {example} のようなフィールドを追加してください。
map_nothing: このサイトの公開情報には、このパスに結び付く決定はありません。
group_governing: 適用中
group_mentioned: 言及あり
group_proposed: 提案中（未発効）
group_retired: 失効（従わないでください）
evidence_affects: "{pattern} に影響"
evidence_cited: ファイル内で参照
evidence_named: "{pattern} に言及"
review_waiting: 決定待ち
review_none_waiting: 決定待ちの提案はありません。
review_due: 要レビュー
review_none_due: レビュー時期を迎えた有効な決定はありません。
column_due: 期限
approvals: 承認：{names}
approvals_of: 承認（{total} 件中 {count} 件）：{names}
none_yet: まだありません
review_outdated: 内容が古い可能性のある決定
already_cited: "すでにコードから参照されています: {paths}"
objection: 異議：{text}
waiting_days: "{count} 日間待機中"
waiting_days_one: "{count} 日間待機中"
no_deadline: 期限なし
as_of: サイトをビルドした {date} 時点の情報です。
to_dark: ダークモードに切り替え
to_light: ライトモードに切り替え
field_status: ステータス
field_date: 日付
field_created: 作成日
field_review_by: レビュー期限
field_schema_version: スキーマバージョン
field_reversibility: 可逆性
field_blast_radius: 影響範囲
field_scope: 対象範囲
field_domain: ドメイン
field_tags: タグ
field_compliance_controls: コンプライアンス統制
field_deciders: 決定者
field_consulted: 相談先
field_informed: 報告先
field_authored_by: 作成者
field_ratified_by: 追認者
field_agent: AI エージェント
field_source_artifact: 元の成果物
field_imported_from: インポート元
field_review_tier: レビューレベル
field_review_reason: レビュー理由
field_review_quorum: レビュー定足数
field_review_sla_days: レビュー SLA（日数）
field_review_approvals: 承認
field_review_queued_at: キュー登録日
field_review_escalated_at: エスカレーション日
field_review_decided_at: 決定日
field_review_objections: 異議
field_assertions: アサーション
field_external_refs: 外部参照
field_conflicts_with: 矛盾する決定
field_supersedes: 置き換え対象
field_superseded_by: 後継
field_amends: 修正対象
field_amended_by: 修正した記録
field_relates_to: 関連
field_affects: 影響対象
