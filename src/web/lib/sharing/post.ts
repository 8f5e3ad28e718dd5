import { drawPicture } from './picture/picture.ts';
import { altTextOf, chatTextOf } from './summary-text.ts';
import { summaryOf, type SharedResults } from './summary.ts';

/** A post is all that is shared. It is made before the tap, since iOS shares only within the tap itself. */
export interface Post {
  file: File;
  /** The content policy lets a page show a picture from a data URL, and not from a blob's. */
  data_url: string;
  alt: string;
  text: string;
}

export async function postOf(results: SharedResults): Promise<Post> {
  const summary = summaryOf(results);
  const data_url = (await drawPicture(summary, results.venue)).toDataURL('image/png');
  const bytes = Uint8Array.from(atob(data_url.slice(data_url.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
  const name = results.name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'felt';
  const file = new File([bytes], `${name}.png`, { type: 'image/png' });
  return { file, data_url, alt: altTextOf(summary), text: chatTextOf(summary) };
}
