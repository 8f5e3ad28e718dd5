import type { Context } from 'hono';
import { z } from 'zod';
import { CardsInTournament, cardsInTournament } from '../../../rules/views/table-reports/cards-in-tournament.ts';
import { BACKUP_REMINDER_CODE } from '../../../venue/backups/backup-reminder.ts';
import { EARLIEST_DATE_MS, LATEST_DATE_MS } from '../../../venue/box/box-date.ts';
import { DiskUse } from '../../../venue/box/disk.ts';
import { BoxRole, LinkState } from '../../../venue/replication/replication-status.ts';
import { deviceTimeOf } from '../../box/device-time.ts';
import { troublesOf } from '../../box/troubles.ts';
import { VERSION } from '../../box/version.ts';
import { connectionOf, isSecure } from '../../http/connection.ts';
import { httpsOriginFor, linkOriginFor } from '../../https/origins.ts';
import { GuestPortState, listOf, route, type RouteServices } from '../../routing/route.ts';

const Destination = z.object({
  folder: z.string(),
  last_at_ms: z.int().nullable(),
  count: z.int(),
  fault: z.string().nullable().describe('Why the last try failed, if it did'),
});
type Destination = z.infer<typeof Destination>;

const PublicLinkState = LinkState.omit({ cause: true }).nullable();

const Https = z
  .object({
    address: z.string().describe('Where the sender gets HTTPS'),
    fingerprint: z.string().describe("SHA-256, of the box's certificate"),
    authority_fingerprint: z.string().nullable().describe('Of `/felt.crt`. Null on a replica that has no copy yet'),
    missing_host: z
      .string()
      .nullable()
      .describe("The sender's name for the box, if it has yet to join the certificate"),
  })
  .nullable()
  .describe('Null unless Felt serves HTTPS with its own certificate, where the sender can reach it');

function httpsOf(call: RouteServices & { http: Context }): z.infer<typeof Https> {
  const connection = connectionOf(call.http);
  const address = httpsOriginFor(connection, call);
  if (!call.https || address === null) return null;
  const { certificate, authority } = call.https.certificates.fingerprints;
  const missing_host = call.https.certificates.added_hosts.missingFor(connection);
  return { address, fingerprint: certificate, authority_fingerprint: authority, missing_host };
}

function destinationsOf({ venue, backups }: RouteServices): { own: Destination; second: Destination | null } {
  const { own, second } = backups.destinations;
  const translated = ({ fault, ...rest }: typeof own): Destination => ({
    ...rest,
    fault: fault && venue.settings.translate(fault),
  });
  return { own: translated(own), second: second && translated(second) };
}

