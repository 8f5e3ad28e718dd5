import type { Seating } from '../../seating/seating.ts';
import type { TablePlan } from '../../seating/table-plan.ts';

/** Gives the tables that the staff have set up, as a plan for another night. Those that Felt added by itself are left out. */
export function tablePlansOf({ tables, add_more_seats }: Seating): TablePlan[] {
  const standing = [...tables.values()].filter(({ state }) => state === 'open' || state === 'reserve');
  const set_up = standing.filter(({ is_automatic }) => !is_automatic);
  const plans = set_up.some(({ state }) => state === 'open') ? set_up : standing;
  return plans.map(({ name, seats, state }) => ({
    name,
    seats,
    ...(state === 'reserve' && { reserve: true }),
    ...(seats === add_more_seats && { add_more: true }),
  }));
}
