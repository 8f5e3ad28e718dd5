import { message, sentences, type Message } from '../../core/message.ts';
import { sum } from '../../core/sums.ts';
import type { BagChange, FlightReported } from '../../multi-day/day-slice.ts';
import { FOLLOW_TAKINGS_COMMAND } from '../../multi-day/follow-commands.ts';
import { eventOf, eventsOf, findEvent, type Action } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';
import type { Command } from '../command.ts';
import { changedSettings } from '../settings/settings.ts';

export const FOLLOW_FLIGHTS_COMMAND = 'event/follow-flights';
export const FOLLOW_CHANGE_COMMAND = 'event/follow-change';
export const ADD_FLIGHT_COMMAND = 'event/add-flight';

const MAX_GIVEN_UP_NAMED = 5;

function describeReport({ flight_id, status_before, totals }: FlightReported, names: Names): Message {
  const { status, entries, collected, end } = totals;
  const flight = names.flight(flight_id);
  if (status === 'cancelled') return message('feed.flight_cancelled', { flight });
  const takings = { flight, entries, collected: names.money(collected) };
  if (status_before === 'cancelled') return message('feed.flight_reinstated', takings);
  if (status_before === 'bagged')
    return end
      ? message('feed.flight_corrected', { ...takings, bags: end.bags })
      : message('feed.flight_unbagged', { flight });
  return end
    ? message('feed.flight_bagged', { ...takings, bags: end.bags })
    : message('feed.flight_totals', { ...takings, status });
}

function describeGivenUp(changes: readonly BagChange[], names: Names): Message[] {
  const owners = changes.flatMap(({ player_id, to }) => (to && to.given_up.length > 0 ? { player_id, ...to } : []));
  if (owners.length > MAX_GIVEN_UP_NAMED) return [message('feed.stacks_given_up', { count: owners.length })];
  return owners.map(({ player_id, chips, given_up }) =>
    message('feed.stack_given_up', {
      player: names.player(player_id),
      chips,
      given_up: sum(given_up.map((stack) => stack.chips)),
    }),
  );
}

function describeFlights(action: Action, names: Names): Message {
  const reported = eventsOf(action, 'multi_day.flight_reported');
  const reports = reported.map((report) => describeReport(report, names));
  // The start is still open while a flight is back in play.
  const start = reported.every(({ totals }) => totals.status !== 'running') && findEvent(action, 'clock.set')?.to;
  return sentences(
    ...(reports.length > 0 ? reports : [message('feed.bags_worked_out')]),
    ...describeGivenUp(findEvent(action, 'multi_day.bags_carried')?.changes ?? [], names),
    start && message('feed.final_day_starts_at', { level: names.level(start) }),
  );
}

/** These actions follow from one on another day, and are taken back by undoing that one. A flight is cancelled instead. */
export const EVENT_ACTIONS: Record<string, Pick<Command, 'describe' | 'undo'>> = {
  [FOLLOW_FLIGHTS_COMMAND]: { describe: describeFlights, undo: null },
  [FOLLOW_TAKINGS_COMMAND]: { describe: describeFlights, undo: null },
  [FOLLOW_CHANGE_COMMAND]: {
    describe: (action) =>
      sentences(
        findEvent(action, 'tournament.restructured') && message('feed.structure_shared'),
        findEvent(action, 'tournament.configured') &&
          message('feed.settings_shared', { settings: changedSettings(action) }),
        findEvent(action, 'field.bounty_rules_set') && message('feed.knockouts_shared'),
      ),
    undo: null,
  },
  [ADD_FLIGHT_COMMAND]: {
    describe: (action) => message('feed.flight_added', { flight: eventOf(action, 'multi_day.flight_added').name }),
    undo: null,
  },
};
