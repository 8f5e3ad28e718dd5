import type { ReplyTo } from '#lib/api/send.ts';
import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/staff.ts';
import type { InvitationRow } from '#rules/views/leagues/final-view.ts';
import type { StaffView } from '#rules/views/tournament/staff-view.ts';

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

/** Writes the invitations out for the club's chat: the final and its start, each finalist's stack, and who else may get in. */
export function invitationList({ name, notices, final }: StaffView, format: Format): string {
  const rows = final?.invitations ?? [];
  const start_ms = notices.planned_start_ms;
  const finalists = rows.flatMap(({ name, status, is_checked_in, chips }) =>
    status === 'invited' || is_checked_in
      ? t('final.list_line', { name, chips: chips === null ? t('final.no_stack') : format.number(chips) })
      : [],
  );
  const others = (['tied', 'reserve'] as const).flatMap((status) => {
    const names = rows.filter((row) => row.status === status && !row.is_checked_in).map((row) => row.name);
    return names.length > 0 ? t('final.list_group', { group: t(`final.group.${status}`), names }) : [];
  });
  const heading = start_ms === null ? [name] : [name, `${format.date(start_ms)} · ${format.time(start_ms)}`];
  return [heading, finalists, others].flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}
