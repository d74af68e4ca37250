/** The browser inside an Android app, such as WhatsApp's. It drops every file that a page makes, and says nothing. */
export const inWebView = () => /WA4A\/|; wv\)/.test(navigator.userAgent);

/** Opens an address in Chrome from there. Android splits it at the last `#`, so the address keeps its own fragment. */
export function chromeLink(link: string): string {
  const [scheme] = link.split(":");
  return `${link.replace(/^\w+/, "intent")}#Intent;scheme=${scheme};package=com.android.chrome;end`;
}
