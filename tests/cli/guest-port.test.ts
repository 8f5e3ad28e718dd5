import { expect, test } from 'bun:test';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Client } from '../kit/client.ts';
import { runFelt, scratchFolder, serveWithFlags, startFelt } from '../kit/felt-process.ts';
import { freePorts } from '../kit/nats.ts';
import { aProxy, PROXIES, recipeFor } from '../kit/proxies.ts';

const serveArgs = (folder) => ['serve', '--data', folder, '--host', '127.0.0.1', '--port', '0'];

/** Signs up `count` times from an address of the loopback network, and returns the statuses. Only curl can choose that. */
function signUpFrom(source, count, url, cert, headers) {
  const options = ['-q', '-sS', '--noproxy', '*', '--cacert', cert, '--interface', source, '-w', '\n%{http_code}\n'];
  const request = [...headers.flatMap((header) => ['-H', header]), '--json', '{"name": "Eve Adams"}'];
  const output = execFileSync('curl', [...options, ...request, ...Array(count).fill(url)], { encoding: 'utf8' });
  return output.match(/^\d{3}$/gm).map(Number);
}

async function readUntil(reader, text) {
  for (let read = ''; !read.includes(text);) {
    const { value, done } = await reader.read();
    if (done) throw new Error(`The stream ended before ${text}`);
    read += value;
  }
}

test.each(Object.keys(PROXIES))(
  'behind %s, set up as the docs say, players follow and sign up from home',
  async (name) => {
    using folder = scratchFolder();
    const [port] = await freePorts(1);
    const home = `https://127.0.0.1:${port}`;
    const command = recipeFor('sh', [
      ['8090', '0'],
      ['https://poker.example.org', home],
      ['felt serve ', ''],
    ]);
    runFelt(['operator', 'add', 'Ada', '--role', 'admin', '--data', folder.path], { input: '2468' });
    await using felt = await serveWithFlags(folder.path, ...command.trim().split(' '));
    await using proxy = await aProxy(name, port, felt.guest_address);
    const tls = { ca: readFileSync(proxy.cert, 'utf8') };
    const admin = await new Client(felt.address).signedInAs('Ada', '2468');
    const { path } = await admin.tournamentWith(['Ann Lee', 'Bob Ray'], { sign_up: { cap: 18 } });
    const { public_key } = await admin.get(path);
    const game = `${home}/api/v1/public/${public_key}`;

    const page = await fetch(`${home}/p/${public_key}`, { tls });
    expect([page.status, page.headers.get('content-security-policy')]).toEqual([
      200,
      expect.stringContaining(`wss://127.0.0.1:${port}`),
    ]);
    for (const staff of ['/sign-in', '/api/v1/health', `/api/v1${path}`])
      expect((await fetch(home + staff, { tls, headers: { authorization: `Bearer ${admin.token}` } })).status).toBe(
        404,
      );

    const socket = new WebSocket(`${game.replace('https', 'wss')}/live`, { tls, headers: { origin: home } });
    expect(JSON.parse((await once(socket, 'message'))[0].data).type).toBe('snapshot');
    expect(JSON.parse((await once(socket, 'message'))[0].data).type).toBe('clock.tick');
    socket.close();
    const stream = await fetch(`${game}/live`, { tls, headers: { accept: 'text/event-stream' } });
    const reader = stream.body.pipeThrough(new TextDecoderStream()).getReader();
    await readUntil(reader, '"snapshot"');

    const signUp = (source, count, claimed) =>
      signUpFrom(source, count, `${game}/sign-ups`, proxy.cert, [`Origin: ${home}`, `X-Forwarded-For: ${claimed}`]);
    expect(signUp('127.0.0.2', 41, '127.0.0.3')).toEqual([...Array(40).fill(200), 429]);
    expect([signUp('127.0.0.2', 1, '198.51.100.1'), signUp('127.0.0.3', 1, '127.0.0.2')]).toEqual([[429], [200]]);
    await readUntil(reader, '"waiting_count":23');
    expect((await admin.get('/status')).guest_port).toMatchObject({ public_url: home, unnamed_proxy: null });

    // A proxy is likeliest to log a path when Felt goes away.
    expect(await felt.stop()).toBe(0);
    expect((await fetch(game, { tls })).status).toBe(502);
    expect((await proxy.stop()) + felt.errors()).not.toContain(public_key);
  },
);

test('the variables open the guest port too, on loopback, and the greeting says where it is', async () => {
  using folder = scratchFolder();
  const env = { FELT_GUEST_PORT: '0', FELT_PUBLIC_URL: 'HTTPS://Poker.Example.org/' };
  await using felt = await startFelt(serveArgs(folder.path), env);
  expect(felt.guest_address).toStartWith('http://127.0.0.1:');
  expect(felt.output()).toContain('Links for use at home lead to https://poker.example.org\n');

  using other = scratchFolder();
  const { port } = new URL(felt.guest_address);
  const { status, stderr } = runFelt([...serveArgs(other.path), '--guest-port', port]);
  expect([status, stderr.trim()]).toEqual([
    1,
    `Port ${port} on 127.0.0.1 is already in use. Choose another with --guest-port.`,
  ]);
});
