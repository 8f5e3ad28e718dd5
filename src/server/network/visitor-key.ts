import { isIPv4, isIPv6 } from 'node:net';

const GROUPS = 8;
const GROUPS_IN_64_BITS = 4;

/** The URL parser writes every IPv6 address one way: in lower case, in hexadecimal, and with one `::` at most. */
function groupsOf(ipv6: string): string[] {
  const [head = [], tail = []] = new URL(`http://[${ipv6}]`).hostname
    .slice(1, -1)
    .split('::')
    .map((half) => half.split(':').filter(Boolean));
  return [...head, ...Array<string>(GROUPS - head.length - tail.length).fill('0'), ...tail];
}

/**
 * Gives what the limits count an address under. One home or phone has a whole IPv6 /64 and can send from any address in
 * it, so those count as one. All that is no address at all counts as one too.
 */
export function visitorKeyOf(sender: string): string {
  // Some proxies add the port, and a link-local address comes with its interface.
  const address = sender.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2').replace(/%.*/, '');
  if (isIPv4(address)) return address;
  if (!isIPv6(address)) return 'unknown';
  const groups = groupsOf(address);
  // A listener on both families sees an IPv4 address in this form, where all of them would share a /64.
  if (groups.join(':').startsWith('0:0:0:0:0:ffff:'))
    return groups
      .slice(-2)
      .flatMap((group) => [parseInt(group, 16) >> 8, parseInt(group, 16) & 0xff])
      .join('.');
  return `${groups.slice(0, GROUPS_IN_64_BITS).join(':')}::/64`;
}
