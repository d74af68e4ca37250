"""The server that the other tests share."""

from tests.support.client import seat_table


def two_deals(server, contribution=None):
    host, *_ = seat_table(server.socket_url, 3)
    hands = []
    for number in (1, 2):
        if contribution:
            host.do("contribute", commitment=host.do("sync")["next"]["commitment"], value=contribution)
        hands.append(host.do("start")["round"]["hand"])
        host.do("abandon", round=number)
    return hands


def test_deals_follow_from_the_seed_whatever_is_contributed(server):
    first, second = usual = two_deals(server)
    assert first != second
    assert two_deals(server, "a" * 32) == usual
    for seed in (1, None):
        server.seed(seed)
        assert two_deals(server) != usual
    server.reset()
    assert two_deals(server) == usual


def test_skipped_time_passes_turn_by_turn_and_a_reset_brings_the_clock_back(server):
    host, *_ = seat_table(server.socket_url, 3, rules={"turn_seconds": 120})
    began = host.do("start")["now"]
    server.skip(250)
    state = host.do("sync")
    assert len(state["round"]["timed_out"]) == 2
    assert state["now"] >= began + 250_000
    server.reset()
    assert host.do("sync")["now"] < state["now"]
