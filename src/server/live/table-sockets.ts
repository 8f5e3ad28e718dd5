import { Refusal } from '../../rules/core/refusal.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { Venue } from '../../venue/venue.ts';
import { LINK_REPLACED } from './close-codes.ts';
import type { TableSocketMessage } from './socket-messages.ts';
import type { Subscriber } from './subscriber.ts';

/**
 * Sends each socket its own table's view, which is made once for each link that anyone follows. A socket whose link has
 * been replaced or ended is closed. One whose table or tournament has ended stays, since an undo may bring that back.
 */
export function sendTableViews(
  venue: Venue,
  tournament: Tournament,
  sockets: Iterable<Subscriber>,
  header: { type: 'snapshot' | 'update'; seq: number },
): void {
  for (const [link_id = '', followers] of Map.groupBy(sockets, ({ data }) => data.link_id)) {
    const view = venue.audience.table_links.view({ tournament, link_id }, venue.club.disclosures.to('room'));
    const text =
      view instanceof Refusal ? null : JSON.stringify({ ...header, data: view } satisfies TableSocketMessage);
    for (const socket of followers) {
      if (text === null) socket.close(LINK_REPLACED, 'The link was replaced');
      else socket.send(text);
    }
  }
}
