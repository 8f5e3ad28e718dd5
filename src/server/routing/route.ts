import type { Context } from 'hono';
import { z } from 'zod';
import type { ScheduledBackups } from '../../jobs/backups/scheduled-backups.ts';
import type { IcmJobs } from '../../jobs/icm.ts';
import type { WorkerQueue } from '../../jobs/worker-queue.ts';
import type { LateTap } from '../../rules/core/late-taps.ts';
import { Refusal } from '../../rules/core/refusal.ts';
import type { Role } from '../../rules/core/roles.ts';
import type { Basis } from '../../rules/core/stale-writes.ts';
import type { Disclosure } from '../../rules/players/disclosure.ts';
import type { WriteOrigin } from '../../venue/core/requests.ts';
import type { ListenerKind } from '../../venue/settings/branding.ts';
import type { Operator } from '../../venue/staff/staff.ts';
import type { Venue } from '../../venue/venue.ts';
import type { Access } from '../auth/access.ts';
import type { RateLimiter } from '../http/rate-limiter.ts';
import type { ReportRates } from '../http/report-rates.ts';
import type { SignUpRates } from '../http/sign-up-rates.ts';
import type { HttpsListener } from '../https/https-listener.ts';
import type { SocketData } from '../live/subscriber.ts';
import type { BoxAddresses } from '../network/box-addresses.ts';
import type { WebPush } from '../push/web-push.ts';
import type { PrintSpooler } from '../receipts/print-spooler.ts';

export type LeastRole = Role | 'anyone';

export const GuestPortState = z.object({
  address: z.string().describe('Where it listens, for a proxy or a tunnel'),
  is_open: z.boolean().describe('False after its thread has failed, until Felt has opened it again'),
  public_url: z.string().nullable(),
  has_named_proxy: z.boolean().describe('`--trust-proxy` was given'),
  sockets: z.int(),
  unnamed_proxy: z.string().nullable().describe('The address of a proxy that `--trust-proxy` should name'),
});
export type GuestPortState = z.infer<typeof GuestPortState>;

export interface RouteServices {
  venue: Venue;
  access: Access;
  icm: IcmJobs;
  /** This queue reads and writes files, off the clocks' thread. */
  file_jobs: WorkerQueue;
  /** This queue reads reports from the data file, on a connection of its own. */
  report_jobs: WorkerQueue;
  print_spooler: PrintSpooler;
  /** This is null unless the box has a public HTTPS address. */
  push: WebPush | null;
  backups: ScheduledBackups;
  rate_limiter: RateLimiter;
  sign_up_rates: SignUpRates;
  report_rates: ReportRates;
  openEventStream: (http: Context, data: SocketData) => Response;
  /** Gives the address at which other devices in the room reach this box. */
  address(): string;
  addresses: Pick<BoxAddresses, 'likely' | 'named' | 'onNetworkOf'>;
  /** This is the origin at which players reach the guest port from home, if the operator has given one. */
  public_url: string | null;
  /** This gives null if Felt has no guest port. */
  guestPort: () => GuestPortState | null;
  /** This says which listener took the request. */
  listener: ListenerKind;
  /** Says how much this listener tells of the players to anyone who has not signed in. */
  disclosure(): Disclosure;
  /** This is null unless Felt serves HTTPS with its own certificate, beside plain HTTP. */
  readonly https: Pick<HttpsListener, 'port' | 'missed_port' | 'certificates' | 'check'> | null;
}

export interface RouteCall<Who extends LeastRole, Body, Query> extends RouteServices {
  http: Context;
  operator: Who extends Role ? Operator : null;
  /** A handler that waits before it writes must call this, since the sender's session may have ended meanwhile. */
  requireSignedIn: () => Refusal | null;
  origin: WriteOrigin;
  body: Body;
  /** This is the file that was sent, if the route declares `upload_bytes`. Otherwise it is empty. */
  bytes: Uint8Array;
  query: Query;
  param: (name: string) => string;
}

type Outcome<Reply> = Reply | Refusal | Promise<Reply | Refusal>;

/** One declaration gives a route its guard, its validation, its OpenAPI entry and the client's types. */
export interface Route<
  Who extends LeastRole = LeastRole,
  Body extends z.ZodType = z.ZodType,
  Query extends z.ZodObject = z.ZodObject,
  Reply extends z.ZodType = z.ZodType,
> {
  summary: string;
  /**
   * This is the least role that may call the route. It has no default, so a route that declares none doesn't compile.
   */
  role: Who;
  /** The route needs no role but takes a PIN or a token, so it too is refused over plain HTTP. */
  takes_credentials?: true;
  /**
   * The route is exempt from the rate limit of the sender's address. Signing in counts wrong PINs instead, so that a
   * flood from the TD's own address can't lock them out.
   */
  has_own_rate_limit?: true;
  /** The route is not a GET but changes nothing of the venue's, so a box that is not the main one answers it too. */
  on_any_box?: true;
  body?: Body;
  /** The route takes a file's bytes, up to this many, in place of a JSON body. */
  upload_bytes?: number;
  query?: Query;
  /**
   * Gives the values that the write replaces or rests on. A route that declares it takes `seen` in its body, and
   * refuses a stale write.
   */
  basis?(call: RouteCall<Who, z.output<Body>, z.output<Query>>): Basis | Refusal;
  /** Refuses a late tap that no longer fits. A route that declares it takes `late` in its body. */
  requireStillFits?(call: RouteCall<Who, z.output<Body>, z.output<Query>>, late: LateTap): Refusal | null;
  reply: Reply;
  handle(call: RouteCall<Who, z.output<Body>, z.output<Query>>): Outcome<z.output<Reply>>;
}

export function route<
  Who extends LeastRole,
  Body extends z.ZodType,
  Query extends z.ZodObject,
  Reply extends z.ZodType,
>(declaration: Route<Who, Body, Query, Reply>): Route<Who, Body, Query, Reply> {
  return declaration;
}

/** Applies `view` to what was found, or passes a refusal on. */
export function unlessRefused<Found, View>(found: Found | Refusal, view: (found: Found) => View): View | Refusal {
  return found instanceof Refusal ? found : view(found);
}

export function listOf<Item extends z.ZodType>(item: Item): z.ZodObject<{ items: z.ZodArray<Item> }> {
  return z.object({ items: z.array(item) });
}

export const PageLimit = z.coerce.number().int().min(1).max(1000).default(50);
export const PageQuery = z.object({ limit: PageLimit, offset: z.coerce.number().int().min(0).default(0) });

/** A route with this reply gives a file to save, in place of JSON. */
export const Download = z.instanceof(Blob);

/** A write that made or changed one record replies with that record's id. */
export const WriteReply = z.object({ id: z.string(), action_id: z.string() });

export function writeReplyOf(
  outcome: { id: string } | Refusal,
  { action_id }: WriteOrigin,
): z.infer<typeof WriteReply> | Refusal {
  return 'id' in outcome ? { id: outcome.id, action_id } : outcome;
}
