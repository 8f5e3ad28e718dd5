import type { Refusal } from '../rules/core/refusal.ts';
import type { Store } from '../store/store.ts';
import type { BoxDate } from './box/box-date.ts';
import type { Calendar } from './calendar/calendar.ts';
import type { Broadcaster } from './core/broadcaster.ts';
import type { WriteOrigin } from './core/requests.ts';
import type { SystemServices } from './core/system-services.ts';
import type { Library } from './library/library.ts';
import { MultiDayEvents } from './multi-day/multi-day-events.ts';
import { CalendarUpkeep } from './planning/calendar-upkeep.ts';
import { lastNightIn, type LastNight } from './planning/last-night.ts';
import { SeriesEditor } from './planning/series-editor.ts';
import { SeriesNights } from './planning/series-nights.ts';
import { SeriesViews } from './planning/series-views.ts';
import type { Settings } from './settings/settings.ts';
import { createTournament, type NewTournament } from './tournaments/create-tournament.ts';
import type { LookupsFor } from './tournaments/lookups.ts';
import type { Tournaments } from './tournaments/tournaments.ts';

interface PlanningDeps {
  calendar: Calendar;
  tournaments: Tournaments;
  lookupsFor: LookupsFor;
  library: Library;
  settings: Settings;
  date: BoxDate;
  broadcaster: Broadcaster;
  system: SystemServices;
}

/** Planning is the setting up of nights, one at a time, as an event or as a series. Like `Venue`, this class only wires its modules together. */
export class Planning {
  readonly createTournament: (origin: WriteOrigin, input: NewTournament) => string | Refusal;
  readonly lastNight: () => LastNight | null;
  readonly events: MultiDayEvents;
  readonly series: SeriesEditor;
  readonly series_views: SeriesViews;
  readonly upkeep: CalendarUpkeep;

  constructor(store: Store, services: PlanningDeps) {
    const { journal, listings, removals, box, till_money } = store;
    const records = { series_records: store.series, layout_records: store.layouts, league_records: store.leagues };
    const deps = {
      ...services,
      ...records,
      journal,
      listings,
      removals,
      box,
      till_money,
      stored_tickets: store.tickets,
    };
    const nights = new SeriesNights(deps);
    this.createTournament = (origin, input) => createTournament(deps, origin, input);
    this.lastNight = () => lastNightIn({ ...deps, event_days: store.event_days });
    this.events = new MultiDayEvents({ ...deps, event_days: store.event_days, appearances: store.appearances });
    this.series = new SeriesEditor({ ...deps, nights });
    this.series_views = new SeriesViews({ ...deps, nights });
    this.upkeep = new CalendarUpkeep({ ...deps, nights });
  }
}
