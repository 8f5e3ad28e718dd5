import type { Cue } from '../../../rules/clock/cues.ts';
import type { ClockSnapshot } from '../../../rules/clock/snapshot.ts';
import { message } from '../../../rules/core/message.ts';
import { accepted, Refusal } from '../../../rules/core/refusal.ts';
import { findEvent, type Action } from '../../../rules/tournament/events.ts';
import type { Tournament } from '../../../rules/tournament/tournament.ts';
import type { PublicView } from '../../../rules/views/tournament/public-view.ts';
import type { Broadcaster } from '../../../venue/core/broadcaster.ts';
import type { Venue } from '../../../venue/venue.ts';
import { TOO_MANY_SOCKETS } from '../../http/limits.ts';
import type { PublicSocketMessage } from '../../live/socket-messages.ts';
import { MAX_TOURNAMENTS_FOLLOWED } from '../common/guest-limits.ts';
import type { FeedMessage, FeedStart } from '../common/thread-messages.ts';

const TICK_MS = 1000;

/** Sends the guest port's thread one copy of each message about the tournaments that its sockets follow. */
export class GuestFeeds implements Broadcaster {
  readonly #sockets_by_tournament = new Map<string, number>();
  /** These are the clocks of the followed tournaments that are over and not in memory, which the ticker knows nothing of. */
  readonly #stopped_clocks = new Map<string, ClockSnapshot>();
  #cancelTick: (() => void) | null = null;

  constructor(
    private readonly venue: Venue,
    private readonly post: (message: FeedMessage) => void,
  ) {}

  get sockets(): number {
    return this.#sockets_by_tournament.values().reduce((total, count) => total + count, 0);
  }

  follow(tournament: Tournament): FeedStart | Refusal {
    return this.#join(tournament.id, this.#viewOf(tournament));
  }

  /** Follows a tournament that is over from the history thread's view of it, and so without loading it. */
  followFinished(view: PublicView): FeedStart | Refusal {
    const start = this.#join(view.clock.tournament_id, view);
    if (!(start instanceof Refusal)) this.#stopped_clocks.set(start.tournament_id, view.clock);
    this.#keepTicking();
    return start;
  }

  left(tournament_id: string): void {
    const count = (this.#sockets_by_tournament.get(tournament_id) ?? 0) - 1;
    if (count > 0) this.#sockets_by_tournament.set(tournament_id, count);
    else for (const map of [this.#sockets_by_tournament, this.#stopped_clocks]) map.delete(tournament_id);
  }

  /** Forgets every socket, since the thread that held them has gone. */
  clear(): void {
    this.#sockets_by_tournament.clear();
    this.#stopped_clocks.clear();
    this.#cancelTick?.();
    this.#cancelTick = null;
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

  eventChanged(flight: Tournament): void {
    if (this.isWatching(flight.id))
      this.#publish(flight.id, { type: 'snapshot', seq: flight.seq, data: this.#viewOf(flight) });
  }

  ticked(clock: ClockSnapshot): void {
    const { settings } = this.venue;
    const { replication } = this.venue.storage;
    // The room's notice goes on to give the main box's address.
    const notice = replication.role === 'replaced' ? settings.translate(message('box_notice.replaced')) : undefined;
    this.#publish(clock.tournament_id, { type: 'clock.tick', data: clock, notice });
  }

  cued(tournament_id: string, cue: Cue): void {
    this.#publish(tournament_id, cue);
  }

  recordsChanged(): void {
    for (const id of this.#sockets_by_tournament.keys()) {
      if (this.#stopped_clocks.has(id)) {
        this.post({ type: 'outdated', tournament_id: id });
        continue;
      }
      const tournament = accepted(this.venue.tournaments.find(id));
      this.#publish(id, { type: 'snapshot', seq: tournament.seq, data: this.#viewOf(tournament) });
    }
  }

  staffChanged(): void {
    // Nobody on the guest port has a session that could end.
  }

  #join(tournament_id: string, view: PublicView): FeedStart | Refusal {
    if (!this.isWatching(tournament_id) && this.#sockets_by_tournament.size >= MAX_TOURNAMENTS_FOLLOWED)
      return TOO_MANY_SOCKETS;
    const snapshot: PublicSocketMessage = { type: 'snapshot', seq: view.seq, data: view };
    this.#sockets_by_tournament.set(tournament_id, (this.#sockets_by_tournament.get(tournament_id) ?? 0) + 1);
    return { tournament_id, seq: view.seq, snapshot: JSON.stringify(snapshot) };
  }

  /** A page takes a socket with no ticks for a dead one. */
  #keepTicking(): void {
    const { system, tournaments } = this.venue;
    if (this.#cancelTick || this.#stopped_clocks.size === 0) return;
    this.#cancelTick = system.time.after(TICK_MS, () => {
      this.#cancelTick = null;
      for (const { id } of tournaments.loaded) this.#stopped_clocks.delete(id);
      for (const clock of this.#stopped_clocks.values())
        this.ticked({ ...clock, server_time_ms: system.time.now().at_ms });
      this.#keepTicking();
    });
  }

  #viewOf(tournament: Tournament): PublicView {
    return this.venue.audience.public_views.summary(tournament, this.venue.club.disclosures.to('guest'));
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
