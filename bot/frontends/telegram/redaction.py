"""Keeps secrets out of logs. httpx logs the token in every URL, and the library in reprs and errors."""

import logging
import traceback
from typing import Any


def keep_out_of_logs(secret: str) -> None:
    """Redact records as they are made, so for every logger and handler, for the rest of the process."""
    make_record = logging.getLogRecordFactory()

    def make_redacted_record(*args: Any, **kwargs: Any) -> logging.LogRecord:
        record = make_record(*args, **kwargs)
        record.msg, record.args = record.getMessage().replace(secret, "[redacted]"), None
        if record.exc_info:
            record.exc_text = "".join(traceback.format_exception(*record.exc_info)).rstrip()
            record.exc_info = None
        if record.exc_text:
            record.exc_text = record.exc_text.replace(secret, "[redacted]")
        return record

    logging.setLogRecordFactory(make_redacted_record)
