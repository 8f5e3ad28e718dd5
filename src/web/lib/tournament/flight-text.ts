import { t } from '#lib/text/staff.ts';
import type { FlightRules } from '#rules/multi-day/flight-rules.ts';
import type { EventSummary } from '#rules/views/multi-day/event-view.ts';

export function describeFlightRules({ ends_after_round, ends_at_basis_points, stack }: FlightRules): string {
  const [round, percent] = [ends_after_round ?? 0, (ends_at_basis_points ?? 0) / 100];
  return [
    (round > 0 || percent > 0) &&
      t('multi_day.rule.end', { round, percent, has_round: round > 0, has_share: percent > 0 }),
    t(`multi_day.stack.${stack}`),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Gives the names of the flights that the final day is waiting for. */
export function flightsToCome({ flights }: EventSummary): string[] {
  return flights.filter(({ status }) => status === 'registering' || status === 'running').map(({ name }) => name);
}

export function describeEventField({ entries, bagged_players }: EventSummary): string {
  return [
    t('entries.entry_count', { count: entries }),
    bagged_players > 0 && t('multi_day.bagged_count', { count: bagged_players }),
  ]
    .filter(Boolean)
    .join(' · ');
}
