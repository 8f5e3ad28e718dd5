// The guest port is open to the internet, and serves only what these lists name. Everything else is 404 there.
import { API_ROOT, ENDPOINTS, PUBLIC_SOCKET, type Routes } from '../routes/routes.ts';
import { honoPathOf } from '../routing/replies.ts';
import type { ServedPaths, WriteLimit } from './common/thread-messages.ts';

/** A route that needs a role can't be listed. */
type OpenRoute = { [Key in keyof Routes]: Routes[Key]['role'] extends 'anyone' ? Key : never }[keyof Routes];

/** These cost more as the club's history grows, so the history thread answers them. */
export const HISTORY_ROUTES: readonly OpenRoute[] = [
  'GET /me/{key}',
  'GET /me/{key}/statement',
  'GET /me/{key}/statistics',
  'GET /standings/{key}',
  'GET /club/{key}/records',
  'GET /club/{key}/results',
  'GET /club/{key}/results/{id}',
  'GET /club/{key}/standings',
  'GET /club/{key}/calendar.ics',
];

/** Each of these must tell of players only what `disclosure` allows, and tell nothing about the box or about who is a member. */
export const GUEST_ROUTES: readonly OpenRoute[] = [
  'GET /ping',
  'GET /venue/logo',

  'GET /public/{public_key}',
  'GET /public/{public_key}/players',
  'GET /public/{public_key}/players/{player_id}',
  'GET /public/{public_key}/structure',
  'GET /public/{public_key}/prizes',
  'GET /public/{public_key}/bracket',
  'GET /public/{public_key}/stakes',
  'GET /public/{public_key}/game',
  'GET /public/{public_key}/calendar.ics',

  'POST /public/{public_key}/sign-ups',
  'GET /public/{public_key}/sign-ups/{secret}',
  'DELETE /public/{public_key}/sign-ups/{secret}',
  'GET /me/{key}/sign-ups/{public_key}',
  'POST /me/{key}/sign-ups/{public_key}',
  'DELETE /me/{key}/sign-ups/{public_key}',

  'GET /me/{key}/reports/{public_key}',
  'POST /me/{key}/reports/{public_key}',
  'DELETE /me/{key}/reports/{public_key}/{report_id}',

  'GET /push',
  'PUT /push/subscription',
  'POST /push/subscription/renew',
  'POST /push/subscription/end',

  'GET /me/{key}/games',
  'GET /me/{key}/invitations',
  'PUT /me/{key}/invitations/{public_key}',
  'GET /me/{key}/receipts/{number}',
  'GET /me/{key}/tournaments/{id}/receipts',

  'GET /club/{key}',
  ...HISTORY_ROUTES,
];

export const GUEST_SOCKET = PUBLIC_SOCKET;

/** These are pages of the web app, with their parameters in braces. */
export const GUEST_PAGES: readonly string[] = [
  '/p/{key}',
  '/bracket/{key}',
  '/game/{key}',
  '/club/{key}',
  '/me',
  '/standings/{key}',
];

/** These are files of the web app. A path that ends in a slash stands for all that is in that folder. */
export const GUEST_FILES: readonly string[] = [
  '/_app/immutable/',
  '/_app/version.json',
  '/icon.svg',
  '/icon-192.png',
  '/icon-512.png',
  '/players.webmanifest',
  '/push-worker.js',
  '/polyfills.js',
  '/old-browsers.js',
  '/old-browser.html',
  '/old-browser.css',
  '/plain.html',
  '/plain.css',
  '/plain.js',
];

export const GUEST_ENDPOINTS = ENDPOINTS.map((one) => ({
  ...one,
  key: `${one.method.toUpperCase()} ${one.path}`,
})).filter(({ key }) => GUEST_ROUTES.some((listed) => listed === key));

/** Sign-ups by name have limits of their own, and each can be withdrawn only once. */
function writeLimitOf(key: string): WriteLimit {
  if (key === 'PUT /push/subscription') return 'by_address';
  return key.includes(' /me/{key}/') ? 'by_link' : null;
}

export const SERVED_PATHS: ServedPaths = {
  routes: GUEST_ENDPOINTS.map(({ key, method, path }) => ({
    method,
    path: honoPathOf(API_ROOT + path),
    limit: writeLimitOf(key),
  })),
  ping: `${API_ROOT}/ping`,
  socket: honoPathOf(API_ROOT + GUEST_SOCKET.path),
  pages_and_files: [...GUEST_PAGES.map(honoPathOf), ...GUEST_FILES.map((path) => path.replace(/\/$/, '/*'))],
};
