import "@testing-library/jest-dom/vitest";
import { afterEach, beforeEach, expect } from "vitest";
import { begin, errors } from "./world.ts";

beforeEach(() => begin());
afterEach(() => expect(errors.splice(0), "errors in the page").toEqual([]));
