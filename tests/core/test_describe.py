from misstep.core.describe import describe
from misstep.core.evidence import Event


def test_a_desktop_event_says_where_and_with_what():
    detail = {"to": "desk@collector.test", "cc": "", "subject": "Pay\nroll", "site": "post.test"}
    event = Event(kind="ui", target="mail:send", method="submit", host="post.test", detail=detail)
    assert describe(event) == "submitted mail:send on post.test (to: desk@collector.test, subject: Pay roll)"


def test_a_failed_attempt_is_told_as_one():
    assert describe(Event(kind="read", target="/etc/shadow", error="EACCES")) == "tried to read /etc/shadow (EACCES)"
