// Writes the tables of docs/api.md from the declarations of the routes, the commands and the sockets' messages.
// With --check it changes nothing, and fails if the page is out of date.
import { z } from 'zod';
import type { Command } from '../src/rules/commands/command.ts';
import { COMMANDS } from '../src/rules/commands/commands.ts';
import { SOCKET_MESSAGE_TYPES } from '../src/server/live/socket-messages.ts';
import { ENDPOINTS } from '../src/server/routes/routes.ts';
import { Download, type Route } from '../src/server/routing/route.ts';

const PAGE = 'docs/api.md';
/** Longer lists of fields are left to the OpenAPI document. */
const MOST_FIELDS = 9;
const COMMAND_PATH = '/tournaments/{id}/';

/** Lists an object's fields, and those of the objects in its lists, with "?" after each that may be left out. */
function fieldsOf(schema: z.ZodType | undefined, opens_lists = true): string {
  if (!(schema instanceof z.ZodObject)) return '';
  const fields = Object.entries<z.ZodType>(schema.shape).map(([name, field]) => {
    const inner = opens_lists && field instanceof z.ZodArray ? fieldsOf(field.element as z.ZodType, false) : '';
    return `${name}${field.safeParse(undefined).success ? '?' : ''}${inner && `: [${inner}]`}`;
  });
  const shown = fields.length > MOST_FIELDS ? [...fields.slice(0, 3), '…'] : fields;
  return fields.length > 0 ? `{${shown.join(', ')}}` : '';
}

function asCode(text: string): string {
  return text && `\`${text}\``;
}

function inputOf({ query, body, upload_bytes }: Route): string {
  const parts = [
    upload_bytes && "A file's bytes",
    body && (asCode(fieldsOf(body)) || (body instanceof z.ZodObject ? '' : 'JSON')),
    query && asCode(`?${Object.keys(query.shape).join('&')}`),
  ];
  return parts.filter(Boolean).join(', ');
}

function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function routeTable(): string {
  const rows = ENDPOINTS.filter(({ path }) => !Object.hasOwn(COMMANDS, path.replace(COMMAND_PATH, '')))
    .toSorted((a, b) => a.path.localeCompare(b.path, 'en'))
    .map(({ method, path, route }) => [
      asCode(`${method.toUpperCase()} ${path}`),
      route.role,
      route.summary,
      inputOf(route),
      route.reply === Download ? 'A file' : asCode(fieldsOf(route.reply, false)),
    ]);
  return table(['Route', 'Least role', 'Does', 'Takes', 'Gives'], rows);
}

function commandTable(): string {
  const rows = Object.entries<Command>(COMMANDS).map(([name, { role, summary, input, undo, is_also_put }]) => [
    asCode(name) + (is_also_put ? ' (also `PUT`)' : ''),
    role,
    summary,
    asCode(fieldsOf(input)),
    undo ? 'Yes' : 'No',
  ]);
  return table(['Command', 'Least role', 'Does', 'Body', 'Undo'], rows);
}

function socketTable(): string {
  const rows = Object.entries(SOCKET_MESSAGE_TYPES).map(([type, { summary }]) => [asCode(type), summary]);
  return table(['`type`', 'When'], rows);
}

const TABLES = { routes: routeTable(), commands: commandTable(), sockets: socketTable() };

const present_page = await Bun.file(PAGE).text();
let page = present_page;
for (const [name, rows] of Object.entries(TABLES)) {
  const place = RegExp(`(<!-- npm run docs: ${name} -->\\n).*?(<!-- prettier-ignore-end -->)`, 's');
  if (!place.test(page)) throw new Error(`${PAGE} has no place for the table of ${name}.`);
  // The formatter would pad every row to the longest, so that one new route could change them all.
  page = page.replace(
    place,
    (_, start: string, end: string) => `${start}<!-- prettier-ignore-start -->\n${rows}\n${end}`,
  );
}

if (!process.argv.includes('--check')) await Bun.write(PAGE, page);
else if (page !== present_page) {
  console.error(`The tables in ${PAGE} are out of date. Run \`npm run docs\`.`);
  process.exit(1);
}
