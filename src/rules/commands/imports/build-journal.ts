import { present } from '../../core/assert.ts';
import { message, type Translate } from '../../core/message.ts';
import { Refusal } from '../../core/refusal.ts';
import type { ImportedTournament } from '../../imports/imported-tournament.ts';
import { timelineOf, type TimelineItem, type Timeline } from '../../imports/timeline.ts';
import { prizeSettingsOf, winningsOf } from '../../imports/winnings.ts';
import type { Payment } from '../../money/ledger.ts';
import type { Config } from '../../settings/config.ts';
import type { Action, Event } from '../../tournament/events.ts';
import { evolve, replay } from '../../tournament/evolve.ts';
import { checkInvariants } from '../../tournament/invariants.ts';
import { amountsDueByPlayer } from '../../tournament/money/amounts-due.ts';
import { deriveResults } from '../../tournament/results/results.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { creationAction, type TournamentOrigin } from '../system-actions.ts';
import { clockPaused, clockStopped } from './final-clock.ts';
import { seatingEvents, tablePlansOf, finalTablesOf } from './final-seating.ts';
import { importRecordOf } from './import-record.ts';
import { recordedDeals } from './recorded-deals.ts';

interface ImportContext extends Pick<TournamentOrigin, 'public_key' | 'currency' | 'venue_rounding_unit'> {
  /** These settings are used wherever the other program has none. */
  defaults: Config;
  action_id: string;
  operator_id: string | null;
  newId: () => string;
  idOf: (player_key: string) => string;
  /** The names of tables and the reasons for adjustments are stored as text, in the venue's language. */
  translate: Translate;
}

/**
 * Builds up a tournament's journal. Each row bears the time at which the thing happened, and not the time of the
 * import.
 */
export class ImportedJournal {
  readonly actions: [Action, ...Action[]];
  readonly tournament: Tournament;

  constructor(
    first: Action,
    private readonly newId: () => string,
  ) {
    this.actions = [first];
    this.tournament = replay(this.actions, 0);
  }

  append(command: string, at_ms: number, eventsFor: (action_id: string) => Event[]): void {
    const action_id = this.newId();
    const events = eventsFor(action_id);
    const seq = (this.tournament.seq += 1);
    for (const event of events) evolve(this.tournament, event, { at_ms, instant_ms: 0 });
    this.actions.push({ action_id, seq, at_ms, operator_id: null, command, events, undoes: null });
  }
}

function eventsOf(
  item: TimelineItem,
  action_id: string,
  elapsed_ms: number,
  { field, seating }: Tournament,
  { idOf, newId }: ImportContext,
): Event[] {
  if ('out' in item) {
    const seat = { table_id: present([...seating.tables.keys()][0], 'a table'), seat: 1 };
    const players = item.out.map(({ key, hitman_keys }) => ({
      player_id: idOf(key),
      hitman_ids: hitman_keys.map(idOf),
      stack: null,
      seat,
    }));
    const bust = {
      action_id,
      exit: 'bust',
      hand_id: null,
      round_number: item.round_number,
      elapsed_ms,
      players,
    } as const;
    return [{ type: 'field.busted', bust, after: field.busts.at(-1)?.action_id ?? null }];
  }
  const { key, follows, purchase } = item;
  const { kind, price, rake, bounty, chips, points, is_paid } = purchase;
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
    method: is_paid ? 'cash' : 'later',
    overridden: false,
  };
  const arrival: Event[] = payment.opens_life
    ? [{ type: follows === 'nothing' ? 'field.entered' : 'field.revived', player_id }]
    : [];
  return [...arrival, { type: 'ledger.paid', payment }];
}

/**
 * Hands over the prizes that were awarded. The file says nothing of an unawarded prize or of a debt, so the cash-up
 * keeps both open.
 */
