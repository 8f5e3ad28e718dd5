import { expect, test } from 'bun:test';
import { renderUnicodeCompact } from 'uqr';
import { aVenue } from '../../tests/kit/box.ts';
import { eventually } from '../../tests/kit/eventually.ts';
import { FakeTime } from '../../tests/kit/fake-time.ts';
import { anAdapter, LOOPBACK } from '../../tests/kit/interfaces.ts';
import { aSocket } from '../../tests/kit/udp-socket.ts';
import { BoxAddresses } from '../server/network/box-addresses.ts';
import { mainGreeting } from './greeting.ts';

test('a box that starts with no address says so, prints them all when they come, and has its name only as the main box', async () => {
  using box = aVenue();
  // The socket stands for the network, so that no multicast is sent.
  using network = await aSocket();
  const [listen, group] = [0, network.port].map((port) => ({ address: '127.0.0.1', port }));
  const machine = { interfaces: LOOPBACK, is_main: true };
  // The made-up fingerprint lists the addresses that the certificate has caught up with.
  const https = { address: 'https://box:8443', fingerprints: {} };
  const time = new FakeTime();
  const addresses = new BoxAddresses({
    host: '0.0.0.0',
    originFor: (address) => `http://${address}:8080`,
    isMain: () => machine.is_main,
    system: { ...box.venue.system, time },
    afterCheck: () => Bun.sleep(1).then(() => void (https.fingerprints.certificate = addresses.likely.join())),
    readInterfaces: () => machine.interfaces,
    mdns_route: { listen, group, is_multicast: false },
  });
  const greeting = () => mainGreeting(box.venue, { addresses, https });
  const printed = [];
  addresses.onChange = () => printed.push(greeting());
  const nextGreeting = () => eventually(() => (time.pass(5000), printed.shift()));
  await addresses.watch();
  expect(greeting()).toContain('running at http://localhost:8080\nThis machine has no address on a local network yet.');

  machine.interfaces = {
    tailscale0: anAdapter('100.101.102.103/32'),
    eth0: anAdapter('192.168.1.20/24'),
    wlan0: anAdapter('10.0.0.5/24'),
  };
  const joined = await nextGreeting();
  expect(joined.split('\n').slice(0, 4)).toEqual([
    expect.stringContaining('running at http://192.168.1.20:8080'),
    'It is also at http://10.0.0.5:8080',
    'Most devices also find it as http://felt.local:8080',
    expect.stringContaining('Its data is in'),
  ]);
  expect(joined).toContain(
    renderUnicodeCompact(`http://192.168.1.20:8080/setup#${box.venue.access.first_run.key}`, { border: 2 }),
  );
  expect(joined).toContain('Certificate  http://192.168.1.20:8080,http://10.0.0.5:8080');
  expect(joined.split('\n').slice(-3)).toEqual([
    `On this machine, use http://localhost:8080/setup#${box.venue.access.first_run.key}`,
    expect.stringContaining('Scan the code'),
    `http://192.168.1.20:8080/setup#${box.venue.access.first_run.key}`,
  ]);

  machine.is_main = false;
  expect(await nextGreeting()).not.toContain('felt.local');
  await addresses.stop();
});
