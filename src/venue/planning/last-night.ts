import { z } from 'zod';
import { businessDayOf } from '../../rules/calendar/business-day.ts';
import { setupInCurrency } from '../../rules/library/block-currency.ts';
import { Setup } from '../../rules/settings/config.ts';
import { SETUP_EVENTS, setupToRepeat } from '../../rules/views/calendar/same-again.ts';
import type { Journal } from '../../store/journal/journal.ts';
import type { EventDays } from '../../store/projections/event-days.ts';
import type { Listings } from '../../store/projections/listings.ts';
import type { LeagueRecords } from '../../store/records/leagues.ts';
import type { Settings } from '../settings/settings.ts';

/** The largest is looked for among this many of the latest tournaments. */
const MOST_READ = 20;

export const LastNight = z.object({
  tournament_id: z.string(),
  name: z.string(),
  date_ms: z.int(),
  config: Setup.describe("In the venue's present currency, and in the latest season of its league"),
});
export type LastNight = z.infer<typeof LastNight>;

interface LastNightDeps {
  journal: Journal;
  listings: Listings;
  event_days: EventDays;
  league_records: LeagueRecords;
  settings: Settings;
}

/** A satellite's tickets are for the same event as last time only while that is still to be played. */
function withoutPastEvent(setup: Setup, { listings, event_days }: LastNightDeps): Setup {
  const { ticket_event_id, ...payouts } = setup.payouts;
  if (ticket_event_id === undefined) return setup;
  const last_day_id = event_days.finalIdOf(ticket_event_id) ?? ticket_event_id;
  return listings.unfinished().some(({ id }) => id === last_day_id) ? setup : { ...setup, payouts };
}

/** Finds what "Same as last time" repeats. Of several on the last day of play it is the largest, and not a side event. */
export function lastNightIn(deps: LastNightDeps): LastNight | null {
  const { journal, listings, league_records, settings } = deps;
  const rule = settings.business_day;
  const played = listings.lastPlayedInFelt(MOST_READ).map((one) => ({ ...one, day: businessDayOf(one.date_ms, rule) }));
  const [last] = played.filter(({ day }) => day === played[0]?.day).sort((a, b) => b.field_size - a.field_size);
  if (!last) return null;
  const filter = { before_seq: Number.MAX_SAFE_INTEGER, limit: Number.MAX_SAFE_INTEGER, event_types: SETUP_EVENTS };
  const setup = withoutPastEvent(setupToRepeat(journal.search(last.id, filter).reverse()), deps);
  const config = {
    ...setupInCurrency(setup, last.currency, settings.current.currency),
    season_id: league_records.latestSeasonBeside(setup.season_id),
  };
  return { tournament_id: last.id, name: last.name, date_ms: last.date_ms, config };
}
