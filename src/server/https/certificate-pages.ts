import { Hono } from 'hono';
import type { Venue } from '../../venue/venue.ts';
import { connectionOf } from '../http/connection.ts';
import type { HttpsListener } from './https-listener.ts';

const NOT_KEPT = { 'cache-control': 'no-store' };

interface Services {
  venue: Venue;
  readonly https: Pick<HttpsListener, 'certificates'> | null;
}

/** These two are outside the API, whose headers would stop a browser from installing one or fetching the other. */
export function certificatePages(services: Services): Hono {
  return (
    new Hono()
      // iOS offers to install a certificate of this type, and any other system saves it.
      .get('/felt.crt', (http) => {
        const authority = services.https && services.venue.storage.authority.current;
        if (!authority) return http.notFound();
        services.https?.certificates.added_hosts.noteDownload(connectionOf(http));
        return http.body(authority.cert, 200, { ...NOT_KEPT, 'content-type': 'application/x-x509-ca-cert' });
      })
      // A page on plain HTTP fetches this over HTTPS, to learn whether its browser accepts the certificate already.
      .get('/https-check', (http) =>
        http.body(null, 204, { ...NOT_KEPT, 'cross-origin-resource-policy': 'cross-origin' }),
      )
  );
}
