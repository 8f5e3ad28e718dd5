<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import { describeMysteryStart } from '#lib/public/mystery-text.ts';
  import { t } from '#lib/text/public.ts';
  import type { PublicMystery } from '#rules/views/mystery/mystery-views.ts';

  let { mystery, format }: { mystery: PublicMystery; format: Format } = $props();
</script>

{#if mystery.left.length > 0}
  <section class="card" aria-label={t('mystery.left')}>
    <h2 class="eyebrow">{t('mystery.left')}</h2>
    <ul class="figures">
      {#each mystery.left as { amount, count } (amount)}
        <li>
          <strong>{format.money(amount)}</strong>{#if count > 1}<span class="muted">×{count}</span>{/if}
        </li>
      {/each}
    </ul>
  </section>
{:else if !mystery.has_begun && mystery.pool > 0}
  <p class="card muted">{describeMysteryStart(mystery, format)}</p>
{/if}

<style>
  li {
    display: inline-block;
    margin: var(--space-2) var(--space-2) 0 0;
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius);
    background: var(--raised);
  }
  li:first-child strong {
    color: var(--paused);
  }
  span {
    margin-left: var(--space-1);
  }
</style>
