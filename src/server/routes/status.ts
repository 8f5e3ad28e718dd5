import { z } from 'zod';
import { Refusal } from '../../rules/refusal.ts';
import { DiskUse } from '../../venue/disk.ts';
import { BoxRole, LinkState } from '../../venue/post.ts';
import { UnsentAction, unsentActions } from '../../venue/unsent.ts';
import { Download, listOf, route } from '../route.ts';
import { Trouble, troublesOf } from '../troubles.ts';
import { VERSION } from '../version.ts';

const Destination = z.object({
  folder: z.string(),
  last_at_ms: z.int().nullable(),
  count: z.int(),
  fault: z.string().nullable().describe('Why the last try failed, if it did'),
});

const OpenLinkState = LinkState.omit({ cause: true }).nullable();

export const statusRoutes = {
  'GET /health': route({
    summary: 'Whether Felt is up',
    role: 'anyone',
    reply: z.object({
      status: z.literal('ok'),
      version: z.string(),
      troubles: z.array(z.string()).describe('The codes of what wants putting right, for a monitor'),
      role: BoxRole,
      link: OpenLinkState,
    }),
    handle(call) {
      const { role, link } = call.venue.post;
      const troubles = troublesOf(call).map(({ code }) => code);
      // Parsed, to leave out the cause, which may name other machines.
      return {
        status: 'ok' as const,
        version: VERSION,
        troubles,
        role,
        link: OpenLinkState.parse(link?.state ?? null),
      };
    },
  }),

  'GET /troubles': route({
    summary: 'What wants putting right on the box',
    role: 'viewer',
    reply: listOf(Trouble),
    handle: (call) => ({ items: troublesOf(call) }),
  }),

  'GET /status': route({
    summary: 'The state of the box',
    role: 'viewer',
    reply: z.object({
      version: z.string(),
      address: z.string(),
      venue_id: z.string(),
      role: BoxRole,
      link: LinkState.nullable().describe('To NATS'),
      up_ms: z.int(),
      memory_bytes: z.int(),
      disk: DiskUse,
      backups: z.object({ own: Destination, second: Destination.nullable() }),
      connections: z.object({ staff: z.int(), public: z.int() }),
    }),
    handle: (call) => ({
      version: VERSION,
      address: call.address(),
      venue_id: call.venue.store.box.venue_id,
      role: call.venue.post.role,
      link: call.venue.post.link?.state ?? null,
      up_ms: Math.round(process.uptime() * 1000),
      memory_bytes: process.memoryUsage.rss(),
      disk: call.venue.disk.use,
      backups: call.backups.destinations,
      connections: call.crowd.sockets,
    }),
  }),

  'GET /unsent-actions': route({
    summary: 'On a box that has been replaced: what it recorded that the main box does not have',
    role: 'admin',
    reply: listOf(UnsentAction),
    handle: ({ venue }) => ({ items: unsentActions(venue) }),
  }),

  'GET /backup': route({
    summary: 'A fresh backup, checked. It holds everything, private details and keys too',
    role: 'admin',
    reply: Download,
    async handle({ backups, ifSignedOut }) {
      const backup = await backups.make('asked');
      return backup instanceof Refusal ? backup : (ifSignedOut() ?? Bun.file(backup.path));
    },
  }),
};
