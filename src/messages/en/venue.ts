import backups from './venue/backups.json' with { type: 'json' };
import box from './venue/box.json' with { type: 'json' };
import calendar from './venue/calendar.json' with { type: 'json' };
import club_page from './venue/club-page.json' with { type: 'json' };
import http from './venue/http.json' with { type: 'json' };
import imports from './venue/imports.json' with { type: 'json' };
import jobs from './venue/jobs.json' with { type: 'json' };
import leagues from './venue/leagues.json' with { type: 'json' };
import library from './venue/library.json' with { type: 'json' };
import old_browser from './venue/old-browser.json' with { type: 'json' };
import payment_requests from './venue/payment-requests.json' with { type: 'json' };
import players from './venue/players.json' with { type: 'json' };
import push from './venue/push.json' with { type: 'json' };
import replication from './venue/replication.json' with { type: 'json' };
import reports from './venue/reports.json' with { type: 'json' };
import screens from './venue/screens.json' with { type: 'json' };
import seating from './venue/seating.json' with { type: 'json' };
import settings from './venue/settings.json' with { type: 'json' };
import staff from './venue/staff.json' with { type: 'json' };
import table_links from './venue/table-links.json' with { type: 'json' };

/** This catalogue has what only the server says. */
export const VENUE_MESSAGES = {
  ...backups,
  ...box,
  ...calendar,
  ...club_page,
  ...http,
  ...imports,
  ...jobs,
  ...leagues,
  ...library,
  ...old_browser,
  ...payment_requests,
  ...players,
  ...push,
  ...replication,
  ...reports,
  ...screens,
  ...seating,
  ...settings,
  ...staff,
  ...table_links,
};
