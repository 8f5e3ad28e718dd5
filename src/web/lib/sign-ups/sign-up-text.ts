import { t } from '#lib/text/staff.ts';
import type { Tone } from '#lib/ui/tone.ts';
import { isSameName, nameFilter } from '#rules/core/name-matching.ts';
import type { SignUpStatus } from '#rules/sign-ups/line.ts';
import { hasLetters } from '#rules/sign-ups/name-fit.ts';
import type { StaffSignUpSummary } from '#rules/views/sign-ups/summary.ts';
import type { SignUpItem, SignUpList } from './sign-up-list.svelte.ts';

export const STATUS_TONES: Record<SignUpStatus, Tone> = {
  in: 'accent',
  waiting: 'warning',
  maybe: 'info',
  out: 'quiet',
};

/** The cap is left out once the staff have let people in past it. */
export function describeCount({ in_count, cap }: StaffSignUpSummary): string {
  return t('sign_ups.count', { count: in_count, cap: cap !== null && in_count <= cap ? cap : 0 });
}

/** Says who else there is, and whether there are enough to play. */
export function describeProspects(summary: StaffSignUpSummary, has_started: boolean): string {
  const { waiting_count, maybe_count, checked_in_count, players_short, is_open } = summary;
  return [
    checked_in_count > 0 && t('sign_ups.checked_in_count', { count: checked_in_count }),
    waiting_count > 0 && t('sign_ups.waiting_count', { count: waiting_count }),
    maybe_count > 0 && t('sign_ups.maybe_count', { count: maybe_count }),
    !has_started && t('sign_ups.players_short', { count: players_short }),
    !is_open && t('sign_ups.closed'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Gives the name that was typed, if it adds anything. A first name does only until the staff have matched it. */
export function describeTypedName({ typed_name, player_id }: SignUpItem, shown_name: string): string {
  if (typed_name === null || isSameName(typed_name, shown_name)) return '';
  return player_id !== null && nameFilter(typed_name)(shown_name)
    ? ''
    : t('sign_ups.signed_up_as', { name: typed_name });
}

/** Says what becomes of a name that fits no player. */
export function describeStranger(name: string): string {
  return hasLetters(name) ? t('sign_ups.new_player') : t('sign_ups.not_a_name');
}

/** Says who a name is taken to be. It is empty where the name speaks for itself. */
export function describeMatch(item: SignUpItem, list: SignUpList): string {
  const { player_id, sure_id, typed_name, candidate_ids, name } = item;
  if (typed_name === null) return '';
  if (player_id !== null) return describeTypedName(item, name);
  const sure = list.player(sure_id);
  if (sure) return isSameName(sure.name, name) ? '' : t('sign_ups.taken_for', { name: sure.name });
  if (candidate_ids.length === 0) return describeStranger(name);
  return t('sign_ups.may_be', { count: candidate_ids.length, name: list.candidatesFor(item)[0]?.name ?? '' });
}
