/** These are the push services of Chrome and Chromium, of Firefox, of Safari and of Edge. */
const KNOWN_HOSTS = [
  /^fcm\.googleapis\.com$/,
  /^jmt17\.google\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /^([a-z\d-]+\.)+push\.apple\.com$/,
  /^([a-z\d-]+\.)+notify\.windows\.com$/,
];

/**
 * Says whether Felt may send to an endpoint. A stranger can name any address, so the box would otherwise make requests
 * for them, into the venue's own network too. `named_origins` are those that the operator has added.
 */
export function isPushEndpoint(endpoint: string, named_origins: readonly string[]): boolean {
  const url = URL.parse(endpoint);
  // Only an address in its one standard spelling is taken, so that no two parsers can read it differently.
  if (url?.href !== endpoint || !endpoint.startsWith(`${url.origin}/`)) return false;
  if (named_origins.includes(url.origin)) return true;
  return url.protocol === 'https:' && url.port === '' && KNOWN_HOSTS.some((host) => host.test(url.hostname));
}

/** Says whether a browser would count an origin as secure, which Web Push needs at both of its ends. */
export function isSecureOrigin(origin: string): boolean {
  const { protocol, hostname } = new URL(origin);
  return protocol === 'https:' || (protocol === 'http:' && ['localhost', '127.0.0.1', '[::1]'].includes(hostname));
}
