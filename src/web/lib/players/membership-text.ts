import type { ReplyTo } from '#lib/api/send.ts';
import { language, t } from '#lib/text/staff.ts';
import type { Period } from '#rules/membership/kinds.ts';

export type PlayerMembership = ReplyTo<'GET /players/{id}/membership'>;

const MONTH_NAMES = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });

export function monthName(month: number): string {
  return MONTH_NAMES.format(Date.UTC(2000, month - 1));
}

export function describePeriod(period: Period): string {
  if ('months' in period) return t('membership.period.months', period);
  return period.first_month === 1
    ? t('membership.period.calendar_year')
    : t('membership.period.club_year_from', { month: monthName(period.first_month) });
}
