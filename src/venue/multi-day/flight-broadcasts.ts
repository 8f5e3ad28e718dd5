import { accepted } from '../../rules/core/refusal.ts';
import { finalDayOf } from '../../rules/multi-day/days.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { poolFigures, type PoolFigures } from '../../rules/views/tournament/pool-figures.ts';
import type { Broadcaster } from '../core/broadcaster.ts';
import type { Time } from '../core/system-services.ts';
import type { LookupsFor } from '../tournaments/lookups.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';

interface FlightBroadcastsDeps {
  tournaments: Tournaments;
  lookupsFor: LookupsFor;
  broadcaster: Broadcaster;
  time: Time;
}

/** A flight's screens show its event's pool, so they are told when an action of another day changes that. */
export class FlightBroadcasts {
  /** This is what each watched flight's screens were last sent, so that a sale is not sent to its own flight twice. */
  readonly #sent = new Map<string, string>();

  constructor(private readonly deps: FlightBroadcastsDeps) {}

  /** Call this after a tournament's own screens have been told of its action. */
  afterAction(tournament: Tournament): void {
    if (tournament.day?.part === 'flight') this.#takeNews(tournament.id);
    for (const id of finalDayOf(tournament)?.flights.keys() ?? []) {
      const news = this.#takeNews(id);
      if (news) this.deps.broadcaster.eventChanged(news.flight, news.figures);
    }
  }

  #takeNews(flight_id: string): { flight: Tournament; figures: PoolFigures } | null {
    const { tournaments, lookupsFor, broadcaster, time } = this.deps;
    const last = this.#sent.get(flight_id);
    this.#sent.delete(flight_id);
    if (!broadcaster.isWatching(flight_id)) return null;
    const flight = accepted(tournaments.find(flight_id));
    const figures = poolFigures(flight, time.now(), lookupsFor(flight));
    const text = JSON.stringify(figures);
    this.#sent.set(flight_id, text);
    return text === last ? null : { flight, figures };
  }
}
