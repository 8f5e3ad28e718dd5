<script lang="ts">
  import { offersBagging } from '#lib/chips/bagging.ts';
  import { CountDrafts } from '#lib/chips/count-drafts.svelte.ts';
  import CountGrid from '#lib/chips/CountGrid.svelte';
  import LeaderList from '#lib/chips/LeaderList.svelte';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';

  const tournament = useTournament();
  const drafts = new CountDrafts(tournament);

  let shown: 'tables' | 'leaders' = $state(tournament.may_act ? 'tables' : 'leaders');
</script>

<PageTitle title={t('counts.title')} back={pageOf(tournament.view, '/tables')}>
  {#if tournament.may_bust && offersBagging(tournament.view)}
    <Button href={pageOf(tournament.view, '/tables/bag')}>{t('bag.bag')}</Button>
  {/if}
</PageTitle>
<div class="narrow stack">
  <SegmentedControl
    label={t('counts.show')}
    options={[
      ['tables', t('counts.by_table')],
      ['leaders', t('count.leaders')],
    ]}
    bind:value={shown}
  />
  {#if shown === 'leaders'}<LeaderList />{/if}
</div>
{#if shown === 'tables'}<CountGrid {drafts} />{/if}
