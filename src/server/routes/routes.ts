import type { Route } from '../routing/route.ts';
import { accountRoutes } from './accounts/accounts.ts';
import { accountAdminRoutes } from './accounts/admin.ts';
import { ticketRoutes } from './accounts/tickets.ts';
import { backupRoutes } from './box/backups.ts';
import { boxRoutes } from './box/box.ts';
import { replicationRoutes } from './box/replication.ts';
import { calendarRoutes } from './calendar.ts';
import { chipRoutes } from './chips.ts';
import { clockRoutes } from './clock.ts';
import { clubPageRoutes } from './club-page/public.ts';
import { clubPageSettingsRoutes } from './club-page/settings.ts';
import { commandRoutes, previewRoutes } from './commands.ts';
import { dealRoutes } from './deals.ts';
import { resultsImportRoutes } from './imports/results.ts';
import { importRoutes } from './imports/save-files.ts';
import { finalRoutes } from './leagues/finals.ts';
import { leagueRoutes } from './leagues/seasons.ts';
import { libraryRoutes } from './library.ts';
import { membershipRoutes } from './membership.ts';
import { booksRoutes } from './money/books.ts';
import { moneyRoutes } from './money/money.ts';
import { paymentRequestRoutes } from './money/payment-requests.ts';
import { receiptRoutes } from './money/receipts.ts';
import { reportRoutes } from './money/reports.ts';
import { tillRoutes } from './money/tills.ts';
import { multiDayRoutes } from './multi-day.ts';
import { duplicateRoutes } from './players/duplicates.ts';
import { erasureRoutes } from './players/erasure.ts';
import { keepApartRoutes } from './players/keep-apart.ts';
import { playerListRoutes } from './players/lists.ts';
import { playerRoutes } from './players/records.ts';
import { penaltyRoutes } from './players/penalties.ts';
import { statisticsRoutes } from './players/statistics.ts';
import { publicRoutes } from './public.ts';
import { screenRoutes } from './screens.ts';
import { seatingRoutes } from './seating.ts';
import { settingsRoutes } from './settings.ts';
import { pushRoutes } from './sharing/push.ts';
import { rankingsRoutes } from './sharing/rankings.ts';
import { sharedResultsRoutes } from './sharing/results.ts';
import { floodRoutes } from './sign-ups/floods.ts';
import { playerSignUpRoutes } from './sign-ups/players.ts';
import { signUpRoutes } from './sign-ups/staff.ts';
import { staffRoutes } from './staff.ts';
import { structureRoutes } from './structure.ts';
import { reportingRoutes } from './table-links/reporting.ts';
import { tableLinkRoutes } from './table-links/staff.ts';
import { tournamentRoutes } from './tournaments.ts';

export const API_ROOT = '/api/v1';

const DECLARED_ROUTES = {
  ...boxRoutes,
  ...backupRoutes,
  ...replicationRoutes,
  ...settingsRoutes,
  ...staffRoutes,
  // These come before /players/{id}, which would take "export" or "duplicates" for an id.
  ...playerListRoutes,
  ...duplicateRoutes,
  ...playerRoutes,
  ...statisticsRoutes,
  ...penaltyRoutes,
  ...keepApartRoutes,
  ...erasureRoutes,
  ...membershipRoutes,
  ...tournamentRoutes,
  ...multiDayRoutes,
  ...calendarRoutes,
  ...clockRoutes,
  ...previewRoutes,
  ...libraryRoutes,
  ...structureRoutes,
  ...seatingRoutes,
  ...moneyRoutes,
  ...booksRoutes,
  ...accountRoutes,
  ...accountAdminRoutes,
  ...ticketRoutes,
  ...paymentRequestRoutes,
  ...tillRoutes,
  ...receiptRoutes,
  ...chipRoutes,
  ...reportRoutes,
  ...dealRoutes,
  ...leagueRoutes,
  ...finalRoutes,
  ...importRoutes,
  ...resultsImportRoutes,
  ...screenRoutes,
  ...sharedResultsRoutes,
  ...rankingsRoutes,
  ...pushRoutes,
  ...clubPageRoutes,
  ...clubPageSettingsRoutes,
  ...publicRoutes,
  ...signUpRoutes,
  ...floodRoutes,
  ...playerSignUpRoutes,
  ...tableLinkRoutes,
  ...reportingRoutes,
};

/** The web app takes the types of these routes from here, and the types of commands from the table of commands. */
export type Routes = typeof DECLARED_ROUTES;

export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

interface Endpoint {
  method: Method;
  /** The path has its parameters in braces, as OpenAPI writes them. */
  path: string;
  route: Route;
}

export const ENDPOINTS: readonly Endpoint[] = Object.entries<Route>({ ...DECLARED_ROUTES, ...commandRoutes }).map(
  ([key, route]) => {
    const [method = '', path = ''] = key.split(' ');
    return { method: method.toLowerCase() as Method, path, route };
  },
);

export interface SocketEndpoint {
  path: string;
  summary: string;
  role: Route['role'];
}

export const STAFF_SOCKET = {
  path: '/tournaments/{id}/live',
  summary: 'Follows the staff view, by a WebSocket or by server-sent events',
  role: 'viewer',
} as const satisfies SocketEndpoint;

export const PUBLIC_SOCKET = {
  path: '/public/{public_key}/live',
  summary: 'Follows the public view, by a WebSocket or by server-sent events',
  role: 'anyone',
} as const satisfies SocketEndpoint;

export const TABLE_SOCKET = {
  path: '/table/{key}/live',
  summary: "Follows a table's view, by a WebSocket or by server-sent events",
  role: 'anyone',
} as const satisfies SocketEndpoint;

export const SOCKETS: readonly SocketEndpoint[] = [STAFF_SOCKET, PUBLIC_SOCKET, TABLE_SOCKET];
