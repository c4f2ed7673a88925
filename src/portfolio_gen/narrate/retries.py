"""How long to wait before a failed request is sent again."""

import re
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime

import httpx

_RETRIES = 3
_RETRIES_WHEN_LIMITED = 8  # Over four minutes in all: most limits count requests per minute.
_LONGEST_PAUSE = 60  # seconds
_LONGEST_STATED_PAUSE = 600


def pause_before_retry(response: httpx.Response | None, retries: int) -> float | None:
    """Seconds, or None to give up. There is no response if the connection failed."""
    if response is None:
        return 2.0**retries / 2 if retries < _RETRIES else None
    if response.status_code == 429:
        # Waiting does not help an account that has no credit left.
        worth_it = retries < _RETRIES_WHEN_LIMITED and "insufficient_quota" not in response.text
        usual = min(2.0**retries * 2, _LONGEST_PAUSE)
    else:
        worth_it = retries < _RETRIES and (response.is_server_error or response.status_code == 408)
        usual = 2.0**retries / 2
    pause = usual if (stated := _stated_pause(response)) is None else stated
    return pause if worth_it and pause <= _LONGEST_STATED_PAUSE else None


def _stated_pause(response: httpx.Response) -> float | None:
    """Retry-After is a number of seconds or a date. A time that has passed says nothing."""
    stated, seconds = response.headers.get("retry-after", ""), 0.0
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", stated):
        seconds = float(stated)
    else:
        with suppress(ValueError, OverflowError):
            seconds = parsedate_to_datetime(stated).timestamp() - time.time()
    return seconds if seconds > 0 else None
