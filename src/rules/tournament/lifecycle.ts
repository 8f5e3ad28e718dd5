import type { SeriesDay } from '../calendar/schedule.ts';
import type { Clock } from '../clock/clock.ts';
import { HOUR_MS } from '../core/durations.ts';
import type { Slice } from '../core/slice.ts';
import type { Money } from '../core/units.ts';
import type { ImportHistory } from '../imports/import-history.ts';
import type { Purchase, SettlementMethod } from '../money/purchases.ts';
import type { LatestPlay } from '../screens/latest-play.ts';
import type { Config, TournamentSettings } from '../settings/config.ts';
import type { Level } from '../structure/level.ts';
import { recordPayouts, type PayoutInputs, type RecordedPayouts, type Results } from './recorded-results.ts';

/** A tournament gets these from the first row of its journal. */
export interface Identity {
  readonly id: string;
  public_key: string;
  /** The currency is kept from the day of creation, so that a venue's later change can't reprice history. */
  readonly currency: string;
  readonly created_at_ms: number;
  /** The tournament was played, or begun, in another program. */
  readonly is_imported: boolean;
  /** A series made the tournament, for this one of its days. */
  readonly series: SeriesDay | null;
  name: string;
  config: Config;
}

/** The lifecycle is how far a tournament has got, from its start to its close or its cancellation. */
interface Lifecycle {
  started_at_ms: number | null;
  /** Play ended at this time. A later correction does not move it. */
  ended_at_ms: number | null;
  /** If the tournament has been reopened, this says when play had ended and how long it had lasted. */
  once_ended: { at_ms: number; elapsed_ms: number; reopened_at_ms: number } | null;
  /** This is null until the clock has run in Felt. */
  latest_play: LatestPlay | null;
  cancelled: boolean;
  /** Its series cancelled it because it no longer has that date, and may bring it back. */
  is_dropped: boolean;
  /** A cancellation handed these amounts back to the players. */
  refunds: ReadonlyMap<string, Money>;
  /** The results are recorded at the close, and are null until then. */
  results: Results | null;
  recorded_payouts: RecordedPayouts | null;
  undone_action_ids: Set<string>;
  /** This maps each action that was undone and stands again to the action that last put it back. */
  readonly redone_by: Map<string, string>;
  /** Play has passed these cut-offs, each at the action with that `seq`. Setting the clock back opens none of them. */
  readonly passed_cut_offs: Map<Purchase, number>;
}

type Reads = Identity & PayoutInputs & { readonly clock: Clock; readonly history: ImportHistory };

/** This says what the undo of an undo does to the action at the start of the chain. */
interface OriginalAction {
  action_id: string;
  /** The undo puts the original back. Otherwise it voids the original once more. */
  is_redo: boolean;
  /** Nothing of the original stands afterwards. */
  is_undone: boolean;
  /** This is the id of the undo itself. */
  by_action_id: string;
}

type LifecycleEvent =
  | {
      type: 'tournament.created';
      id: string;
      name: string;
      public_key: string;
      currency: string;
      config: Config;
      series?: SeriesDay;
    }
  /** `prize_pool` is given only if the change moved it. */
  | {
      type: 'tournament.configured';
      from: TournamentSettings;
      to: TournamentSettings;
      prize_pool?: { from: Money; to: Money };
    }
  /** `shift` is how far the running level moved in the list. */
  | { type: 'tournament.restructured'; from: Level[]; to: Level[]; shift: number }
  | { type: 'tournament.key_replaced'; public_key: string }
  | { type: 'tournament.started' }
  | { type: 'tournament.start_voided' }
  /** Only a night from a spreadsheet is given another date. It starts and ends at that one instant. */
  | { type: 'tournament.redated'; date_ms: number }
  | { type: 'tournament.cut_offs_set'; kinds: Purchase[]; are_passed: boolean }
  /**
   * `keeps_date` says that the tournament had been reopened for a correction, and not to play on. `keeps_winner` says
   * that it was closed already, with the same players first.
   */
  | { type: 'tournament.closed'; results: Results; is_rescored?: true; keeps_date?: true; keeps_winner?: true }
  | { type: 'tournament.reopened' }
  /** `method` is how the refunds were handed back, if not as each purchase was paid. */
  | {
      type: 'tournament.cancelled';
      refunds: { player_id: string; amount: Money }[];
      method?: SettlementMethod;
      is_dropped?: true;
    }
  | { type: 'tournament.reinstated'; method?: SettlementMethod }
  | { type: 'tournament.action_undone'; action_id: string; in_part: boolean; original?: OriginalAction };

