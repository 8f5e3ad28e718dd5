// Fails if the source has English that belongs in a catalogue, or a catalogue has a code that is doubled or unused.
// A path narrows the report to the files under it.
import { CLUB_MESSAGES } from '../src/messages/en/club.ts';
import { PUBLIC_MESSAGES } from '../src/messages/en/public.ts';
import plain_clock from '../src/messages/en/public/plain-clock.json' with { type: 'json' };
import { RULES_MESSAGES } from '../src/messages/en/rules.ts';
import { STAFF_MESSAGES } from '../src/messages/en/staff.ts';
import { TABLE_MESSAGES } from '../src/messages/en/table.ts';
import { TV_MESSAGES } from '../src/messages/en/tv.ts';
import { VENUE_MESSAGES } from '../src/messages/en/venue.ts';
import { isBareText } from './messages/bare-text.ts';
import { englishEntries } from './messages/catalogues.ts';
import { sourcePaths, stringsIn } from './source-strings.ts';

/** These folders speak only to the command line and the log, which are in English. */
const ENGLISH_ONLY = /^src\/(cli|store|replication)\//;

const faults: string[] = [];
const literals = new Set<string>();
for (const path of sourcePaths()) {
  for (const found of await stringsIn(path)) {
    literals.add(found.text);
    if (!ENGLISH_ONLY.test(path) && isBareText(found))
      faults.push(`${path}:${found.line}: "${found.text.trim()}" belongs in a catalogue.`);
  }
}

// A code may be made by a template, such as `purchase.${kind}`.
const templates = [...literals]
  .filter((text) => /^[\w.${}]+$/.test(text) && text.includes('${}') && /[a-z]{3}/.test(text) && text !== 'refusal.${}')
  .map((text) => RegExp(`^${text.replaceAll('.', '\\.').replaceAll('${}', '[\\w/-]+')}$`));

function isUsed(code: string): boolean {
  const spellings = [code, code.replace(/^refusal\./, '')];
  return spellings.some((one) => literals.has(one) || templates.some((template) => template.test(one)));
}

const loaded = {
  ...PUBLIC_MESSAGES,
  ...plain_clock,
  ...TABLE_MESSAGES,
  ...TV_MESSAGES,
  ...CLUB_MESSAGES,
  ...RULES_MESSAGES,
  ...STAFF_MESSAGES,
  ...VENUE_MESSAGES,
};
const first_paths = new Map<string, string>();
for (const { path, code } of await englishEntries()) {
  if (first_paths.has(code)) faults.push(`${path}: ${code} is also in ${first_paths.get(code)}.`);
  else if (!(code in loaded)) faults.push(`${path}: ${code} is not loaded. List the file in its catalogue's .ts file.`);
  else if (!isUsed(code)) faults.push(`${path}: ${code} is not used.`);
  first_paths.set(code, path);
}

const reported = faults.filter((fault) => fault.startsWith(process.argv[2] ?? ''));
for (const fault of reported) console.error(fault);
process.exit(reported.length > 0 ? 1 : 0);
