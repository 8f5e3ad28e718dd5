// No multicast is sent. A socket on loopback stands for the network, and passes each packet on to every box.
import { expect, test } from 'bun:test';
import { decode, encode } from 'dns-packet';
import { once } from 'node:events';
import { eventually } from '../../../tests/kit/eventually.ts';
import { anAdapter, LOOPBACK } from '../../../tests/kit/interfaces.ts';
import { aSocket } from '../../../tests/kit/udp-socket.ts';
import { networksOf } from './addresses.ts';
import { LocalName } from './local-name.ts';

const HERE = '127.0.0.1';

/** Gives the networks of a box with these addresses. The tests' own packets come from 127.0.0.0/24. */
function networksWith(...addresses) {
  const adapters = addresses.map((address, index) => [
    `eth${index}`,
    [{ ...anAdapter(`${address}/24`)[0], internal: false }],
  ]);
  return networksOf('0.0.0.0', Object.fromEntries(adapters));
}

async function aNetwork() {
  const hub = await aSocket();
  const [boxes, ports, heard, logged] = [[], new Set(), [], []];
  const network = {
    logged,
    is_split: false,
    /** Lists the address records that boxes have sent, as "name address ttl". */
    records: () =>
      heard.flatMap(({ answers }) =>
        answers.filter(({ type }) => type === 'A').map((a) => `${a.name} ${a.data} ${a.ttl}`),
      ),
    heard,
    send: (bytes) => ports.forEach((port) => hub.send(bytes, port, HERE)),
    aBox(port = 0) {
      const route = { listen: { address: HERE, port }, group: { address: HERE, port: hub.port }, is_multicast: false };
      boxes.push(new LocalName(route, (_level, message) => logged.push(message)));
      return boxes.at(-1);
    },
    /** Asks from a port of its own, as Android and `dig` do, and gives the first answer. */
    async askOnce(...questions) {
      using asker = await aSocket();
      for (const [index, question] of questions.entries())
        for (const port of ports)
          asker.send(encode({ type: 'query', id: index + 1, questions: [question] }), port, HERE);
      return decode((await once(asker, 'message'))[0]);
    },
    async askAndLeave(question) {
      using asker = await aSocket();
      for (const port of ports)
        await new Promise((sent) => asker.send(encode({ type: 'query', questions: [question] }), port, HERE, sent));
    },
    async [Symbol.asyncDispose]() {
      await Promise.all(boxes.map((box) => box.stop()));
      hub.close();
    },
  };
  hub.on('message', (bytes, { port }) => {
    ports.add(port);
    heard.push(decode(bytes));
    if (!network.is_split) network.send(bytes);
  });
  return network;
}

const FELT = { name: 'felt.local', type: 'A' };

test("felt.local is the box's address on the asker's network, and only that name is answered", async () => {
  await using network = await aNetwork();
  const box = network.aBox();
  await box.useOn(networksWith('192.168.1.20', '127.0.0.20'));
  expect(box.name).toBe('felt.local');
  expect(await network.askOnce({ name: 'printer.local', type: 'A' }, { name: 'Felt.LOCAL', type: 'A' })).toMatchObject({
    id: 2,
    questions: [{ name: 'Felt.LOCAL' }],
    answers: [{ type: 'A', data: '127.0.0.20', ttl: 10, flush: false }],
  });
  expect((await network.askOnce({ ...FELT, type: 'AAAA' })).answers).toEqual([]);

  network.heard.length = 0;
  network.send(encode({ type: 'query', questions: [{ ...FELT, type: 'AAAA' }] }));
  expect((await eventually(() => network.heard[0])).answers).toMatchObject([
    { type: 'A', data: '127.0.0.20', ttl: 120, flush: true },
    { type: 'NSEC', data: { rrtypes: ['A'] } },
  ]);
});

test.concurrent('the name follows a new address, and is given up with a goodbye', async () => {
  await using network = await aNetwork();
  const box = network.aBox();
  await box.useOn(networksWith('127.0.0.20'));
  await box.useOn(networksWith('127.0.0.21'));
  expect((await network.askOnce(FELT)).answers[0].data).toBe('127.0.0.21');
  await box.stop();
  expect(box.name).toBeNull();
  await eventually(() => network.records().includes('felt.local 127.0.0.21 0'));
});

test.concurrent('a second Felt leaves the name to the first, and takes felt-2.local', async () => {
  await using network = await aNetwork();
  const [first, second] = [network.aBox(), network.aBox()];
  await first.useOn(networksWith('127.0.0.20'));
  await second.useOn(networksWith('127.0.0.30'));
  expect([first.name, second.name]).toEqual(['felt.local', 'felt-2.local']);
  expect((await network.askOnce({ ...FELT, name: 'felt-2.local' })).answers[0].data).toBe('127.0.0.30');
});

test.concurrent('of two boxes that both took the name while their networks were apart, the higher address keeps it', async () => {
  await using network = await aNetwork();
  const [low, high] = [network.aBox(), network.aBox()];
  network.is_split = true;
  await Promise.all([low.useOn(networksWith('127.0.0.9')), high.useOn(networksWith('127.0.0.100'))]);
  expect([low.name, high.name]).toEqual(['felt.local', 'felt.local']);
  network.is_split = false;
  network.send(encode({ type: 'query', questions: [FELT] }));
  await eventually(() => low.name && high.name && low.name !== high.name);
  expect([low.name, high.name]).toEqual(['felt-2.local', 'felt.local']);
});

test.concurrent('junk harms nothing, and nor does an asker that has gone', async () => {
  await using network = await aNetwork();
  const box = network.aBox();
  await box.useOn(networksWith('127.0.0.20'));
  const query = encode({ type: 'query', questions: [FELT] });
  for (let at = 0; at < query.length; at += 1) {
    network.send(query.subarray(0, at));
    for (const byte of [0x00, 0xc0, 0xff]) network.send(Buffer.from(query).fill(byte, at, at + 1));
    await Bun.sleep(1);
  }
  await network.askAndLeave(FELT);
  await Bun.sleep(20);
  expect((await network.askOnce({ ...FELT, type: 'UNKNOWN_65000' })).answers).toEqual([]);
  expect((await network.askOnce(FELT)).answers[0].data).toBe('127.0.0.20');
  expect(network.logged).toEqual([]);
});

test('a box that cannot have the port goes without the name, and logs why', async () => {
  await using network = await aNetwork();
  using taken = await aSocket();
  const box = network.aBox(taken.port);
  await box.useOn(networksWith('127.0.0.20'));
  expect([box.name, network.logged]).toEqual([null, ['Cannot answer as felt.local']]);
});

test('a server on loopback is on no network, and one on a single address is on that one alone', () => {
  const interfaces = { ...LOOPBACK, eth0: anAdapter('192.168.1.20/24'), eth1: anAdapter('10.0.0.5/8') };
  for (const host of ['127.0.0.1', 'localhost', '::1']) expect(networksOf(host, interfaces)).toEqual([]);
  const [only, ...others] = networksOf('192.168.1.20', interfaces);
  expect([only.subnet.has('192.168.1.77'), only.subnet.has('10.0.0.9'), others]).toEqual([true, false, []]);
});
