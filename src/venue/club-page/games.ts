import { timingOf } from '../../rules/calendar/schedule.ts';
import { playersLeft } from '../../rules/entries/field.ts';
import { planOf } from '../../rules/tournament/plan.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { movedFrom, termsOf, type Game } from '../../rules/views/club-page/game.ts';
import { signUpSummary } from '../../rules/views/sign-ups/summary.ts';
import type { ClubNights } from '../../store/club-page/club-nights.ts';
import type { Journal } from '../../store/journal/journal.ts';
import type { CountedListing } from '../../store/projections/listings.ts';
import type { Calendar } from '../calendar/calendar.ts';
import type { Time } from '../core/system-services.ts';
import type { Players } from '../players/players.ts';
import type { LookupsFor } from '../tournaments/lookups.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';

const MAX_KEPT = 500;

type NamedListing = Pick<CountedListing, 'id' | 'name' | 'status'>;

interface GamesDeps {
  club_nights: ClubNights;
  journal: Journal;
  calendar: Calendar;
  tournaments: Tournaments;
  players: Players;
  lookupsFor: LookupsFor;
  time: Time;
}

/** Describes tournaments as games. One that has not started is read again only once it has changed. */
export class Games {
  readonly #kept = new Map<string, { version: string; game: Game }>();

  constructor(private readonly deps: GamesDeps) {}

  of(tournament: Tournament): Game {
    const { calendar, lookupsFor, time } = this.deps;
    const { id, public_key, name, seq, currency, field } = tournament;
    const plan = planOf(tournament);
    return {
      id,
      public_key,
      name,
      seq,
      currency,
      ...plan,
      event_part: tournament.day?.part ?? null,
      timing: timingOf(plan, calendar.today()),
      moved_from_ms: plan.status === 'registering' ? this.#movedFrom(tournament) : null,
      players_left: playersLeft(field),
      terms: termsOf(tournament),
      sign_ups: signUpSummary(tournament, time.now(), lookupsFor(tournament)),
    };
  }

  /** Gives null for a tournament that fails to load. */
  listed(listing: CountedListing): Game | null {
    const game = this.#read(listing);
    return game && { ...game, timing: timingOf(listing, this.deps.calendar.today()) };
  }

  signUpsOf(listing: NamedListing): Game['sign_ups'] {
    return this.#read(listing)?.sign_ups ?? null;
  }

  #read({ id, name, status }: NamedListing): Game | null {
    const { club_nights, tournaments, players } = this.deps;
    // An erasure can change the name, and a merge the count of sign-ups, with no action of the tournament's.
    const version = [club_nights.lastChangeOf(id).position, name, players.version].join(' ');
    const kept = this.#kept.get(id);
    if (status === 'registering' && kept?.version === version) return kept.game;
    const [tournament] = tournaments.findAll([id]);
    if (!tournament) return null;
    const game = this.of(tournament);
    if (this.#kept.size >= MAX_KEPT) this.#kept.clear();
    this.#kept.set(id, { version, game });
    return game;
  }

  #movedFrom(tournament: Tournament): number | null {
    const { id, seq, sign_ups } = tournament;
    if (sign_ups.all.size === 0) return null;
    const filter = { before_seq: seq + 1, limit: seq, event_types: ['notices.posted'] };
    return movedFrom(tournament, this.deps.journal.search(id, filter).reverse());
  }
}
