import { language, t } from '#lib/text/staff.ts';
import type { Day } from '#rules/calendar/days.ts';
import { weekOfMonth, type Repeat } from '#rules/calendar/repeat.ts';
import type { LocalTime } from '#rules/calendar/schedule.ts';

/** Writes starts and repeats by the venue's clocks, whatever zone the device is in. */
export class CalendarFormat {
  /** Writes a date with its weekday, such as "Thu 12 Mar". */
  readonly date: (at_ms: number) => string;
  readonly day: (day: Day) => string;
  readonly time: (at_ms: number) => string;
  readonly timeOfDay: (time: string) => string;
  readonly weekday: (day: Day) => string;
  readonly #parts: Intl.DateTimeFormat;

  constructor({ locale, time_zone: timeZone }: { locale: string; time_zone: string }) {
    const date = { weekday: 'short', day: 'numeric', month: 'short' } as const;
    const dates = new Intl.DateTimeFormat(locale, { ...date, timeZone });
    const days = new Intl.DateTimeFormat(locale, { ...date, timeZone: 'UTC' });
    const times = new Intl.DateTimeFormat(locale, { timeStyle: 'short', timeZone });
    const times_of_day = new Intl.DateTimeFormat(locale, { timeStyle: 'short', timeZone: 'UTC' });
    const weekdays = new Intl.DateTimeFormat(language, { weekday: 'long', timeZone: 'UTC' });
    this.date = (at_ms) => dates.format(at_ms);
    this.day = (day) => days.format(Date.parse(day));
    this.time = (at_ms) => times.format(at_ms);
    this.timeOfDay = (time) => times_of_day.format(Date.parse(`2000-01-01T${time}Z`));
    this.weekday = (day) => weekdays.format(Date.parse(day));
    this.#parts = new Intl.DateTimeFormat('en', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
      hour: '2-digit',
      minute: '2-digit',
      hourCycle: 'h23',
    });
  }

  start(at_ms: number): string {
    return t('calendar.date_and_time', { date: this.date(at_ms), time: this.time(at_ms) });
  }

  localStart({ day, time }: LocalTime): string {
    return t('calendar.date_and_time', { date: this.day(day), time: this.timeOfDay(time) });
  }

  /** Gives an instant in the form that date and time fields hold. */
  localTimeOf(at_ms: number): LocalTime {
    const parts = this.#parts.formatToParts(at_ms);
    const join = (types: string[], mark: string): string =>
      types.map((wanted) => parts.find(({ type }) => type === wanted)?.value).join(mark);
    return { day: join(['year', 'month', 'day'], '-'), time: join(['hour', 'minute'], ':') };
  }

  /** Names the days of a repeat, such as "Every other Thursday". */
  days({ every, first_day }: Pick<Repeat, 'every' | 'first_day'>): string {
    const weekday = this.weekday(first_day);
    return every === 'nth_weekday'
      ? t('calendar.every.nth_weekday', { weekday, week: weekOfMonth(first_day) })
      : t(`calendar.every.${every}`, { weekday });
  }

  repeat(repeat: Repeat): string {
    const rule = { days: this.days(repeat), time: this.timeOfDay(repeat.time) };
    return repeat.last_day
      ? t('calendar.repeat_until', { ...rule, last: this.day(repeat.last_day) })
      : t('calendar.repeat', rule);
  }
}
