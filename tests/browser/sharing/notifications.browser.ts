import { aClosedPort } from '../../kit/fake-printer.ts';
import { tablesOf } from '../../kit/config.ts';
import { serveWithFlags } from '../../kit/felt-process.ts';
import { aPushService } from '../../kit/push-service.ts';
import { checkScreen } from '../kit/check-screen.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

/** Has the browser subscribe at the test's own push service, since it must never reach a real one. */
function usePushService({ endpoint, keys }) {
  const subscription = { endpoint, toJSON: () => ({ endpoint, keys }) };
  if (!window.PushManager) return;
  PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? subscription : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.subscribed = applicationServerKey;
    return subscription;
  };
}

/**
 * Returns a function that hands a message to the page's service worker, as the browser's push service would, and gives the
 * titles that are then on show. Chromium loses a notification if they are listed while it is being shown, so it waits for that.
 */
async function deliveryTo(page) {
  const devtools = await page.context().newCDPSession(page);
  const updated = new Promise((resolve) => devtools.on('ServiceWorker.workerRegistrationUpdated', resolve));
  await devtools.send('ServiceWorker.enable');
  const [{ registrationId }] = (await updated).registrations;
  const [{ origin }, [worker]] = [new URL(page.url()), page.context().serviceWorkers()];
  return async (message) => {
    await worker.evaluate(() => {
      const { showNotification } = ServiceWorkerRegistration.prototype;
      self.shown = new Promise((resolve) => {
        registration.showNotification = (...parts) => showNotification.apply(registration, parts).then(resolve);
      });
    });
    await devtools.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data: JSON.stringify(message) });
    return worker.evaluate(async () => {
      await self.shown;
      return (await registration.getNotifications()).map(({ title }) => title);
    });
  };
}

/** Gives the path that a tap on the notification opens. A browser lets only a real tap open a window. */
function pathOpenedByTap(worker) {
  return worker.evaluate(async () => {
    const [notification] = await registration.getNotifications();
    const tap = Object.assign(new NotificationEvent('notificationclick', { notification }), { waitUntil() {} });
    return new Promise((resolve) => {
      clients.openWindow = resolve;
      dispatchEvent(tap);
    });
  });
}

test('a player goes from the room to the public address, asks to be notified, and is shown a move and its undo', async ({
  venue,
}) => {
  await using service = await aPushService();
  const [phone, { port }] = [await service.aPhone(), await aClosedPort()];
  // A browser counts this address as secure, as it does a public one with HTTPS.
  const public_url = `http://localhost:${port}`;
  await venue.server.stop();
  const flags = ['--guest-port', String(port), '--public-url', public_url, '--push-origin', service.origin];
  venue.server = await serveWithFlags(venue.folder, ...flags);
  const room_url = `http://felt.test:${venue.server.port}`;
  const api = await venue.setUp();
  const { path, player_ids } = await api.tournamentWith(NAMES.slice(0, 2), { tables: tablesOf(6), sign_up: {} });
  const { public_key, players } = await api.get(path);
  const page = await venue.openDevice('phone', {
    baseURL: room_url,
    permissions: ['notifications'],
    built_ins: 'current',
  });
  await page.addInitScript(usePushService, { endpoint: phone.endpoint, keys: phone.keys });

  await page.goto(`/p/${public_key}`);
  await page.getByRole('button', { name: NAMES[0] }).click();
  await page.getByRole('link', { name: 'Notify me' }).click();
  await page.getByRole('button', { name: 'Notify me' }).click();
  await expect(page.getByRole('region', { name: 'You' })).toContainText(/Ada L\..*Notifications are on/);
  expect(page.url()).toBe(`${public_url}/p/${public_key}`);
  expect(await page.evaluate(() => localStorage.subscribed)).toBe((await api.get('/push')).offer.key);
  await checkScreen(page, 'notifications-on');

  const deliver = await deliveryTo(page);
  const [{ table_id, seat: first_seat }] = players;
  const seat = [1, 2, 3].find((seat) => players.every((row) => row.seat !== seat));
  const { action_id } = await api.post(`${path}/move`, { player_id: player_ids[0], table_id, seat });
  expect(await deliver(await phone.next())).toEqual([`Please move to Table 1, seat ${seat}`]);
  await api.post(`${path}/undo`, { action_id });
  expect(await deliver(await phone.next())).toEqual([`Correction: your seat is Table 1, seat ${first_seat}`]);

  await page.goto(`/me#${(await api.post(`/players/${player_ids[0]}/link`)).key}`);
  await page.getByRole('link', { name: 'Notify me' }).click();
  await page.getByRole('button', { name: 'Notify me' }).click();
  await expect(page.getByText('Notifications are on')).toBeVisible();
  expect(await pathOpenedByTap(page.context().serviceWorkers()[0])).toBe(`/p/${public_key}`);
  await page.getByRole('button', { name: 'Turn off' }).click();
  await expect(page.getByRole('button', { name: 'Notify me' })).toBeVisible();

  // Safari on an iPhone has no Web Push in a tab, and a sign-up must follow the player to the home screen.
  const iphone = await venue.openDevice('phone', { baseURL: room_url });
  await iphone.addInitScript(() => {
    delete window.PushManager;
    navigator.standalone = false;
  });
  await iphone.goto(`/game/${public_key}`);
  await iphone.getByRole('textbox').fill('Zoe');
  await iphone.getByRole('textbox').press('Enter');
  await iphone.getByRole('link', { name: 'Notify me' }).click();
  await iphone.getByRole('button', { name: 'Notify me' }).click();
  await expect(iphone.getByRole('alert')).toContainText('Add to Home Screen');
  await expect(iphone.getByRole('listitem', { name: 'Zoe' })).toBeVisible();
  expect(iphone.url()).toContain(`${public_url}/game/${public_key}#secret=`);
  await checkScreen(iphone, 'notifications-iphone');
});
