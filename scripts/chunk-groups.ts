// Says which modules of the web app share a file. A group takes all that its modules import, unless an earlier group
// has taken it, so the order is from what everyone loads to what only the staff do.
import type { Rolldown } from 'vite';
import { STAFF_SUFFIX } from './sveltekit-plugins.ts';

/** Builds a test for a module's path, which has backslashes on Windows. */
function pathLike(pattern: string): RegExp {
  return RegExp(pattern.replaceAll('/', String.raw`[\\/]`));
}

const ROUTES = pathLike('src/web/routes/');
const PHONE = pathLike('src/web/routes/p/');
const TV = pathLike('src/web/routes/(live|screen)/');

function isImportedFrom(route: RegExp, id: string, graph: Rolldown.ChunkingContext): boolean {
  const importers = new Set([id]);
  // A set's loop also visits what is added during it.
  for (const one of importers) graph.getModuleInfo(one)?.importers.forEach((next) => importers.add(next));
  return [...importers].some((one) => route.test(one));
}

export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  // SvelteKit's entry imports these, and must have run before the rest of SvelteKit is loaded.
  { name: 'start', test: pathLike('@sveltejs/kit/src/runtime/client/payload|vite/preload-helper') },
  // Svelte's index would bring `$state.snapshot` into the shell. Only the staff use it, and old TVs lack what it calls.
  // The first of these two groups takes what it shares with the rest of Svelte.
  { name: 'utilities', test: pathLike('svelte/src/internal/shared/(utils|warnings)') },
  { name: 'snapshot', test: pathLike('svelte/src/internal/shared/clone') },
  { name: 'shell', test: pathLike(String.raw`@sveltejs/kit/src/runtime/client/client|src/web/routes/\+`) },
  {
    debugName: 'room',
    name: (id, graph) => (isImportedFrom(PHONE, id, graph) && isImportedFrom(TV, id, graph) ? 'room' : null),
  },
  { name: 'phone', test: PHONE },
  // A personal link draws a QR code too, and should not load a TV's screens for that.
  { name: 'qr-code', test: pathLike('src/web/lib/ui/QrCode') },
  // A phone's bracket is drawn by the same parts as a TV's.
  { name: 'bracket', test: pathLike('src/web/lib/shootouts/bracket/') },
  // The standings have the same words on a phone as on a TV.
  { name: 'standings', test: pathLike('src/web/lib/(leagues/(season\\.|public-standings)|box-address)') },
  // TVs and the club's pages compare values, which a player's live page has no room for.
  { name: 'equality', test: pathLike('src/rules/core/equality') },
  // A table's page keeps its screen awake and fits it as a TV does.
  { name: 'screen', test: pathLike('src/tv/keep-awake|svelte/src/reactivity/') },
  { name: 'tv', test: TV },
  // The club's pages read typed numbers as a table's page does, and should not load that page for it.
  { name: 'fields', test: pathLike('src/web/lib/ui/forms/field-parsers') },
  { name: 'table', test: pathLike('src/web/routes/table/') },
  { name: 'links', test: pathLike('src/web/routes/(bracket|club|game|me|standings)/') },
  // The staff's app loads all of its code at once, so that any page opens with the network down.
  { name: 'staff', test: (id) => ROUTES.test(id) || id.endsWith(STAFF_SUFFIX) },
];
