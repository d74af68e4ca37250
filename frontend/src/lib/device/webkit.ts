/** Safari, and every browser on an iPhone or iPad. */
export const isWebKit = () => /Apple/.test(navigator.vendor);
