import { expect, test } from 'bun:test';
import { once } from 'node:events';
import { connect } from 'node:net';
import { pick } from '../../../src/rules/core/random.ts';
import { API_ROOT, SOCKETS } from '../../../src/server/routes/routes.ts';
import { seededRandom } from '../../kit/seeded-random.ts';
import { listen } from '../../kit/socket.ts';
import { junkBytes, junkHeader, junkInUrl, junkJson, SEEDS, TEXTS } from './junk-values.ts';
import { createRecords } from './real-records.ts';
import { aWatchedServer } from './watched-server.ts';

const CONNECTIONS = 60;
const [TEXT, BINARY, CLOSE, PING] = [0x81, 0x82, 0x88, 0x89];
const HANDSHAKE = {
  host: '127.0.0.1',
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': Buffer.alloc(16).toString('base64'),
};

/** Makes a WebSocket frame with a mask of zeros, which leaves the payload as it is. */
function frame(first_byte, payload) {
  const bytes = Buffer.from(payload).subarray(0, 60_000);
  const length = bytes.length < 126 ? [0x80 | bytes.length] : [0x80 | 126, bytes.length >> 8, bytes.length & 0xff];
  return Buffer.concat([Buffer.from([first_byte, ...length, 0, 0, 0, 0]), bytes]);
}

function junkFrame(random) {
  const command = '{"type":"cancel"}';
  const payload = pick([command, pick(TEXTS, random), junkJson(random), junkBytes(random(300), random)], random);
  if (random(8) === 0) return junkBytes(1 + random(40), random);
  return frame(pick([TEXT, TEXT, TEXT, BINARY, PING, CLOSE, random(256)], random), payload);
}

/**
 * Sends the frames over bare TCP, since a WebSocket client would refuse most of them. Returns the handshake's status.
 */
async function sendFrames(address, path, headers, frames) {
  const socket = connect(Number(new URL(address).port), '127.0.0.1');
  // Felt may hang up in the middle of the junk.
  socket.on('error', () => {});
  const closed = new Promise((resolve) => socket.on('close', resolve));
  const lines = [`GET ${API_ROOT}${path} HTTP/1.1`, ...Object.entries(headers).map((pair) => pair.join(': '))];
  socket.write(`${lines.join('\r\n')}\r\n\r\n`, 'latin1');
  const [reply] = await once(socket, 'data');
  const status = Number(String(reply).split(' ')[1]);
  socket.resume().end(status === 101 ? Buffer.concat(frames) : '');
  await closed;
  return status;
}

test.each(SEEDS.flatMap((seed) => SOCKETS.map(({ path }) => [seed, path])))(
  'SEED=%d: junk sent to %s causes no fault, changes nothing, and disturbs no other screen',
  async (seed, template) => {
    await using server = await aWatchedServer();
    const { box, printer } = server;
    const random = seededRandom(seed);
    const records = await createRecords(box, printer, random);
    const path = (await records.partsOf(template)).join('/');
    const bystander = await listen(box.admin, path);
    const before = server.version();

    const statuses = [];
    for (let count = 0; count < CONNECTIONS; count++) {
      const headers = {
        ...HANDSHAKE,
        ...(random(4) > 0 && { authorization: `Bearer ${box.admin.token}` }),
        ...(random(3) === 0 && junkHeader(random)),
      };
      const to = random(5) === 0 ? template.replace(/\{\w+\}/, () => junkInUrl(random)) : path;
      const frames = Array.from({ length: 1 + random(4) }, () => junkFrame(random));
      statuses.push(await sendFrames(box.address, to, headers, frames));
      expect([statuses.at(-1) < 500, box.faults], `${to} ${JSON.stringify(headers)}`).toEqual([true, []]);
    }
    expect(statuses).toEqual(expect.arrayContaining([101, 404]));
    expect(server.version()).toEqual(before);
    await box.admin.post(`${records.path}/announce`, { text: 'Still here' });
    expect(await bystander.received('update')).toHaveLength(1);
  },
);
