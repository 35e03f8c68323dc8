"""A stand-in for `gh api`, for the comments of pull request 7 of `team/shop`. GH_STATE is its JSON file."""

import json
import os
import re
import sys
from pathlib import Path

file = Path(os.environ["GH_STATE"])
state = json.loads(file.read_text())
command, flag, method, address, *rest = sys.argv[1:]
assert (command, flag, os.environ["GH_TOKEN"]) == ("api", "--method", "the-token")
path = address.removeprefix("repos/team/shop/issues/")

if method == "GET":
    size, page = map(int, re.fullmatch(r"7/comments\?per_page=(\d+)&page=(\d+)", path).groups())
    print(json.dumps(state["comments"][(page - 1) * size : page * size]))
    sys.exit()
if state["read_only"]:
    sys.exit("gh: Resource not accessible by integration (HTTP 403)")
assert rest == ["--input", "-"]
body = json.load(sys.stdin)["body"]
if len(body) > 65_536:
    sys.exit("gh: Validation Failed (HTTP 422)")
if (method, path) == ("POST", "7/comments"):
    comment = {"id": len(state["comments"]), "user": {"login": "github-actions[bot]"}}
    state["comments"].append(comment)
else:
    assert method == "PATCH"
    comment = state["comments"][int(path.removeprefix("comments/"))]
comment["body"] = body
state["writes"].append(method)
file.write_text(json.dumps(state))
print(json.dumps(comment))
