"""Today's date."""

import os
from datetime import UTC, date, datetime


def today() -> date:
    """Returns the date, by `SOURCE_DATE_EPOCH` if that is set, so that builds can be reproduced."""
    epoch = os.environ.get("SOURCE_DATE_EPOCH", "")
    return datetime.fromtimestamp(int(epoch), UTC).date() if epoch.isdecimal() else date.today()
