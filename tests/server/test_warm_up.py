from threading import Event
from types import SimpleNamespace

from satti_server import services


def test_a_function_starts_without_waiting_for_a_store_that_stalls(monkeypatch):
    assert services.WARM_UP_SECONDS <= 3
    asked, released, answered = Event(), Event(), Event()

    def stall(_code):
        asked.set()
        released.wait(10)
        answered.set()

    monkeypatch.setenv("AWS_LAMBDA_FUNCTION_NAME", "MoveFunction")
    monkeypatch.setattr(services, "WARM_UP_SECONDS", 0.01)
    monkeypatch.setattr(services, "current", lambda: SimpleNamespace(store=SimpleNamespace(load=stall)))
    monkeypatch.setattr("gc.freeze", lambda: None)
    services.initialise("play")

    assert asked.wait(10)
    assert not answered.is_set()
    released.set()
