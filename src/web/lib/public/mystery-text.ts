import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/public.ts';
import type { PublicMystery } from '#rules/views/mystery/mystery-views.ts';

export function describeMysteryStart(
  {
    pool,
    from_players_left: count,
    waits_for_entry,
  }: Pick<PublicMystery, 'pool' | 'from_players_left' | 'waits_for_entry'>,
  { money }: Format,
): string {
  return t('mystery.start', { pool: money(pool), on_final_day: count === null, count: count ?? 0, waits_for_entry });
}
