<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { dayTitle } from '#lib/public/event-text.ts';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { Format } from '#lib/format.ts';
  import PrintoutPage from '#lib/paper/PrintoutPage.svelte';
  import { PRINTOUTS } from '#lib/paper/printouts.ts';
  import PrintablePage from '#lib/paper/PrintablePage.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';

  const session = useSession();
  const { id = '', printout: name = '' } = $derived(page.params);
  const kind = $derived(PRINTOUTS.get(name));
  const found = fetched(() => session.read('GET /tournaments/{id}', { id: kind ? id : '' }));
  const view = $derived(found.value);

  function show(printout: string): void {
    void goto(resolve('/(staff)/paper/[id]/[printout]', { id, printout }), { replace: true });
  }
</script>

<PrintablePage>
  {#snippet controls()}
    <PageTitle title={t('paper.print')} back={pageOf({ id }, '/more')}>
      <Button kind="solid" icon={Printer} disabled={!view} onclick={() => window.print()}>{t('paper.print')}</Button>
    </PageTitle>
    <SegmentedControl
      label={t('paper.which')}
      options={[...PRINTOUTS]
        .filter(([key, { suits }]) => key === name || !suits || (view && suits(view)))
        .map(([key, { title }]) => [key, t(title)] as const)}
      bind:value={() => name, show}
    />
  {/snippet}
  {#if view && kind}
    {const format = $derived(new Format(session.venue, view.currency))}
    <PrintoutPage
      title={t('paper.heading', { tournament: dayTitle(view), title: t(kind.title) })}
      subtitle="{session.venue.name} · {format.date(
        view.started_at_ms ?? view.starts_at_ms ?? view.clock.server_time_ms,
      )}"
      printout={kind.of(view, format)}
    />
  {:else}
    <Skeleton heights={[480]} />
  {/if}
</PrintablePage>
