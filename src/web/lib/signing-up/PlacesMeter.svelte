<script lang="ts">
  import { t } from '#lib/text/club.ts';
  import type { SignUpSummary } from '#rules/views/sign-ups/summary.ts';

  let { summary }: { summary: SignUpSummary } = $props();

  const { is_open, cap, in_count, waiting_count } = $derived(summary);
  const is_full = $derived(cap !== null && in_count >= cap);
  const headline = $derived.by(() => {
    if (!is_open) return t('sign_up.closed');
    if (cap === null) return t('sign_up.open');
    return is_full
      ? t('sign_up.full', { waiting: waiting_count })
      : t('sign_up.places_left', { count: cap - in_count });
  });
</script>

<div data-tone={!is_open ? 'quiet' : is_full ? 'warning' : 'accent'}>
  <p class="row small">
    <strong class="grow toned">{headline}</strong>
    <span class="muted figures">
      {cap === null || in_count > cap
        ? t('sign_up.count', { count: in_count })
        : t('sign_up.count_of_cap', { count: in_count, cap })}
    </span>
  </p>
  {#if cap !== null}<div class="track"><div style:width="{Math.min(100, (100 * in_count) / cap)}%"></div></div>{/if}
</div>

<style>
  strong {
    font-weight: 650;
  }
  .track {
    margin-top: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--tint);
  }
  .track > div {
    height: 6px;
    background: var(--tone);
    transition: width 0.3s;
  }
</style>
