import { businessDayOf, endOfBusinessDay, type BusinessDayRule } from '../calendar/business-day.ts';
import { yearOf } from '../calendar/days.ts';

/**
 * Groups nights, which must be oldest first, by the year of their business day. So a night that starts just after
 * midnight on New Year's Eve belongs to the old year.
 */
export function nightsByYear<Night extends { date_ms: number }>(
  nights: readonly Night[],
  rule: BusinessDayRule,
): Map<number, Night[]> {
  let [year, ends_at_ms] = [0, -Infinity];
  return Map.groupBy(nights, ({ date_ms }) => {
    // Finding a day in a time zone is slow, so it is done once for each year.
    if (date_ms >= ends_at_ms) {
      const { to } = yearOf(businessDayOf(date_ms, rule));
      [year, ends_at_ms] = [Number(to.slice(0, 4)), endOfBusinessDay(to, rule)];
    }
    return year;
  });
}
