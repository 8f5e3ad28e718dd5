import { t } from '#lib/text/staff.ts';
import type { ListedTournament } from '#lib/tournament/lobby-entries.ts';

/** Says who is expected at a game that has not started, in the parts that apply. */
export function describeTurnout({ sign_ups, field_size, event }: ListedTournament): string[] {
  if (event?.part === 'final') return [t('event.through', { players: field_size })];
  return [
    sign_ups !== null && t('sign_ups.count', { count: sign_ups.in_count, cap: sign_ups.cap ?? 0 }),
    sign_ups !== null && sign_ups.waiting_count > 0 && t('sign_ups.waiting_count', { count: sign_ups.waiting_count }),
    field_size > 0 && t('calendar.bought_in', { count: field_size }),
  ].filter((part) => part !== false);
}
