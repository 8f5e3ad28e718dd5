// Floods a port of 127.0.0.1 for a fixed time, and prints how it was answered. Each request claims another address.
import { connect } from 'node:net';
import { constants, setPriority } from 'node:os';

const [port = '', seconds = '', public_path = '', ...cold_paths] = process.argv.slice(2);
const game = `/api/v1${public_path}`;
const SIGN_UP = JSON.stringify({ name: 'A Stranger' });
const UPGRADE = [
  'Connection: Upgrade',
  'Upgrade: websocket',
  'Sec-WebSocket-Version: 13',
  `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`,
];

/** Each connection sends its request again as soon as it is answered, unless it has become a socket. */
const KINDS: { connections: number; line: string; headers?: string[]; body?: string }[] = [
  { connections: 200, line: 'GET /api/v1/nothing' },
  { connections: 50, line: 'GET /p/anything' },
  { connections: 200, line: `GET ${game}/players` },
  { connections: 50, line: `POST ${game}/sign-ups`, headers: [`Content-Length: ${SIGN_UP.length}`], body: SIGN_UP },
  { connections: 500, line: `GET ${game}/live`, headers: UPGRADE },
  ...cold_paths.map((path) => ({ connections: 5, line: `GET /api/v1${path}` })),
];

// A real flood comes from other machines, so this one should take only the processor time that Felt leaves.
setPriority(constants.priority.PRIORITY_LOW);

const statuses: Record<string, number> = {};
let sent = 0;
for (const { connections, line, headers = [], body = '' } of KINDS) {
  for (let count = 0; count < connections; count++) {
    const socket = connect(Number(port), '127.0.0.1');
    const send = (): void => {
      const address = `10.${(++sent >> 16) & 255}.${(sent >> 8) & 255}.${sent & 255}`;
      socket.write(
        [`${line} HTTP/1.1`, 'Host: bench', `X-Forwarded-For: ${address}`, ...headers, '', body].join('\r\n'),
      );
    };
    socket.on('connect', send).on('error', () => (statuses.dropped = (statuses.dropped ?? 0) + 1));
    socket.on('data', (chunk: Buffer) => {
      const [, status] = /^HTTP\/1\.1 (\d+)/.exec(chunk.toString('latin1', 0, 12)) ?? [];
      if (!status) return;
      statuses[status] = (statuses[status] ?? 0) + 1;
      if (status !== '101') send();
    });
  }
}

await Bun.sleep(Number(seconds) * 1000);
console.log(JSON.stringify(statuses));
process.exit(0);
