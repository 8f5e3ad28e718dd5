import { searchWords } from '../names.ts';

export const COLUMNS = [
  'name',
  'first_name',
  'last_name',
  'nickname',
  'email',
  'phone',
  'notes',
  'id',
  'skip',
] as const;
export type Column = (typeof COLUMNS)[number];

/** Each is tried on a heading with its case, accents and spacing taken out. */
const HEADINGS: [Column, RegExp][] = [
  [
    'name',
    /^((full|player|member|display|customer)s?)?(full)?names?$|^(naam|navn|namn|nom|nombre|nome|spieler|joueur)$/,
  ],
  [
    'first_name',
    /^(player|member)?((first|given|fore|christian|f)names?|first|vorname|prenom|voornaam|fornavn|fornamn)$/,
  ],
  [
    'last_name',
    /^(player|member)?((last|family|sur|l)name|last|nachname|nomdefamille|apellidos?|achternaam|cognome|etternavn|efternavn|efternamn)$/,
  ],
  ['nickname', /^(nick(name)?|alias|screenname|handle|knownas|spitzname|pseudo|apodo)$/],
  ['email', /^(player|member|contact|primary)?(e?mail(add?ress?e?)?(1(value)?)?|courriel|correo|epost)$/],
  [
    'phone',
    /^(contact|home|primary)?((tele|cell|mobile)?phone|mobile?|cell|tel|telefono?|handy)(number|nummer|no|nr|1(value)?)?$|^contact(number|no)$/,
  ],
  ['notes', /^(notes?|comments?|remarks?|memo|notizen|notas)$/],
  ['id', /^feltid$/],
];

const WHOLE_NAME = /^(full|player|member|display|customer|spieler|joueur)/;

/** It heads the names in some lists. In others it is the title, a status, or the heading of a membership number. */
export function isVague(heading: string): boolean {
  return /^(player|member)s?\s*(:|\(s\))?$/i.test(heading.trim());
}

export function hasName(columns: readonly Column[]): boolean {
  return columns.some((column) => column.endsWith('name') && column !== 'nickname');
}

/** Brackets hold a remark, as in "Phone (home)", but for the "Name (First)" and "Name (Last)" of web forms. */
function plainHeading(heading: string): string {
  const text = heading
    .slice(0, 80)
    .replace(/name\s*\((first|last)\)/i, '$1 name')
    .replace(/\(.*\)/, '');
  return searchWords(text).join('');
}

/** What each heading stands for. Of two that mean the same, the first is taken. */
export function columnsFor(headings: readonly string[]): Column[] {
  const plain = headings.map(plainHeading);
  const columns = plain
    .map((heading) => HEADINGS.find(([, pattern]) => pattern.test(heading))?.[0] ?? 'skip')
    .map((column, index, all) => (all.indexOf(column) === index ? column : 'skip'));
  const vague_at = headings.findIndex(isVague);
  if (!hasName(columns)) return columns.map((column, index) => (index === vague_at ? 'name' : column));
  // Beside "Surname" alone, "Name" is the first name, and beside "Vorname" it is the last. "Full name" is whole.
  const has_first = columns.includes('first_name');
  const has_last = columns.includes('last_name');
  if (has_first === has_last || WHOLE_NAME.test(plain[columns.indexOf('name')] ?? '')) return columns;
  return columns.map((column) => (column === 'name' ? (has_first ? 'last_name' : 'first_name') : column));
}

/** For a list with no header. It is only ever shown for the TD to confirm. */
export function columnsLike(cells: readonly string[]): Column[] {
  const kindOf = (cell: string): Column =>
    cell.includes('@') ? 'email' : /^[\d\s+().-]{7,}$/.test(cell) ? 'phone' : /\p{L}/u.test(cell) ? 'name' : 'skip';
  return cells.map(kindOf).map((column, index, all) => (all.indexOf(column) === index ? column : 'skip'));
}
