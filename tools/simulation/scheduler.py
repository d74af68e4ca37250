"""A virtual clock, on which handlers run as greenlets so that they interleave at every AWS call."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import count
from typing import Any

from greenlet import getcurrent, greenlet

START = 1_800_000_000_000


class Died(BaseException):
    """The Lambda instance is gone. It is no Exception, so that no handler can catch it."""


class Invocation:
    """What the greenlets of one handler share: when one dies, all do."""

    def __init__(self) -> None:
        self.dead = False


class Task(greenlet):
    invocation: Invocation


class Scheduler:
    def __init__(self) -> None:
        self.now = START
        self._events: list[tuple[int, int, Callable[[], object]]] = []
        self._order = count()
        self._main = getcurrent()
        self._tasks: list[Task] = []
        self._idle: list[Task] = []

    def after(self, delay: float, event: Callable[[], object]) -> None:
        heapq.heappush(self._events, (self.now + max(0, round(delay)), next(self._order), event))

    def step(self) -> bool:
        if not self._events:
            return False
        self.now, _, event = heapq.heappop(self._events)
        event()
        return True

    def run_for(self, milliseconds: int) -> None:
        end = self.now + milliseconds
        while self._events and self._events[0][0] <= end:
            self.step()
        self.now = end

    def spawn(self, work: Callable[[], object], invocation: Invocation, delay: float = 0) -> None:
        self.after(delay, partial(self._begin, work, invocation))

    def _begin(self, work: Callable[[], object], invocation: Invocation) -> None:
        # A new greenlet costs more than most of the work that it is given.
        if self._idle:
            task = self._idle.pop()
        else:
            self._tasks.append(task := Task(self._serve, self._main))
        task.invocation = invocation
        task.switch(work)

    def _serve(self, work: Callable[[], object]) -> None:
        task: Any = getcurrent()
        while True:
            work()
            self._idle.append(task)
            work = self._main.switch()

    def close(self) -> None:
        """End the handlers that are part-way. The collector cannot free a suspended greenlet."""
        while self._tasks:
            self._tasks.pop().throw()
        self._idle.clear()

    def sleep(self, milliseconds: float) -> None:
        self.after(milliseconds, getcurrent().switch)
        self.suspend()

    def suspend(self) -> None:
        self._main.switch()
        task: Any = getcurrent()
        if task.invocation.dead:
            raise Died

    @property
    def invocation(self) -> Invocation:
        task = getcurrent()
        assert isinstance(task, Task)
        return task.invocation


class _Result:
    """As much of a Future as the handlers use, without its locks."""

    def __init__(self, scheduler: Scheduler, work: Callable[[], object]) -> None:
        self._scheduler, self._work = scheduler, work
        self._outcome: tuple[object, BaseException | None] | None = None
        self._waiter: greenlet | None = None
        scheduler.spawn(self._run, scheduler.invocation)

    def _run(self) -> None:
        try:
            self._outcome = self._work(), None
        except (Exception, Died) as error:
            self._outcome = None, error
        if self._waiter is not None:
            self._scheduler.after(0, self._waiter.switch)

    def result(self) -> object:
        while self._outcome is None:
            self._waiter = getcurrent()
            self._scheduler.suspend()
        value, error = self._outcome
        if error:
            raise error
        return value


class Pool(Executor):
    """Stands in for the handlers' thread pool."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        return _Result(self._scheduler, partial(fn, *args, **kwargs))

    def map(self, fn: Callable[..., Any], *iterables: Iterable[Any], **_: Any) -> Iterator[Any]:
        futures = [self.submit(fn, *arguments) for arguments in zip(*iterables, strict=True)]
        return iter([future.result() for future in futures])
