import { z } from 'zod';
import { present } from '../../core/assert.ts';
import { message, type Message } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { findSeatOf } from '../../commands/guards.ts';
import { playerIdInEvent, finalDayOf, flightOf } from '../../multi-day/days.ts';
import { bagsOf } from '../../tournament/chips/bags.ts';
import { namesFor, payingDayOf, type Lookups, type Names } from '../../tournament/lookups.ts';
import { resultsOf } from '../../tournament/results/results.ts';
import { statusOf, type Tournament } from '../../tournament/tournament.ts';
import { areSeatsPublic } from '../multi-day/event-view.ts';

const Row = z.tuple([z.string(), z.string(), z.string().optional()]).describe('A label, a value and any note');
type Row = z.infer<typeof Row>;

/** A slip has the shape of a receipt, so that it prints wherever a receipt does. */
export const Slip = z
  .object({
    player_id: z.string(),
    table_id: z.string(),
    table_name: z.string(),
    heading: z.array(z.string()),
    title: z.string().describe("The line of the heading that has the player's name"),
    rows: z.array(Row),
    total: z.tuple([z.string(), z.string()]).describe('The count, which is printed first'),
  })
  .meta({ id: 'Slip' });
export type Slip = z.infer<typeof Slip>;

interface SlipVenue {
  name: string;
  locale: string;
}

const TABLE_ORDER = new Intl.Collator('en', { numeric: true });
const SPACE_TO_SIGN = '______________';

/** Says what becomes of a flight's bag: where its player sits on the final day, or that another of their stacks plays. */
function finalDayRows(flight: Tournament, player_id: string, lookups: Lookups): Row[] {
  const final = payingDayOf(flight, lookups);
  const day = flightOf(flight) && finalDayOf(final);
  if (!day) return [];
  const { translate, seat: nameSeat, flight: nameFlight } = namesFor(final, lookups);
  const id = playerIdInEvent(day, player_id);
  const { flight_id = flight.id } = day.bags.get(id) ?? {};
  const seat = areSeatsPublic(final) ? final.seating.seats.get(id) : undefined;
  const where = seat ? nameSeat(seat) : message('slip.seat_to_be_drawn');
  const rows: Row[] = [[translate(message('slip.final_day', { seat: where })), '']];
  if (flight_id !== flight.id) rows.push([translate(message('slip.given_up', { flight: nameFlight(flight_id) })), '']);
  return rows;
}

function slipWriter(tournament: Tournament, names: Names, venue: SlipVenue): (player_id: string) => Slip {
  const { translate, writeTime } = names;
  const { at_ms, resumes_at_ms: own_ms } = present(tournament.bagging, 'a bagging');
  const resumes_at_ms = flightOf(tournament) ? payingDayOf(tournament, names).notices.planned_start_ms : own_ms;
  // No receipt printer has any other digits.
  const numbers = new Intl.NumberFormat(venue.locale, { numberingSystem: 'latn' });
  const timeRow = (label: Message, time_ms: number): Row => [translate(label), '', writeTime(time_ms)];
  const resumption = resumes_at_ms === null ? [] : [timeRow(message('slip.resumes'), resumes_at_ms)];
  const heads = new Map(resultsOf(tournament).standings.map(({ player_id, head }) => [player_id, head]));
  const headRows = (head = 0): Row[] =>
    head > 0 ? [[translate(message('slip.head', { amount: names.money(head) })), '']] : [];
  const signature: Row = [translate(message('slip.signed')), SPACE_TO_SIGN];
  const chips_label = translate(message('slip.chips'));
  return (player_id) => {
    const { table_id, seat } = present(tournament.seating.seats.get(player_id), "the bagged player's seat");
    const [title, table_name] = [names.player(player_id), names.table(table_id)];
    // The seat to come back to goes first. A flight's own seat only says where the bag was counted.
    const [next_seat, bagged]: [Row[], Message] = flightOf(tournament)
      ? [
          finalDayRows(tournament, player_id, names),
          message('slip.bagged_at', { seat: names.seat({ table_id, seat }) }),
        ]
      : [[[table_name, translate(message('slip.seat', { seat }))]], message('slip.bagged')];
    return {
      player_id,
      table_id,
      table_name,
      heading: [venue.name, tournament.name, title],
      title,
      rows: [...headRows(heads.get(player_id)), ...next_seat, ...resumption, timeRow(bagged, at_ms), signature],
      total: [chips_label, numbers.format(bagsOf(tournament).get(player_id) ?? 0)],
    };
  };
}

/** Gives a slip for each bag, by table and seat. There are none unless the tournament is bagged. */
export function slipsOf(tournament: Tournament, lookups: Lookups, venue: SlipVenue): Slip[] {
  if (statusOf(tournament) !== 'bagged') return [];
  const write = slipWriter(tournament, namesFor(tournament, lookups), venue);
  return [...tournament.seating.tables.values()]
    .sort((a, b) => TABLE_ORDER.compare(a.name, b.name))
    .flatMap(({ occupants }) => [...occupants].sort(([a], [b]) => a - b).map(([, player_id]) => write(player_id)));
}

export function slipOf(tournament: Tournament, player_id: string, lookups: Lookups, venue: SlipVenue): Slip | Refusal {
  if (statusOf(tournament) !== 'bagged') return refuse('not_bagged');
  const names = namesFor(tournament, lookups);
  const seat = findSeatOf(tournament, player_id, names);
  return seat instanceof Refusal ? seat : slipWriter(tournament, names, venue)(player_id);
}
