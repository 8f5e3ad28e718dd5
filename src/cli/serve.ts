import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { startServer, type RunningServer } from '../server/server.ts';
import { VERSION } from '../server/version.ts';
import { webApp } from '../server/web-app.ts';
import { lockFolder } from '../store/folder.ts';
import { Store } from '../store/store.ts';
import { Venue } from '../venue/venue.ts';
import { REAL_WORLD } from '../venue/world.ts';
import { CommandError, dataFolder, readArguments } from './flags.ts';

export const DEFAULT_PORT = 8080;

function readPort(flag = String(DEFAULT_PORT)): number {
  if (/^\d{1,5}$/.test(flag) && Number(flag) <= 65_535) return Number(flag);
  throw new CommandError(`The port must be a number up to 65535, not "${flag}".`);
}

function listen(venue: Venue, host: string, port: number): RunningServer {
  // The build puts the web app beside the bundle, and the executable holds it at the same place.
  const servePage = webApp(join(import.meta.dir, 'web'));
  try {
    return startServer(venue, { host, port, servePage });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new CommandError(`Port ${port} on ${host} is already in use. Choose another with --port.`);
    if (code === undefined) throw error;
    throw new CommandError(`Cannot listen on ${host}, port ${port} (${message}). Check --host and --port.`);
  }
}

function greeting(venue: Venue, address: string, folder: string): string {
  const { is_pending, key } = venue.first_run;
  // After the #, the key is never sent in a request line, and so never lands in a log.
  const link = is_pending ? `${address}/setup#${key}` : address;
  return [
    `Felt ${VERSION} is running at ${address}`,
    `Its data is in ${folder}`,
    '',
    renderUnicodeCompact(link, { border: 2 }),
    '',
    is_pending
      ? `Scan the code, or open this one-time link to set up your venue:\n${link}`
      : 'Scan the code to open Felt on a phone.',
  ].join('\n');
}

export function serve(args: string[]): void {
  const { flags } = readArguments(args, ['data', 'host', 'port']);
  const folder = dataFolder(flags.data);
  const port = readPort(flags.port);
  const unlock = lockFolder(folder);
  const store = new Store(folder);
  const venue = new Venue(store, REAL_WORLD);
  const server = listen(venue, flags.host ?? '0.0.0.0', port);

  let stopping: Promise<void> | undefined;
  const stop = async (): Promise<void> => {
    await server.stop();
    store.close();
    unlock();
    process.exit(0);
  };
  // Ctrl-C arrives twice under npm: from the terminal, and passed on by the launcher.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void (stopping ??= stop()));
  console.log(greeting(venue, server.address, folder));
}
