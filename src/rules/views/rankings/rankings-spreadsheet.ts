import { message, type Translate } from '../../core/message.ts';
import type { Money } from '../../core/units.ts';
import { amountsIn, headingsOf, type Column, type Spreadsheet } from '../exports/spreadsheets.ts';
import type { RankingsResults } from './rankings-results.ts';

/** The rankings sites all work in English, whatever language the venue does. */
const COUNTRY_NAMES = new Intl.DisplayNames('en', { type: 'region' });

type Fact = [heading: Column, value: string | number];

function factsOf(results: RankingsResults): Fact[] {
  const { name, first_day, last_day, currency, buy_in, fee, bounty, entries, rebuys, add_ons, deal_size } = results;
  const major = (amount: Money | null): number | string =>
    amount === null ? '' : (amountsIn(currency)(amount)[0] ?? 0);
  const ifAny = (...fact: Fact): Fact[] => (fact[1] === 0 ? [] : [fact]);
  return [
    ['event', name],
    ['first_day', first_day],
    ['last_day', last_day],
    ['currency', currency],
    ['buy_in', major(buy_in)],
    ['fee', major(fee)],
    ...ifAny('bounty_in_buy_in', major(bounty)),
    ['entries', entries ?? ''],
    ...ifAny('rebuys', rebuys),
    ...ifAny('add_ons', add_ons),
    ['prize_pool', major(results.prize_pool)],
    ...ifAny('bounty_pool', major(results.bounty_pool)),
    ...ifAny('players_in_deal', deal_size ?? 0),
  ];
}

/** Lays out the event's facts, an empty row, and then the places. A player who is left out leaves a gap in the places. */
export function rankingsSpreadsheet(results: RankingsResults, translate: Translate): Spreadsheet {
  const major = amountsIn(results.currency);
  const rows = results.rows.filter(({ left_out }) => left_out === null);
  const has_tickets = rows.some(({ ticket }) => ticket > 0);
  const has_bounties = rows.some(({ bounty_won }) => bounty_won > 0);
  const columns: Column[] = ['place', 'first_name', 'last_name', 'country', 'prize'];
  if (has_tickets) columns.push('ticket_in_prize');
  if (has_bounties) columns.push('bounties');
  return [
    ...factsOf(results).map(([heading, value]) => [translate(message(`export_heading.${heading}`)), value]),
    [],
    headingsOf(columns, translate),
    ...rows.map(({ place, first_name, last_name, country, prize, ticket, bounty_won }) => [
      place,
      first_name,
      last_name,
      country ? (COUNTRY_NAMES.of(country) ?? country) : '',
      ...major(prize, ...(has_tickets ? [ticket] : []), ...(has_bounties ? [bounty_won] : [])),
    ]),
  ];
}
