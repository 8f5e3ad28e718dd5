import { writePlayerFile } from '../../../src/formats/spreadsheets/player-file.ts';
import { COMMANDS } from '../../../src/rules/commands/commands.ts';
import { pick } from '../../../src/rules/core/random.ts';
import { playerExportLabels } from '../../../src/rules/players/lists/export-labels.ts';
import { english } from '../../kit/english.ts';
import { aSaveFile } from '../../kit/save-file.ts';
import { A_PNG } from '../../kit/screen.ts';
import { randomInputFor } from '../../simulation/random-commands.ts';
import { damageBytes, junkBytes, junkHeader, junkInUrl, junkJson, spoilField } from './junk-values.ts';
import { jsonSchemaOf, validSampleOf } from './valid-samples.ts';

export const FILES = {
  csv: Buffer.from('Name,Email\nAnn Lee,ann@example.com\n"Bob ""B"" Ray",\n'),
  xlsx: await writePlayerFile('xlsx', playerExportLabels(english), []),
  results: Buffer.from('Date;Player;Place;Prize\n19/01/2024;Ann Lee;1st;€1.250,50\n;Bob;T2;30\n2 Feb 2024;Bob;1;\n'),
  tdt: aSaveFile({ order: ['Ann', ['Bob', 'Cy'], 'Di'], rebuys: ['Bob'] }),
};

function validBody({ path, route }, { readTournament, known }, venue, random) {
  const name = path.replace('/tournaments/{id}/', '');
  if (route.upload_bytes && path.includes('results')) return FILES.results;
  if (route.upload_bytes)
    return path.includes('tdt') ? FILES.tdt : path.includes('logo') ? A_PNG : pick([FILES.csv, FILES.xlsx], random);
  const inputFor = (command) =>
    randomInputFor(command, readTournament(), venue.views.staff(readTournament().state), random);
  if (name in COMMANDS && random(2)) return inputFor(name);
  if (name === 'deal/compare' && random(2))
    return { players: inputFor('deal/propose').players.map(({ player_id, stack }) => ({ player_id, stack })) };
  return route.body && validSampleOf(route.body, known, random);
}

function asQuery(fields) {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, String(value)]));
}

/**
 * Lists the parts of a request that a route reads, which can be spoiled. With "nothing", only its numbers are extreme.
 */
export function partsToSpoil({ path, route }) {
  return [
    ...['nothing', 'header', 'query'],
    ...(path.includes('{') ? ['path'] : []),
    ...(route.query ? ['query', 'query'] : []),
    ...(route.upload_bytes ? ['bytes', 'body'] : []),
    ...(route.body ? ['nothing', 'bytes', 'body', 'field', 'field', 'field', 'field', 'field'] : []),
  ];
}

/** Makes a request that is well formed but for one part. */
export async function junkRequest(endpoint, spoil, records, venue, random) {
  const { method, path: template, route } = endpoint;
  const parts = await records.partsOf(template);
  const places = template.split('/').flatMap((part, at) => (part.startsWith('{') ? [at] : []));
  if (spoil === 'path') parts[pick(places, random)] = junkInUrl(random);

  const fields = Object.entries(route.query ? validSampleOf(route.query, records.known, random, asQuery) : {});
  const query = new Map(fields.map(([key, value]) => [key, encodeURIComponent(value)]));
  const keys = route.query ? Object.keys(jsonSchemaOf(route.query).properties) : ['__proto__', junkInUrl(random)];
  if (spoil === 'query') query.set(pick(keys, random), junkInUrl(random));

  const valid = validBody(endpoint, records, venue, random);
  let body = route.body ? JSON.stringify(valid) : valid;
  if (spoil === 'field') body = spoilField(valid, random);
  if (spoil === 'bytes') body = damageBytes(Buffer.from(body), random);
  if (spoil === 'body') body = random(2) ? junkJson(random) : junkBytes(random(300), random);
  return {
    method: method.toUpperCase(),
    path: `${parts.join('/')}?${[...query].map((pair) => pair.join('=')).join('&')}`,
    headers: spoil === 'header' ? junkHeader(random) : {},
    body,
  };
}
