import { z } from 'zod';
import { message, type Message } from '../../core/message.ts';
import { searchWords } from '../../core/name-matching.ts';
import { visibleText } from '../../core/typed-text.ts';
import { namePartsToKeep } from '../full-name.ts';
import { readCountry } from '../countries/read-country.ts';
import { NewPlayer, NO_DETAILS, spareDetailLine, type PlayerDetails } from '../details.ts';
import type { PlayerColumn } from './columns.ts';

const BLANK =
  /^([-–—?]+|n\/?a|n\.a\.?|#n\/a|null|none|unknown|tb[acd]|no (e-?mail|phone)|not (given|known|provided))$/i;
// Fewer words stand for a missing name, since Na and Null are surnames.
const NO_NAME = /^(-+|n\/a|tb[acd])$/i;

const NOT_TICKED = /^(no?|false|0)$/i;

const CUT_SHORT = /^\d([.,]\d+)?E\+\d+$/i;
const AN_EMAIL = /@/;
const A_PHONE = /^[^@]*\d[^@]*$/;
const ONLY_A_PHONE = /^\+?[\d\s().-]{7,20}$/;
const MOBILE = /mob|cell|handy|portable|m[oó]vil/i;

export interface ListedDetails extends PlayerDetails {
  /** A row has an id only if it comes from one of Felt's own exports. */
  id: string | null;
}

/** Finds the faults that people and spreadsheets leave in a row, such as a missing name or a garbled one. */
function faultIn({ name, nickname, phone }: PlayerDetails, is_forced: boolean): Message | null {
  if (searchWords(name).length === 0 || NO_NAME.test(name)) return message('player_list.no_name');
  if (is_forced) return null;
  if (/[\uFFFD\x80-\x9F]/.test(`${name}${nickname ?? ''}`)) return message('player_list.garbled_name');
  const error = name.split(' ').find((word) => /^#[A-Z/\d]+[!?]$|^#N\/A$/.test(word));
  if (error) return message('player_list.spreadsheet_error', { error });
  if (phone && CUT_SHORT.test(phone)) return message('player_list.phone_cut_short', { phone });
  return null;
}

/** Says whether the email or the phone column holds something that could not be an email or a phone number. */
export function hasStrayContact(cells: readonly string[], columns: readonly PlayerColumn[]): boolean {
  const lacks = (column: PlayerColumn, sign: RegExp): boolean => {
    const text = cells[columns.indexOf(column)]?.trim() ?? '';
    return text !== '' && !BLANK.test(text) && !sign.test(text);
  };
  return lacks('email', /@/) || lacks('phone', /\d/);
}

export function isPlaceholder(text: string): boolean {
  return BLANK.test(text);
}

/** "NA" is Namibia's code, but among countries that are written out it says that none is known. */
export function hasCountryCodes(rows: readonly (readonly string[])[], columns: readonly PlayerColumn[]): boolean {
  const at = columns.indexOf('country');
  return at >= 0 && !rows.some((cells) => /\p{L}{4}/u.test(cells[at] ?? '') && readCountry(cells[at] ?? '') !== null);
}

interface ReadOptions {
  headings?: readonly string[];
  /** The TD wants this row, whatever is in doubt about it. */
  is_forced?: boolean;
  has_country_codes?: boolean;
}

/**
 * Reads the player in a row, or gives the reason that it can't be read with certainty. A second phone or email goes
 * into the notes.
 */
export function readPlayer(
  cells: readonly string[],
  columns: readonly PlayerColumn[],
  { headings = [], is_forced = false, has_country_codes = false }: ReadOptions = {},
): ListedDetails | Message {
  const id = z.guid().safeParse(cells[columns.indexOf('id')]?.trim().toLowerCase()).data ?? null;
  // A row that Felt wrote is taken as it stands, so that an export comes back as the same players.
  const lineAt = (at: number): string => {
    const text = visibleText(cells[at] ?? '');
    return id ? text : text.normalize().replace(/\s+/g, ' ');
  };
  const line = (column: PlayerColumn): string => lineAt(columns.indexOf(column));
  const isGiven = (at: number): boolean => lineAt(at) !== '' && (id !== null || !BLANK.test(lineAt(at)));
  const filled = (column: PlayerColumn): number[] =>
    [...columns.keys()].filter((at) => columns[at] === column && isGiven(at));
  const optional = (column: PlayerColumn): string | null => filled(column).map(lineAt)[0] ?? null;

  const spare: string[] = [];
  // An email that was typed under "Phone" is an email all the same, and the other way round.
  const contactAt = (column: PlayerColumn, at: number): PlayerColumn => {
    if (id) return column;
    if (column === 'phone' && /^\S+@\S+$/.test(lineAt(at))) return 'email';
    return column === 'email' && ONLY_A_PHONE.test(lineAt(at)) ? 'phone' : column;
  };
  const contacts = columns.map(contactAt);
  const contact = (column: 'email' | 'phone', sign: RegExp): string | null => {
    const isMobile = (at: number): number => Number(MOBILE.test(headings[at] ?? ''));
    const isStray = (at: number): number => Number(columns[at] !== column);
    const given = [...contacts.keys()]
      .filter((at) => contacts[at] === column && isGiven(at))
      .sort((a, b) => isStray(a) - isStray(b) || isMobile(b) - isMobile(a));
    const chosen = given.map(lineAt).find((text) => id !== null || sign.test(text)) ?? null;
    for (const at of given.filter((each) => lineAt(each) !== chosen)) {
      const heading = headings[at]?.trim().replace(/:$/, '');
      spare.push(heading ? `${heading}: ${lineAt(at)}` : spareDetailLine(column, lineAt(at)));
    }
    return chosen;
  };
  const isPrefix = (at: number): number => Number(/^tussenv/i.test(headings[at] ?? ''));
  const halfOfName = (half: PlayerColumn): string =>
    [...columns.keys()]
      .filter((at) => columns[at] === half)
      .sort((a, b) => isPrefix(b) - isPrefix(a))
      .map(lineAt)
      .filter((part) => part && !NO_NAME.test(part))
      .join(' ');
  const [first_name, last_name] = [halfOfName('first_name'), halfOfName('last_name')];
  const given_name = line('name') || `${first_name} ${last_name}`.trim() || (is_forced ? line('nickname') : '');
  // A list that was typed by hand numbers its names, and puts a phone number after them.
  const [, whole = given_name, phone_in_name = null] =
    (!id && /^(?:\d{1,3}[.)] )?(\p{L}.{0,200}?)(?:[ ,:–-]{1,3}(\+?\d[\d -]{8,18}))?$/u.exec(given_name)) || [];
  // A mail program writes "Ann Lee <ann@example.com>".
  const [, name = whole, address = null] = (!id && /^([^<]+) <([^\s@<]+@[^\s>]+)>$/.exec(whole)) || [];
  const written = contact('email', AN_EMAIL) ?? address;
  const phones = contact('phone', A_PHONE);
  // Google's contacts join several numbers with ":::".
  const listed = id ? [phones] : (phones?.replace(/^(\d{7,})\.0$/, '$1').split(' ::: ') ?? []);
  const [phone = null, ...more_phones] = [...listed, phone_in_name].filter(Boolean);
  if (more_phones.length > 0) spare.push(spareDetailLine('phone', more_phones.join(', ')));
  // One cell may hold several addresses, or a link to one.
  const [email = written, ...more] =
    (!id && /[<,;:]|@.*@/.test(written ?? '') && written?.match(/[^\s<>,;:/]+@[^\s<>,;/]+/g)) || [];
  if (more.length > 0) spare.push(spareDetailLine('email', more.join(', ')));
  // A row that has "NA" in another cell too uses it for whatever is missing.
  const is_namibian =
    has_country_codes && line('country') === 'NA' && cells.filter((cell) => cell.trim() === 'NA').length === 1;
  const written_country = is_namibian ? 'NA' : optional('country');
  const country = written_country && readCountry(written_country);
  if (written_country && !country) spare.push(spareDetailLine('country', written_country));
  // A number or an address that was taken off the name must not stay in one of its parts.
  const name_parts = name === given_name ? namePartsToKeep(name, first_name, last_name) : namePartsToKeep(name, '', '');
  const notes = [...columns.keys()].flatMap((at) => (columns[at] === 'notes' && cells[at]?.trim()) || []);
  const details = {
    name,
    nickname: optional('nickname'),
    email,
    phone,
    // Some programs write every number with a decimal.
    member_number: optional('member_number')?.replace(/^(\d+)\.0$/, '$1') ?? null,
    notes: [...notes, ...spare].join('\n').replaceAll('\r\n', '\n') || null,
    ...(id ? { first_name: first_name || null, last_name: last_name || null } : name_parts),
    country,
    declines_rankings: !NOT_TICKED.test(optional('declines_rankings') ?? 'no'),
  };
  const fault = id && details.name !== '' ? null : faultIn(details, is_forced);
  if (fault) return fault;
  const { data, error } = NewPlayer.safeParse(details);
  if (!error) return { ...NO_DETAILS, ...data, id };
  const [issue] = error.issues;
  const detail = message(`player_detail.${issue?.path[0] as Exclude<keyof PlayerDetails, 'declines_rankings'>}`);
  return issue?.code === 'too_big'
    ? message('player_list.value_too_long', { detail, max: Number(issue.maximum) })
    : message('player_list.control_characters', { detail });
}
