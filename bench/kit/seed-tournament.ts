import { bustAt } from '../../src/rules/commands/entries/exits.ts';
import { sell } from '../../src/rules/commands/money/sales.ts';
import { present } from '../../src/rules/core/assert.ts';
import { accepted } from '../../src/rules/core/refusal.ts';
import { playersLeft } from '../../src/rules/entries/field.ts';
import type { PaymentTerms } from '../../src/rules/money/purchases.ts';
import { openTables } from '../../src/rules/seating/seating.ts';
import type { AppliedAction } from '../../src/rules/tournament/applied-action.ts';
import type { Tournament } from '../../src/rules/tournament/tournament.ts';
import type { Seeder } from './seeder.ts';

const SEATS = 9;
const BUY_IN = { price: 11_000, chips: 30_000, rake: [{ category: 'house', amount: 1000 }] };

export const FREEZEOUT = { buy_in: BUY_IN, payouts: { field_basis_points: 1500 } };
export const KNOCKOUT = { ...FREEZEOUT, buy_in: { ...BUY_IN, bounty: 5000 }, bounty: { mode: 'progressive' } };

export interface SeededTournament {
  id: string;
  state: Tournament;
  /** The staff's path and the public path are both relative to the API's root. */
  path: string;
  public_path: string;
  /** Each list holds the ids of the players who are still in at one table. */
  tables: string[][];
}

type MethodOf = (player_id: string) => PaymentTerms;

function* buyIn(
  seeder: Seeder,
  tournament: Tournament,
  player_ids: readonly string[],
  methodOf: MethodOf,
): Generator<AppliedAction> {
  const table_ids = [...tournament.seating.tables.keys()];
  for (const [index, player_id] of player_ids.entries()) {
    const to = { table_id: table_ids[index % table_ids.length]!, seat: Math.floor(index / table_ids.length) + 1 };
    const sale = { kind: 'buy_in', player_id, opens_life: true, method: methodOf(player_id), override: false } as const;
    yield seeder.apply(tournament, 'buy-in', (context) => [
      { type: 'field.entered', player_id },
      { type: 'ledger.paid', payment: accepted(sell(tournament, sale, context)) },
      { type: 'seating.seated', player_id, to },
    ]);
  }
}

/**
 * Busts players from the last table towards the first, and breaks each table as it empties, so that the rest stay full.
 */
function* playDownTo(seeder: Seeder, tournament: Tournament, players_left: number): Generator<AppliedAction> {
  const { field, seating } = tournament;
  const survivors = [...present(openTables(seating)[0], 'a table').occupants.values()];
  for (const { id: table_id, occupants } of openTables(seating).reverse()) {
    for (const [seat, player_id] of [...occupants].reverse()) {
      if (playersLeft(field) === players_left) return;
      const players = [{ player_id, hitman_ids: survivors.slice(0, 1), stack: null, seat: { table_id, seat } }];
      yield seeder.apply(tournament, 'bust', (context) => [
        {
          type: 'field.busted',
          bust: bustAt(tournament, field.busts.length, { exit: 'bust', hand_id: null, players }, context),
          after: field.busts.at(-1)?.action_id ?? null,
        },
        { type: 'seating.left', player_id },
        { type: 'field.place_announced', player_id, place: playersLeft(field), prize: 0, is_tied: false },
      ]);
    }
    yield seeder.apply(tournament, 'break-table', () => [
      { type: 'seating.moved', moves: [] },
      { type: 'seating.table_set', table_id, from: 'open', to: 'broken' },
      { type: 'seating.drawn', kind: 'break', table_id },
    ]);
  }
}

export function tablesFor(players: number): { name: string; seats: number }[] {
  return Array.from({ length: Math.ceil(players / SEATS) }, (_, index) => ({
    name: `Table ${index + 1}`,
    seats: SEATS,
  }));
}

/** Seeds a tournament in play, with a journal row for each buy-in and bust. It has finished if one player is left. */
export function seedTournament(
  seeder: Seeder,
  player_ids: readonly string[],
  players_left: number,
  rules: object = FREEZEOUT,
  methodOf: MethodOf = () => 'cash',
): SeededTournament {
  const tournament = seeder.tournament({ ...rules, tables: tablesFor(player_ids.length) });
  return seedPlay(seeder, tournament, player_ids, players_left, methodOf);
}

/** Does the same for a tournament that has been made already, with enough tables. */
export function seedPlay(
  seeder: Seeder,
  tournament: Tournament,
  player_ids: readonly string[],
  players_left: number,
  methodOf: MethodOf = () => 'cash',
): SeededTournament {
  const tables = (): string[][] => openTables(tournament.seating).map(({ occupants }) => [...occupants.values()]);
  seeder.record(buyIn(seeder, tournament, player_ids, methodOf));
  seeder.perform(tournament, 'clock/start');
  seeder.record(playDownTo(seeder, tournament, players_left + 1));
  const hitman_ids = tables()[0]?.slice(0, 1);
  const player_id = tables().flat().at(-1);
  seeder.perform(tournament, 'bust', { players: [{ player_id, hitman_ids }] });
  const { id, public_key } = tournament;
  return { id, state: tournament, path: `/tournaments/${id}`, public_path: `/public/${public_key}`, tables: tables() };
}
