import { z } from 'zod';
import { timingOf, TIMINGS } from '../../rules/calendar/schedule.ts';
import { ClockSnapshot } from '../../rules/clock/snapshot.ts';
import type { ActionPart } from '../../rules/commands/command.ts';
import type { CommandCall } from '../../rules/commands/run-command.ts';
import { readOutOf, type ReadOut } from '../../rules/commands/seating/read-out.ts';
import type { LateTap } from '../../rules/core/late-taps.ts';
import { bareValue } from '../../rules/core/message.ts';
import { searchWords } from '../../rules/core/name-matching.ts';
import type { Refusal } from '../../rules/core/refusal.ts';
import type { AuditKind } from '../../rules/core/slice.ts';
import type { Action } from '../../rules/tournament/events.ts';
import { eventTypesOf } from '../../rules/tournament/slices.ts';
import { STATUSES, type Tournament } from '../../rules/tournament/tournament.ts';
import { isInForce } from '../../rules/tournament/undo-chain.ts';
import { activityBrief, activityLine, activityText, type ActivityLine } from '../../rules/views/activity/activity.ts';
import { playerOnNow, type KnownPlayer, type PlayerOnNow } from '../../rules/views/entries/player-on-now.ts';
import { requireStillFits } from '../../rules/views/stale-writes/late-conflicts.ts';
import { clockOf } from '../../rules/views/tournament/headline.ts';
import { staffView, type StaffView } from '../../rules/views/tournament/staff-view.ts';
import type { Journal, JournalFilter } from '../../store/journal/journal.ts';
import type { Appearances } from '../../store/projections/appearances.ts';
import type { EventDays } from '../../store/projections/event-days.ts';
import type { Listings } from '../../store/projections/listings.ts';
import type { ReserveTotal, VenueLedger } from '../../store/projections/venue-ledger.ts';
import type { LeagueRecords } from '../../store/records/leagues.ts';
import type { OperatorRecords } from '../../store/records/operators.ts';
import type { Calendar } from '../calendar/calendar.ts';
import type { Time } from '../core/system-services.ts';
import type { LookupsFor } from './lookups.ts';
import { countSignedUp } from './signed-up.ts';
import type { Tournaments } from './tournaments.ts';

const MAX_READ_OUTS = 10;
/** More draws are read than are shown, because one that was undone, or that moved nobody, has no read-out. */
const MAX_DRAWS_READ = 50;

export const LobbyRow = z
  .object({
    id: z.string(),
    public_key: z.string(),
    name: z.string(),
    status: z.enum(STATUSES),
    currency: z.string(),
    timing: z.enum(TIMINGS),
    created_at_ms: z.int(),
    starts_at_ms: z.int().nullable(),
    date_ms: z.int().describe('When it started, or else its planned start, or else its creation'),
    is_private: z.boolean(),
    event: z
      .object({ id: z.string(), name: z.string(), part: z.enum(['flight', 'final']) })
      .nullable()
      .describe("For a day of an event of several days. Its `prize_pool` is then the event's"),
    series_id: z.string().nullable(),
    series_day: z.string().nullable(),
    signed_up: z.int().describe('Those who are in or waiting, until it has been played'),
    ended_at_ms: z.int().nullable(),
    field_size: z.int(),
    players_left: z.int(),
    prize_pool: z.int(),
    season_id: z.string().nullable(),
    counts_double: z.boolean(),
    season_reserve: z.int(),
    reserve_paid: z.int(),
    rollovers_taken: z.int(),
    winner: z.string().nullable().describe('Where several tied for first, all of their names'),
    clock: ClockSnapshot.nullable().describe('For a running tournament'),
  })
  .meta({ id: 'LobbyRow' });
export type LobbyRow = z.infer<typeof LobbyRow>;

type ActivityFilter = Pick<JournalFilter, 'limit' | 'operator_id' | 'player_id' | 'except_commands'> & {
  before_seq?: number;
  kind?: AuditKind;
};

interface TournamentViewsDeps {
  tournaments: Tournaments;
  journal: Journal;
  listings: Listings;
  event_days: EventDays;
  calendar: Calendar;
  appearances: Appearances;
  ledger: VenueLedger;
  league_records: LeagueRecords;
  operator_records: OperatorRecords;
  lookupsFor: LookupsFor;
  time: Time;
}

/** Gives the rules' views the time and the names that they need. */
export class TournamentViews {
  constructor(private readonly deps: TournamentViewsDeps) {}

  staff(tournament: Tournament): StaffView {
    return staffView(tournament, this.deps.time.now(), this.deps.lookupsFor(tournament));
  }

  clock(tournament: Tournament): ClockSnapshot {
    return clockOf(tournament, this.deps.time.now());
  }

