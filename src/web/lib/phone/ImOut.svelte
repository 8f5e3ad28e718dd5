<!-- Lets a player report their own bust, and shows what became of it. The page makes it anew for each player. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import ReportLine from '#lib/report-sending/ReportLine.svelte';
  import { isPending } from '#lib/report-sending/shown-report.ts';
  import { useDevice } from '#lib/device.svelte.ts';
  import { t } from '#lib/text/public.ts';
  import Button from '#lib/ui/Button.svelte';
  import type { PublicRow } from '#rules/views/entries/public-rows.ts';
  import ImOutForm from './ImOutForm.svelte';
  import { OwnReports } from './own-reports.svelte.ts';

  let { feed, row }: { feed: PublicFeed; row: PublicRow } = $props();

  const device = useDevice();
  const own = untrack(() => new OwnReports(feed, row.player_id, device));
  const { view } = $derived(feed);
  const is_offered = $derived(
    view.takes_own_reports &&
      view.status === 'running' &&
      row.table !== null &&
      own.is_reachable &&
      !own.latest.some((report) => report.kind === 'bust' && isPending(report)),
  );

  // A form that was left open must not come back by itself after a rebuy.
  $effect(() => {
    if (!is_offered) own.is_open = false;
  });
</script>

<ul class={own.latest.length > 0 ? 'lines' : 'unseen'} aria-live="polite">
  {#each own.latest as report (report.id)}
    {const title = $derived(t(report.kind === 'bust' ? 'im_out.title' : 'im_out.wants_rebuy'))}
    <ReportLine {report} {title} sender={own.sender} withdraw={(id) => own.withdraw(id)} />
  {/each}
</ul>
{#if is_offered && own.is_open}
  <ImOutForm {own} />
{:else if is_offered}
  <div><Button onclick={() => (own.is_open = true)}>{t('im_out.title')}</Button></div>
{/if}

<style>
  div {
    margin-top: var(--space-1);
  }
</style>
