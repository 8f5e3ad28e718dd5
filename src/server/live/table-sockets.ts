import { Refusal } from '../../rules/core/refusal.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { Venue } from '../../venue/venue.ts';
import { LINK_ENDED } from './close-codes.ts';
import type { TableSocketMessage } from './socket-messages.ts';
import type { Subscriber } from './subscriber.ts';

function closeAsEnded(socket: Subscriber): void {
  socket.close(LINK_ENDED, 'The link has ended');
}

/** Closes the sockets of links that show nothing any more. Time alone can bring that about, with no action. */
export function closeEndedLinks(venue: Venue, tournament: Tournament, sockets: Iterable<Subscriber>): void {
  for (const socket of sockets) {
    const { link_id = '' } = socket.data;
    if (venue.audience.table_links.shownSourceOf({ tournament, link_id }) instanceof Refusal) closeAsEnded(socket);
  }
}

/** Sends each socket its own table's view, or closes it if there is none. A view is made once for each link. */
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
      if (text === null) closeAsEnded(socket);
      else socket.send(text);
    }
  }
}
