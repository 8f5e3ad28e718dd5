import { resolve } from '$app/paths';
import type { ResolvedPathname } from '$app/types';

type PageName =
  | ''
  | '/players'
  | '/players/sign-ups'
  | '/tables'
  | '/tables/bracket'
  | '/tables/counts'
  | '/tables/bag'
  | '/financials'
  | '/financials/cash-up'
  | '/financials/deal'
  | '/financials/prizes'
  | '/financials/receipts'
  | '/results'
  | '/more'
  | '/more/activity'
  | '/more/settings'
  | '/more/structure'
  | '/more/structure/edit'
  | '/more/warnings';

const FORM_PAGES: PageName[] = [
  '/financials/deal',
  '/financials/prizes',
  '/more/settings',
  '/more/structure/edit',
  '/more/warnings',
];

/** Returns the address of one of a tournament's pages. The compiler checks that each page exists. */
export function pageOf({ id }: { id: string }, name: PageName): ResolvedPathname {
  return resolve(`/(staff)/t/[id]${name}`, { id });
}

/** Says whether a path is one of the tournament's pages that a form fills. */
export function isFormPage(tournament: { id: string }, path: string): boolean {
  return FORM_PAGES.some((name) => pageOf(tournament, name) === path);
}

export function pageOfPlayer({ id }: { id: string }, player_id: string): ResolvedPathname {
  return resolve('/(staff)/t/[id]/players/[player_id]', { id, player_id });
}
