import { expect, test } from 'bun:test';
import { MAX_PUBLIC_BACKLOG_BYTES, MAX_SOCKET_MESSAGES_A_SECOND } from '../../src/rules/limits.ts';
import { Hub } from '../../src/server/hub.ts';
import { aServer, aVenue } from '../kit/box.ts';
import { SECOND } from '../kit/fake-time.ts';
import { listen } from '../kit/socket.ts';

test('a socket that sends over 100 messages in a second is closed, and its neighbour is not', async () => {
  await using box = await aServer();
  const { path } = await box.admin.tournamentWith(['Ann', 'Bob']);
  const [talker, neighbour] = [await listen(box.admin, `${path}/live`), await listen(box.admin, `${path}/live`)];
  for (let second = 0; second < 2; second++) {
    box.time.pass(SECOND);
    for (let ping = 0; ping < MAX_SOCKET_MESSAGES_A_SECOND; ping++) await talker.heard();
  }
  await expect(talker.heard()).rejects.toThrow('closed with 1008');
  expect(await neighbour.heard('snapshot')).toHaveLength(1);
});

/** Stands in for a socket, since a real one has no backlog until megabytes of the kernel's buffers are full. */
function join(hub, tournament_id, { session = null, backlog_bytes = 0 } = {}) {
  const socket = {
    data: { tournament_id, session },
    send() {},
    subscribe() {},
    getBufferedAmount: () => backlog_bytes,
    terminate: () => hub.sockets.close(socket),
  };
  hub.sockets.open(socket);
  return socket;
}

test('the hub counts its sockets across tournaments', () => {
  using box = aVenue();
  const [main, side] = [box.aRunningClock().view().id, box.aRunningClock().view().id];
  const hub = new Hub(box.venue, { stillHolds: () => true });
  const [phone] = [join(hub, main, { session: {} }), join(hub, main), join(hub, side)];
  expect(hub.connections).toEqual({ staff: 1, public: 2 });
  phone.terminate();
  expect(hub.connections).toEqual({ staff: 0, public: 2 });
});

test('a public socket that has fallen behind is cut off at the next tick, but staff may be taking a large snapshot', () => {
  using box = aVenue();
  const clock = box.aRunningClock().clock();
  const hub = new Hub(box.venue, { stillHolds: () => true });
  join(hub, clock.tournament_id, { backlog_bytes: MAX_PUBLIC_BACKLOG_BYTES });
  join(hub, clock.tournament_id, { backlog_bytes: MAX_PUBLIC_BACKLOG_BYTES + 1 });
  join(hub, clock.tournament_id, { backlog_bytes: MAX_PUBLIC_BACKLOG_BYTES + 1, session: {} });
  hub.ticked(clock);
  expect(hub.connections).toEqual({ staff: 1, public: 1 });
});
