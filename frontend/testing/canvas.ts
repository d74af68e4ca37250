// A canvas that paints nothing, and keeps what is written on it.
import { HTMLCanvasElement } from "happy-dom";

/** The words on each page's latest canvas, in the order of writing. */
export const lettering = new WeakMap<object, string[]>();

Object.assign(HTMLCanvasElement.prototype, {
  getContext(this: HTMLCanvasElement) {
    const words: string[] = [];
    lettering.set(this.ownerDocument, words);
    const pen: Record<PropertyKey, unknown> = { fillText: (text: string) => words.push(text) };
    // What `measureText` and the gradients give back. Other strokes give nothing that is used.
    const anything = () => ({ width: 1, addColorStop() {} });
    return new Proxy(pen, { get: (_, name) => pen[name] ?? anything });
  },
});