const SAME_DAY_MS = 12 * HOUR_MS;

/**
 * Gives the time at which play ended. A tournament that was reopened for a correction keeps its date. So does one that
 * is closed again on a later day, or that was imported unfinished.
 */
function endingOf({ once_ended, history }: Lifecycle & Reads, keeps_date: boolean, at_ms: number): number {
  const stopped_ms = once_ended?.at_ms ?? history.recorded_at_ms ?? at_ms;
  return keeps_date || at_ms - stopped_ms > SAME_DAY_MS ? stopped_ms : at_ms;
}

function noteUndo(
  { undone_action_ids, redone_by }: Lifecycle,
  event: Extract<LifecycleEvent, { type: 'tournament.action_undone' }>,
): void {
  const { action_id, in_part, original } = event;
  if (!in_part) undone_action_ids.add(action_id);
  if (original?.is_undone) undone_action_ids.add(original.action_id);
  if (!original?.is_redo) return;
  undone_action_ids.delete(original.action_id);
  redone_by.set(original.action_id, original.by_action_id);
}

export const LIFECYCLE_SLICE: Slice<Lifecycle, LifecycleEvent, Reads> = {
  initial: () => ({
    started_at_ms: null,
    ended_at_ms: null,
    once_ended: null,
    latest_play: null,
    cancelled: false,
    is_dropped: false,
    refunds: new Map(),
    results: null,
    recorded_payouts: null,
    undone_action_ids: new Set(),
    redone_by: new Map(),
    passed_cut_offs: new Map(),
  }),
  events: {
    'tournament.created': 'settings',
    'tournament.configured': 'settings',
    'tournament.restructured': 'settings',
    'tournament.key_replaced': 'screens',
    'tournament.started': null,
    'tournament.start_voided': null,
    'tournament.redated': null,
    'tournament.cut_offs_set': null,
    'tournament.closed': 'prizes',
    'tournament.reopened': null,
    'tournament.cancelled': 'settings',
    'tournament.reinstated': null,
    'tournament.action_undone': 'undos',
  },
  evolve(tournament, event, { at_ms, seq }) {
    switch (event.type) {
      case 'tournament.created':
        return;
      case 'tournament.configured': {
        const { name = tournament.name, ...config } = event.to;
        tournament.name = name;
        tournament.config = { ...tournament.config, ...config };
        return;
      }
      case 'tournament.restructured':
        tournament.config = { ...tournament.config, levels: event.to };
        return;
      case 'tournament.key_replaced':
        tournament.public_key = event.public_key;
        return;
      case 'tournament.started':
        tournament.started_at_ms = at_ms;
        return;
      case 'tournament.start_voided':
        tournament.started_at_ms = null;
        return;
      case 'tournament.redated':
        tournament.started_at_ms = tournament.ended_at_ms = event.date_ms;
        return;
      case 'tournament.cut_offs_set':
        for (const kind of event.kinds) {
          if (event.are_passed) tournament.passed_cut_offs.set(kind, seq);
          else tournament.passed_cut_offs.delete(kind);
        }
        return;
      case 'tournament.closed':
        tournament.results = event.results;
        tournament.recorded_payouts = recordPayouts(tournament, event.results);
        tournament.ended_at_ms ??= endingOf(tournament, event.keeps_date ?? false, at_ms);
        return;
      case 'tournament.reopened':
        tournament.once_ended = {
          at_ms: tournament.ended_at_ms ?? at_ms,
          elapsed_ms: tournament.clock.reading.elapsed_ms,
          reopened_at_ms: at_ms,
        };
        tournament.results = tournament.ended_at_ms = null;
        return;
      case 'tournament.cancelled':
        tournament.cancelled = true;
        tournament.is_dropped = event.is_dropped ?? false;
        tournament.refunds = new Map(event.refunds.map(({ player_id, amount }) => [player_id, amount]));
        return;
      case 'tournament.reinstated':
        tournament.cancelled = tournament.is_dropped = false;
        tournament.refunds = new Map();
        return;
      case 'tournament.action_undone':
        return noteUndo(tournament, event);
    }
  },
};
