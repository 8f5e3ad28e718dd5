import { CALENDAR } from './002/calendar.ts';
import { COUNT_CHANGES } from './002/count-changes.ts';
import { CASHIERS } from './002/cashiers.ts';
import { DISTINCT_PLAYERS } from './002/distinct-players.ts';
import { EVENT_DAYS } from './002/event-days.ts';
import { JSON_VERSIONS } from './002/json-versions.ts';
import { LEDGER } from './002/ledger.ts';
import { LISTED_NAMES } from './002/listed-names.ts';
import { MEMBER_NUMBERS } from './002/member-numbers.ts';
import { MEMBERSHIP } from './002/membership.ts';
import { PENALTIES } from './002/penalties.ts';
import { PRINT_QUEUE } from './002/print-queue.ts';
import { PRIVATE_GAMES } from './002/private-games.ts';
import { PUSH_SUBSCRIPTIONS } from './002/push-subscriptions.ts';
import { RANKINGS } from './002/rankings.ts';
import { REMOVALS } from './002/removals.ts';
import { SEASON_MARKS } from './002/season-marks.ts';
import { ENDED_SESSIONS } from './002/sessions.ts';
import { STATISTICS } from './002/statistics.ts';
import { TEXTS } from './002/texts.ts';
import { TICKETS } from './002/tickets.ts';
import { TILLS } from './002/tills.ts';
import { TRANSACTIONS } from './002/transactions.ts';
import { UNKNOWN_RESULTS } from './002/unknown-results.ts';

/** Each subject's step is SQL or a function, in a file of its own in `002/`. They run in this order. */
export const SECOND = [
  JSON_VERSIONS,
  TEXTS,
  UNKNOWN_RESULTS,
  LISTED_NAMES,
  ENDED_SESSIONS,
  REMOVALS,
  PRINT_QUEUE,
  MEMBER_NUMBERS,
  RANKINGS,
  LEDGER,
  TILLS,
  COUNT_CHANGES,
  TRANSACTIONS,
  DISTINCT_PLAYERS,
  CASHIERS,
  MEMBERSHIP,
  PUSH_SUBSCRIPTIONS,
  SEASON_MARKS,
  CALENDAR,
  PRIVATE_GAMES,
  STATISTICS,
  EVENT_DAYS,
  TICKETS,
  PENALTIES,
];
