<script lang="ts">
  import { goto } from '$app/navigation';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { ConfigEdit } from '#lib/settings/config-edit.svelte.ts';
  import EarlierResultsNotices from '#lib/settings/EarlierResultsNotices.svelte';
  import PrizeFields from '#lib/prizes/PrizeFields.svelte';
  import PoolChange from '#lib/prizes/PoolChange.svelte';
  import FullPageForm from '#lib/ui/forms/FullPageForm.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';

  const tournament = useTournament();
  const edit = new ConfigEdit(tournament);
  const back = pageOf(tournament.feed, '/financials');
</script>

<div class="narrow stack">
  <PageTitle title={t('prizes.title')} {back} />
  <EarlierResultsNotices />
  <FullPageForm
    is_edited={edit.is_edited}
    readonly={tournament.view.payouts_locked ? !tournament.may_override : !tournament.may_act}
    editors={tournament.view.payouts_locked ? 'admin' : 'floor'}
    onsave={() => edit.save()}
    onsaved={() => goto(back)}
  >
    <div class="card stack">
      {#if tournament.view.bubble_prizes.length > 0}
        <p class="small toned" data-tone="warning">
          {t('prizes.leave_bubble_out')}
        </p>
      {/if}
      <PrizeFields format={tournament.format} current_prizes={edit.current_prizes} bind:config={edit.config} />
    </div>
    {#snippet effect()}<PoolChange config={edit.config} />{/snippet}
  </FullPageForm>
</div>