export const boxRoutes = {
  'GET /box': route({
    summary: 'What a device needs to know before anyone has signed in',
    role: 'anyone',
    reply: z.object({
      venue_name: z.string(),
      address: z.string(),
      needs_setup: z.boolean(),
      role: BoxRole,
      main_address: z.string().nullable(),
      link_address: z
        .string()
        .nullable()
        .describe("For links to players' pages. Null if the sender's own address will do"),
      public_url: z.string().nullable().describe('For links that are used at home. It is `--public-url`'),
      is_secure: z.boolean().describe('Whether staff may sign in over this connection'),
      proxy: z
        .enum(['named', 'unnamed'])
        .nullable()
        .describe('Whether `--trust-proxy` names the proxy, if there is one'),
      https: Https,
    }),
    async handle(call) {
      const connection = connectionOf(call.http);
      // A box that has forgotten the date must get its certificate right before this device is shown it.
      if (call.venue.date.is_in_doubt) await call.https?.check(deviceTimeOf(call.http) ?? undefined);
      return {
        venue_name: call.venue.settings.current.name,
        address: call.address(),
        needs_setup: call.venue.access.first_run.is_pending,
        role: call.venue.storage.replication.role,
        main_address: call.venue.storage.replication.main_address,
        link_address: linkOriginFor(connection, call),
        public_url: call.public_url,
        is_secure: isSecure(connection),
        proxy: connection.proxy,
        https: httpsOf(call),
      };
    },
  }),

  'GET /health': route({
    summary: 'Whether Felt is up',
    role: 'anyone',
    reply: z.object({
      status: z.enum(['ok', 'failing']).describe('Failing while the data file is lost, and nothing can be recorded'),
      version: z.string(),
      troubles: z.array(z.string()).describe('The codes of what wants putting right, for a monitor'),
      role: BoxRole,
      link: PublicLinkState,
    }),
    handle(call) {
      const { role, link } = call.venue.storage.replication;
      const troubles = troublesOf(call).map(({ code }) => code);
      const is_failing = troubles.includes('data_file_lost');
      // Parsing the link's state leaves out its cause, which may name other machines.
      return {
        status: is_failing ? ('failing' as const) : ('ok' as const),
        version: VERSION,
        troubles,
        role,
        link: is_failing ? null : PublicLinkState.parse(link?.state ?? null),
      };
    },
  }),

  'GET /troubles': route({
    summary: 'What wants putting right on the box',
    role: 'viewer',
    reply: listOf(z.object({ code: z.string(), title: z.string(), detail: z.string() }).meta({ id: 'Trouble' })),
    handle(call) {
      const troubles = troublesOf(call, deviceTimeOf(call.http));
      // Only an admin can download a backup.
      const shown = troubles.filter(({ code }) => code !== BACKUP_REMINDER_CODE || call.operator.role === 'admin');
      const { translate } = call.venue.settings;
      return {
        items: shown.map(({ code, title, detail }) => ({ code, title: translate(title), detail: translate(detail) })),
      };
    },
  }),

  'PUT /box/date': route({
    summary: "Set the date that Felt records, until it stops. The system's own clock is left alone",
    role: 'admin',
    body: z.strictObject({ at_ms: z.int().min(EARLIEST_DATE_MS).max(LATEST_DATE_MS) }),
    reply: z.object({ at_ms: z.int() }),
    async handle({ venue, body, operator, https }) {
      venue.date.confirm(body.at_ms);
      // The new date may need a new certificate. Made a few seconds later, it could cut off a page that is loading.
      await https?.check();
      venue.system.log('info', 'An admin set the date', { at_ms: body.at_ms, operator_id: operator.id });
      return { at_ms: venue.system.time.now().at_ms };
    },
  }),

  'GET /status': route({
    summary: 'The state of the box',
    role: 'viewer',
    reply: z.object({
      version: z.string(),
      address: z.string(),
      likely_addresses: z
        .array(z.string())
        .describe('The likeliest is first. Empty until the box has joined a network'),
      named_address: z.string().nullable().describe('By `felt.local`, or the numbered name that the box took'),
      https: Https,
      https_fallback: z
        .object({ wanted_port: z.int(), port: z.int() })
        .nullable()
        .describe('Null unless HTTPS could not have its port at this start'),
      guest_port: GuestPortState.nullable(),
      venue_id: z.string(),
      role: BoxRole,
      link: LinkState.nullable().describe('To NATS'),
      date: z.object({ at_ms: z.int(), is_from_devices: z.boolean() }).describe('The date that Felt records'),
      up_ms: z.int(),
      memory_bytes: z.int(),
      disk: DiskUse,
      backups: z.object({ own: Destination, second: Destination.nullable() }),
      connections: z.object({ staff: z.int(), public: z.int() }),
    }),
    handle: (call) => ({
      version: VERSION,
      address: call.address(),
      likely_addresses: call.addresses.likely,
      named_address: call.addresses.named,
      https: httpsOf(call),
      https_fallback: call.https?.missed_port ? { wanted_port: call.https.missed_port, port: call.https.port } : null,
      guest_port: call.guestPort(),
      venue_id: call.venue.id,
      role: call.venue.storage.replication.role,
      link: call.venue.storage.replication.link?.state ?? null,
      date: { at_ms: call.venue.system.time.now().at_ms, is_from_devices: call.venue.date.is_from_devices },
      up_ms: Math.round(process.uptime() * 1000),
      memory_bytes: process.memoryUsage.rss(),
      disk: call.venue.storage.disk.use,
      backups: destinationsOf(call),
      connections: call.rate_limiter.sockets,
    }),
  }),

  'GET /revision': route({
    summary: 'Two numbers that rise with changes. A screen that shows a list reads it again when they have risen',
    role: 'viewer',
    reply: z.object({
      records: z.int().describe('For players, staff, the library, leagues and settings'),
      actions: z.int().describe('For those, and for every tournament'),
      today: z.string().describe('The business day. A new one brings scheduled tournaments on, with no action'),
      uses_accounts: z
        .boolean()
        .describe('It is here since the first credit turns it on with no change to the settings'),
      has_tickets: z.boolean().describe('A satellite has awarded a ticket. Until then, no screen asks about them'),
      waiting_cards: z
        .array(CardsInTournament)
        .describe('The tournaments with reports from the tables that this operator can answer'),
    }),
    handle: ({ venue, operator }) => ({
      records: venue.storage.revision.records,
      actions: venue.storage.revision.actions,
      today: venue.calendar.today().day,
      uses_accounts: venue.books.account_use.is_on,
      has_tickets: venue.books.tickets.are_in_use,
      waiting_cards: venue.tournaments.loaded
        .map((tournament) =>
          cardsInTournament(tournament, operator.role, venue.system.time.now(), venue.lookupsFor(tournament)),
        )
        .filter(({ card_ids }) => card_ids.length > 0),
    }),
  }),
};
