import type { BalanceOf } from '../../rules/accounts/ledger-invariant.ts';
import type { Decision } from '../../rules/commands/command.ts';
import { COMMANDS } from '../../rules/commands/commands.ts';
import { FOLLOW_CHANGE_COMMAND, FOLLOW_FLIGHTS_COMMAND } from '../../rules/commands/multi-day/event-actions.ts';
import { followFlights, isOnlyTakings, playersToIdentify } from '../../rules/commands/multi-day/follow-flights.ts';
import { followChange, sharedChangeIn } from '../../rules/commands/multi-day/share-settings.ts';
import type { CommandCall } from '../../rules/commands/run-command.ts';
import { accepted, type Refusal } from '../../rules/core/refusal.ts';
import { asFinalDay, flightOf, flightsThatCount, type FinalDay } from '../../rules/multi-day/days.ts';
import { nameOfFlight } from '../../rules/multi-day/flight-name.ts';
import { FOLLOW_TAKINGS_COMMAND } from '../../rules/multi-day/follow-commands.ts';
import type { Context } from '../../rules/tournament/context.ts';
import {
  eventsOf,
  findEvent,
  sliceOf,
  type Action,
  type Event,
  type SliceName,
} from '../../rules/tournament/events.ts';
import { checkEventAccount } from '../../rules/tournament/multi-day/event-invariant.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { Journal } from '../../store/journal/journal.ts';

/** Says of each slice whether its events can change something that another day keeps. A new slice must choose. */
const MAY_REACH_OTHER_DAYS: Record<SliceName, boolean> = {
  bags: true,
  deals: true,
  field: true,
  ledger: true,
  multi_day: true,
  penalties: true,
  points: true,
  stacks: true,
  tournament: true,
  accounts: false,
  bounties: false,
  cash: false,
  clock: false,
  deductions: false,
  final: false,
  hands: false,
  history: false,
  mystery: false,
  notices: false,
  past_night: false,
  prizes: false,
  receipts: false,
  seating: false,
  shootout: false,
  side_pots: false,
  sign_ups: false,
  table_links: false,
  table_reports: false,
};

function mayReachOtherDays(event: Event): boolean {
  // A cut-off passes by the clock alone.
  return MAY_REACH_OTHER_DAYS[sliceOf(event)] && event.type !== 'tournament.cut_offs_set';
}

interface EventDaysDeps {
  journal: Journal;
  balanceOf: BalanceOf;
  find: (id: string) => Tournament;
  perform: (tournament: Tournament, call: CommandCall) => Action | Refusal;
  decide: (tournament: Tournament, command: string, decide: (context: Context) => Decision) => void;
}

interface DayAction {
  tournament: Tournament;
  action: Action;
}

/** Keeps the days of each event in step, within the transaction that has changed one of them. */
export class EventDaysInStep {
  /** These are the transaction's actions so far, by the id of their event's final day. */
  readonly #actions = new Map<string, DayAction[]>();

  constructor(private readonly deps: EventDaysDeps) {}

  note(tournament: Tournament, action: Action): void {
    if (!tournament.day || !action.events.some(mayReachOtherDays)) return;
    const final_id = flightOf(tournament)?.final_id ?? tournament.id;
    const actions = this.#actions.get(final_id) ?? [];
    this.#actions.set(final_id, actions);
    actions.push({ tournament, action });
  }

  /** Each step adds to the actions that the next one reads. A day that can't follow gives up the transaction. */
  settle(): void {
    for (const [final_id, actions] of this.#actions) {
      const final = this.deps.find(final_id);
      const day = asFinalDay(final);
      for (const done of [...actions]) {
        if (done.tournament === final) this.#followCancellation(day, done.action);
        this.#shareChange(final, day, done);
      }
      if (!final.cancelled) this.#followFlights(final, actions);
      checkEventAccount(final, this.deps.balanceOf);
    }
  }

  /** The final day stands for the event. While it is cancelled, its record still says which flights went with it. */
  #followCancellation(day: FinalDay, action: Action): void {
    const { journal, find, perform } = this.deps;
    const cancellation = findEvent(action, 'tournament.cancelled');
    if (!cancellation && !findEvent(action, 'tournament.reinstated')) return;
    for (const { id } of flightsThatCount(day)) {
      const flight = find(id);
      const filter = { before_seq: flight.seq + 1, limit: 1, event_types: ['tournament.cancelled'] };
      const call: CommandCall = cancellation
        ? { name: 'cancel', command: COMMANDS.cancel, input: { method: cancellation.method } }
        : { name: 'undo', command: COMMANDS.undo, input: { action_id: journal.search(id, filter)[0]?.action_id } };
      accepted(perform(flight, call));
    }
  }

  #shareChange(final: Tournament, { flights }: FinalDay, { tournament: source, action }: DayAction): void {
    const { journal, find, decide } = this.deps;
    const change = sharedChangeIn(action, source, { findAction: (id) => journal.findAction(source.id, id) });
    if (!change) return;
    const is_renamed = source === final && findEvent(action, 'tournament.configured')?.to.name !== undefined;
    for (const other of [final, ...Array.from(flights.keys(), find)]) {
      if (other === source) continue;
      const name = is_renamed ? nameOfFlight(final.name, flights.get(other.id)?.name ?? '') : undefined;
      decide(other, FOLLOW_CHANGE_COMMAND, (context) => followChange(other, { ...change, name }, context));
    }
  }

  #followFlights(final: Tournament, actions: readonly DayAction[]): void {
    const own = { events: actions.flatMap(({ tournament, action }) => (tournament === final ? action.events : [])) };
    const news = {
      flights: [...new Set(actions.map(({ tournament }) => tournament))].filter((one) => one !== final),
      player_ids: playersToIdentify(final, own),
      has_new_rules: eventsOf(own, 'tournament.configured').some(({ to }) => to.flights),
    };
    const command = isOnlyTakings(final, news) ? FOLLOW_TAKINGS_COMMAND : FOLLOW_FLIGHTS_COMMAND;
    this.deps.decide(final, command, (context) => followFlights(final, news, context));
  }
}
