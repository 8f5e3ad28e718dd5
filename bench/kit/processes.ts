import { $ } from 'bun';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const FELT = join(import.meta.dir, '../../dist/app/main.js');
const BARE = join(import.meta.dir, 'bare-server.ts');

export interface Folder extends Disposable {
  path: string;
}

/** A server in a process of its own, on loopback. Take it with `await using`. */
interface Served extends AsyncDisposable {
  address: string;
  residentMegabytes(): Promise<number>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export function scratchFolder(): Folder {
  const path = mkdtempSync(join(tmpdir(), 'felt-bench-'));
  return { path, [Symbol.dispose]: () => rmSync(path, { recursive: true, force: true }) };
}

/** It goes on reading after the address, since a full pipe would hold the server up. */
async function watchForAddress(output: ReadableStream<Uint8Array>, found: (address: string) => void): Promise<never> {
  let head = '';
  for await (const chunk of output) {
    if (head.length < 10_000) head += Buffer.from(chunk).toString();
    const address = /(?:running at|client connections on) (\S+)\s/.exec(head)?.[1];
    if (address) found(address);
  }
  throw new Error(`The server did not start: ${head}`);
}

const BUN = [process.execPath, '--no-orphans'];

/** Its log goes to a file in its folder. */
async function serve(folder: string, command: string[]): Promise<Served> {
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
  const child = Bun.spawn(command, { env, stdout: 'pipe', stderr: Bun.file(join(folder, 'log')) });
  const address = await new Promise<string>(
    (resolve, reject) => void watchForAddress(child.stdout, resolve).catch(reject),
  );
  const stop = async (signal: NodeJS.Signals = 'SIGTERM'): Promise<void> => {
    child.kill(signal);
    await child.exited;
  };
  return {
    address,
    residentMegabytes: async () => (Number(await $`ps -o rss= -p ${child.pid}`.text()) * 1024) / 1e6,
    stop,
    [Symbol.asyncDispose]: () => stop(),
  };
}

/** The built Felt, as `npm start` runs it. */
export function startFelt({ path }: Folder, flags: string[] = []): Promise<Served> {
  return serve(path, [...BUN, FELT, 'serve', '--data', path, '--host', '127.0.0.1', '--port', '0', ...flags]);
}

export function startReplica({ path }: Folder, nats: string): Promise<Served> {
  return serve(path, [...BUN, FELT, 'replica', '--data', path, '--host', '127.0.0.1', '--port', '0', '--nats', nats]);
}

export function startNats({ path }: Folder): Promise<Served> {
  return serve(path, ['sh', '-c', 'exec nats-server -js -sd "$0" -a 127.0.0.1 -p -1 2>&1', path]);
}

/** The baseline. It keeps its file in that folder, so that both sync to one disk. */
export function startBare({ path }: Folder): Promise<Served> {
  return serve(path, [...BUN, BARE, join(path, 'bare.db')]);
}
