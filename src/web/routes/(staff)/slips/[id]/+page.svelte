<script lang="ts">
  import Package from '@lucide/svelte/icons/package';
  import Printer from '@lucide/svelte/icons/printer';
  import { page } from '$app/state';
  import SlipSheets from '#lib/chips/SlipSheets.svelte';
  import { fetched } from '#lib/fetched.svelte.ts';
  import PrintablePage from '#lib/paper/PrintablePage.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { SlipPrinter } from '#lib/chips/slip-printer.svelte.ts';
  import Dock from '#lib/shell/Dock.svelte';
  import { nameFilter } from '#rules/core/name-matching.ts';

  const session = useSession();
  const id = $derived(page.params.id ?? '');
  const found = fetched(() => session.watch('GET /tournaments/{id}/slips', { id }));
  const printer = new SlipPrinter(session);

  let search = $state('');
  const slips = $derived.by(() => {
    const matches = nameFilter(search);
    return found.value?.items.filter(({ title, table_name }) => matches(title) || matches(table_name)) ?? [];
  });

  $effect(() => () => printer.stop());
</script>

<PrintablePage has_dock>
  {#snippet controls()}
    <PageTitle title={t('bag.slips')} back={pageOf({ id }, '/tables/bag')}>
      <Button kind="solid" icon={Printer} disabled={slips.length === 0} onclick={() => window.print()}>
        {t('paper.print')}
      </Button>
    </PageTitle>
    {#if found.value?.items.length}
      <SearchBox label={t('counts.find')} bind:value={search} />
      {#if session.receipts.printer && session.may('floor')}
        {const left = $derived(printer.unprintedOf(slips).length)}
        {#if printer.is_printing}
          <Button onclick={() => printer.stop()}>{t('bag.stop_printing', { count: left })}</Button>
        {:else}
          <Button icon={Printer} disabled={left === 0} onclick={() => void printer.print(id, slips)}>
            {t('bag.to_printer', { count: left, is_rest: left < slips.length })}
          </Button>
        {/if}
      {/if}
      <p class="small muted" role="status">{t('bag.slip_count', { count: slips.length })}</p>
    {/if}
  {/snippet}
  {#if !found.value}
    <Skeleton heights={[480]} />
  {:else if found.value.items.length === 0}
    <EmptyState icon={Package} title={t('bag.no_slips')} detail={t('bag.no_slips_hint')} />
  {:else}
    <SlipSheets {slips} />
  {/if}
  <Dock />
</PrintablePage>
