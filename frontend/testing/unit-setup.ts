// Unit tests share one process, which halves their time, so each file must leave it as it was found.
import { afterAll, vi } from "vitest";

afterAll(() => {
  vi.useRealTimers().unstubAllGlobals().restoreAllMocks().resetModules();
});
