import { expect, test } from 'bun:test';
import { isPushEndpoint } from './push-services.ts';

test.each([
  'https://fcm.googleapis.com/fcm/send/abc:APA91b-_',
  'https://jmt17.google.com/fcm/send/abc',
  'https://updates.push.services.mozilla.com/wpush/v2/gAAAA',
  'https://web.push.apple.com/QGuQ',
  'https://wns2-par02p.notify.windows.com/w/?token=BQYAAAB%2bab%3d',
])('%s is a known push service', (endpoint) => {
  expect(isPushEndpoint(endpoint, [])).toBe(true);
});

test.each([
  '',
  'fcm.googleapis.com/fcm/send/abc',
  'http://fcm.googleapis.com/fcm/send/abc',
  'https://fcm.googleapis.com:8443/fcm/send/abc',
  'https://user:secret@fcm.googleapis.com/fcm/send/abc',
  'https://fcm.googleapis.com@example.org/abc',
  'https://fcm.googleapis.com\\@example.org/abc',
  'https://fcm.googleapis.com.example.org/abc',
  'https://fcm.googleapis.com./abc',
  'https://example.org/fcm.googleapis.com',
  'https://storage.googleapis.com/abc',
  'https://notpush.apple.com/abc',
  'https://push.apple.com/abc',
  'https://web.push.apple.com.example.org/abc',
  'https://web.push.apple.com/a\nb',
  'https://127.0.0.1/abc',
  'https://localhost/abc',
  'blob:https://web.push.apple.com/abc',
])('%p is not', (endpoint) => {
  expect(isPushEndpoint(endpoint, [])).toBe(false);
});

test('an origin that the operator names is allowed exactly', () => {
  const named = ['http://127.0.0.1:9000'];
  const endpoints = ['http://127.0.0.1:9000/a', 'http://127.0.0.1:9001/a', 'http://a@127.0.0.1:9000/a'];
  expect(endpoints.map((endpoint) => isPushEndpoint(endpoint, named))).toEqual([true, false, false]);
});
