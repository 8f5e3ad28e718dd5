<script lang="ts">
  import Banknote from '@lucide/svelte/icons/banknote';
  import Ticket from '@lucide/svelte/icons/ticket';
  import Wallet from '@lucide/svelte/icons/wallet';
  import { resolve } from '$app/paths';
  import { fetched } from '#lib/fetched.svelte.ts';
  import ReportsLine from '#lib/reports/ReportsLine.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import { mayAct } from '#rules/core/roles.ts';

  const session = useSession();
  const in_use = fetched(() => session.watch('GET /books'));

  const lines = $derived(
    [
      {
        is_shown: in_use.value?.has_accounts && session.may('cashier'),
        icon: Wallet,
        title: t('accounts.title'),
        detail: t('accounts.menu_detail'),
        href: resolve('/(staff)/(venue)/accounts'),
      },
      {
        is_shown: session.has_tickets && session.may('cashier'),
        icon: Ticket,
        title: t('tickets.title'),
        detail: t('tickets.menu_detail'),
        href: resolve('/(staff)/(venue)/tickets'),
      },
      {
        is_shown: session.has_tills && session.may('cashier'),
        icon: Banknote,
        title: t('tills.title'),
        detail: t('tills.menu_detail'),
        href: resolve('/(staff)/(venue)/tills'),
      },
    ].filter(({ is_shown }) => is_shown),
  );
</script>

{#if lines.length > 0}
  <h2 class="eyebrow">{t('books.title')}</h2>
  <div class="card lines">
    {#each lines as { icon, title, detail, href } (href)}<MenuLine {icon} {title} {detail} {href} />{/each}
    {#if mayAct(session.operator.role, 'floor')}<ReportsLine />{/if}
  </div>
{/if}
