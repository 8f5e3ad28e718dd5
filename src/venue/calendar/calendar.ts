import { todayAt, type BusinessDayRule } from '../../rules/calendar/business-day.ts';
import { timingOf, type Timing, type Today } from '../../rules/calendar/schedule.ts';
import { isSame } from '../../rules/core/equality.ts';
import type { CountedListing, Listings } from '../../store/projections/listings.ts';
import type { Time } from '../core/system-services.ts';
import type { Settings } from '../settings/settings.ts';

interface CalendarDeps {
  listings: Listings;
  settings: Settings;
  time: Time;
}

/** Says what day it is, and which tournaments are on or still to come. It reads only listings, so it replays nothing. */
export class Calendar {
  /** Working out a day's bounds is slow, so the last answer is kept for as long as it holds. */
  #last: { rule: BusinessDayRule; today: Today } | null = null;

  constructor(private readonly deps: CalendarDeps) {}

  today(): Today {
    const now_ms = this.deps.time.now().at_ms;
    const rule = this.deps.settings.business_day;
    let last = this.#last;
    if (!last || now_ms < last.today.start_ms || now_ms >= last.today.end_ms || !isSame(last.rule, rule))
      last = this.#last = { rule, today: todayAt(now_ms, rule) };
    return { ...last.today, now_ms };
  }

  /** Gives the business day as it was at an earlier time, or by default today. */
  dayAt(at_ms?: number): Today {
    const today = this.today();
    if (at_ms === undefined) return today;
    const is_today = at_ms >= today.start_ms && at_ms < today.end_ms;
    return is_today ? { ...today, now_ms: at_ms } : todayAt(at_ms, this.deps.settings.business_day);
  }

  /** Says whether any tournament is waiting for its start, so that a new day may change its timing. */
  hasStartsAhead(): boolean {
    return this.deps.listings.unfinished().some(({ status, starts_at_ms }) => status === 'registering' && starts_at_ms);
  }

  /** Gives the unfinished tournaments that have one of these timings, oldest first. */
  unfinished(...timings: Timing[]): CountedListing[] {
    const today = this.today();
    return this.deps.listings.unfinished().filter((listing) => timings.includes(timingOf(listing, today)));
  }

  /** Gives the games that have a start today or later and have not started, soonest first. */
  coming(): (CountedListing & { starts_at_ms: number })[] {
    return this.startingSince(this.today().start_ms).filter(({ status }) => status === 'registering');
  }

  /** Gives the games with a start at that time or later, soonest first, whether to come, played or cancelled. */
  startingSince(at_ms: number): (CountedListing & { starts_at_ms: number })[] {
    return this.deps.listings.startingSince(at_ms);
  }

  /** Gives the ids of the tournaments that ended since that time or have one of these timings on that day, oldest first. */
  idsOnOrEndedSince(at_ms: number, day: Today = this.today(), timings: readonly Timing[] = ['now']): string[] {
    return this.deps.listings
      .unfinishedOrEndedSince(at_ms)
      .filter((listing) => ['over', ...timings].includes(timingOf(listing, day)))
      .map(({ id }) => id);
  }
}
