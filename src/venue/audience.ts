import type { Store } from '../store/store.ts';
import type { Books } from './books.ts';
import type { Calendar } from './calendar/calendar.ts';
import type { Broadcaster } from './core/broadcaster.ts';
import type { Requests } from './core/requests.ts';
import type { SystemServices } from './core/system-services.ts';
import type { Players } from './players/players.ts';
import { PersonalLinks } from './public/personal-links.ts';
import { PublicViews } from './public/public-views.ts';
import { ScreenContents } from './screens/screen-contents.ts';
import { Screens } from './screens/screens.ts';
import { Branding } from './settings/branding.ts';
import type { Settings } from './settings/settings.ts';
import { ReportIntake } from './table-links/report-intake.ts';
import { TableKeys } from './table-links/table-keys.ts';
import { TableLinks } from './table-links/table-links.ts';
import type { LookupsFor } from './tournaments/lookups.ts';
import type { Tournaments } from './tournaments/tournaments.ts';

interface AudienceDeps {
  settings: Settings;
  calendar: Calendar;
  players: Players;
  tournaments: Tournaments;
  lookupsFor: LookupsFor;
  books: Books;
  requests: Requests;
  broadcaster: Broadcaster;
  system: SystemServices;
}

/** The audience is what players see, on TVs and on their own phones. Like `Venue`, this class only wires its modules together. */
export class Audience {
  readonly branding: Branding;
  readonly public_views: PublicViews;
  readonly personal_links: PersonalLinks;
  readonly table_links: TableLinks;
  readonly reports: ReportIntake;
  readonly screens: Screens;
  readonly screen_contents: ScreenContents;

  constructor(store: Store, deps: AudienceDeps) {
    const { settings, calendar, players, tournaments, lookupsFor, books, requests, broadcaster, system } = deps;
    const { time, random, newId } = system;
    const { journal, listings, removals } = store;
    this.branding = new Branding({ venue_records: store.venue, requests, settings, broadcaster });
    this.public_views = new PublicViews({
      journal,
      lookupsFor,
      branding: this.branding,
      players,
      time,
    });
    this.personal_links = new PersonalLinks({
      event_days: store.event_days,
      calendar,
      personal_keys: store.personal_keys,
      player_records: store.players,
      requests,
      branding: this.branding,
      players,
      tournaments,
      receipts: books.receipts,
      accounts: books.personal_accounts,
      random,
    });
    const keys = new TableKeys(() => store.venue.hashKey());
    this.table_links = new TableLinks({ keys, tournaments, public_views: this.public_views, time });
    this.reports = new ReportIntake({ keys, tournaments, players, public_views: this.public_views, time });
    this.screens = new Screens({ screen_records: store.screens, removals, listings, requests, time, random, newId });
    this.screen_contents = new ScreenContents({
      listings,
      calendar,
      league_records: store.leagues,
      tournaments,
      time,
    });
  }
}
