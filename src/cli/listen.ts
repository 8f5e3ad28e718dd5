import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GuestThread } from '../server/guest/guest-thread.ts';
import type { ListenerSettings } from '../server/guest/common/thread-messages.ts';
import { webApp } from '../server/http/web-app.ts';
import { Certificates } from '../server/https/certificates.ts';
import { HttpsFile } from '../server/https/https-file.ts';
import { namesOfBox } from '../server/https/local-names.ts';
import { httpsPortsBeside } from '../server/https/ports.ts';
import { ListenError } from '../server/network/open-port.ts';
import { isSubnet } from '../server/network/subnets.ts';
import { startServer, type ServerOptions, type RunningServer } from '../server/server.ts';
import { attempt } from '../venue/core/system-services.ts';
import type { Venue } from '../venue/venue.ts';
import { CommandError, type Arguments } from './flags.ts';

export const DEFAULT_PORT = 8080;
/** The build puts the web app beside the bundle, and the executable holds it at the same place. */
export const WEB_ROOT: string = join(import.meta.dir, 'web');
export const LISTENING_FLAGS = ['host', 'port', 'tls-port', 'tls-cert', 'tls-key', 'trust-proxy'] as const;

type Flags = Arguments<(typeof LISTENING_FLAGS)[number]>['flags'];

export interface Listening extends Omit<ServerOptions, 'own_https' | 'guest_thread'> {
  guest?: ListenerSettings;
  /** This is the port for HTTPS with Felt's own certificate. With `none`, Felt makes no certificate. */
  tls_port: number | 'default' | 'none';
}

export function readPort(flag: string, what = 'The port'): number {
  if (/^\d{1,5}$/.test(flag) && Number(flag) <= 65_535) return Number(flag);
  throw new CommandError(`${what} must be a number up to 65535, not "${flag}".`);
}

function readTls({ 'tls-cert': cert_path, 'tls-key': key_path }: Flags): ServerOptions['tls'] {
  if (cert_path === undefined && key_path === undefined) return undefined;
  if (!cert_path || !key_path) throw new CommandError('TLS needs both --tls-cert and --tls-key.');
  try {
    const cert = readFileSync(cert_path, 'utf8');
    const key = readFileSync(key_path, 'utf8');
    if (new X509Certificate(cert).checkPrivateKey(createPrivateKey(key))) return { cert, key };
  } catch (error) {
    throw new CommandError(
      `Cannot use ${cert_path} and ${key_path} as a PEM certificate and key (${(error as Error).message}).`,
    );
  }
  throw new CommandError(`The key in ${key_path} is not that of the certificate in ${cert_path}.`);
}

function readTlsPort({ 'tls-port': flag, 'tls-cert': cert_path }: Flags, port: number): Listening['tls_port'] {
  if (flag === undefined) return cert_path ? 'none' : 'default';
  if (cert_path) throw new CommandError('With --tls-cert, Felt serves HTTPS alone, on --port. Leave out --tls-port.');
  const tls_port = readPort(flag, '--tls-port');
  if (tls_port === port && port !== 0) throw new CommandError(`--port and --tls-port cannot both be ${port}.`);
  return tls_port;
}

function readProxies(flag: string | undefined): string[] {
  const proxies = flag?.split(',').map((proxy) => proxy.trim()) ?? [];
  const wrong = proxies.find((proxy) => !isSubnet(proxy));
  if (wrong === undefined) return proxies;
  throw new CommandError(`--trust-proxy takes IP addresses or ranges, such as 127.0.0.1,10.0.0.0/24, not "${wrong}".`);
}

export function readListening(flags: Flags): Listening {
  const port = readPort(flags.port ?? String(DEFAULT_PORT));
  return {
    host: flags.host ?? '0.0.0.0',
    port,
    tls: readTls(flags),
    tls_port: readTlsPort(flags, port),
    proxies: readProxies(flags['trust-proxy']),
    servePage: webApp(WEB_ROOT, 'room'),
  };
}

function explained({ port, cause }: ListenError, host: string, flags: { host: string; port: string }): CommandError {
  return new CommandError(
    cause.code === 'EADDRINUSE'
      ? `Port ${port} on ${host} is already in use. Choose another with ${flags.port}.`
      : `Cannot listen on ${host}, port ${port} (${cause.message}). Check ${flags.host} and ${flags.port}.`,
  );
}

function startOrExplain(venue: Venue, options: ServerOptions): RunningServer {
  try {
    return startServer(venue, options);
  } catch (error) {
    if (!(error instanceof ListenError)) throw error;
    throw explained(error, options.host, {
      host: '--host',
      port: error.port === options.port ? '--port' : '--tls-port',
    });
  }
}

async function listenInTheRoom(
  venue: Venue,
  tls_port: Listening['tls_port'],
  options: ServerOptions,
): Promise<RunningServer> {
  if (tls_port === 'none') return startOrExplain(venue, options);
  const file = new HttpsFile(venue.storage.disk.folder);
  const certificates = await Certificates.open(venue, file, () => namesOfBox(options.host));
  const ports = tls_port === 'default' ? httpsPortsBeside(options.port, file.kept.ports) : [tls_port];
  const server = startOrExplain(venue, { ...options, own_https: { certificates, ports } });
  const { port: http, https } = server;
  // A remembered port is never replaced by its fallback, since firewalls and phones depend on it.
  if (https && tls_port === 'default' && options.port !== 0 && file.kept.ports?.http !== http)
    attempt(venue.system, 'Could not save the HTTPS port', () => file.keep({ ports: { http, https: https.port } }));
  return server;
}

/** The guest port is opened first, so that HTTPS can't take it as a spare. */
export async function listen(venue: Venue, { tls_port, guest, ...options }: Listening): Promise<RunningServer> {
  const guest_thread =
    guest &&
    (await GuestThread.open(guest).catch((error: unknown) => {
      throw error instanceof ListenError
        ? explained(error, guest.host, { host: '--guest-host', port: '--guest-port' })
        : error;
    }));
  try {
    return await listenInTheRoom(venue, tls_port, { ...options, guest_thread });
  } catch (error) {
    await guest_thread?.close();
    throw error;
  }
}
