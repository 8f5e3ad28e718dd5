import { present } from '../assert.ts';
import { takingsOf, type Payment } from '../ledger/ledger.ts';
import { MAX_SEATS } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import { sum } from '../sums.ts';
import { duesByPlayer } from '../tournament/accounts.ts';
import type { Config } from '../tournament/config.ts';
import type { Action, Event } from '../tournament/events.ts';
import { evolve, replay } from '../tournament/evolve.ts';
import { checkInvariants } from '../tournament/invariants.ts';
import { create, type Founding } from '../tournament/own-actions.ts';
import { deriveResults } from '../tournament/results.ts';
import type { Tournament } from '../tournament/tournament.ts';
import { clockStopped, dealsOf, seated } from './ending.ts';
import type { PastNight } from './past-night.ts';
import { timelineOf, type Happening } from './timeline.ts';

interface Retelling extends Pick<Founding, 'public_key' | 'currency' | 'venue_rounding_unit'> {
  /** For all that the other program has no word on. */
  usual: Config;
  action_id: string;
  operator_id: string | null;
  newId: () => string;
  idOf: (player_key: string) => string;
}

/** History is kept as it was recorded: where the prizes differ from the pool, the house added the difference, or kept it. */
function prizeSettings({ players, prizes }: PastNight): Pick<Config, 'payouts' | 'added_money' | 'kept_by_house'> {
  const pool = takingsOf(players.flatMap(({ purchases }) => purchases)).for_prizes;
  const won = players.map(({ prize }) => prize).filter(Boolean);
  const amounts = prizes.length <= players.length && sum(prizes) === sum(won) ? prizes : won.sort((a, b) => b - a);
  return {
    payouts: amounts.length > 0 ? { amounts } : { brackets: [{ min_entries: 2, basis_points: [10_000] }] },
    added_money: Math.max(0, sum(won) - pool),
    kept_by_house: Math.max(0, pool - sum(won)),
  };
}

/** A journal under way. Its rows bear the times at which things happened. */
class Chronicle {
  readonly actions: [Action, ...Action[]];
  readonly tournament: Tournament;

  constructor(
    first: Action,
    private readonly newId: () => string,
  ) {
    this.actions = [first];
    this.tournament = replay(this.actions, 0);
  }

  write(command: string, at_ms: number, eventsFor: (action_id: string) => Event[]): void {
    const action_id = this.newId();
    const events = eventsFor(action_id);
    const seq = (this.tournament.seq += 1);
    for (const event of events) evolve(this.tournament, event, { at_ms, instant_ms: 0 });
    this.actions.push({ action_id, seq, at_ms, operator_id: null, command, events, undoes: null });
  }
}

function eventsOf(
  happening: Happening,
  action_id: string,
  elapsed_ms: number,
  { field, seating }: Tournament,
  { idOf, newId }: Retelling,
): Event[] {
  if ('out' in happening) {
    const seat = { table_id: present([...seating.tables.keys()][0], 'a table'), seat: 1 };
    const players = happening.out.map(({ key, hitman_keys }) => ({
      player_id: idOf(key),
      hitman_ids: hitman_keys.map(idOf),
      stack: null,
      seat,
    }));
    const bust = {
      action_id,
      exit: 'bust',
      hand_id: null,
      round_number: happening.round_number,
      elapsed_ms,
      players,
    } as const;
    return [{ type: 'field.busted', bust, after: field.busts.at(-1)?.action_id ?? null }];
  }
  const { key, follows, purchase } = happening;
  const { kind, price, rake, bounty, chips, points } = purchase;
  const player_id = idOf(key);
  const payment: Payment = {
    payment_id: newId(),
    action_id,
    player_id,
    elapsed_ms,
    price,
    rake,
    bounty,
    chips,
    points,
    kind: kind === 'add_on' ? kind : follows === 'nothing' ? 'buy_in' : 'rebuy',
    opens_life: follows !== 'an_entry',
    bonus_chips: 0,
    method: 'cash',
    overridden: false,
  };
  const arrival: Event[] = payment.opens_life
    ? [{ type: follows === 'nothing' ? 'field.entered' : 'field.revived', player_id }]
    : [];
  return [...arrival, { type: 'ledger.paid', payment }];
}

/** Another program's night as a finished tournament's journal, with every prize handed over. */
export function retell(night: PastNight, retelling: Retelling): Chronicle | Refusal {
  const timeline = timelineOf(night);
  if (timeline instanceof Refusal) return timeline;
  const { happenings, last_standing } = timeline;
  const { usual, newId, idOf } = retelling;
  const started_ms = night.started_at_ms ?? 0;
  const ended_ms = Math.max(night.ended_at_ms ?? 0, started_ms, happenings.at(-1)?.at_ms ?? 0);
  const tables = Array.from({ length: Math.ceil((last_standing.length + MAX_SEATS) / MAX_SEATS) }, (_, index) => ({
    name: `Table ${index + 1}`,
    seats: index === 0 ? night.final_table_seats : MAX_SEATS,
  })).slice(0, last_standing.length > night.final_table_seats ? undefined : 1);
  const setup = { ...usual, ...night.format, ...prizeSettings(night), tables };
  const first = create(
    { ...retelling, name: night.name, setup },
    { ...retelling, at_ms: Math.min(started_ms, happenings[0]?.at_ms ?? 0) },
  );
  const chronicle = new Chronicle({ ...first, command: 'past/import' }, newId);
  const { tournament } = chronicle;
  const start = (): void => chronicle.write('past/start', started_ms, () => [{ type: 'tournament.started' }]);

  for (const happening of happenings) {
    const { at_ms } = happening;
    if (tournament.started_at_ms === null && at_ms >= started_ms) start();
    const elapsed_ms = Math.max(0, at_ms - started_ms);
    chronicle.write('out' in happening ? 'past/bust' : 'past/purchase', at_ms, (id) =>
      eventsOf(happening, id, elapsed_ms, tournament, retelling),
    );
  }
  if (tournament.started_at_ms === null) start();
  for (const { key, extra_points: points } of night.players.filter(({ extra_points }) => extra_points !== 0)) {
    chronicle.write('adjust-points', ended_ms, (action_id) => [
      { type: 'points.adjusted', adjustment: { action_id, player_id: idOf(key), points }, reason: 'as recorded' },
    ]);
  }
  const won = new Map(night.players.map(({ key, prize }) => [idOf(key), prize]));
  const last_ids = last_standing.map(idOf);
  chronicle.write('past/end', ended_ms, () => [
    clockStopped(tournament, ended_ms - started_ms),
    ...seated(tournament, last_ids),
  ]);
  // As the ordinary command, so that it can be undone to make way for a correction.
  for (const deal of dealsOf(tournament, last_ids, won, newId))
    chronicle.write('deal/confirm', ended_ms, (action_id) => [{ type: 'deals.confirmed', deal, action_id }]);
  const results = deriveResults(tournament);
  chronicle.write('past/close', ended_ms, (action_id) => [
    { type: 'tournament.closed', results },
    ...[...duesByPlayer(tournament, results)].map(([player_id, amounts]): Event => ({
      type: 'cash.handed_over',
      handover: { action_id, player_id, method: 'cash', amounts },
    })),
  ]);
  checkInvariants(tournament);
  return chronicle;
}
