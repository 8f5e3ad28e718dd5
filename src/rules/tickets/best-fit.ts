import type { Day } from '../calendar/days.ts';
import type { Money } from '../core/units.ts';

interface Fitting {
  value: Money;
  event_id: string | null;
  last_day: Day | null;
}

const NEVER: Day = '9999-12-31';

/**
 * Picks from the tickets that can pay for a purchase. One that names the event is good for nothing else, so it goes
 * first. Then comes the one that leaves least over, the one that needs the least top-up, and the one that expires first.
 * For someone who may not leave credit, any ticket that would leave some goes last.
 */
export function bestFit<Ticket extends Fitting>(
  tickets: readonly Ticket[],
  price: Money,
  may_leave_credit: boolean,
): Ticket | undefined {
  const leftOver = ({ value }: Fitting): Money => Math.max(0, value - price);
  const isBarred = (ticket: Fitting): boolean => !may_leave_credit && leftOver(ticket) > 0;
  return [...tickets].sort(
    (a, b) =>
      Number(isBarred(a)) - Number(isBarred(b)) ||
      Number(a.event_id === null) - Number(b.event_id === null) ||
      leftOver(a) - leftOver(b) ||
      b.value - a.value ||
      (a.last_day ?? NEVER).localeCompare(b.last_day ?? NEVER),
  )[0];
}
