import { renderUnicodeCompact } from 'uqr';
import { inEnglish } from '../messages/server.ts';
import { isThisMachine } from '../rules/core/this-machine.ts';
import { VERSION } from '../server/box/version.ts';
import type { GuestPortState } from '../server/routing/route.ts';
import type { RunningServer } from '../server/server.ts';
import type { Venue } from '../venue/venue.ts';

function addressLines({ addresses: { best, likely, named } }: RunningServer): string[] {
  return [
    ...likely.filter((address) => address !== best).map((address) => `It is also at ${address}`),
    ...(named ? [`Most devices also find it as ${named}`] : []),
    ...(likely.length === 0
      ? ['This machine has no address on a local network yet. Felt will print it here when it comes.']
      : []),
  ];
}

/** Says where HTTPS is, with the fingerprints for a phone's to be compared to. */
function httpsLines({ https }: RunningServer): string[] {
  if (!https) return [];
  const { certificate, authority } = https.fingerprints;
  return [
    `Staff use HTTPS, at ${https.address}. The SHA-256 fingerprints are`,
    `  Certificate  ${certificate}`,
    ...(authority ? [`  Authority    ${authority}`] : []),
  ];
}

function guestWarnings({ public_url, has_named_proxy }: GuestPortState): string[] {
  if (public_url === null) return [];
  const { protocol, hostname } = new URL(public_url);
  if (protocol === 'https:')
    return has_named_proxy
      ? []
      : ['Name its proxy with --trust-proxy, or all visitors will share the limits of one address.'];
  return isThisMachine(hostname)
    ? []
    : ['That address is not HTTPS, so personal links will cross the internet unencrypted.'];
}

function guestLines({ guest }: RunningServer): string[] {
  if (!guest) return [];
  return [
    `The guest port, with players' pages only, is at ${guest.address}`,
    guest.public_url
      ? `Links for use at home lead to ${guest.public_url}`
      : 'Links will lead there once --public-url names its address on the internet.',
    ...guestWarnings(guest),
  ];
}

/** On the box itself plain HTTP is safe, so its owner needn't meet the certificate's warning. */
function localLines({ addresses: { local } }: RunningServer, path = ''): string[] {
  // An operator's own certificate is unlikely to name localhost.
  return local?.startsWith('http:') ? [`On this machine, use ${local}${path}`] : [];
}

function openingLines(venue: Venue, server: RunningServer, role = ''): string[] {
  return [
    `Felt ${VERSION} is running at ${server.addresses.best}${role}`,
    ...addressLines(server),
    `Its data is in ${venue.storage.disk.folder}`,
    ...httpsLines(server),
    ...guestLines(server),
  ];
}

export function mainGreeting(venue: Venue, server: RunningServer): string {
  const { best } = server.addresses;
  const { is_pending, key } = venue.access.first_run;
  const not_main = venue.storage.replication.requireMain();
  // After the #, the key is never sent in a request line, and so never lands in a log.
  const path = is_pending ? `/setup#${key}` : '';
  const link = best + path;
  return [
    ...openingLines(venue, server),
    ...(not_main ? [inEnglish(not_main.message)] : []),
    '',
    renderUnicodeCompact(link, { border: 2 }),
    '',
    ...localLines(server, path),
    is_pending
      ? `Scan the code, or open this one-time link to set up your venue:\n${link}`
      : 'Scan the code to open Felt on a phone.',
  ].join('\n');
}

export function replicaGreeting(venue: Venue, server: RunningServer): string {
  return [...openingLines(venue, server, ' as a replica.'), ...localLines(server)].join('\n');
}
