import { resolve } from '$app/paths';
import type { ResolvedPathname } from '$app/types';

export type PageName =
  | ''
  | '/players'
  | '/tables'
  | '/financials'
  | '/results'
  | '/more'
  | '/more/activity'
  | '/more/settings'
  | '/more/structure'
  | '/more/warnings';

/** The address of one of a tournament's pages. The compiler checks that each of them exists. */
export function pageOf({ id }: { id: string }, name: PageName): ResolvedPathname {
  return resolve(`/(staff)/t/[id]${name}`, { id });
}
