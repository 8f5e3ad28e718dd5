import type { Money } from '../../core/units.ts';
import { namesFor, type Lookups } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { pastNightView } from '../past-results/past-night-view.ts';
import { amountsIn, headingsOf, type Column, type Spreadsheet } from './spreadsheets.ts';

const COLUMNS: Column[] = ['place', 'player', 'points', 'knockouts', 'paid', 'prize', 'bounties', 'currency'];

/** A figure that is not known stays an empty cell. */
export function pastNightSpreadsheet(tournament: Tournament, lookups: Lookups): Spreadsheet {
  const { currency } = tournament;
  const results = pastNightView(tournament, namesFor(tournament, lookups))?.results ?? [];
  const major = (amount: Money | null): number | string =>
    amount === null ? '' : (amountsIn(currency)(amount)[0] ?? 0);
  return [
    headingsOf(COLUMNS, lookups.translate),
    ...results.map(({ place, name, points, knockouts, paid, prize, bounty_won }) => [
      ...[place ?? '', name, points ?? '', knockouts ?? ''],
      ...[paid, prize, bounty_won].map(major),
      currency,
    ]),
  ];
}
