import { t } from '#lib/text/public.ts';
import type { ShootoutProgress } from '#rules/views/shootouts/progress.ts';

interface Rounds {
  is_heads_up: boolean;
  round_count: number;
}

/** Names a round as the room does, such as "Round 2", "Semi-finals" or "Final table". */
export function roundName({ is_heads_up, round_count }: Rounds, round: number): string {
  const to_go = round_count - round;
  return is_heads_up ? t('shootout.heads_up_round', { round, to_go }) : t('shootout.round', { round, to_go });
}

/** Says which round it is, and how much of it is left to play. */
export function describeRound(progress: ShootoutProgress): string {
  const { is_heads_up, round, round_count, tables_in_play: count } = progress;
  const name = roundName(progress, round);
  return round === round_count ? name : `${name} · ${t('shootout.in_play', { count, is_heads_up })}`;
}
