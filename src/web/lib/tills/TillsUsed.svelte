<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import type { DeskMoney } from '#rules/views/money/desk-money.ts';
  import FlowTable from './FlowTable.svelte';
  import { shiftPage } from './till-pages.ts';

  interface Props {
    tournament_id: string;
    tills: DeskMoney['tills'];
    format: Format;
  }

  let { tournament_id, tills, format }: Props = $props();

  const session = useSession();
</script>

<section class="card stack" aria-label={t('tills.by_till')}>
  <h2 class="eyebrow">{t('tills.by_till')}</h2>
  {#each tills as { till_id, name, first_used_at_ms: at_ms, methods } (till_id)}
    <div role="group" aria-label={name}>
      <div class="row">
        <div class="grow wrap">
          <h3>{name}</h3>
          {#if at_ms !== null}
            <p class="small muted">{t('tills.first_used', { date: format.date(at_ms), time: format.time(at_ms) })}</p>
          {/if}
        </div>
        {#if till_id !== tournament_id && session.may('cashier')}
          <Button kind="bare" tone="accent" href={shiftPage(till_id, tournament_id)}>{t('tills.see_the_shift')}</Button>
        {/if}
      </div>
      <FlowTable {methods} money={format.money} />
    </div>
  {/each}
</section>

<style>
  .row {
    min-height: var(--target);
  }
  h3 {
    font-size: 1rem;
    font-weight: 650;
  }
</style>
