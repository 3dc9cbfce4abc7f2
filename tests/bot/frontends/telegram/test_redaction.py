import logging

from bot.frontends.telegram.redaction import keep_out_of_logs


def test_a_traceback_is_redacted_too(caplog):
    factory, secret = logging.getLogRecordFactory(), "made-up-key"
    keep_out_of_logs(secret)
    try:
        raise ValueError(f"4242:{secret}")
    except ValueError:
        logging.getLogger(__name__).exception("It failed")
    finally:
        logging.setLogRecordFactory(factory)
    assert "Traceback" in caplog.text and "4242:[redacted]" in caplog.text and secret not in caplog.text
