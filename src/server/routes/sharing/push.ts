import { z } from 'zod';
import { Refusal, refuse } from '../../../rules/core/refusal.ts';
import { because } from '../../../rules/core/schema-messages.ts';
import { PushAbout } from '../../../venue/push/push-subjects.ts';
import { route, unlessRefused } from '../../routing/route.ts';

const NO_PUSH = refuse('no_push');

/** The longest real endpoints, which are Edge's, have about 600 characters. */
const Endpoint = z.string().max(2000);
const Phone = z.strictObject({ about: PushAbout, endpoint: Endpoint });
const PushState = z.object({ is_on: z.boolean() });

function base64urlOf(bytes: number): z.ZodString {
  const length = Math.ceil((bytes * 4) / 3);
  return z
    .string()
    .max(length + 2)
    .regex(RegExp(`^[\\w-]{${length}}={0,2}$`), because('invalid.push_key'));
}

export const pushRoutes = {
  'GET /push': route({
    summary: 'Where a browser can subscribe to notifications, and the key that it needs',
    role: 'anyone',
    reply: z.object({
      offer: z
        .object({ origin: z.string(), key: z.string().describe('The VAPID public key') })
        .nullable()
        .describe('Null with no public address, and on a replica'),
    }),
    handle: ({ push }) => ({
      offer: push?.is_sending ? { origin: push.public_url, key: push.vapid.public_key } : null,
    }),
  }),

  'PUT /push/subscription': route({
    summary: 'Notify a browser of a seat, a place on the list, and a game that is moved or called off',
    role: 'anyone',
    body: Phone.extend({ keys: z.strictObject({ p256dh: base64urlOf(65), auth: base64urlOf(16) }) }),
    reply: PushState,
    async handle({ venue, push, body: { about, endpoint, keys } }) {
      const { subjects, subscriptions } = venue.club.push;
      // This comes before the wait, where the guest port can still refuse a long replay.
      const subject = subjects.find(about);
      if (subject instanceof Refusal) return subject;
      const target = { endpoint, ...keys };
      const refusal = push ? await push.requireUsable(target) : NO_PUSH;
      return refusal ?? subscriptions.subscribe(subject, target) ?? { is_on: true };
    },
  }),

  'POST /push/subscription/renew': route({
    summary: 'Whether a browser is notified. Asking keeps its subscription from expiring',
    role: 'anyone',
    body: Phone,
    reply: PushState,
    handle: ({ venue, body }) =>
      unlessRefused(venue.club.push.subscriptions.renew(body.about, body.endpoint), (is_on) => ({ is_on })),
  }),

  'POST /push/subscription/end': route({
    summary: 'Stop notifying a browser',
    role: 'anyone',
    body: Phone,
    reply: PushState,
    handle: ({ venue, body }) =>
      venue.club.push.subscriptions.unsubscribe(body.about, body.endpoint) ?? { is_on: false },
  }),
};
