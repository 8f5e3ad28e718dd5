import { z } from 'zod';
import { addTo, sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';

/** One knockout can be chance, so nobody is a nemesis or a favourite victim for fewer than this. */
const MIN_RIVAL_KNOCKOUTS = 2;

/** This is one player's part in a finished night. A figure is null where a spreadsheet of past results did not give it. */
export interface OwnNight {
  tournament_id: string;
  date_ms: number;
  season_id: string | null;
  currency: string;
  /** The size is 0 if it is not known. */
  field_size: number;
  place: number | null;
  prize: Money | null;
  bounty_won: Money | null;
  knockouts: number | null;
  paid: Money | null;
}

/** An encounter says how often, in one tournament, another player knocked this one out or was knocked out by them. */
export interface Encounter {
  tournament_id: string;
  player_id: string;
  times: number;
}

const Rival = z.object({
  player_id: z.string().optional().describe('Only the staff get it'),
  name: z.string().nullable().describe('Null for an erased player'),
  knockouts: z.int(),
});
type Rival = z.infer<typeof Rival>;

const MoneyFigures = z.object({
  currency: z.string(),
  paid: z.int().describe('For buy-ins, rebuys, re-entries and add-ons, with their rake and bounties'),
  won: z.int().describe('Prizes and bounties'),
  profit: z.int(),
  return_basis_points: z.int().nullable().describe('The profit as a share of what was paid. Null if that is nothing'),
  running_profit: z.array(z.int()).describe('After each night, oldest first'),
});
type MoneyFigures = z.infer<typeof MoneyFigures>;

export const PlayerFigures = z.object({
  nights: z.int(),
  wins: z.int(),
  cashes: z.int(),
  cash_basis_points: z.int().nullable().describe('The in-the-money rate'),
  average_finish: z.number().nullable(),
  average_field: z.number().nullable().describe('Of the same nights, if all of their fields are known'),
  places: z.array(z.int()).describe('Oldest first'),
  knockouts: z.int(),
  nemesis: Rival.nullable(),
  favourite_victim: Rival.nullable(),
  money: z.array(MoneyFigures).describe('One for each currency'),
  nights_without: z
    .object({ place: z.int(), prize: z.int(), knockouts: z.int(), money: z.int() })
    .describe('How many imported nights are left out of those figures, since they are not known'),
});
export type PlayerFigures = z.infer<typeof PlayerFigures>;

interface Rivalries {
  hitmen: readonly Encounter[];
  victims: readonly Encounter[];
  nameOf: (player_id: string) => string | null;
}

function basisPoints(part: number, whole: number): number | null {
  // Adding zero turns the negative zero of a tiny loss into a plain one.
  return whole === 0 ? null : Math.round((10_000 * part) / whole) + 0;
}

function average(figures: readonly number[]): number | null {
  return figures.length === 0 ? null : Math.round((10 * sum(figures)) / figures.length) / 10;
}

/** Finds whom the player met most often on these nights. Of two who are level, it is the one who was met last. */
function rivalIn(
  encounters: readonly Encounter[],
  nights: readonly OwnNight[],
  nameOf: Rivalries['nameOf'],
): Rival | null {
  const by_night = Map.groupBy(encounters, ({ tournament_id }) => tournament_id);
  const totals = new Map<string, number>();
  let most = { player_id: '', knockouts: 0 };
  for (const { player_id, times } of nights.flatMap(({ tournament_id }) => by_night.get(tournament_id) ?? [])) {
    addTo(totals, player_id, times);
    const knockouts = totals.get(player_id) ?? 0;
    if (knockouts >= most.knockouts) most = { player_id, knockouts };
  }
  return most.knockouts < MIN_RIVAL_KNOCKOUTS ? null : { ...most, name: nameOf(most.player_id) };
}

function moneyIn(nights: readonly OwnNight[]): MoneyFigures[] {
  const known = nights.flatMap(({ currency, prize, bounty_won, paid }) =>
    prize === null || paid === null ? [] : [{ currency, paid, won: prize + (bounty_won ?? 0) }],
  );
  // A venue may have changed its currency, and two currencies never add up.
  return Array.from(
    Map.groupBy(known, ({ currency }) => currency),
    ([currency, own]) => {
      let profit = 0;
      const running_profit = own.map(({ won, paid }) => (profit += won - paid));
      const paid = sum(own.map((night) => night.paid));
      const return_basis_points = basisPoints(profit, paid);
      return { currency, paid, won: paid + profit, profit, return_basis_points, running_profit };
    },
  );
}

/** Sums up a player's nights, which must be oldest first. Each figure goes by the nights on which it is known. */
export function playerFigures(nights: readonly OwnNight[], { hitmen, victims, nameOf }: Rivalries): PlayerFigures {
  const known = (figure: 'place' | 'prize' | 'knockouts'): number[] => nights.flatMap((night) => night[figure] ?? []);
  const [places, prizes, knockouts] = [known('place'), known('prize'), known('knockouts')];
  const fields = nights.filter(({ place }) => place !== null).map(({ field_size }) => field_size);
  const cashes = prizes.filter((prize) => prize > 0).length;
  const money = moneyIn(nights);
  return {
    nights: nights.length,
    wins: places.filter((place) => place === 1).length,
    cashes,
    cash_basis_points: basisPoints(cashes, prizes.length),
    average_finish: average(places),
    average_field: fields.includes(0) ? null : average(fields),
    places,
    knockouts: sum(knockouts),
    nemesis: rivalIn(hitmen, nights, nameOf),
    favourite_victim: rivalIn(victims, nights, nameOf),
    money,
    nights_without: {
      place: nights.length - places.length,
      prize: nights.length - prizes.length,
      knockouts: nights.length - knockouts.length,
      money: nights.length - sum(money.map(({ running_profit }) => running_profit.length)),
    },
  };
}
