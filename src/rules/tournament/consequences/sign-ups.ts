import { lineOf, rowOfPlayer, type LineRow } from '../../sign-ups/line.ts';
import { wordsOfName } from '../../sign-ups/name-fit.ts';
import type { SignUpChange } from '../../sign-ups/sign-ups.ts';
import type { Context } from '../context.ts';
import { eventsOf, isEventOfSlice, type Event } from '../events.ts';
import type { Tournament } from '../tournament.ts';

function mayMoveLine(event: Event): boolean {
  if (event.type === 'tournament.configured') return 'sign_up' in event.to;
  return (
    isEventOfSlice('sign_ups', event) ||
    ['field.entered', 'field.withdrawn', 'ledger.refunds_voided'].includes(event.type)
  );
}

/** Gives the line as it stands before these events, or none if they can't move it. */
export function lineBefore(tournament: Tournament, decided: readonly Event[], context: Context): LineRow[] {
  return decided.some(mayMoveLine) ? lineOf(tournament, context) : [];
}

function changed(changes: SignUpChange[]): Event[] {
  return changes.length > 0 ? [{ type: 'sign_ups.changed', changes }] : [];
}

/** A row remembers a buy-in that was undone, in case it is redone. A new buy-in of that player may be for another row. */
export function forgetUndoneCheckIns({ sign_ups }: Tournament, context: Context, decided: readonly Event[]): Event[] {
  const action = { events: decided };
  const is_new_sale = eventsOf(action, 'ledger.paid').length > 0;
  if (!is_new_sale || sign_ups.states.size === 0) return [];
  const entrant_ids = new Set(eventsOf(action, 'field.entered').flatMap(({ player_id }) => context.idsOf(player_id)));
  const ticked_ids = eventsOf(action, 'sign_ups.changed').flatMap(({ changes }) => changes.map(({ id }) => id));
  return changed(
    [...sign_ups.states]
      .filter(([id, { entered_as }]) => entrant_ids.has(entered_as ?? '') && !ticked_ids.includes(id))
      .map(([id, from]) => ({ id, from, to: { ...from, entered_as: null, is_identified: false } })),
  );
}

/**
 * Ticks the typed name of a player who was bought in without their row, as by a search or a scanned card. It must be
 * sure to mean them. Only one is ticked, the fullest, since the same name twice may be two people.
 */
export function tickSignUps(tournament: Tournament, context: Context, decided: readonly Event[]): Event[] {
  const entrants = eventsOf({ events: decided }, 'field.entered');
  const line = entrants.length > 0 ? lineOf(tournament, context) : [];
  const typed = line
    .flatMap((row) => {
      const { name } = tournament.sign_ups.all.get(row.id) ?? {};
      return name && row.player_id === null && row.status !== 'out' ? [{ ...row, name }] : [];
    })
    .sort((a, b) => wordsOfName(b.name).length - wordsOfName(a.name).length);
  if (typed.length === 0) return [];
  return changed(
    entrants.flatMap(({ player_id }) => {
      if (rowOfPlayer(line, player_id, context)) return [];
      const [present_id] = context.idsOf(player_id);
      const row = typed.find(({ name }) => context.matchName(name).sure?.id === present_id);
      return row
        ? [{ id: row.id, from: row.state, to: { ...row.state, entered_as: player_id, is_identified: false } }]
        : [];
    }),
  );
}

/** A maybe or someone who had withdrawn held no place, so if they turn up they come in behind everyone else. */
export function putArrivalsLast(tournament: Tournament, context: Context, before: readonly LineRow[]): Event[] {
  const placeless_ids = new Set(
    before.flatMap(({ ids, status }) => (status === 'maybe' || status === 'out' ? ids : [])),
  );
  if (placeless_ids.size === 0) return [];
  const { next_order } = tournament.sign_ups;
  return changed(
    lineOf(tournament, context)
      .filter(({ id, state, is_checked_in }) => is_checked_in && state.answer !== 'yes' && placeless_ids.has(id))
      .map(({ id, state }, at) => ({ id, from: state, to: { ...state, order: next_order + at } })),
  );
}

/** Records who has come off the waiting list and who is back on it, so that they can be told. */
export function announceLineMoves(tournament: Tournament, context: Context, before: readonly LineRow[]): Event[] {
  if (before.length === 0) return [];
  const was = new Map(before.flatMap((row) => row.ids.map((id) => [id, row])));
  const line = lineOf(tournament, context);
  const moved = (from: LineRow['status'], to: LineRow['status']): string[] =>
    line
      .filter(({ id, status, is_checked_in }) => status === to && was.get(id)?.status === from && !is_checked_in)
      .map(({ id }) => id);
  const [in_ids, waiting_ids] = [moved('waiting', 'in'), moved('in', 'waiting')];
  return in_ids.length + waiting_ids.length > 0 ? [{ type: 'sign_ups.line_moved', in_ids, waiting_ids }] : [];
}
