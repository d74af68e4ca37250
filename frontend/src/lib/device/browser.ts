// What no test of a feature can tell, since these browsers fail without a word.

/** Safari, and every browser on an iPhone or iPad. */
export const isWebKit = () => /Apple/.test(navigator.vendor);

/** The browser inside an Android app, such as WhatsApp's. It drops every file that a page makes. */
export const inWebView = () => /WA4A\/|; wv\)/.test(navigator.userAgent);

/** Opens an address in Chrome from there. Android splits it at the last `#`, so the address keeps its own fragment. */
export function chromeLink(link: string): string {
  const [scheme] = link.split(":");
  return `${link.replace(/^\w+/, "intent")}#Intent;scheme=${scheme};package=com.android.chrome;end`;
}
