// Checks where the money of a night that is still to come goes, from the money lines and the clocks alone.
import { linesSince } from '../../../src/rules/money/money-lines.ts';
import { isPaymentMethod } from '../../../src/rules/money/purchases.ts';
import { assertEqual } from '../../kit/audit.ts';
import { MINUTE } from '../../kit/fake-time.ts';

/** Checks an action that was sent at once, and names the kinds of money in advance that it had. */
export function checkAdvanceMoney({ venue }, tournament, { seq, at_ms }) {
  const isAhead = ({ started_at_ms, notices }) =>
    started_at_ms === null && notices.planned_start_ms >= venue.calendar.today().end_ms;
  const others = venue.tournaments.loaded.filter(({ id }) => id !== tournament.id);
  const is_another_on = others.some(
    ({ clock, started_at_ms }) => clock.reading.state === 'running' && at_ms - started_at_ms < 30 * MINUTE,
  );
  const lines = linesSince(tournament.money_lines, seq).filter(
    ({ method, code, is_void }) => isPaymentMethod(method) && !is_void && ['sale', 'refund'].includes(code),
  );
  for (const { code, source_id, till_id } of lines) {
    const is_in_later_box = others.some((other) => other.id === till_id && isAhead(other));
    assertEqual(is_in_later_box, false, "a night that is still to come takes no other night's money");
    if (!isAhead(tournament) || till_id !== tournament.id) continue;
    const sale = tournament.money_lines.findLast((line) => `${line.source_id}:refund` === source_id);
    if (code === 'sale') assertEqual(is_another_on, false, 'money in advance goes into the box on the desk');
    else assertEqual(sale.till_id ?? till_id, till_id, 'a night that is still to come refunds only what its box took');
  }
  return isAhead(tournament) ? new Set(lines.map(({ code }) => `${code} in advance`)) : [];
}
