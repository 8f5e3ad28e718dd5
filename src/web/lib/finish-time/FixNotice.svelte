<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import type { Snippet } from 'svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import type { Fix } from '#rules/finish-time/outlook.ts';
  import { levelsNamed } from '#rules/finish-time/shortening.ts';
  import { PURCHASES } from '#rules/money/purchases.ts';
  import { isRound } from '#rules/structure/structure.ts';

  interface Props {
    fix: Fix;
    late_minutes: number;
    ondone?: () => void;
    /** The children are any further buttons. */
    children?: Snippet;
  }

  let { fix, late_minutes, ondone, children }: Props = $props();

  const tournament = useTournament();
  const { config, event_part } = $derived(tournament.view);
  const { first_round, last_round, minutes, still_late_minutes } = $derived(fix);
  const was_levels = $derived(levelsNamed(config.levels, fix));
  const change = $derived(
    t('finish_time.change', {
      first: first_round,
      last: last_round,
      is_one: first_round === last_round,
      has_shorter: was_levels.some((level) => isRound(level) && level.duration_seconds < minutes * 60),
      minutes,
    }),
  );
  const moves_cut_off = $derived(
    PURCHASES.some(
      (kind) => ((kind === 'buy_in' ? config.late_registration : config[kind])?.through_round ?? 0) >= first_round,
    ),
  );
  const detail = $derived(
    [
      still_late_minutes > 0
        ? t('finish_time.not_enough', { late: t('finish_time.span', spanOf(still_late_minutes)) })
        : t('finish_time.enough', { time: tournament.format.time(tournament.view.finish?.by_ms ?? 0) }),
      moves_cut_off && t('finish_time.moves_cut_off'),
      event_part === 'flight' && t('finish_time.for_all_flights'),
    ]
      .filter(Boolean)
      .join(' '),
  );

  function spanOf(total: number): { hours: number; minutes: number } {
    return { hours: Math.floor(total / 60), minutes: total % 60 };
  }

  async function shorten(): Promise<void> {
    const input = { first_round, last_round, minutes, was_levels };
    if (await tournament.sendWithUndo('finish-time/shorten', input)) ondone?.();
  }
</script>

<Notice
  tone="warning"
  icon={Hourglass}
  title={t('finish_time.offer', { late: t('finish_time.span', spanOf(late_minutes)), change })}
  {detail}
>
  <Button kind="solid" onclick={shorten}>{t('finish_time.shorten', { is_one: first_round === last_round })}</Button>
  {@render children?.()}
</Notice>
