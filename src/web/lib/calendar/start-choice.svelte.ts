import type { ReplyTo } from '#lib/api/send.ts';
import { addDays, type Day } from '#rules/calendar/days.ts';
import { isInLastWeekOfMonth, weekOfMonth, type Repeat, type RepeatKind } from '#rules/calendar/repeat.ts';
import type { LocalTime } from '#rules/calendar/schedule.ts';

const USUAL_TIME = '19:30';
/** Most months have no fifth Thursday, so such a day is offered only as the last one. */
const WEEKS_IN_EVERY_MONTH = 4;

/** Holds when a night is to start, and how it repeats, as the fields have it. With no time, it starts whenever the TD likes. */
export class StartChoice {
  time: string;
  /** This is empty for a series with no end. */
  last_day: Day;
  #day: Day;
  #every: RepeatKind | null;

  constructor(
    readonly business_day: ReplyTo<'GET /venue/business-day'>,
    { day, time }: LocalTime = { day: business_day.today, time: '' },
    repeat: Pick<Repeat, 'every' | 'last_day'> | null = null,
  ) {
    this.#day = $state(day);
    this.time = $state(time);
    this.#every = $state(repeat?.every ?? null);
    this.last_day = $state(repeat?.last_day ?? '');
  }

  get day(): Day {
    return this.#day;
  }

  set day(day: Day) {
    this.#day = day;
    this.time ||= USUAL_TIME;
  }

  /** A monthly repeat that the chosen day doesn't fit gives way to the one that it does. */
  get every(): RepeatKind | null {
    const { kinds } = this;
    return this.#every === null || kinds.includes(this.#every) ? this.#every : (kinds.at(-1) ?? null);
  }

  set every(every: RepeatKind | null) {
    this.#every = every;
    if (every) this.time ||= USUAL_TIME;
  }

  get kinds(): RepeatKind[] {
    if (!this.#has_day) return [];
    const kinds: RepeatKind[] = ['week', 'fortnight'];
    if (weekOfMonth(this.day) <= WEEKS_IN_EVERY_MONTH) kinds.push('nth_weekday');
    if (isInLastWeekOfMonth(this.day)) kinds.push('last_weekday');
    return kinds;
  }

  get start(): LocalTime | null {
    return this.#has_day && this.time ? { day: this.day, time: this.time } : null;
  }

  get repeat(): Repeat | null {
    const { start, every } = this;
    return start && every && { every, first_day: start.day, last_day: this.last_day || null, time: start.time };
  }

  /** Tonight's tables and names have no bearing on a night that is for later. */
  get is_for_later(): boolean {
    return this.repeat !== null || this.#business_day_of_start > this.business_day.today;
  }

  get has_gone_by(): boolean {
    return this.repeat === null && this.#business_day_of_start < this.business_day.today;
  }

  /** A date field is empty while it is half typed, and takes years of six digits. */
  get #has_day(): boolean {
    return /^2\d{3}-/.test(this.#day);
  }

  get #business_day_of_start(): Day {
    const { start, business_day } = this;
    if (!start) return business_day.today;
    return Number(start.time.slice(0, 2)) < business_day.ends_at_hour ? addDays(start.day, -1) : start.day;
  }
}
