<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import NewerOlder from '#lib/ui/NewerOlder.svelte';
  import OverOrShort from './OverOrShort.svelte';
  import { describeShift, moneyIn } from './shift-steps.ts';
  import { shiftPage } from './till-pages.ts';

  let { from }: { from: string | null } = $props();

  const PAGE_SIZE = 20;

  const session = useSession();
  let offset = $state(0);
  const page = fetched(() => session.watch('GET /shifts', { query: { offset, limit: PAGE_SIZE } }));
  const shifts = $derived(page.value?.items ?? []);
</script>

{#if shifts.length > 0}
  <h2 class="eyebrow">{t('tills.history')}</h2>
  <div class="card lines">
    {#each shifts as shift (shift.id)}
      <a href={shiftPage(shift.id, from)}>
        <span class="what grow wrap">
          <strong>{shift.till_name}</strong>
          <span class="small muted">{describeShift(session, shift)}</span>
          {#if shift.money.some(({ change_since_count }) => change_since_count !== 0)}
            <span class="small toned" data-tone="warning">{t('tills.corrected_since')}</span>
          {/if}
        </span>
        <span class="verdicts">
          {#each shift.money.filter(({ difference }, at) => at === 0 || difference) as { currency, difference } (currency)}
            <OverOrShort difference={difference ?? 0} money={moneyIn(session, currency)} />
          {/each}
        </span>
      </a>
    {/each}
  </div>
{/if}
<NewerOlder size={PAGE_SIZE} shown={shifts.length} bind:offset />

<style>
  h2 {
    margin-top: var(--space-3);
  }
  a {
    flex-wrap: wrap;
    padding-block: var(--space-2);
  }
  .what {
    display: grid;
    flex-basis: 9rem;
  }
  .verdicts {
    display: grid;
    justify-items: end;
    gap: var(--space-1);
  }
  strong {
    font-weight: 600;
  }
</style>
