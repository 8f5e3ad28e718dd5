import { expect, test } from 'bun:test';
import { readPushOrigins } from './push-flag.ts';

const PUBLIC = 'https://poker.example.org';

test('the operator may name push services on HTTPS, or on the box itself', () => {
  expect(readPushOrigins(undefined, null)).toEqual([]);
  expect(readPushOrigins('https://Push.example.org:8443/, http://127.0.0.1:9000', PUBLIC)).toEqual([
    'https://push.example.org:8443',
    'http://127.0.0.1:9000',
  ]);
});

test.each([
  '',
  'push.example.org',
  'http://push.example.org',
  'https://push.example.org/up',
  'https://a:b@example.org',
])('"%s" is no push origin', (flag) =>
  expect(() => readPushOrigins(flag, PUBLIC)).toThrow('takes HTTPS addresses with no path'),
);

test.each([null, 'http://poker.example.org'])('a push origin is no use with the public address %p', (public_url) => {
  expect(() => readPushOrigins('https://push.example.org', public_url)).toThrow('needs a --public-url');
});
