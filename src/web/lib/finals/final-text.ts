import type { ReplyTo } from '#lib/api/send.ts';
import { t } from '#lib/text/staff.ts';
import type { InvitationRow } from '#rules/views/leagues/final-view.ts';

export type SeasonFinal = NonNullable<ReplyTo<'GET /seasons/{id}/final'>['final']>;

/** Says what bringing the invitations up to date would do. */
export function describeChanges({ coming_in, going_out }: NonNullable<SeasonFinal['changes']>): string {
  const moves = [
    coming_in.length > 0 && t('final.would_invite', { players: coming_in }),
    going_out.length > 0 && t('final.would_drop', { players: going_out }),
  ].filter(Boolean);
  return [...(moves.length > 0 ? moves : [t('final.same_players')]), t('final.edits_stay')].join(' ');
}

export function describeInvitation({ is_checked_in, status, answer, is_extra, points }: InvitationRow): string {
  const state = is_checked_in ? 'checked_in' : status === 'invited' ? (answer ?? 'no_answer') : status;
  return [
    t(`final.state.${state}`),
    points !== null && t('entries.point_count', { count: points }),
    is_extra && t('final.mark.extra'),
  ]
    .filter(Boolean)
    .join(' · ');
}
