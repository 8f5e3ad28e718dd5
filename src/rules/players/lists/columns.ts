import { searchWords } from '../../core/name-matching.ts';

export const PLAYER_COLUMNS = [
  'name',
  'first_name',
  'last_name',
  'nickname',
  'email',
  'phone',
  'member_number',
  'notes',
  'country',
  'declines_rankings',
  'id',
  'skip',
] as const;
export type PlayerColumn = (typeof PLAYER_COLUMNS)[number];

/** Several columns can have one of these meanings, as "Home phone" and "Mobile" do. */
export const SHARED_COLUMNS: readonly PlayerColumn[] = ['email', 'phone', 'notes', 'skip'];

const WHOSE = '(player|member|contact|customer|attendee|participant|entrant|your)?s?';
const WHICH =
  '(player|member|contact|primary|secondary|main|preferred|other|alt|alternate|alternative|personal|private|home|work|business|office|day|daytime|evening|your)*';
const NUMBER = '(number|num|nummer|no|nr|id|ref|code)';

/** Each pattern is tried on a heading with its case, accents and spacing taken out. */
const HEADINGS: [PlayerColumn, RegExp][] = [
  [
    'name',
    new RegExp(
      `^(whatis|whats)?${WHOSE}(full|display|real)?(legal)?names?(of(player|member)|(and)?surname)?$|^(first(name)?(and)?lastname|lastnamefirstname|lastfirst|firstlast|surnamefirstname|naam|navn|namn|nom|nombre|nome|nimi|nomcomplet|nombrecompleto|nombreyapellidos?|spieler(name)?|joueur|jugador|mitglied|entrant|participant|attendee)$`,
    ),
  ],
  [
    'first_name',
    new RegExp(
      `^${WHOSE}((first|1st|given|fore|christian|f)names?|first|vorname|prenom|voornaam|fornavn|fornamn|etunimi|imie)$`,
    ),
  ],
  [
    'last_name',
    new RegExp(
      `^${WHOSE}((last|second|2nd|family|sur|l)name|last|nachname|familienname|nomdefamille|apellidos?|achternaam|cognome|sobrenome|etternavn|efternavn|efternamn|sukunimi|nazwisko)$`,
    ),
  ],
  [
    'nickname',
    /^(player|member)?(nick(name)?|alias|(screen|poker)name|handle|(also)?knownas|aka|spitzname|pseudo|apodo)$/,
  ],
  [
    'email',
    new RegExp(
      `^${WHICH}(e?mail\\d?(add?ress?e?|addr|id)?\\d?(value)?|adresse?e?mail|courriel|correo(electronico)?|epost)$`,
    ),
  ],
  [
    'phone',
    new RegExp(
      `^${WHICH}((tele|cell|mobile|mobil)?(phone|fon)|mob(ile?)?(tel)?|cell(ular)?|tel|telefono|telefoon|ph|handy|portable|movil|mobiel|landline|festnetz|whatsapp)(home|work|mobile|cell)?${NUMBER}?\\d?(value)?$|^(contact|home|work)(number|no)$`,
    ),
  ],
  [
    'member_number',
    new RegExp(
      `^(member(ship)?|memb?|player|club|card|(member(ship)?|players?|loyalty)card|user|customer|account|mitglieds|lid|medlems)${NUMBER}$|^id(number|no)?$`,
    ),
  ],
  ['notes', /^(member|player|admin|other)?(notes?|comments?|remarks?|memo|notizen|notas|bemerkung(en)?)$/],
  [
    'country',
    /^(home|address\d?)?(country(orregion|region|code|name|ofresidence)?|nation(ality)?|land|pays|pais|paese|nazione|kraj)$/,
  ],
  ['declines_rankings', /^leftoutofrankings$/],
  ['id', /^feltid$/],
];

/** A Spanish surname has two parts, and a Dutch one keeps its "van der" in a column of its own. */
const SURNAME_PART = /^((primer|segundo|1er|2o)apellido|apellido([12]|paterno|materno)|tussenvoegsels?)$/;

/** These may hold "Irish" or "+353", so they give way to any other column of countries. */
const PERHAPS_COUNTRY = /nationality|countrycode/;

const WHOLE_NAME = /^(full|player|member|display|customer|spieler|joueur)/;

/**
 * Says whether a heading is just "Player" or "Member". That heads the names in some lists, but in others it is the
 * title, a status, or the heading of a member number.
 */
export function isVague(heading: string): boolean {
  return /^(player|member)s?\s*(:|\(s\))?$/i.test(heading.trim());
}

export function hasName(columns: readonly PlayerColumn[]): boolean {
  return columns.some((column) => column.endsWith('name') && column !== 'nickname');
}

/**
 * Reduces a heading to its letters and digits. Text in brackets is a remark, as in "Phone (home)", except in the "Name
 * (First)" and "Name (Last)" of web forms.
 */
export function plainHeading(heading: string): string {
  const text = heading
    .slice(0, 80)
    .replace(/name\s*\((first|last)\)/i, '$1 name')
    .replace(/\(.*\)/, '')
    .replace('#', ' no');
  return searchWords(text).join('');
}

