import type { Server } from 'bun';
import { ScheduledBackups } from '../jobs/backups/scheduled-backups.ts';
import { IcmJobs } from '../jobs/icm.ts';
import { WorkerQueue } from '../jobs/worker-queue.ts';
import { inEnglish } from '../messages/server.ts';
import { Refusal } from '../rules/core/refusal.ts';
import { findEvent } from '../rules/tournament/events.ts';
import type { KeyedCertificate } from '../venue/box/authority.ts';
import { bothOf } from '../venue/core/broadcaster.ts';
import type { Venue } from '../venue/venue.ts';
import { createApp } from './app.ts';
import { Access } from './auth/access.ts';
import { GuestPort } from './guest/answering/guest-port.ts';
import type { GuestThread } from './guest/guest-thread.ts';
import { RateLimiter } from './http/rate-limiter.ts';
import { ReportRates } from './http/report-rates.ts';
import { SignUpRates } from './http/sign-up-rates.ts';
import type { ServePage } from './http/web-app.ts';
import type { Certificates } from './https/certificates.ts';
import { HttpsListener, type OwnHttps } from './https/https-listener.ts';
import { SocketHub } from './live/socket-hub.ts';
import type { SocketData } from './live/subscriber.ts';
import { bestAddress, originOf } from './network/addresses.ts';
import { BoxAddresses } from './network/box-addresses.ts';
import { openPort } from './network/open-port.ts';
import { Subnets } from './network/subnets.ts';
import { isSecureOrigin } from './push/push-services.ts';
import { WebPush } from './push/web-push.ts';
import { PrintSpooler } from './receipts/print-spooler.ts';
import type { GuestPortState, RouteServices } from './routing/route.ts';

/** Bun counts the time that a handler takes too, and reading a file may take a minute. */
const IDLE_SECONDS = 90;

export interface ServerOptions {
  host: string;
  port: number;
  servePage: ServePage;
  /** With the operator's own certificate, `port` serves HTTPS. */
  tls?: KeyedCertificate;
  /** This serves HTTPS on a second port, with Felt's own certificate. */
  own_https?: OwnHttps;
  /** These are the addresses and ranges of the proxies that the operator has named. */
  proxies?: string[];
  /** This thread has the guest port open. A server that has started closes it when it stops. */
  guest_thread?: GuestThread;
  /** The operator has named these push services, beside the known ones. */
  push_origins?: string[];
  second_folder?: string;
}

export interface RunningServer {
  /** Other devices in the room reach the server at this address, as it was at the start. */
  address: string;
  addresses: BoxAddresses;
  /** This resolves once the box has its name on the network, or is known to have none. */
  name_settled: Promise<void>;
  port: number;
  https: { address: string; port: number; fingerprints: Certificates['fingerprints'] } | null;
  guest: GuestPortState | null;
  push: WebPush | null;
  /** Calls back when the box's addresses have changed and its certificate has caught up with them. */
  onMoved: (callback: () => void) => void;
  /**
   * This resolves, in English, once the second folder for backups has been tried. A hung disk may put that off for
   * ever.
   */
  second_folder_fault: Promise<string | null>;
  stop: () => Promise<void>;
}

function backupsOf(venue: Venue, second_folder?: string): ScheduledBackups {
  const { system } = venue;
  const { disk, revision } = venue.storage;
  return new ScheduledBackups({
    data_folder: disk.folder,
    second_folder,
    venueId: () => venue.id,
    lastPosition: () => revision.actions,
    checkFile: () => disk.checkFile(),
    time: system.time,
    onOutcome: (outcome) =>
      outcome instanceof Refusal
        ? system.log('error', 'Could not back up', { cause: inEnglish(outcome.message) })
        : system.log('info', 'Backed up', { file: outcome.path }),
  });
}

