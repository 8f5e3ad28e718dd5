import type { Server } from 'bun';
import type { Context, MiddlewareHandler } from 'hono';
import { present } from '../../rules/core/assert.ts';
import { isThisMachine } from '../../rules/core/this-machine.ts';
import type { Subnets } from '../network/subnets.ts';

/** A proxy adds at least one of these. */
const FORWARDING_HEADERS = [
  'forwarded',
  'via',
  'x-forwarded-for',
  'x-forwarded-host',
  'x-forwarded-proto',
  'x-real-ip',
];

/** This says how a request reached Felt. */
export interface Connection {
  /** This is the address of the device that sent the request. */
  sender: string;
  /** This is the host that the sender addressed, with its port. */
  host: string;
  /** This is the same without the port. An IPv6 address keeps its brackets. */
  hostname: string;
  /** The sender used HTTPS, to Felt or to a named proxy. */
  is_https: boolean;
  /** The sender addressed its own machine, so nothing crossed the network. */
  is_local: boolean;
  /** What a proxy says counts only if the operator has named it, since anyone can write the same headers. */
  proxy: 'named' | 'unnamed' | null;
}

const connections = new WeakMap<Context, Connection>();

function listIn(header = ''): string[] {
  return header.split(',').flatMap((item) => item.trim() || []);
}

function connectionFrom({ env, req }: Context, proxies: Subnets): Connection {
  const server = env as Server<unknown>;
  const peer = server.requestIP(req.raw)?.address ?? '';
  const is_forwarded = FORWARDING_HEADERS.some((name) => req.header(name) !== undefined);
  const proxy = is_forwarded ? (proxies.has(peer) ? 'named' : 'unnamed') : null;
  // A proxy adds to what it was sent, so only the end of each list is its own word.
  const forwarded = (name: string): string[] => (proxy === 'named' ? listIn(req.header(`x-forwarded-${name}`)) : []);
  const host = forwarded('host').at(-1) ?? req.header('host') ?? '';
  const hostname = URL.parse(`http://${host}`)?.hostname ?? '';
  return {
    sender: forwarded('for').findLast((address) => !proxies.has(address)) ?? peer,
    host,
    hostname,
    is_https: (forwarded('proto').at(-1)?.toLowerCase() ?? server.protocol) === 'https',
    is_local: proxy === null && isThisMachine(hostname),
    proxy,
  };
}

export function noteConnection(http: Context, connection: Connection): void {
  connections.set(http, connection);
}

/** Works out each request's connection once, for `connectionOf`. `proxies` are those that the operator has named. */
export function notingConnections(proxies: Subnets): MiddlewareHandler {
  return (http, next) => {
    noteConnection(http, connectionFrom(http, proxies));
    return next();
  };
}

export function connectionOf(http: Context): Connection {
  return present(connections.get(http), "the request's connection");
}

export function senderAddressOf(http: Context): string {
  return connectionOf(http).sender;
}

/** Says whether a PIN, a token or the staff's data can cross the connection with nobody on the network reading it. */
export function isSecure({ is_https, is_local }: Connection): boolean {
  return is_https || is_local;
}
