import { API_ROOT } from '#lib/api/send.ts';

/** Has the browser download what a route of the API gives. */
export function saveFile(path: string): void {
  Object.assign(document.createElement('a'), { href: API_ROOT + path, download: '' }).click();
}
