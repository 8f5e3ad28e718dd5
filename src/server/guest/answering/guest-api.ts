import { Hono, type Context } from 'hono';
import { routePath } from 'hono/route';
import { Refusal, refuse } from '../../../rules/core/refusal.ts';
import { LongReplayError } from '../../../venue/tournaments/tournament-cache.ts';
import { noteConnection, type Connection } from '../../http/connection.ts';
import { problemFor, serverFault } from '../../http/problems.ts';
import { ReportRates } from '../../http/report-rates.ts';
import { SignUpRates } from '../../http/sign-up-rates.ts';
import { visitorKeyOf } from '../../network/visitor-key.ts';
import { API_ROOT } from '../../routes/routes.ts';
import { dispatch } from '../../routing/dispatch.ts';
import { honoPathOf, replyWith } from '../../routing/replies.ts';
import type { Route, RouteServices } from '../../routing/route.ts';
import { GUEST_ENDPOINTS, HISTORY_ROUTES } from '../guest-list.ts';
import type { HistoryThread } from '../history-thread.ts';

/** These refusals tell the staff of the box's own troubles, and one of them gives an address in the venue's network. */
const ABOUT_THE_BOX = ['not_main_box', 'data_file_lost', 'disk_failing', 'disk_full'];
const UNAVAILABLE = refuse('unavailable');
const GAME_IS_OVER = refuse('tournament_completed.sign_up');

interface Env {
  /** `endTurn` lets the next visitor go ahead while this one waits for the history thread. */
  Bindings: { connection: Connection; endTurn: () => void };
}

export type GuestApi = Hono<Env>;

/** Answers what the guest port's thread has admitted. It has only the listed routes, whatever that thread may send. */
export function createGuestApi(room_services: RouteServices, history: HistoryThread): GuestApi {
  const { venue, public_url } = room_services;
  const problem = (refusal: Refusal): Response =>
    problemFor(ABOUT_THE_BOX.includes(refusal.code) ? UNAVAILABLE : refusal, venue.settings.translate);
  const services: RouteServices = {
    ...room_services,
    listener: 'guest',
    sign_up_rates: new SignUpRates(venue.system.time, 'guest'),
    report_rates: new ReportRates(venue.system.time),
    disclosure: () => venue.club.disclosures.to('guest'),
  };

  async function fromHistory(http: Context<Env, string>, route: string, query: object): Promise<unknown> {
    const { connection, endTurn } = http.env;
    endTurn();
    const reply = await history.read(visitorKeyOf(connection.sender), { route, params: http.req.param(), query });
    if (reply instanceof Refusal) return reply;
    if ('file' in reply) return new File([reply.file.text], reply.file.name, { type: reply.file.type });
    return http.body(reply.json, 200, { 'content-type': 'application/json' });
  }

  const api: GuestApi = new Hono();
  for (const { key, method, path, route } of GUEST_ENDPOINTS) {
    const is_of_history = HISTORY_ROUTES.some((listed) => listed === key);
    api.on(method, honoPathOf(API_ROOT + path), async (http: Context<Env, string>) => {
      const { connection } = http.env;
      noteConnection(http, connection);
      const address = (): string => public_url ?? `${connection.is_https ? 'https' : 'http'}://${connection.host}`;
      const handle: Route['handle'] = async (call) => {
        if (is_of_history) return fromHistory(http, key, call.query);
        try {
          return await venue.tournaments.cache.withoutLongReplays(() => route.handle(call));
        } catch (error) {
          if (!(error instanceof LongReplayError)) throw error;
          return method === 'get' ? fromHistory(http, key, call.query) : GAME_IS_OVER;
        }
      };
      // The thread has applied the guest port's limits, and a visitor must not use up those of the room.
      const outcome = await dispatch({ ...services, address }, { ...route, handle, has_own_rate_limit: true }, http);
      return outcome instanceof Response ? outcome : replyWith(http, outcome, problem);
    });
  }
  api.onError((error, http) => {
    venue.system.report(`Could not answer ${http.req.method} ${routePath(http)} on the guest port`, error);
    return venue.storage.disk.refusalFor(error) ? problem(UNAVAILABLE) : serverFault(venue.settings.translate);
  });
  return api;
}
