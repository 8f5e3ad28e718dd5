import { send, type ReplyTo, type RequestParts } from '#lib/api/send.ts';
import type { Refusal } from '#rules/core/refusal.ts';

export type PushAbout = NonNullable<RequestParts<'POST /push/subscription/end'>['body']>['about'];
export type PushState = ReplyTo<'POST /push/subscription/end'> | Refusal;

async function browserSubscription(): Promise<PushSubscription | null | undefined> {
  return (await navigator.serviceWorker?.getRegistration())?.pushManager?.getSubscription();
}

/** Asks the box about this browser's subscription. A browser that has none is not notified, and asks nothing. */
export async function askAbout(about: PushAbout, what: 'renew' | 'end'): Promise<PushState> {
  const endpoint = (await browserSubscription())?.endpoint;
  return endpoint ? send(`POST /push/subscription/${what}`, { body: { about, endpoint } }) : { is_on: false };
}

/** Subscribes at the browser's push service, and tells the box. It throws if that service can't be reached. */
export async function subscribe(about: PushAbout, key: string): Promise<PushState> {
  await navigator.serviceWorker.register('/push-worker.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await pushManager.subscribe(options).catch(async (error: Error) => {
    // The browser is subscribed under another key, as after the box has been started afresh.
    if (error.name !== 'InvalidStateError') throw error;
    await (await browserSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  return send('PUT /push/subscription', { body: { about, endpoint: subscription.endpoint, keys: { p256dh, auth } } });
}
