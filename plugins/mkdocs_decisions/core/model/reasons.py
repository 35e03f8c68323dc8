"""Why a status or a relation can be in doubt."""

from typing import Literal

Reason = Literal[
    "status",
    "subject",
    "conflict",
    "place",
    "future",
    "text",
    "listed",
    "claimed",
    "relation",
    "extent",
    "reference",
]

# In English, for programs and the command. The site's catalogues have each under `doubt_` and its name.
WORDING: dict[Reason, str] = {
    "status": "“{quote}” may change its status.",
    "subject": "“{quote}” may be about something else.",
    "conflict": "“{quote}” disagrees with “{other}”.",
    "place": "Its name, folder or title suggests another status: “{quote}”.",
    "future": "The day of this end has not come: “{quote}”.",
    "text": "Its own text says that it is over: “{quote}”.",
    "listed": "The list in {other} calls it “{quote}”.",
    "claimed": "{other} may replace this: “{quote}”.",
    "relation": "“{quote}” does not show which record replaces which.",
    "extent": "“{quote}” does not show whether all of this is replaced, or a part.",
    "reference": "“{quote}” does not clearly name one record.",
}
