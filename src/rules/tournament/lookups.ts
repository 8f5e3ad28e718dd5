import type { LocalTime, Today } from '../calendar/schedule.ts';
import type { Reading } from '../clock/reading.ts';
import { message, type Amount, type Message, type Translate } from '../core/message.ts';
import type { Money } from '../core/units.ts';
import { finalDayOf } from '../multi-day/days.ts';
import type { KeptApartFrom } from '../seating/draw.ts';
import { tableOf, type Seat } from '../seating/seating.ts';
import { isBeforeDraw } from '../shootouts/next-draw.ts';
import { nameShootoutRound } from '../shootouts/round-name.ts';
import type { MatchName } from '../sign-ups/name-fit.ts';
import { nameAsSignedUp } from '../sign-ups/sign-ups.ts';
import type { TillLine } from '../tills/till-lines.ts';
import type { TillName } from '../tills/till-names.ts';
import type { Action } from './events.ts';
import type { Tournament } from './tournament.ts';

/**
 * The rules ask the venue through these lookups. The journal knows players by id alone, so that a player can be erased.
 */
export interface Lookups {
  /** The name includes the player's number if they have a namesake in this tournament. */
  readonly playerName: (player_id: string) => string | undefined;
  /** This is the name as it stands in the player's record, with no number. */
  readonly recordedName: (player_id: string) => string | undefined;
  readonly matchName: MatchName;
  readonly isErased: (player_id: string) => boolean;
  /** Gives every id that a player has had. There are several once duplicates have been merged. */
  readonly idsOf: (player_id: string) => readonly string[];
  /** Finds an action of this tournament only. */
  readonly findAction: (action_id: string) => Action | undefined;
  /** Finds another day of this tournament's event, for a view or a guard. Replay never reads one. */
  readonly findTournament: (id: string) => Tournament;
  readonly seasonName: (season_id: string) => string | undefined;
  readonly businessDay: () => Today;
  readonly instantOf: (local: LocalTime) => number;
  /** Writes a date and a time as the venue does, such as "Saturday 14 March at 19:30". */
  readonly writeTime: (at_ms: number) => string;
  readonly keptApartFrom: KeptApartFrom;
  /** Gives the money in one currency that went through this tournament's box for other tournaments, or for accounts. */
  readonly otherLinesInBox: (currency: string) => TillLine[];
  /** Says what a money line's `till_id` stands for. */
  readonly tillNamed: (till_id: string) => TillName | null;
  /**
   * A view uses this to fill a field of the API that holds text. A command returns messages, and uses this only for a
   * default name that becomes the venue's own text.
   */
  readonly translate: Translate;
}

/** Turns a tournament's ids and figures into the parameters of messages. */
export interface Names extends Lookups {
  readonly player: (player_id: string) => string;
  readonly signUp: (sign_up_id: string) => string | Message;
  readonly isGuestSignUp: (sign_up_id: string) => boolean;
  readonly table: (table_id: string) => string;
  readonly seat: (seat: Seat) => Message;
  /** Names a level as the room does: "level 5" is the fifth round, however many breaks came before it. */
  readonly level: (reading: Reading) => Message;
  readonly money: (amount: Money) => Amount;
  /** Gives the short name of one of a final day's flights. */
  readonly flight: (flight_id: string) => string;
  readonly is_flight: boolean;
  readonly shootoutRound: (round: number) => Message;
  /** Says whether an action came before a shootout's round 1 was drawn, when to have no seat is to be in the draw. */
  readonly isBeforeDraw: (action: Action) => boolean;
}

/** Gives the tournament that works out the pool and the payouts. For a flight, that is its event's final day. */
export function payingDayOf(tournament: Tournament, { findTournament }: Lookups): Tournament {
  return tournament.day?.part === 'flight' ? findTournament(tournament.day.final_id) : tournament;
}

function levelName({ round_number: round, is_break }: Reading): Message {
  if (!is_break) return message('name.level', { round });
  return round === 0 ? message('name.opening_break') : message('name.break', { round });
}

export function namesFor(tournament: Tournament, lookups: Lookups): Names {
  const { seating, currency, sign_ups, day } = tournament;
  const table = (table_id: string): string => tableOf(seating, table_id).name;
  const player = (player_id: string): string =>
    lookups.playerName(player_id) ?? lookups.translate(message('name.unknown_player'));

  return {
    ...lookups,
    player,
    signUp: (id) => nameAsSignedUp(sign_ups, id, player),
    isGuestSignUp: (id) => sign_ups.all.get(id)?.host !== undefined,
    table,
    seat: ({ table_id, seat }) => message('name.seat', { table: table(table_id), seat }),
    level: levelName,
    money: (amount) => ({ amount, currency }),
    flight: (flight_id) => finalDayOf({ day })?.flights.get(flight_id)?.name ?? '',
    is_flight: day?.part === 'flight',
    shootoutRound: (round) => nameShootoutRound(tournament, round),
    isBeforeDraw: ({ seq }) => isBeforeDraw(tournament, seq),
  };
}
