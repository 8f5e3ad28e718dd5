import type { ListenerSettings } from '../server/guest/common/thread-messages.ts';
import { httpsPortsBeside } from '../server/https/ports.ts';
import { CommandError, type Arguments } from './flags.ts';
import { readPort, WEB_ROOT, type Listening } from './listen.ts';

export const GUEST_FLAGS = ['guest-port', 'guest-host', 'public-url'] as const;

/** The port speaks plain HTTP, so by default only a proxy or a tunnel on the box itself can reach it. */
const DEFAULT_HOST = '127.0.0.1';
const EXAMPLE = 'https://poker.example.org';

function readPublicUrl(flag: string): string {
  const url = /^https?:\/\//i.test(flag) ? URL.parse(flag) : null;
  // The text is not repeated in these two, since it may hold a password.
  if (!url)
    throw new CommandError(`--public-url must be an address that starts with https:// or http://, such as ${EXAMPLE}.`);
  if (url.username || url.password) throw new CommandError('--public-url cannot hold a user name or a password.');
  if (url.href !== `${url.origin}/`)
    throw new CommandError(
      `--public-url cannot have a path, a query or a #. Felt needs a whole host, such as ${url.origin}.`,
    );
  return url.origin;
}

function readGuestPort(flag: string, { port, tls_port }: Listening): number {
  const guest_port = readPort(flag, '--guest-port');
  if (guest_port === 0) return guest_port;
  if (guest_port === port) throw new CommandError(`--port and --guest-port cannot both be ${port}.`);
  if (guest_port === (tls_port === 'default' ? httpsPortsBeside(port)[0] : tls_port))
    throw new CommandError(`Port ${guest_port} is where the staff get HTTPS. Change --guest-port or --tls-port.`);
  return guest_port;
}

export function readGuest(
  flags: Arguments<(typeof GUEST_FLAGS)[number]>['flags'],
  listening: Listening,
): ListenerSettings | undefined {
  const { 'guest-port': port, 'guest-host': host = DEFAULT_HOST, 'public-url': public_url } = flags;
  if (port === undefined) {
    const given = GUEST_FLAGS.find((name) => flags[name] !== undefined);
    if (given)
      throw new CommandError(`--${given} needs --guest-port, which is the only port that may face the internet.`);
    return undefined;
  }
  if (host === '') throw new CommandError('--guest-host needs an address.');
  return {
    host,
    port: readGuestPort(port, listening),
    public_url: public_url === undefined ? null : readPublicUrl(public_url),
    proxies: listening.proxies ?? [],
    web_root: WEB_ROOT,
  };
}
