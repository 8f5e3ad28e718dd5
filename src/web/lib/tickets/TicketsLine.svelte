<script lang="ts">
  import Ticket from '@lucide/svelte/icons/ticket';
  import { resolve } from '$app/paths';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import { sum } from '#rules/core/sums.ts';
  import { moneyFormatter } from '#rules/money/currency.ts';

  const session = useSession();
  const found = fetched(() => session.watch('GET /tickets', { query: { limit: 1 } }));
  const totals = $derived(found.value?.totals ?? []);
</script>

{#if totals.length > 0}
  <div class="card lines">
    <MenuLine
      icon={Ticket}
      title={t('tickets.totals', { count: sum(totals.map(({ count }) => count)) })}
      detail={totals.map(({ currency, amount }) => moneyFormatter(currency, session.venue.locale)(amount)).join(' · ')}
      href={resolve('/(staff)/(venue)/tickets')}
    />
  </div>
{/if}