function handovers(tournament: Tournament, paid_out: Map<string, number>, action_id: string): Event[] {
  return [...amountsDueByPlayer(tournament, deriveResults(tournament))].flatMap(([player_id, due]): Event[] => {
    const amounts = {
      fees: 0,
      prize: Math.min(due.prize, paid_out.get(player_id) ?? 0),
      bounty: due.bounty,
      side_pot: 0,
    };
    if (amounts.prize + amounts.bounty === 0) return [];
    return [{ type: 'cash.handed_over', handover: { action_id, player_id, method: 'cash', amounts } }];
  });
}

function close(
  journal: ImportedJournal,
  imported: ImportedTournament,
  timeline: Timeline,
  at_ms: number,
  context: ImportContext,
): void {
  const { tournament } = journal;
  const { idOf, newId } = context;
  const won = new Map([...winningsOf(imported, timeline)].map(([key, amount]) => [idOf(key), amount]));
  // A deal is written as the ordinary command, so that it can be undone to make way for a correction.
  for (const deal of recordedDeals(tournament, timeline.last_standing.map(idOf), won, newId))
    journal.append('deal/confirm', at_ms, (action_id) => [{ type: 'deals.confirmed', deal, action_id }]);
  const paid_out = new Map(
    imported.players.map((one) => [idOf(one.key), Math.max(0, one.prize + one.cash_adjustment)]),
  );
  journal.append('past/close', at_ms, (action_id) => [
    { type: 'tournament.closed', results: deriveResults(tournament) },
    ...handovers(tournament, paid_out, action_id),
  ]);
}

/**
 * Turns another program's tournament into a journal. A finished tournament has its prizes handed over. Any other has
 * its last players seated and its clock paused, to be finished in Felt.
 */
export function buildImportedJournal(imported: ImportedTournament, context: ImportContext): ImportedJournal | Refusal {
  const timeline = timelineOf(imported);
  if (timeline instanceof Refusal) return timeline;
  const { items, is_finished } = timeline;
  const { defaults, newId, idOf, translate } = context;
  const started_ms = imported.started_at_ms ?? 0;
  const ended_ms = Math.max(imported.ended_at_ms ?? 0, started_ms, items.at(-1)?.at_ms ?? 0);
  const tables = finalTablesOf(imported, timeline);
  const setup = {
    ...defaults,
    ...imported.settings,
    ...prizeSettingsOf(imported, timeline),
    tables: tablePlansOf(tables, translate),
  };
  const first = creationAction(
    { ...context, name: imported.name, setup },
    { ...context, at_ms: Math.min(started_ms, items[0]?.at_ms ?? 0) },
  );
  const journal = new ImportedJournal({ ...first, command: 'past/import' }, newId);
  const { tournament } = journal;
  const start = (): void => journal.append('past/start', started_ms, () => [{ type: 'tournament.started' }]);

  for (const item of items) {
    const { at_ms } = item;
    if (tournament.started_at_ms === null && at_ms >= started_ms) start();
    const elapsed_ms = Math.max(0, at_ms - started_ms);
    journal.append('out' in item ? 'past/bust' : 'past/purchase', at_ms, (id) =>
      eventsOf(item, id, elapsed_ms, tournament, context),
    );
  }
  if (tournament.started_at_ms === null) start();
  for (const { key, extra_points: points } of imported.players.filter(({ extra_points }) => extra_points !== 0)) {
    journal.append('adjust-points', ended_ms, (action_id) => [
      {
        type: 'points.adjusted',
        adjustment: { action_id, player_id: idOf(key), points },
        reason: translate(message('import.adjustment_reason')),
      },
    ]);
  }
  const elapsed_ms = ended_ms - started_ms;
  journal.append(is_finished ? 'past/end' : 'past/stop', ended_ms, () => [
    is_finished ? clockStopped(tournament, elapsed_ms) : clockPaused(tournament, imported.clock, elapsed_ms),
    ...seatingEvents(tournament, tables, idOf),
    { type: 'history.recorded', record: importRecordOf(imported, tournament, is_finished, idOf) },
  ]);
  if (is_finished) close(journal, imported, timeline, ended_ms, context);
  checkInvariants(tournament);
  return journal;
}
