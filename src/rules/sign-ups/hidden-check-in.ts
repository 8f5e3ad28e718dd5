import type { NameStyle } from '../players/public-name.ts';
import { lineOf, rowOfSignUp, type LineInputs, type LineLookups, type LineRow } from './line.ts';
import type { SignUpState } from './sign-ups.ts';

/**
 * Says whether a sign-up's check-in is kept from the phone that typed it. That is so if Felt alone took the name for
 * the player's, or a stranger could type a full name to learn who "Anna B." is. Where the field is shown with full
 * names there is nothing to give away.
 */
export function isCheckInHidden(state: SignUpState, { idsOf }: Pick<LineLookups, 'idsOf'>, names: NameStyle): boolean {
  if (state.entered_as === null || names === 'full') return false;
  if (state.player_id === null) return !state.is_identified;
  return idsOf(state.player_id)[0] !== idsOf(state.entered_as)[0];
}

/** Gives a typed name's row as its phone is told of it. With a hidden check-in, it stands as if that had not happened. */
export function rowToldTo(
  { config, field, sign_ups }: LineInputs,
  id: string,
  lookups: LineLookups,
  names: NameStyle,
): LineRow | undefined {
  const state = sign_ups.states.get(id);
  const states =
    state && isCheckInHidden(state, lookups, names)
      ? new Map(sign_ups.states).set(id, { ...state, entered_as: null })
      : sign_ups.states;
  return rowOfSignUp(lineOf({ config, field, sign_ups: { ...sign_ups, states } }, lookups), id);
}
