import type { Cue } from '../../rules/clock/cues.ts';
import type { ClockSnapshot } from '../../rules/clock/snapshot.ts';
import { message } from '../../rules/core/message.ts';
import { accepted, Refusal, refuse } from '../../rules/core/refusal.ts';
import { findEvent, type Action } from '../../rules/tournament/events.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { PublicView } from '../../rules/views/tournament/public-view.ts';
import type { Broadcaster } from '../../venue/core/broadcaster.ts';
import type { Venue } from '../../venue/venue.ts';
import type { PublicSocketMessage } from '../live/socket-messages.ts';
import { MAX_TOURNAMENTS_FOLLOWED } from './guest-limits.ts';
import type { FeedMessage, Following } from './thread-messages.ts';

/** Sends the guest port's thread one copy of each message about the tournaments that its sockets follow. */
export class GuestFeeds implements Broadcaster {
  readonly #sockets_by_tournament = new Map<string, number>();

  constructor(
    private readonly venue: Venue,
    private readonly post: (message: FeedMessage) => void,
  ) {}

  get sockets(): number {
    return this.#sockets_by_tournament.values().reduce((total, count) => total + count, 0);
  }

  follow(public_key: string): Following | Refusal {
    const tournament = this.venue.tournaments.findByPublicKey(public_key);
    if (tournament instanceof Refusal) return tournament;
    const { id, seq } = tournament;
    if (!this.isWatching(id) && this.#sockets_by_tournament.size >= MAX_TOURNAMENTS_FOLLOWED)
      return refuse('too_many_screens.open', {}, 'too_often', 5000);
    const snapshot: PublicSocketMessage = { type: 'snapshot', seq, data: this.#viewOf(tournament) };
    this.#sockets_by_tournament.set(id, (this.#sockets_by_tournament.get(id) ?? 0) + 1);
    return { tournament_id: id, seq, snapshot: JSON.stringify(snapshot) };
  }

  left(tournament_id: string): void {
    const count = (this.#sockets_by_tournament.get(tournament_id) ?? 0) - 1;
    if (count > 0) this.#sockets_by_tournament.set(tournament_id, count);
    else this.#sockets_by_tournament.delete(tournament_id);
  }

  isWatching(tournament_id: string): boolean {
    return this.#sockets_by_tournament.has(tournament_id);
  }

  acted(tournament: Tournament, action: Action): void {
    if (!this.isWatching(tournament.id)) return;
    if (findEvent(action, 'tournament.key_replaced'))
      this.post({ type: 'link_replaced', tournament_id: tournament.id });
    else this.#publish(tournament.id, { type: 'update', seq: action.seq, data: this.#viewOf(tournament) });
  }

  ticked(clock: ClockSnapshot): void {
    const { replication, settings } = this.venue;
    // The room's notice goes on to give the main box's address.
    const notice = replication.role === 'replaced' ? settings.translate(message('box_notice.replaced')) : undefined;
    this.#publish(clock.tournament_id, { type: 'clock.tick', data: clock, notice });
  }

  cued(tournament_id: string, cue: Cue): void {
    this.#publish(tournament_id, cue);
  }

  recordsChanged(): void {
    for (const id of this.#sockets_by_tournament.keys()) {
      const tournament = accepted(this.venue.tournaments.find(id));
      this.#publish(id, { type: 'snapshot', seq: tournament.seq, data: this.#viewOf(tournament) });
    }
  }

  staffChanged(): void {
    // Nobody on the guest port has a session that could end.
  }

  #viewOf(tournament: Tournament): PublicView {
    return this.venue.public_views.summary(tournament, this.venue.club.disclosures.to('guest'));
  }

  #publish(tournament_id: string, sent: PublicSocketMessage): void {
    if (!this.isWatching(tournament_id)) return;
    this.post({
      type: 'publish',
      tournament_id,
      seq: 'seq' in sent ? sent.seq : undefined,
      text: JSON.stringify(sent),
    });
  }
}
