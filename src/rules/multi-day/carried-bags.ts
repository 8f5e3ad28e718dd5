import { isSame } from '../core/equality.ts';
import type { BagChange } from './day-slice.ts';
import { playerIdInEvent, type FinalDay, type FlightStack } from './days.ts';
import type { FlightRules } from './flight-rules.ts';

/** Lists each player's bags in the order in which their flights ended. */
function stacksByPlayer(day: FinalDay): Map<string, FlightStack[]> {
  const flights = [...day.flights.values()].sort((a, b) => (a.totals.end?.at_ms ?? 0) - (b.totals.end?.at_ms ?? 0));
  const stacks = new Map<string, FlightStack[]>();
  for (const { id: flight_id, outcomes } of flights) {
    for (const { player_id, bag } of outcomes.values()) {
      if (!bag) continue;
      const id = playerIdInEvent(day, player_id);
      stacks.set(id, [...(stacks.get(id) ?? []), { flight_id, ...bag }]);
    }
  }
  return stacks;
}

/** Works out which bag each player carries, and gives what differs from the final day's. Of equal bags, the first goes on. */
export function changesToBags(day: FinalDay, rule: FlightRules['stack'], action_id: string): BagChange[] {
  const stacks = stacksByPlayer(day);
  const changes: BagChange[] = [];
  for (const player_id of day.bags.keys()) if (!stacks.has(player_id)) changes.push({ player_id, to: null });
  for (const [player_id, own] of stacks) {
    const kept = own.reduce((best, stack) => (rule === 'best' && stack.chips > best.chips ? stack : best));
    const from = day.bags.get(player_id);
    const to = { ...kept, given_up: own.filter((stack) => stack !== kept), action_id: from?.action_id ?? action_id };
    if (!isSame(from, to)) changes.push({ player_id, to });
  }
  return changes;
}
