import { z } from 'zod';
import { notFound, Refusal } from '../../rules/core/refusal.ts';
import { because } from '../../rules/core/schema-messages.ts';
import { recordBasis } from '../../rules/core/stale-writes.ts';
import { PublicVenue } from '../../rules/views/tournament/public-view.ts';
import { NO_CONTENT, ScreenContent } from '../../venue/screens/screen-contents.ts';
import { Screen, ScreenSettings } from '../../venue/screens/screens.ts';
import { listOf, route, WriteReply, writeReplyOf } from '../routing/route.ts';

const CheckInReply = z.object({
  venue: PublicVenue,
  code: z.string().nullable().describe('To show until the screen is claimed. The rest is then empty'),
  settings: ScreenSettings.nullable(),
  ...ScreenContent.shape,
  server_time_ms: z.int(),
});

export const screenRoutes = {
  'POST /screens/check-in': route({
    summary: 'A TV asks what to show, every two seconds. It changes nothing that is stored',
    role: 'anyone',
    body: z.strictObject({ token: z.string().min(32).max(128).describe('A secret that the TV makes, and keeps') }),
    reply: CheckInReply,
    on_any_box: true,
    async handle({ venue: { audience, storage, system }, body }) {
      const { screens, screen_contents, branding } = audience;
      const found = await screens.checkIn(body.token, storage.replication);
      if (found instanceof Refusal) return found;
      const always = { venue: branding.venue, server_time_ms: system.time.now().at_ms };
      if (typeof found === 'string') return { ...always, code: found, settings: null, ...NO_CONTENT };
      return { ...always, code: null, settings: found, ...screen_contents.contentFor(found) };
    },
  }),

  'GET /screens': route({
    summary: 'The paired screens, and which are online',
    role: 'viewer',
    reply: listOf(Screen),
    handle: ({ venue }) => ({ items: venue.audience.screens.all() }),
  }),

  'POST /screens': route({
    summary: 'Claim the screen that is showing a code',
    role: 'floor',
    body: ScreenSettings.extend({ code: z.string().regex(/^\d{4}$/, because('invalid.pairing_code')) }),
    reply: WriteReply,
    handle: ({ venue, origin, body: { code, ...settings } }) =>
      writeReplyOf(venue.audience.screens.claim(origin, code, settings), origin),
  }),

  'PUT /screens/{id}': route({
    summary: 'Rename a screen, or change what it shows',
    role: 'floor',
    body: ScreenSettings,
    basis({ venue, param }) {
      const screen = venue.audience.screens.all().find(({ id }) => id === param('id'));
      return screen ? recordBasis(screen.name, screen) : notFound('screen');
    },
    reply: WriteReply,
    handle: ({ venue, origin, param, body }) =>
      writeReplyOf(venue.audience.screens.change(origin, param('id'), body), origin),
  }),

  'DELETE /screens/{id}': route({
    summary: 'Unpair a screen',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) => writeReplyOf(venue.audience.screens.unpair(origin, param('id')), origin),
  }),

  'POST /screens/{id}/restore': route({
    summary: 'Pair a screen again that was unpaired',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) => writeReplyOf(venue.audience.screens.restore(origin, param('id')), origin),
  }),
};
