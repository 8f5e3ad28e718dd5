// A late tap was made without sight of what has happened since. These rules say which of those things it conflicts with.
import type { CommandName } from '../../commands/commands.ts';
import type { CommandCall } from '../../commands/run-command.ts';
import { isSame } from '../../core/equality.ts';
import { isFromSameDevice, playerIdsIn, type LateTap } from '../../core/late-taps.ts';
import { message, verbatim } from '../../core/message.ts';
import { StaleWrite } from '../../core/refusal.ts';
import { intendedSaleOf } from '../../money/intended-sale.ts';
import { CALLED_CLOCK_MS } from '../../screens/active-notices.ts';
import { eventsOf, type Action, type Event } from '../../tournament/events.ts';
import type { Lookups } from '../../tournament/lookups.ts';
import { playersTouched } from '../../tournament/players-touched.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { isUndone } from '../../tournament/undo-chain.ts';
import { activityText } from '../activity/activity.ts';
import { worksTheClock } from './clock-commands.ts';

type Tap = Pick<CommandCall, 'name' | 'input'>;
type ByCommand<Value> = Partial<Record<string, Value>> & Partial<Record<CommandName, Value>>;

const ENDINGS: Event['type'][] = ['tournament.closed', 'tournament.cancelled'];
const CLOCK_CHANGES: Event['type'][] = ['clock.set', 'clock.recovered', 'hands.set', 'tournament.restructured'];
const HAND_CHANGES: Event['type'][] = ['side_pots.hand_recorded', 'side_pots.hand_voided'];
const TABLE_CHANGES: Event['type'][] = ['seating.table_added', 'seating.table_set', 'seating.redraw_voided'];

/** Besides the players that it names, each of these commands rests on there having been no such event. */
const RESTS_ON: ByCommand<Event['type'][]> = {
  bust: ['hands.set', 'shootout.drawn'],
  'hand-for-hand/table': ['hands.set'],
  'shootout/draw': ['shootout.drawn', 'shootout.replaced', 'field.bust_voided'],
  forfeit: ['hands.set', 'shootout.drawn', 'field.busted'],
  'take-ticket': ['hands.set'],
  'penalty/count-hand': ['hands.set'],
  'table-links/end': ['table_links.set'],
  'table-links/trust': ['table_links.set'],
  'add-table': TABLE_CHANGES,
  'open-table': TABLE_CHANGES,
  'break-table': TABLE_CHANGES,
  redraw: TABLE_CHANGES,
  'even-tables': TABLE_CHANGES,
  'correct-chips': ['stacks.corrected', 'ledger.paid', 'ledger.refunded'],
  // Once the chips are bagged, the same count would correct a bag.
  'count-chips': ['bags.sealed'],
  bag: ['stacks.counted', 'stacks.corrected', 'field.busted', 'ledger.paid', 'ledger.refunded'],
  'deal/propose': ['field.busted', 'field.bust_voided', 'ledger.paid'],
  'side-pot/hand': HAND_CHANGES,
  'side-pot/award': HAND_CHANGES,
  cancel: ['ledger.paid', 'side_pots.joined', 'cash.handed_over'],
};

const MOVES_PLAYERS: string[] = ['move', 'swap', 'take-seat'] satisfies CommandName[];

function eventsRestedOn({ name }: Tap): Event['type'][] {
  return [...ENDINGS, ...(RESTS_ON[name] ?? (worksTheClock(name) ? CLOCK_CHANGES : []))];
}

/** One table's report that it has finished leaves the same hand in play, so nothing rests on it. */
function isTableReport(event: Event): boolean {
  return event.type === 'hands.set' && !!event.to.current && event.to.current.hand_id === event.from.current?.hand_id;
}

/** Says whether an action did what a tap that names no player would do. */
function repeats(action: Action, { name, input }: Tap): boolean {
  // An undo names its action and an answer names its report, so each is refused by itself the second time.
  if (action.command !== name || name === 'undo' || name.startsWith('report/')) return false;
  const { table_id, sign_up_id } = input as { table_id?: string; sign_up_id?: string };
  if (sign_up_id)
    return eventsOf(action, 'sign_ups.changed').some(({ changes }) => changes.some(({ id }) => id === sign_up_id));
  return action.events.some((event) => !table_id || ('table_id' in event && event.table_id === table_id));
}

/** The TD took the price that the screen showed, so a sale must not be recorded at another. */
function changesPrice(action: Action, { name, input }: Tap): boolean {
  const sale = intendedSaleOf(name, input);
  const has_stakes = name === 'side-pot/join' || !!sale?.side_pots.length;
  return eventsOf(action, 'tournament.configured').some(
    ({ from, to }) =>
      (sale && !isSame(from[sale.kind], to[sale.kind])) || (has_stakes && !isSame(from.side_pots, to.side_pots)),
  );
}

/** A move to another seat changes nothing about a player's bust or purchase, so it counts only against another move. */
function playersChangedBy(action: Action, { name }: Tap): Set<string> {
  const events = action.events.filter(({ type }) => type !== 'seating.moved' || MOVES_PLAYERS.includes(name));
  const touched = playersTouched({ ...action, events });
  return touched.size === 0 && action.command === name && !name.startsWith('report/')
    ? new Set(playerIdsIn(events))
    : touched;
}

/**
 * Refuses a late tap that no longer fits. `since` has the actions after `late.seq`, newest first. The sender's own
 * earlier taps are no surprise to them, and neither is something that was done and undone while they were away.
 */
export function requireStillFits(
  tournament: Tournament,
  tap: Tap,
  late: LateTap,
  { since, now_ms, lookups }: { since: Action[]; now_ms: number; lookups: Lookups },
): StaleWrite | null {
  const current = { seq: tournament.seq };
  if (tap.name === 'call-clock' && now_ms - late.at_ms > CALLED_CLOCK_MS)
    return new StaleWrite(message('stale_write.too_late_to_call'), current);

  // The sender has seen actions that the box no longer has, so nobody can say what else has changed.
  if (late.seq > tournament.seq && late.accepted_seq === undefined)
    return new StaleWrite(message('stale_write.restored'), current);

  const player_ids = playerIdsIn(tap.input);
  const rested_on = eventsRestedOn(tap);
  const missed_ids = new Set(since.map(({ action_id }) => action_id));
  const conflict = since.find((action) => {
    if (isFromSameDevice(late, action.action_id) || action.seq <= (late.accepted_seq ?? 0)) return false;
    if (isUndone(tournament, action) || missed_ids.has(action.undoes ?? '')) return false;
    if (action.events.some((event) => rested_on.includes(event.type) && !isTableReport(event))) return true;
    if (changesPrice(action, tap)) return true;
    if (player_ids.length === 0) return repeats(action, tap);
    const changed = playersChangedBy(action, tap);
    return player_ids.some((id) => changed.has(id));
  });
  if (!conflict) return null;
  const what = verbatim(activityText(tournament, conflict, lookups));
  return new StaleWrite(message('stale_write.meanwhile', { what }), current);
}
