import { expect, test } from 'bun:test';
import { scratchFolder } from '../kit/felt-process.ts';
import { aNatsServer } from '../kit/nats.ts';
import { aCertificate } from '../kit/tls.ts';
import { aMainBox, aReplicaOf, expectTheSame } from './boxes.ts';

test('a password and TLS with a client certificate are used, and the password is never shown', async () => {
  using folder = scratchFolder();
  const { cert, key } = aCertificate(folder.path);
  await using nats = await aNatsServer(`authorization { user: felt, password: "s3cret/@" }
    tls { cert_file: "${cert}", key_file: "${key}", ca_file: "${cert}", verify: true, timeout: 10 }`);
  const urlWith = (password) => `tls://felt:${encodeURIComponent(password)}@127.0.0.1:${nats.port}`;
  const files = ['--nats-ca', cert, '--nats-cert', cert, '--nats-key', key];
  await using main = await aMainBox(urlWith('s3cret/@'), ...files);
  await using replica = await aReplicaOf(main, urlWith('s3cret/@'), ...files);
  await expectTheSame(replica, main);

  await using stranger = await aMainBox(urlWith('s3cret?'), ...files);
  const status = await stranger.api.get('/status');
  expect(status.link).toMatchObject({ state: 'cut_off', cause: expect.stringContaining('Authorization') });
  for (const { felt } of [main, replica, stranger])
    expect(JSON.stringify([felt.log(), felt.output(), status])).not.toContain('s3cret');
});

test('with tls://, nothing goes to a server that has no TLS, or whose certificate nobody vouches for', async () => {
  using folder = scratchFolder();
  const { cert, key } = aCertificate(folder.path);
  for (const [settings, cause] of [
    ['', /tls/i],
    [`tls { cert_file: "${cert}", key_file: "${key}" }`, /certificate/i],
  ]) {
    await using nats = await aNatsServer(settings);
    await using main = await aMainBox(`tls://127.0.0.1:${nats.port}`);
    expect((await main.api.get('/status')).link).toMatchObject({
      state: 'cut_off',
      cause: expect.stringMatching(cause),
    });
  }
});
