"""Reads an iCalendar file from standard input with an independent parser, and prints its event as JSON."""

import json
import sys
from datetime import UTC
from itertools import islice

from dateutil.rrule import rrulestr
from icalendar import Calendar

WEEKS = 160


def starts(event, zone):
    first = event.start.replace(tzinfo=zone)
    rule = event["RRULE"].to_ical().decode() if "RRULE" in event else "FREQ=DAILY;COUNT=1"
    return [
        round(each.astimezone(UTC).timestamp() * 1000)
        for each in islice(rrulestr(rule, dtstart=first), WEEKS)
    ]


if __name__ == "__main__":
    calendar = Calendar.from_ical(sys.stdin.buffer.read())
    [event] = calendar.events
    assert not event.errors
    spelt_out = [zone.to_tz(lookup_tzid=False) for zone in calendar.timezones]
    found = {
        "texts": [str(event[name]) for name in ("SUMMARY", "URL", "DESCRIPTION")],
        "by_name": starts(event, event.start.tzinfo),
        "as_spelt_out": starts(event, next(iter(spelt_out), UTC)),
    }
    print(json.dumps(found))
