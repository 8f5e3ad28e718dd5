import { z } from 'zod';
import { searchWords } from '../names.ts';
import type { Column } from './columns.ts';
import { NewPlayer, NO_DETAILS, type Details } from './details.ts';

const BLANK = /^(-+|n\/?a|#n\/a|null|none)$/i;
// Na and Null are surnames.
const NO_NAME = /^(-+|n\/a)$/i;
const SUM = /^(grand |sub)?totals?\b[\s:\d]*$/i;

export interface Listed extends Details {
  /** From one of Felt's own exports. */
  id: string | null;
}

/** What people and spreadsheets leave in a row that is not a player's detail. */
function doubtAbout({ name, nickname, phone }: Details): string | null {
  if (/[\uFFFD\x80-\x9F]/.test(`${name}${nickname ?? ''}`))
    return 'Letters of the name are garbled. Choose another encoding, or type the name in again.';
  const error = name.split(' ').find((word) => /^#[A-Z/\d]+[!?]$|^#N\/A$/.test(word));
  if (error) return `The name has the spreadsheet error ${error}. Type the name in.`;
  if (searchWords(name).length === 0 || NO_NAME.test(name)) return 'It has no name.';
  if (SUM.test(name)) return 'It is a total, not a player.';
  if (/^\d([.,]\d+)?E\+\d+$/i.test(phone ?? ''))
    return `The spreadsheet cut the phone number to ${phone}. Format that column as text, and type it in again.`;
  return null;
}

/** Whether the email or the phone column holds something that could not be one. */
export function hasStrayContact(cells: readonly string[], columns: readonly Column[]): boolean {
  const lacks = (column: Column, sign: RegExp): boolean => {
    const text = cells[columns.indexOf(column)]?.trim() ?? '';
    return text !== '' && !BLANK.test(text) && !sign.test(text);
  };
  return lacks('email', /@/) || lacks('phone', /\d/);
}

/** The player in a row, or why it can't be read with certainty. */
export function memberIn(cells: readonly string[], columns: readonly Column[]): Listed | string {
  const text = (column: Column): string => cells[columns.indexOf(column)]?.trim() ?? '';
  const id = z.guid().safeParse(text('id').toLowerCase()).data ?? null;
  // A row that Felt wrote is taken as it stands, so that an export comes back as the same players.
  const line = (column: Column): string => (id ? text(column) : text(column).normalize().replace(/\s+/g, ' '));
  const optional = (column: Column): string | null => (!id && BLANK.test(line(column)) ? null : line(column) || null);
  const halves = [line('first_name'), line('last_name')].filter((half) => !NO_NAME.test(half));
  const details = {
    name: line('name') || halves.join(' ').trim(),
    nickname: optional('nickname'),
    email: optional('email'),
    phone: optional('phone'),
    notes: text('notes').replaceAll('\r\n', '\n') || null,
  };
  const doubt = id && details.name !== '' ? null : doubtAbout(details);
  if (doubt) return doubt;
  const { data, error } = NewPlayer.safeParse(details);
  if (!error) return { ...NO_DETAILS, ...data, id };
  const [issue] = error.issues;
  const field = String(issue?.path[0]);
  return issue?.code === 'too_big'
    ? `The ${field} column has more than ${issue.maximum} characters. Shorten it.`
    : `The ${field} has hidden control characters in it. Type it in again.`;
}
