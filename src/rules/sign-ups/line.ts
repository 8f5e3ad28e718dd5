import { present } from '../core/assert.ts';
import { ERASED_MARK, SHORT_MARK } from '../core/erased-marks.ts';
import type { SignUpRules } from './sign-up-rules.ts';
import type { SignUpState, SignUps } from './sign-ups.ts';

export const SIGN_UP_STATUSES = ['in', 'waiting', 'maybe', 'out'] as const;
export type SignUpStatus = (typeof SIGN_UP_STATUSES)[number];

export interface LineInputs {
  readonly sign_ups: SignUps;
  readonly config: { sign_up: SignUpRules | null };
  readonly field: { player_ids: ReadonlySet<string> };
}

export interface LineLookups {
  readonly idsOf: (player_id: string) => readonly string[];
  readonly isErased: (player_id: string) => boolean;
}

/** A row is one person. Several sign-ups make one row once they are known to be the same player's. */
export interface LineRow {
  /** This is the sign-up that speaks for the row: the first that says yes, or else the last. */
  id: string;
  ids: string[];
  state: SignUpState;
  /** This is the player's present id, or null until it is known who they are. */
  player_id: string | null;
  is_checked_in: boolean;
  status: SignUpStatus;
  waiting_place: number | null;
}

type Person = Omit<LineRow, 'status' | 'waiting_place'>;

/** Someone who is let in takes the order of the first who waits, and goes ahead of them. */
function byOrder(a: { state: SignUpState }, b: { state: SignUpState }): number {
  return a.state.order - b.state.order || Number(b.state.is_let_in) - Number(a.state.is_let_in);
}

/** Says whether a sign-up's name has been erased, by itself or because it was an erased player's. */
export function isNameErased({ all, erased_as }: SignUps, id: string): boolean {
  return erased_as.has(id) || [ERASED_MARK, SHORT_MARK].includes(all.get(id)?.name ?? '');
}

function peopleIn({ sign_ups, field }: LineInputs, { idsOf, isErased }: LineLookups): Person[] {
  const hasEntry = (ids: readonly string[]): boolean => ids.some((id) => field.player_ids.has(id));
  /** An erased person keeps no place, and nor does a guest who is known only as theirs. */
  const isGone = (id: string, player_id: string | null): boolean => {
    if (player_id !== null) return isErased(player_id);
    const { host } = sign_ups.all.get(id) ?? {};
    return host ? isGone(host.id, sign_ups.states.get(host.id)?.player_id ?? null) : isNameErased(sign_ups, id);
  };
  const listed = [...sign_ups.states].map(([id, state]) => {
    const entrant_ids = state.entered_as === null ? [] : idsOf(state.entered_as);
    const ids = hasEntry(entrant_ids) ? entrant_ids : state.player_id === null ? [] : idsOf(state.player_id);
    return { id, state, player_id: ids[0] ?? null, is_checked_in: hasEntry(ids) };
  });
  /** A check-in sends someone who had not said yes to the back. One who is here only by a merge must go there too. */
  const isUnannounced = ({ state, is_checked_in }: Person): boolean =>
    is_checked_in && state.answer !== 'yes' && state.entered_as === null;
  return [...Map.groupBy(listed.sort(byOrder), ({ id, player_id }) => player_id ?? id).values()]
    .map((own) => ({
      ...present(own.find(({ state }) => state.answer === 'yes') ?? own.at(-1), 'a sign-up'),
      ids: own.map(({ id }) => id),
    }))
    .filter(({ id, player_id, is_checked_in }) => is_checked_in || !isGone(id, player_id))
    .sort((a, b) => Number(isUnannounced(a)) - Number(isUnannounced(b)) || byOrder(a, b));
}

/**
 * Says who is in and who waits, in order. Nothing records that: it follows from the order and the cap, so a withdrawal,
 * a merge, an undo or a new cap moves the line with no rule of its own.
 */
export function lineOf(tournament: LineInputs, lookups: LineLookups): LineRow[] {
  const rules = tournament.config.sign_up;
  if (!rules) return [];
  let [in_count, waiting_count] = [0, 0];
  return peopleIn(tournament, lookups).map((person) => {
    const { answer, is_let_in } = person.state;
    if (answer !== 'yes' && !person.is_checked_in)
      return { ...person, status: answer === 'no' ? 'out' : 'maybe', waiting_place: null };
    if (in_count >= (rules.cap ?? Infinity) && !is_let_in && !person.is_checked_in)
      return { ...person, status: 'waiting', waiting_place: ++waiting_count };
    in_count += 1;
    return { ...person, status: 'in', waiting_place: null };
  });
}

/** Gives the guests who come only with this person. One who has been matched or bought in answers for themselves. */
export function guestsOf({ all }: SignUps, line: readonly LineRow[], { ids }: Pick<LineRow, 'ids'>): LineRow[] {
  return line.filter(({ id, player_id }) => player_id === null && ids.includes(all.get(id)?.host?.id ?? ''));
}

export function rowOfSignUp(line: readonly LineRow[], id: string): LineRow | undefined {
  return line.find(({ ids }) => ids.includes(id));
}

export function rowOfPlayer(line: readonly LineRow[], id: string, { idsOf }: LineLookups): LineRow | undefined {
  const [present_id] = idsOf(id);
  return line.find(({ player_id }) => player_id === present_id);
}
