<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import type { Snippet } from 'svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import type { Fix, Outlook } from '#rules/finish-time/outlook.ts';
  import { levelsNamed } from '#rules/finish-time/shortening.ts';
  import { PURCHASES } from '#rules/money/purchases.ts';
  import { isRound } from '#rules/structure/structure.ts';
  import { describeSpan } from './spans.ts';

  interface Props {
    fix: Fix;
    outlook: Outlook;
    ondone?: () => void;
    /** The children are any further buttons. */
    children?: Snippet;
  }

  let { fix, outlook, ondone, children }: Props = $props();

  const tournament = useTournament();
  const { config, event_part } = $derived(tournament.view);
  const { first_round, last_round, minutes, still_late_minutes } = $derived(fix);
  const was_levels = $derived(levelsNamed(config.levels, fix));
  const lengths = $derived(was_levels.filter(isRound).map(({ duration_seconds }) => duration_seconds / 60));
  const is_one = $derived(first_round === last_round);
  const is_least = $derived(outlook.about_ms === null);
  const change = $derived(
    t('finish_time.change', {
      first: first_round,
      last: last_round,
      is_one,
      has_shorter: Math.min(...lengths) < minutes,
      minutes,
    }),
  );
  const sooner_sales = $derived(
    PURCHASES.filter(
      (kind) => ((kind === 'buy_in' ? config.late_registration : config[kind])?.through_round ?? 0) >= first_round,
    ).map((kind) => t('finish_time.sale', { kind })),
  );
  const detail = $derived(
    [
      t('finish_time.length_now', {
        is_one,
        varies: new Set(lengths).size > 1,
        minutes: Math.round(Math.max(...lengths)),
      }),
      still_late_minutes > 0
        ? t('finish_time.not_enough', { is_least, late: describeSpan(still_late_minutes) })
        : t('finish_time.enough', { is_least, time: tournament.format.time(tournament.view.finish?.by_ms ?? 0) }),
      sooner_sales.length > 0 && t('finish_time.closes_sooner', { sales: sooner_sales }),
      event_part === 'flight' && t('finish_time.for_all_flights'),
    ]
      .filter(Boolean)
      .join(' '),
  );

  async function shorten(): Promise<void> {
    const input = { first_round, last_round, minutes, was_levels };
    if (await tournament.sendWithUndo('finish-time/shorten', input)) ondone?.();
  }
</script>

<Notice
  tone="warning"
  icon={Hourglass}
  title={t('finish_time.offer', { is_least, late: describeSpan(outlook.late_minutes), change })}
  {detail}
>
  {#snippet steps()}
    <div class="buttons row">
      <Button kind="solid" onclick={shorten}>{t('finish_time.shorten', { is_one })}</Button>
      {@render children?.()}
    </div>
  {/snippet}
</Notice>

<style>
  .buttons {
    flex-wrap: wrap;
  }
  .buttons > :global(*) {
    flex-grow: 1;
  }
</style>
