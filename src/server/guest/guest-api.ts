import { Hono, type Context } from 'hono';
import { routePath } from 'hono/route';
import { refuse, type Refusal } from '../../rules/core/refusal.ts';
import { noteConnection, type Connection } from '../http/connection.ts';
import { problemFor, serverFault } from '../http/problems.ts';
import { SignUpRates } from '../http/sign-up-rates.ts';
import { API_ROOT, ENDPOINTS } from '../routes/routes.ts';
import { dispatch } from '../routing/dispatch.ts';
import { honoPathOf, replyWith } from '../routing/replies.ts';
import type { RouteServices } from '../routing/route.ts';
import { GUEST_FILES, GUEST_PAGES, GUEST_ROUTES, GUEST_SOCKET } from './guest-list.ts';
import type { ServedPaths } from './thread-messages.ts';

const GUEST_ENDPOINTS = ENDPOINTS.filter(({ method, path }) =>
  GUEST_ROUTES.some((key) => key === `${method.toUpperCase()} ${path}`),
);

export const SERVED_PATHS: ServedPaths = {
  routes: GUEST_ENDPOINTS.map(({ method, path }) => ({ method, path: honoPathOf(API_ROOT + path) })),
  ping: `${API_ROOT}/ping`,
  socket: honoPathOf(API_ROOT + GUEST_SOCKET.path),
  pages_and_files: [...GUEST_PAGES.map(honoPathOf), ...GUEST_FILES.map((path) => path.replace(/\/$/, '/*'))],
};

/** These refusals tell the staff of the box's own troubles, and one of them gives an address in the venue's network. */
const ABOUT_THE_BOX = ['not_main_box', 'data_file_lost', 'disk_failing', 'disk_full'];
const UNAVAILABLE = refuse('unavailable');

interface Env {
  Bindings: { connection: Connection };
}

export type GuestApi = Hono<Env>;

/** Answers what the guest port's thread has admitted. It has only the listed routes, whatever that thread may send. */
export function createGuestApi(room_services: RouteServices): GuestApi {
  const { venue, public_url } = room_services;
  const problem = (refusal: Refusal): Response =>
    problemFor(ABOUT_THE_BOX.includes(refusal.code) ? UNAVAILABLE : refusal, venue.settings.translate);
  const services: RouteServices = {
    ...room_services,
    audience: 'guest',
    sign_up_rates: new SignUpRates(venue.system.time),
    disclosure: () => venue.club.disclosures.to('guest'),
  };

  const api: GuestApi = new Hono();
  for (const { method, path, route } of GUEST_ENDPOINTS) {
    // The thread has applied the guest port's limits, and a visitor must not use up those of the room.
    const limited = { ...route, has_own_rate_limit: true } as const;
    api.on(method, honoPathOf(API_ROOT + path), async (http: Context<Env, string>) => {
      const { connection } = http.env;
      noteConnection(http, connection);
      const address = (): string => public_url ?? `${connection.is_https ? 'https' : 'http'}://${connection.host}`;
      return replyWith(http, await dispatch({ ...services, address }, limited, http), problem);
    });
  }
  api.onError((error, http) => {
    venue.system.report(`Could not answer ${http.req.method} ${routePath(http)} on the guest port`, error);
    return venue.disk.refusalFor(error) ? problem(UNAVAILABLE) : serverFault(venue.settings.translate);
  });
  return api;
}
