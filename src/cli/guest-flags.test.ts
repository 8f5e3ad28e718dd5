import { expect, test } from 'bun:test';
import { readGuest } from './guest-flags.ts';

const ROOM = { host: '0.0.0.0', port: 8080, tls_port: 'default' };
const at = (url) => ({ 'guest-port': '8090', 'public-url': url });

test('the guest port is on loopback, though the room is served on every interface', () => {
  expect(readGuest({}, ROOM)).toBeUndefined();
  expect(readGuest(at('https://poker.example.org:443/'), ROOM)).toMatchObject({
    host: '127.0.0.1',
    port: 8090,
    public_url: 'https://poker.example.org',
  });
});

test.each([
  [at('poker.example.org'), 'starts with https:// or http://'],
  [at('poker.example.org:8443'), 'starts with https:// or http://'],
  [at('https://'), 'starts with https:// or http://'],
  [at('https://ann:secret@poker.example.org'), 'cannot hold a user name or a password'],
  [at('https://example.org/poker'), 'Felt needs a whole host, such as https://example.org.'],
  [at('https://example.org/?club=1'), 'cannot have a path, a query or a #'],
  [{ 'public-url': 'https://example.org' }, '--public-url needs --guest-port'],
  [{ 'guest-host': '127.0.0.1' }, '--guest-host needs --guest-port'],
  [{ 'guest-port': '8090', 'guest-host': '' }, '--guest-host needs an address'],
  [{ 'guest-port': 'yes' }, '--guest-port must be a number up to 65535, not "yes"'],
  [{ 'guest-port': '8080' }, '--port and --guest-port cannot both be 8080'],
  [{ 'guest-port': '8443' }, 'Port 8443 is where the staff get HTTPS'],
])('%j is refused', (flags, cause) => {
  expect(() => readGuest(flags, ROOM)).toThrow(cause);
});
