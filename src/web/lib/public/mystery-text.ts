import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/public.ts';
import type { PublicMystery } from '#rules/views/mystery/mystery-views.ts';

export function describeMysteryStart(
  { pool, from_players_left: count }: Pick<PublicMystery, 'pool' | 'from_players_left'>,
  { money }: Format,
): string {
  return t('mystery.start', { pool: money(pool), on_final_day: count === null, count: count ?? 0 });
}
