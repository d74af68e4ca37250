"""Three weeks of a family in India and New York, against a diary that the test keeps for itself."""

import re
from collections import Counter, defaultdict
from datetime import UTC, date, datetime, time, timedelta
from urllib.parse import parse_qs, urlsplit
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from satti_engine import daily
from tests.support.browser import Phone
from tests.support.browser_offline import finish_round, in_real_time, lend_engine
from tests.support.client import Player, play_out
from tools.arena.daily import cards_of, first_card, ustad

INDIA, NEW_YORK = ZoneInfo("Asia/Kolkata"), ZoneInfo("America/New_York")
HOMES = {"Asha": NEW_YORK, "Dadi": INDIA, "Ravi": INDIA, "door": NEW_YORK, "tv": INDIA}
PEOPLE = ["Asha", "Dadi", "Ravi"]
# Links are handed out only by a site that others could reach.
SITE = "http://satti.test"
HAS_SEEN = "([code, start]) => localStorage.getItem(`satti.time.${code}`)?.includes(start)"


@pytest.fixture
def phones(browser):
    """A script error or a CSP violation fails the test."""
    made = {
        name: Phone(
            browser, (1280, 720) if name == "tv" else (360, 640), save_data=True, timezone_id=zone.key
        )
        for name, zone in HOMES.items()
    }
    yield made
    for phone in made.values():
        phone.context.close()
    assert [error for phone in made.values() for error in phone.errors] == []


def sundays():
    """New York's clocks go forward on the second."""
    march = date(date.today().year + 1, 3, 1)
    return [march + timedelta(days=6 - march.weekday(), weeks=week) for week in range(4)]


def in_india(day, hour, minute=0):
    return datetime.combine(day, time(hour, minute), INDIA)


def day_text(moment, zone):
    local = moment.astimezone(zone)
    return f"{local:%A}, {local.day} {local:%b}"


def time_text(moment, zone):
    local = moment.astimezone(zone)
    return f"{day_text(moment, zone)}, {local.hour % 12 or 12}:{local:%M} {'am' if local.hour < 12 else 'pm'}"


def query(link):
    fields = parse_qs(urlsplit(link.get_attribute("href")).query)
    return {name: re.sub(r"\s", " ", value) for name, [value] in fields.items()}