/**
 * Gives the meaning of each heading. Of two headings that mean the same, only the first is used, unless they can share
 * the meaning.
 */
export function columnsFor(headings: readonly string[]): PlayerColumn[] {
  const plain = headings.map(plainHeading);
  const named = plain.map((heading) => HEADINGS.find(([, pattern]) => pattern.test(heading))?.[0] ?? 'skip');
  // Beside a surname, "Second name" is a middle name. A plain "ID" gives way to a membership number.
  const givesWay = (index: number): boolean =>
    /^((second|2nd)name|id|userid)$/.test(plain[index] ?? '') &&
    named.some((other, at) => at !== index && other === named[index] && plain[at] !== plain[index]);
  const has_country = plain.some((heading, at) => named[at] === 'country' && !PERHAPS_COUNTRY.test(heading));
  const isSpareCountry = (index: number): boolean => has_country && PERHAPS_COUNTRY.test(plain[index] ?? '');
  const columns = named
    .map((column, index) => (givesWay(index) || isSpareCountry(index) ? 'skip' : column))
    .map((column, index, all) => (all.indexOf(column) === index || SHARED_COLUMNS.includes(column) ? column : 'skip'));
  for (const [index, heading] of plain.entries()) {
    if (SURNAME_PART.test(heading)) columns[index] = 'last_name';
    if (
      /^(initials?|voorletters)$/.test(heading) &&
      columns.includes('last_name') &&
      !named.includes('first_name') &&
      !named.includes('name')
    )
      columns[index] = 'first_name';
  }
  const vague_at = headings.findIndex(isVague);
  if (!hasName(columns)) return columns.map((column, index) => (index === vague_at ? 'name' : column));
  // Beside "Surname" alone, "Name" is the first name, and beside "Vorname" it is the last. "Full name" is whole.
  const has_first = columns.includes('first_name');
  const has_last = columns.includes('last_name');
  if (has_first === has_last || WHOLE_NAME.test(plain[columns.indexOf('name')] ?? '')) return columns;
  return columns.map((column) => (column === 'name' ? (has_first ? 'last_name' : 'first_name') : column));
}

/** A column with such a heading may hold somebody else's contact details. */
const SOMEONE_ELSES = /emergency|parent|guardian|kin|partner|spouse|refer|sponsor|\bby\b/i;

/** Gives the meaning of each column. Where a heading says too little, the column's values decide. */
export function playerColumnsUnder(headings: readonly string[], rows: readonly (readonly string[])[]): PlayerColumn[] {
  const columns = columnsFor(headings);
  const valuesAt = (index: number): string[] => rows.flatMap((cells) => cells[index]?.trim() || []);
  const assignIfFound = (column: PlayerColumn, fits: (heading: string, values: string[]) => boolean): void => {
    const at = headings.findIndex(
      (heading, index) => columns[index] === 'skip' && valuesAt(index).length > 0 && fits(heading, valuesAt(index)),
    );
    if (at >= 0 && !columns.includes(column)) columns[at] = column;
  };
  assignIfFound(
    'email',
    (heading, values) => !SOMEONE_ELSES.test(heading) && values.every((value) => /^\S+@\S+\.\S+$/.test(value)),
  );
  const isPhone = (value: string): boolean => /^\+?[\d\s().-]{7,20}$/.test(value) && !/^\d{4}-\d\d-\d\d$/.test(value);
  const isContact = (heading: string): boolean =>
    /phone|contact|reach|call|text/i.test(heading) &&
    !SOMEONE_ELSES.test(heading) &&
    !/date|last|\bid\b/i.test(heading);
  assignIfFound('phone', (heading, values) =>
    // A plain "Number" may be the member number, unless it is written as only phone numbers are.
    values.every(
      (value) =>
        isPhone(value) && (isContact(heading) || (/^number$/i.test(heading.trim()) && /^[0+(].{9}/.test(value))),
    ),
  );
  // One column may hold both emails and phone numbers. Each value then goes where it fits.
  assignIfFound(
    'email',
    (heading, values) => isContact(heading) && values.every((value) => isPhone(value) || value.includes('@')),
  );
  // Numbers that count the rows from 1 are not member numbers, since they change whenever the list is sorted.
  assignIfFound(
    'member_number',
    (heading, values) =>
      /^(no|nr|member(ship)?|card|ref)$/.test(plainHeading(heading)) &&
      values.every((value) => /^\D{0,3}\d{1,6}$/.test(value)) &&
      values.some((value, index) => parseInt(value) !== index + 1),
  );
  return columns;
}

/** Guesses the columns of a list that has no header. The guess is only ever shown for the TD to confirm. */
export function guessPlayerColumns(cells: readonly string[]): PlayerColumn[] {
  const kindOf = (cell: string): PlayerColumn =>
    cell.includes('@') ? 'email' : /^[\d\s+().-]{7,}$/.test(cell) ? 'phone' : /\p{L}/u.test(cell) ? 'name' : 'skip';
  return cells.map(kindOf).map((column, index, all) => (all.indexOf(column) === index ? column : 'skip'));
}
