<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import QrCodeIcon from '@lucide/svelte/icons/qr-code';
  import { page } from '$app/state';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { Format } from '#lib/format.ts';
  import PrintablePage from '#lib/paper/PrintablePage.svelte';
  import { dayTitle } from '#lib/public/event-text.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { tableAddress } from '#lib/table-links/links.ts';
  import TableCard from '#lib/table-links/TableCard.svelte';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import { pageClass } from '#lib/ui/page-class.ts';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';

  const session = useSession();
  const id = $derived(page.params.id ?? '');
  const tournament = fetched(() => session.read('GET /tournaments/{id}', { id }));
  const found = fetched(async () => {
    const chosen = page.url.searchParams.getAll('table');
    const links = session.may('floor')
      ? await session.watch('GET /tournaments/{id}/table-links', { id })
      : { items: [] };
    const wanted = links?.items.filter(({ table_id }) => chosen.length === 0 || chosen.includes(table_id));
    return wanted
      ? Promise.all(wanted.map(async ({ table, key }) => ({ table, address: await tableAddress(key) })))
      : null;
  });
  const view = $derived(tournament.value);
  const cards = $derived(found.value);
</script>

<PrintablePage>
  {#snippet controls()}
    <PageTitle title={t('table_links.cards')} back={pageOf({ id }, '/tables')}>
      <Button kind="solid" icon={Printer} disabled={!view || !cards?.length} onclick={() => window.print()}>
        {t('paper.print')}
      </Button>
    </PageTitle>
    {#if cards?.length}<p class="muted">{t('table_links.cards_hint')}</p>{/if}
  {/snippet}
  {#if !view || !cards}
    <Skeleton heights={[480]} />
  {:else if cards.length === 0}
    <EmptyState icon={QrCodeIcon} title={t('table_links.no_cards')} detail={t('table_links.no_cards_hint')} />
  {:else}
    {const date = $derived(
      new Format(session.venue, view.currency).date(
        view.started_at_ms ?? view.starts_at_ms ?? view.clock.server_time_ms,
      ),
    )}
    <ul {@attach pageClass('has-table-cards')}>
      {#each cards as card (card.address)}
        <li><TableCard {...card} tournament={dayTitle(view)} occasion="{session.venue.name} · {date}" /></li>
      {/each}
    </ul>
  {/if}
</PrintablePage>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-4);
    font-size: min(14px, 3.7vw);
  }
  /* No page size is named. Four cards take 186 by 249 mm, which fits both A4 and Letter. */
  @page table-cards {
    margin: 10mm;
  }
  @media print {
    :global(html.has-table-cards) {
      color-scheme: light;
      background: white;
      page: table-cards;
    }
    /* Browsers break a flex box's rows across pages less reliably than lines of blocks. */
    ul {
      display: block;
      width: 187mm;
      margin-inline: auto;
      font-size: 10pt;
      line-height: 0;
    }
    li {
      display: inline-block;
      padding: 3.8mm;
      border: 0.5pt dashed #bbb;
      vertical-align: top;
    }
  }
</style>
