/** The path that the app is served under, such as `/` or `/games/`. */
export const BASE_PATH = new URL(document.baseURI).pathname;

/** An address for other people's phones: `shareUrl('r/ABCDE')`. The server names one when this page is on localhost. */
export function shareUrl(path: string): string {
  const base = document.querySelector<HTMLMetaElement>('meta[name="weilu-address"]')?.content || document.baseURI;
  return new URL(path, base).href;
}
