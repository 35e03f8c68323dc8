"""Headers in each style that we read, the accidents that befall a file, and a log to put a header in."""

import unicodedata

from support import adr, read_log

BODY = "\n## Context\n\nWe have load.\n\n## Decision\n\nWe queue.\n"
STYLES = {
    "front matter": "---\nstatus: accepted\ndate: 2024-03-05\n---\n# Use queues\n",
    "title in front matter": (
        "---\ntitle: 'ADR-1: Use queues'\nstatus: Accepted\ndate: 2024-03-05T10:00:00Z\n---\n"
    ),
    "nested front matter": "---\nadr:\n  status: accepted\n  date: 2024-03-05\n---\n# Use queues\n",
    "status as a mapping": "---\nstatus:\n  state: accepted\n  date: 2024-03-05\n---\n# Use queues\n",
    "status as a list": "---\nstatus: [proposed, accepted]\ndate: 2024-03-05\n---\n# Use queues\n",
    "capital keys": "---\nStatus: ACCEPTED\nDate: 5 March 2024\n---\n# Use queues\n",
    "toml": '+++\ntitle = "Use queues"\nstatus = "accepted"\ndate = 2024-03-05\n+++\n',
    "comment above front matter": (
        "<!-- licence -->\n\n---\nstatus: accepted\ndate: 2024-03-05\n---\n# Use queues\n"
    ),
    "braces": "---\nstatus: {accepted}\ndate: {2024-03-05}\n---\n# Use queues\n",
    "nygard": "# 1. Use queues\n\nDate: 2024-03-05\n\n## Status\n\nAccepted\n",
    "nygard, tight": "# ADR 1: Use queues\nDate: 2024-03-05\n## Status\nAccepted\n",
    "sections": "# ADR-001 - Use queues\n\n### Date\n\nMarch 5th, 2024\n\n### Status\n\n**Accepted**\n",
    "numbered sections": "# Use queues\n\n## 1. Status\n\nAccepted, 2024-03-05\n",
    "emoji heading": "# Use queues\n\n## 📌 Status\n\n✅ Accepted (2024-03-05)\n",
    "status in the heading": "# Use queues\n\n## Status: Accepted\n\n## Date: 2024-03-05\n",
    "first-level sections": "# Use queues\n\n# Status\n\nAccepted on 5 Mar 2024\n",
    "underlined": "Use queues\n==========\n\nStatus\n------\n\nAccepted 2024/03/05\n",
    "second-level title": "## ADR001: Use queues\n\n### Status\n\nApproved - 2024-03-05\n",
    "bold headings": "# Use queues\n\n**Status**\n\nAccepted\n\n**Date**\n\n2024-03-05\n",
    "title section": "# ADR 1\n\n## Title\n\nUse queues\n\n## Status\n\nAccepted 2024-03-05\n",
    "two title headings": "# ADR-0001\n## Use queues\n\n* Status: accepted\n* Date: 2024-03-05\n",
    "bullets": "# Use queues\n\n* Status: accepted <!-- optional -->\n* Date: 2024-03-05 <!-- optional -->\n",
    "bold bullets": "# Use queues\n\n- **Status**: Accepted\n- **Date:** 2024-03-05\n",
    "bracketed values": "# Use queues\n\n* Status: [accepted]\n* Date: [2024-03-05]\n",
    "bold lines": "# Use queues\n\n**Status:** Accepted  \n**Date:** 2024-03-05  \n",
    "backslashes": "# Use queues\n\n__Status__: Accepted\\\n__Date__: 2024-03-05\n",
    "breaks": "# Use queues\n\n**Status:** Accepted<br>**Date:** 2024-03-05\n",
    "italic lines": "# Use queues\n\n_Status: accepted_\n\n*Date: 2024-03-05*\n",
    "code value": "# Use queues\n\nStatus: `accepted`\nDate: `2024-03-05`\n",
    "one line": "# Use queues\n\nDate: 2024-03-05 · Status: accepted · Scope: all\n",
    "one line with pipes": "# Use queues\n\n**Status**: Accepted | **Date**: 2024-03-05\n",
    "quoted lines": "# Use queues\n\n> **Status:** Accepted\n> **Date:** 2024-03-05\n",
    "lines above the title": "Status: accepted\nDate: 2024-03-05\n\n# Use queues\n",
    "lines above a rule": "# Use queues\n\nStatus: accepted\nDate: 2024-03-05\n---\n",
    "metadata section": "# Use queues\n\n## Metadata\n\n- Status: Accepted\n- Date: 2024-03-05\n",
    "fields under status": "# Use queues\n\n## Status\n\n- Status: Accepted\n- Date: 2024-03-05\n",
    "definition list": "# Use queues\n\nStatus\n: Accepted\n\nDate\n: 2024-03-05\n",
    "upright table": "# Use queues\n\n| | |\n|-|-|\n| Status | Accepted |\n| Date | 2024-03-05 |\n",
    "captioned table": (
        "# Use queues\n\n| Key | Value |\n|-|-|\n| **Status:** | Accepted |\n| **Date:** | 2024-03-05 |\n"
    ),
    "field in the table's head": "# Use queues\n\n| Status | Accepted |\n|-|-|\n| Date | 2024-03-05 |\n",
    "wide table": "# Use queues\n\n| Status | Date | Author |\n|-|-|-|\n| Accepted | 2024-03-05 | team |\n",
    "quoted table": "# Use queues\n\n> | Status | Date |\n> |-|-|\n> | Accepted | 2024-03-05 |\n",
    "table under status": (
        "# Use queues\n\n## Status\n\n| Status | Date |\n|-|-|\n| Accepted | 2024-03-05 |\n"
    ),
    "html table": (
        "# Use queues\n\n<table><tr><th>Status</th><td>Accepted</td></tr>\n"
        "<tr><th>Date</th><td>2024-03-05</td></tr></table>\n"
    ),
    "html lines": "# Use queues\n\n<p><b>Status:</b> Accepted<br>\n<b>Date:</b> 2024-03-05</p>\n",
    "admonition": '# Use queues\n\n!!! info "Header"\n\n    Status: accepted\n\n    Date: 2024-03-05\n',
    "docusaurus admonition": (
        "# Use queues\n\n:::info\n\n**Status:** accepted\n\n**Date:** 2024-03-05\n\n:::\n"
    ),
    "alert": "# Use queues\n\n> [!NOTE]\n> Status: accepted\n> Date: 2024-03-05\n",
    "history": "# Use queues\n\n## Status\n\n- 2024-01-02: Proposed\n- 2024-03-05: Accepted\n",
    "history, newest first": "# Use queues\n\n## Status\n\n- Accepted 2024-03-05\n- Proposed 2024-01-02\n",
    "history table": (
        "# Use queues\n\n## Status\n\n| Date | Status |\n|-|-|\n| 2024-01-02 | Draft |\n"
        "| 2024-03-05 | Accepted |\n"
    ),
    "changelog": "# Use queues\n\n## Changelog\n\n* 2024-01-02: Initial draft\n* 2024-03-05: Accepted\n",
    "events": "# Use queues\n\nProposed: 2024-01-02\nAccepted: 2024-03-05\nDeciders: team\n",
    "check boxes": (
        "# Use queues\n\nDate: 2024-03-05\n\n## Status\n\n- [ ] Proposed\n- [x] Accepted\n- [ ] Rejected\n"
    ),
    "struck": "# Use queues\n\nStatus: ~~Proposed~~ Accepted\nDate: ~~2024-01-02~~ 2024-03-05\n",
    "bold choice": "# Use queues\n\nDate: 2024-03-05\n\nStatus: Proposed / **Accepted** / Rejected\n",
    "badge": "# Use queues\n\nDate: 2024-03-05\n\n## Status\n\n![](https://example.org/badge/status-accepted-green)\n",
    "comment in the section": (
        "# Use queues\n\n## Status\n\n<!-- proposed, rejected -->\n\nAccepted 2024-03-05\n"
    ),
    "comment above the title": "<!--\nCopyright\n-->\n# Use queues\n\nStatus: accepted\nDate: 2024-03-05\n",
    "logo above the title": "![logo](logo.png)\n\n# Use queues\n\nStatus: accepted\nDate: 2024-03-05\n",
    "contents first": (
        "# Use queues\n\n## Table of contents\n\n- [Status](#status)\n\n## Status\n\nAccepted 2024-03-05\n"
    ),
    "long prefix": "# Architecture Decision Record: Use queues\n\nStatus: accepted\nCreated: 2024-03-05\n",
    "bracketed number": "# [ADR-0001] Use queues\n\nStatus: accepted\nDate: Tuesday, 5 March 2024\n",
    "html title": '<h1 align="center">Use queues</h1>\n\nStatus: accepted\nDate: Tue Mar 5 10:00:00 2024\n',
    "bare lines": "# Use queues\n\n_2024-03-05_\n\n**Accepted**\n",
    "history on one line": "# Use queues\n\nStatus: Proposed (2024-01-02), Accepted (2024-03-05)\n",
    "admonition's title": '# Use queues\n\nDate: 2024 03 05\n\n!!! success "Status: accepted"\n',
    "german": "# 1. Use queues\n\nDatum: 5. März 2024\n\n## Status\n\nAngenommen\n",
    "french": "# Use queues\n\n* Statut : accepté\n* Date : 5 mars 2024\n",
    "spanish": "# Use queues\n\n**Estado:** Aceptada\n**Fecha:** 5 de marzo de 2024\n",
    "portuguese": "# Use queues\n\nData: 5 de março de 2024\n\n## Situação\n\nAceito\n",
    "italian": "# Use queues\n\nStato: accettato\nData: 5 marzo 2024\n",
    "dutch": "# Use queues\n\nStatus: geaccepteerd\nDatum: 5 maart 2024\n",
    "polish": "# Use queues\n\nStatus: zaakceptowany\nData: 5 marca 2024\n",
    "russian": "# Use queues\n\nДата: 5 марта 2024 г.\n\n## Статус\n\nПринято\n",
    "ukrainian": "# Use queues\n\nСтатус: Прийнято\nДата: 5 березня 2024\n",
    "japanese": "# ADR-0001：Use queues\n\n## ステータス\n\n承認済み（2024年3月5日）\n",
    "chinese": "# Use queues\n\n- 状态：已接受\n- 日期：2024年03月05日\n",
    "korean": "# Use queues\n\n- 상태: 승인됨\n- 날짜: 2024년 3월 5일\n",
    "two languages": "# Use queues\n\n## 状態 (Status)\n\n採用 (Accepted) 2024-03-05\n",
}
ACCIDENTS = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "non-breaking spaces": lambda text: text.replace(": ", ":\u00a0"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "letter case": lambda text: text.replace("Status", "STATUS").replace("ccepted", "CCEPTED"),
    "blank lines": lambda text: "\n\n" + text.replace("\n\n", "\n\n\n"),
    "trailing spaces": lambda text: text.replace("\n\n", " \n \n"),
    "non-breaking hyphens": lambda text: text.replace("2024-03-05", "2024\u201103\u201105"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
}
TITLES = {1: "Use MySQL", 2: "Retry with jitter", 3: "Sign builds", 7: "Use Postgres", 8: "Cache reads"}


def fifth(header, **others):
    """Record 5, among older and newer ones that are accepted."""
    files = {f"000{at}-{title.lower().replace(' ', '-')}.md": adr(title) for at, title in TITLES.items()}
    library = read_log({**files, "0005-five.md": f"# Five\n\n{header}\n\n## Context\n\nText.\n", **others})
    return library.find("5")