/** Opens the venue to the network. It throws, with the venue still closed, if a port can't be had. */
export function startServer(venue: Venue, options: ServerOptions): RunningServer {
  const { host, port, servePage, tls, own_https, proxies = [], guest_thread, second_folder } = options;
  const access = new Access(venue);
  const hub = new SocketHub(venue, access.tokens);
  const rate_limiter = new RateLimiter(venue.system.time);
  const sockets = rate_limiter.counting(hub.sockets);
  const openEventStream: RouteServices['openEventStream'] = (http, data) => hub.streams.open(http, data, sockets);
  const print_spooler = new PrintSpooler(venue, (id, fault) => hub.printerFailed(id, fault));
  const backups = backupsOf(venue, second_folder);
  const addresses: BoxAddresses = new BoxAddresses({
    host,
    originFor: (address) => originOf(tls ? 'https' : 'http', address, server.port ?? port),
    isMain: () => venue.storage.replication.role === 'main',
    system: venue.system,
    // A new address, a corrected date and a new authority all reach the certificate this way.
    afterCheck: async () => https?.check(),
  });
  const file_jobs = new WorkerQueue('files');
  const report_jobs = new WorkerQueue('reports');
  const public_url = guest_thread?.settings.public_url ?? null;
  const push =
    public_url && isSecureOrigin(public_url) ? new WebPush(venue, public_url, options.push_origins ?? []) : null;
  const services: RouteServices = {
    venue,
    access,
    address: () => addresses.best,
    addresses,
    public_url,
    push,
    guestPort: () => guest?.state ?? null,
    listener: 'room',
    disclosure: () => venue.club.disclosures.to('room'),
    print_spooler,
    backups,
    rate_limiter,
    sign_up_rates: new SignUpRates(venue.system.time, 'room'),
    report_rates: new ReportRates(venue.system.time),
    openEventStream,
    file_jobs,
    report_jobs,
    icm: new IcmJobs(),
    get https() {
      return https;
    },
  };
  const app = createApp(services, servePage, new Subnets(proxies));
  const serve = (port: number, tls?: KeyedCertificate): Server<SocketData> =>
    Bun.serve({
      hostname: host,
      port,
      tls,
      development: false,
      reusePort: false,
      idleTimeout: IDLE_SECONDS,
      fetch: app.fetch,
      websocket: sockets,
    });
  const server = openPort(port, () => serve(port, tls));
  let https: HttpsListener<SocketData> | null = null;
  try {
    if (own_https) https = new HttpsListener(own_https, serve, venue.system);
  } catch (error) {
    void server.stop(true);
    throw error;
  }
  // A server's `publish` reaches only its own sockets.
  hub.server = {
    publish(topic, message) {
      for (const secure of https?.servers ?? []) secure.publish(topic, message);
      return server.publish(topic, message);
    },
  };
  const guest: GuestPort | null = guest_thread ? new GuestPort(guest_thread, services) : null;
  venue.open(guest ? bothOf(hub, guest.feeds) : hub, (action, committed) => {
    print_spooler.afterAction(action);
    if (findEvent(action, 'tournament.closed')) backups.request('close');
    if (committed) push?.afterAction(committed);
  });
  venue.eraser.onAdopted = () => backups.request('play');
  print_spooler.wake();
  push?.start();
  guest?.start();
  return {
    second_folder_fault: backups.start().then((fault) => fault && inEnglish(fault)),
    address: addresses.best,
    addresses,
    name_settled: addresses.watch(),
    port: server.port ?? port,
    get https() {
      return (
        https && {
          address: originOf('https', bestAddress(host), https.port),
          port: https.port,
          fingerprints: https.certificates.fingerprints,
        }
      );
    },
    guest: services.guestPort(),
    push,
    onMoved(callback) {
      addresses.onChange = callback;
    },
    async stop() {
      // The ports close first, so that nothing is recorded after the clocks' last checkpoint.
      await Promise.all([server.stop(true), https?.stop(), guest?.close()]);
      venue.close();
      push?.stop();
      await addresses.stop();
      await print_spooler.stop();
      await backups.stop();
      await report_jobs.stop();
    },
  };
}