class Contest:
    """The daily deals that each will play, and what they come to. Each week another of them plays well."""

    def __init__(self, monday):
        self.monday, self.results, self.due = monday, defaultdict(lambda: defaultdict(list)), []
        for number in range(21):
            day = monday + timedelta(days=number)
            for name in PEOPLE:
                # Asha's Sunday evening is Monday in India, and it is played on her page.
                on_page = name == "Asha" and day.weekday() == 6
                choose = ustad if name == PEOPLE[::-1][number // 7] and not on_page else first_card
                at = datetime.combine(day, time(21 if name == "Asha" else 9), HOMES[name])
                if (name, day.weekday()) != ("Ravi", 2):
                    self.due.append((at, name, day, cards_of(str(day), choose), on_page))
        self.due.sort()

    def week_of(self, day):
        return (day - self.monday).days // 7

    def count(self, name, day, cards):
        round_ = daily.play(str(day), cards)
        margin = sum(map(len, round_.hands)) if round_.winner == 0 else 0
        self.results[self.week_of(day)][name].append((round_.points[0], margin))

    def totals(self, week):
        best = {name: sorted(days)[-5:] for name, days in self.results[week].items()}
        return {name: tuple(map(sum, zip(*days, strict=True))) for name, days in best.items()}

    def winners(self, week):
        totals = self.totals(week)
        return sorted(name for name, total in totals.items() if total == max(totals.values()))


class Family:
    """Each person has a page, and a plain socket for the cards."""

    def __init__(self, server, phones, contest):
        self.server, self.phones, self.contest = server, phones, contest
        self.held_at_last_turn = self.now = None
        lend_engine(phones["Asha"], lambda state: len(state["round"]["hand"]) == self.held_at_last_turn)
        self.url = server.url.replace("http://127.0.0.1", SITE)
        self.link = phones["Asha"].make_room(self.url, "Asha", "door")
        self.code = phones["Asha"].room
        for name in PEOPLE[1:]:
            phones[name].join(self.link, name)
        self.tokens = {name: phones[name].stored("rooms")[0]["token"] for name in PEOPLE}
        self.start, self.skipped, self.replies = None, None, {}

    def socket(self, name):
        return Player(self.server.socket_url, name, token=self.tokens[name])

    def wait_until(self, moment):
        """With every page closed, as between evenings, but for the daily deals."""
        while self.contest.due and self.contest.due[0][0] < moment:
            at, name, day, cards, on_page = self.contest.due.pop(0)
            self.set_clocks(at)
            if on_page:
                self.play_daily(name, day, cards)
            else:
                with self.socket(name) as player:
                    player.do("postDaily", room=self.code, token=self.tokens[name], day=str(day), cards=cards)
            self.contest.count(name, day, cards)
        self.set_clocks(moment)

    def set_clocks(self, moment):
        for phone in self.phones.values():
            if phone.page.url != "about:blank":
                phone.page.goto("about:blank")
            phone.context.clock.set_system_time(moment)
        with self.socket("Asha") as asha:
            self.server.skip(max(0, moment.timestamp() - asha.do("clock")["now"] / 1000))
        self.now = moment

    def play_daily(self, name, day, cards):
        phone, self.held_at_last_turn = self.phones[name], 14 - len(cards)
        phone.page.goto(f"{self.url}/?play=daily&day={day}")
        finish_round(phone, wait=in_real_time)
        expect(phone.page.locator('[name="daily-yes"], [data-posting]').first).to_be_visible()
        if phone.button("daily-yes").count():
            phone.press("daily-yes")
        expect(phone.page.locator('[data-posting="done"]')).to_be_visible()

    def open(self, name, where):
        address = {"home": self.url, "room": self.link, "tv": f"{self.url}/?tv={self.code}"}[where]
        self.phones[name].page.goto(address)
        return self.phones[name]

    def reply(self, name, where, coming):
        phone, button = self.open(name, where), "coming" if coming else "not-coming"
        phone.press(button)
        expect(phone.button(button)).to_have_attribute("aria-pressed", "true")
        self.replies[name] = coming

    def check_time(self, within, zone, to_go):
        shown = within.locator("time")
        expect(shown).to_have_attribute("datetime", f"{self.start.astimezone(UTC):%Y-%m-%dT%H:%M}:00.000Z")
        expect(shown).to_have_text(f"{time_text(self.start, zone)} · {to_go}")
        expect(within.locator(".time")).to_contain_text("Every week")
        off = [f"No game on {day_text(self.skipped, zone)}"] if self.skipped else []
        expect(within.locator("[data-skipped]")).to_have_text(off)

    def check_replies(self, page):
        expect(page.locator('[name="coming"]')).to_be_visible()
        for coming, listed in [(True, "[data-coming] bdi"), (False, "[data-not-coming] bdi")]:
            names = [name for name, said in self.replies.items() if said == coming]
            expect(page.locator(listed)).to_have_text(names)

    def check_news(self, page, zone, news):
        page.wait_for_function(HAS_SEEN, arg=[self.code, self.start.timestamp() * 1000])
        if news:
            kind, old = news
            told = page.locator(f'[data-time-news="{kind}"]')
            expect(told).to_contain_text(time_text(old, zone))
            expect(told).to_contain_text("calendar")
        else:
            expect(page.locator("[data-time-news]")).to_have_count(0)

    def check_board(self, within, rows):
        week = self.contest.week_of(self.now.astimezone(INDIA).date())
        totals = self.contest.totals(week)
        expect(within.locator(rows)).to_have_count(len(totals))
        for name, (points, margin) in totals.items():
            figure = within.locator(rows, has_text=name).locator(".daily-points")
            expect(figure).to_have_text(f"{points} +{margin}" if margin else str(points))
        expect(within.locator('[data-last-week="won"]')).to_have_count(1 if week else 0)
        if week:
            named = within.locator("[data-last-week]").inner_text()
            assert [name for name in PEOPLE if name in named] == self.contest.winners(week - 1)

    def check_every_screen(self, label, to_go, news=None):
        """The host made any change, and was told of it then."""
        for name in PEOPLE:
            zone, phone = HOMES[name], self.open(name, "home")
            page = phone.page
            self.check_time(page, zone, to_go)
            self.check_replies(page)
            self.check_news(page, zone, name != "Asha" and news)
            phone.screenshot(f"weeks-{label}-{name}-home")
            page.locator(".home-recent a").click()
            self.check_time(page.locator(".lobby"), zone, to_go)
            self.check_replies(page)
            self.check_board(phone.button("daily-board"), "[data-member]")
            phone.screenshot(f"weeks-{label}-{name}-lobby")
            phone.press("daily-board")
            expect(page.locator("dialog .daily-days")).to_be_visible()
            self.check_board(page.locator("dialog"), ".daily-week tr[data-member]")
            phone.close_sheet()
            phone.press("time")
            self.check_time(page.locator("dialog"), zone, to_go)
            event = query(page.locator('dialog a[href^="https://calendar.google.com/calendar/render?"]'))
            begins = datetime.fromisoformat(event["dates"].split("/")[0])
            assert begins.replace(tzinfo=ZoneInfo(event["ctz"])) == self.start
            phone.close_sheet()
            phone.menu("people", "invite")
            invitation = query(page.locator("dialog .whatsapp"))["text"]
            assert f"{time_text(self.start, INDIA)} India Standard Time (Every week)" in invitation
            page.goto("about:blank")
        door = self.open("door", "room")
        self.check_time(door.page, HOMES["door"], to_go)
        self.check_news(door.page, HOMES["door"], news)
        door.screenshot(f"weeks-{label}-door")
        door.page.goto("about:blank")
        tv = self.open("tv", "tv")
        self.check_time(tv.page, HOMES["tv"], to_go)
        tv.screenshot(f"weeks-{label}-tv")

    def play_an_evening(self, names, following):
        host = self.open("Asha", "room")
        expect(host.page.locator(".lobby")).to_be_visible()
        players = [self.socket(name).join(self.code) for name in names]
        players[0].do("setRules", rules={"turn_seconds": 0, "fewest": 2})
        host.start()
        host.page.goto("about:blank")
        for player in players:
            player.do("sync")
        play_out(players)
        players[0].do("finish")
        host, tv = self.open("Asha", "room"), self.open("tv", "tv")
        expect(host.button("time")).to_have_text(f"Next time: {time_text(following, NEW_YORK)}")
        expect(tv.page.locator("body")).to_contain_text(f"Next time: {time_text(following, INDIA)}")
        for player in players:
            player.close()
        self.start, self.replies = following, {}


def told(phone):
    message = query(phone.page.locator("dialog .whatsapp"))["text"]
    phone.close_sheet()
    expect(phone.page.locator("[data-time-news]")).to_be_visible()
    return message


@pytest.mark.slow
def test_three_weeks_in_india_and_new_york(server, phones):
    first, second, third, fourth = sundays()
    day = timedelta(days=1)
    contest = Contest(first - 6 * day)
    family = Family(server, phones, contest)

    # Asha, in New York, sets 7 in the evening in India.
    family.wait_until(in_india(first - 6 * day, 19))
    asha = family.open("Asha", "room")
    asha.press("time")
    asha.page.locator('[name="zone"]').select_option(label="India Standard Time")
    asha.screenshot("weeks-form")
    asha.press("save-time")
    family.start = in_india(first, 19)
    expect(asha.page.locator("time")).to_be_visible()
    family.check_every_screen("set", "in 6 days")

    family.wait_until(in_india(first - day, 19))
    family.reply("Dadi", "home", True)
    family.reply("Ravi", "home", False)
    family.reply("Asha", "room", True)
    expect(asha.page.locator("[data-missing]")).to_have_count(0)
    family.check_every_screen("replied", "in 24 hours")

    family.wait_until(in_india(first, 18, 45))
    expect(family.open("Asha", "room").page.locator("[data-missing] bdi")).to_have_text(["Dadi"])
    asha.screenshot("weeks-gathering")
    family.play_an_evening(["Asha", "Dadi"], following=in_india(second, 19))

    # A week off, to which Dadi had already said yes.
    family.wait_until(in_india(second - 4 * day, 19))
    family.reply("Dadi", "room", True)
    family.check_every_screen("played", "in 4 days")
    family.open("Asha", "room").press("time")
    asha.screenshot("weeks-sheet")
    asha.press("skip", "confirm")
    expect(asha.page.locator("[data-tell]")).to_be_visible()
    asha.screenshot("weeks-tell")
    assert f"No Badam Satti on {time_text(family.start, INDIA)}" in told(asha)
    family.skipped, family.start, family.replies = family.start, in_india(third, 19), {}
    family.wait_until(in_india(second, 18, 58))
    family.check_every_screen("skipped", "in 7 days", news=("skipped", family.skipped))

    # New York is now on summer time. Saving the form as it is changes nothing, and a new hour is India's.
    family.wait_until(in_india(third - 3 * day, 19))
    family.skipped = None
    family.reply("Ravi", "home", False)
    family.open("Asha", "room").press("time", "change-time", "save-time")
    expect(asha.page.locator("dialog")).to_have_count(0)
    family.check_every_screen("untouched", "in 3 days")
    family.open("Asha", "room").press("time", "change-time")
    asha.page.locator('[name="hour"]').fill("20:30")
    asha.press("save-time")
    old, family.start, family.replies = family.start, in_india(third, 20, 30), {}
    assert f"We next play on {time_text(family.start, INDIA)} India Standard Time" in told(asha)
    family.check_every_screen("changed", "in 3 days", news=("changed", old))

    family.wait_until(in_india(third, 20, 20))
    family.play_an_evening(PEOPLE, following=in_india(fourth, 20, 30))
    family.wait_until(in_india(third + 2 * day, 20, 30))
    family.check_every_screen("last", "in 5 days")

    won = Counter(name for week in range(3) for name in contest.winners(week))
    dadi = family.open("Dadi", "room")
    dadi.press("book")
    for name in PEOPLE:
        weeks = dadi.page.locator("[data-person]", has_text=name).locator("[data-weeks]")
        expect(weeks).to_have_text(str(won[name] or "\N{EN DASH}"))
