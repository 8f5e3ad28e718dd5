import type { StaffSession } from '#lib/staff/session.svelte.ts';
import { t } from '#lib/text/staff.ts';
import { series, type Amount } from '#rules/core/message.ts';
import { moneyFormatter } from '#rules/money/currency.ts';
import type { ShiftView } from '#rules/views/tills/shift-views.ts';

export function moneyIn(session: StaffSession, currency: string): (amount: number) => string {
  return moneyFormatter(currency, session.venue.locale);
}

/** No till can hold less than nothing, so a figure below zero is given as what went out. */
export function describeExpected(session: StaffSession, { amount, currency }: Amount): string {
  const params = { amount: moneyIn(session, currency)(Math.abs(amount)) };
  return t(amount < 0 ? 'tills.paid_out_more' : 'tills.should_hold_amount', params);
}

export function describeWorkers({ workers }: ShiftView): string {
  return workers.length > 0 ? t('tills.open_with', { names: series(workers, 'with_commas') }) : t('tills.is_open');
}

/** Says when a shift ran, and who opened it. */
export function describeShift({ format }: StaffSession, { opened_at_ms, closed_at_ms, opened_by }: ShiftView): string {
  const [date, time] = [format.date(opened_at_ms), format.time(opened_at_ms)];
  const when =
    closed_at_ms === null
      ? t('tills.since', { date, time })
      : t('tills.from_to', { date, time, end: format.time(closed_at_ms) });
  const who = opened_by?.disabled ? t('tills.switched_off', { name: opened_by.name }) : opened_by?.name;
  return [when, who].filter(Boolean).join(' · ');
}

/** A cashier handles the cash of only the till that they opened, and only while it is open. */
export function mayHandleCash(session: StaffSession, { opened_by, closed_at_ms }: ShiftView): boolean {
  const is_own = opened_by?.id === session.operator.id && closed_at_ms === null;
  return session.may(is_own ? 'cashier' : 'floor');
}

export function joinShift(session: StaffSession, { id, till_name }: ShiftView): Promise<unknown> {
  const label = { title: t('tills.work_here'), detail: till_name };
  return session.venue_actions.send('POST /shifts/{id}/join', { id }, label);
}