  playerOnNow(player: KnownPlayer): PlayerOnNow[] {
    return playerOnNow(this.deps.tournaments.inTheRoom(), player, this.deps.time.now());
  }

  activityLine(
    tournament: Tournament,
    action: Action,
    lookups = this.deps.lookupsFor(tournament),
    part: ActionPart = {},
  ): ActivityLine {
    const operator = action.operator_id === null ? undefined : this.deps.operator_records.find(action.operator_id);
    return activityLine(tournament, action, lookups, operator?.name ?? null, part);
  }

  activityText(tournament: Tournament, action: Action): string {
    return activityText(tournament, action, this.deps.lookupsFor(tournament));
  }

  activityBrief(tournament: Tournament, action: Action): string[] | undefined {
    return activityBrief(tournament, action, this.deps.lookupsFor(tournament));
  }

  /** Refuses a late tap that conflicts with what has happened since it was made. */
  requireStillFits(tournament: Tournament, tap: Pick<CommandCall, 'name' | 'input'>, late: LateTap): Refusal | null {
    const { journal, lookupsFor, time } = this.deps;
    const { id, seq } = tournament;
    const since = journal.search(id, { before_seq: seq + 1, limit: Math.max(0, seq - late.seq) });
    return requireStillFits(tournament, tap, late, {
      since,
      now_ms: time.now().at_ms,
      lookups: lookupsFor(tournament),
    });
  }

  /** Gives a page of the activity feed, newest first. */
  activity(
    tournament: Tournament,
    { kind, before_seq = tournament.seq + 1, ...filter }: ActivityFilter,
  ): ActivityLine[] {
    const lookups = this.deps.lookupsFor(tournament);
    const actions = this.deps.journal.search(tournament.id, {
      ...filter,
      before_seq,
      event_types: kind && eventTypesOf(kind),
    });
    return actions.map((action) => this.activityLine(tournament, action, lookups, { player_id: filter.player_id }));
  }

  /** Gives everyone who has acted in a tournament. */
  operatorsOf({ id }: Tournament): { id: string; name: string }[] {
    const { journal, operator_records } = this.deps;
    return journal.operatorIdsOf(id).map((id) => ({ id, name: operator_records.find(id)?.name ?? '' }));
  }

  reserve(): ReserveTotal[] {
    return this.deps.ledger.reserveTotals();
  }

  readOuts(tournament: Tournament): ReadOut[] {
    const filter = { before_seq: tournament.seq + 1, limit: MAX_DRAWS_READ, event_types: ['seating.drawn'] };
    return this.deps.journal
      .search(tournament.id, filter)
      .filter((action) => isInForce(tournament, action))
      .map(readOutOf)
      .filter(({ moves }) => moves.length > 0)
      .slice(0, MAX_READ_OUTS);
  }

  lobby(query: string, limit: number, offset: number): LobbyRow[] {
    const clocks = new Map(
      this.deps.tournaments.inTheRoom().map((tournament) => [tournament.id, this.clock(tournament)]),
    );
    const { calendar, listings } = this.deps;
    const [today, starts] = [calendar.today(), searchWords(query)];
    const scheduled = calendar.unfinished('scheduled').sort((a, b) => a.date_ms - b.date_ms);
    const leading_ids = [...calendar.unfinished('now').reverse(), ...scheduled].map(({ id }) => id);
    const skipped_until_ms = starts.length > 0 ? Number.MAX_SAFE_INTEGER : today.end_ms;
    return listings
      .search({ starts, leading_ids, skipped_until_ms, day_end_ms: today.end_ms, limit, offset })
      .map(({ winner_id, has_sign_ups, ...listing }) => ({
        ...listing,
        ...this.#eventOf(listing),
        signed_up: countSignedUp(this.deps, { ...listing, has_sign_ups }),
        is_private: listing.is_private === 1,
        counts_double: this.deps.league_records.countsDouble(listing.id),
        timing: timingOf(listing, today),
        winner: winner_id === null ? null : this.#winnersOf(listing),
        clock: listing.status === 'running' ? (clocks.get(listing.id) ?? null) : null,
      }));
  }

  #eventOf({ id, prize_pool }: Pick<LobbyRow, 'id' | 'prize_pool'>): Pick<LobbyRow, 'event' | 'prize_pool'> {
    const event = this.deps.event_days.eventOf(id);
    if (!event) return { event, prize_pool };
    return { event: { id: event.id, name: event.name, part: event.part }, prize_pool: event.prize_pool };
  }

  #winnersOf(listing: Pick<Tournament, 'id'>): string {
    const { playerName, translate } = this.deps.lookupsFor(listing);
    return translate(bareValue(this.deps.appearances.winnersOf(listing.id).flatMap((id) => playerName(id) ?? [])));
  }
}
