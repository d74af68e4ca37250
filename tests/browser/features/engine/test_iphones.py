"""What keeps the engine from taking an iPhone's tab down."""

import pytest

from tests.support.browser_offline import SITE

# Runs first in the worker. In Pyodide's small modules, only GC instructions have the byte 0xfb.
IN_WORKER = """
for (const [name, value] of Object.entries({ userAgent: "%s", platform: "%s" })) {
  Object.defineProperty(navigator, name, { value });
}
self.modulesUsingGc = 0;
const count = (...call) => {
  modulesUsingGc += new Uint8Array(call.find(Array.isArray)[0]).includes(0xfb);
  return call;
};
WebAssembly.compile = new Proxy(WebAssembly.compile, {
  apply: (...call) => Reflect.apply(...count(...call)),
});
WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct: (...call) => Reflect.construct(...count(...call)),
});
"""


@pytest.mark.parametrize(
    ("agent", "platform", "touch_points", "modules"),
    [("iPhone", "iPhone", 5, 0), ("Macintosh", "MacIntel", 5, 0), ("Macintosh", "MacIntel", 0, 2)],
    ids=["iphone", "ipad", "mac"],
)
def test_pyodide_uses_no_webassembly_gc_on_ios(phones, server, agent, platform, touch_points, modules):
    phone = phones(service_workers="block")
    [worker] = SITE.glob("assets/worker-*.js")
    body = IN_WORKER % (agent, platform) + worker.read_text("utf-8")
    phone.context.route(
        "**/worker-*.js", lambda route: route.fulfill(body=body, content_type="text/javascript")
    )
    phone.context.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    )

    phone.page.goto(f"{server.url}/?play=offline")

    phone.wait_for_table()
    assert phone.page.workers[0].evaluate("modulesUsingGc") == modules
