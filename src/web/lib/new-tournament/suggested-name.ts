import { language, t } from '#lib/text/staff.ts';
import { DAY_MS } from '#rules/core/durations.ts';
import { nameFilter } from '#rules/core/name-matching.ts';

/** Names a tournament after the day and its template, unless the template is named after a day already. */
export function suggestedName(template: string, at_ms: number, timeZone: string): string {
  const weekdays = new Intl.DateTimeFormat(language, { weekday: 'long', timeZone });
  const week = Array.from({ length: 7 }, (_, day) => weekdays.format(day * DAY_MS));
  if (week.some((weekday) => nameFilter(weekday)(template))) return template;
  return t('new_tournament.suggested_name', { weekday: weekdays.format(at_ms), template });
}
