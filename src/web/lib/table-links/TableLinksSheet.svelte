<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Printer from '@lucide/svelte/icons/printer';
  import QrCodeIcon from '@lucide/svelte/icons/qr-code';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import type { TableRow } from '#rules/views/seating/floor-view.ts';
  import { makeLinks, printCards, tablesWithoutLink } from './links.ts';
  import TableLinkPanel from './TableLinkPanel.svelte';

  const tournament = useTournament();
  const { tables, table_links } = $derived(tournament.view);
  const links = $derived(new Map(table_links.map((link) => [link.table_id, link])));
  const new_tables = $derived(links.size > 0 ? tablesWithoutLink(tournament.view) : []);

  let shown_id: string | null = $state(null);
  // A link that is ended, here or on another device, leads back to the list.
  const shown_link = $derived(links.get(shown_id ?? ''));
  const shown = $derived(shown_link && tables.find(({ id }) => id === shown_id));

  async function show(table: TableRow): Promise<void> {
    if (await makeLinks(tournament, [table])) shown_id = table.id;
  }
</script>

<Sheet title={shown?.name ?? t('table_links.title')} onback={shown && (() => (shown_id = null))}>
  {#if shown && shown_link}
    <TableLinkPanel table={shown} link={shown_link} />
  {:else}
    <p class="muted">{t('table_links.explanation')}</p>
    <div class="lines">
      {#each tables as table (table.id)}
        {const link = $derived(links.get(table.id))}
        {const state = $derived(link ? (link.is_trusted ? 'trusted' : 'waits') : 'none')}
        <MenuLine
          icon={{ trusted: ShieldCheck, waits: QrCodeIcon, none: Plus }[state]}
          title={table.name}
          detail={t(`table_links.state.${state}`)}
          onclick={() => show(table)}
        />
      {/each}
    </div>
    {#if links.size > 1}
      <TickLine
        title={t('table_links.trust_all')}
        detail={t('table_links.trust_hint')}
        bind:is_ticked={
          () => table_links.every(({ is_trusted }) => is_trusted),
          (trusted) => void tournament.sendWithUndo('table-links/trust', { trusted })
        }
      />
    {/if}
  {/if}
  {#snippet footer()}
    {#if shown}
      <Button kind="solid" wide icon={Printer} onclick={() => printCards(tournament, [shown])}>
        {t('table_links.print_one')}
      </Button>
    {:else if new_tables[0]}
      <Button wide onclick={() => printCards(tournament, tables)}>{t('table_links.print_all')}</Button>
      <Button kind="solid" wide icon={Printer} onclick={() => printCards(tournament, new_tables)}>
        {t('table_links.print_new', { count: new_tables.length })}
      </Button>
    {:else}
      <Button
        kind="solid"
        wide
        icon={Printer}
        disabled={tables.length === 0}
        onclick={() => printCards(tournament, tables)}
      >
        {t('table_links.print')}
      </Button>
    {/if}
  {/snippet}
</Sheet>
