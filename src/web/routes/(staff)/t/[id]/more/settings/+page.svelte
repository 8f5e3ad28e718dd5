<script lang="ts">
  import { goto } from '$app/navigation';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { ConfigEdit } from '#lib/settings/config-edit.svelte.ts';
  import EarlierResultsNotices from '#lib/settings/EarlierResultsNotices.svelte';
  import RulesFields from '#lib/settings/RulesFields.svelte';
  import PoolChange from '#lib/prizes/PoolChange.svelte';
  import FullPageForm from '#lib/ui/forms/FullPageForm.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';

  const tournament = useTournament();
  const edit = new ConfigEdit(tournament);
  const back = pageOf(tournament.feed, '/more');
</script>

<div class="narrow stack">
  <PageTitle title={t('tournament.settings')} {back} />
  <EarlierResultsNotices />
  <FullPageForm
    is_edited={edit.is_edited}
    readonly={!tournament.may_act}
    onsave={() => edit.save()}
    onsaved={() => goto(back)}
  >
    <div class="card stack">
      <TextField label={t('tournament.name')} bind:value={edit.config.name} />
      <RulesFields format={tournament.format} current_prizes={edit.current_prizes} bind:config={edit.config} />
      <p class="small muted">{t('tournament.past_purchases_stand')}</p>
      {#if tournament.view.event}<p class="small muted">{t('multi_day.form.shared')}</p>{/if}
    </div>
    {#snippet effect()}<PoolChange config={edit.config} />{/snippet}
  </FullPageForm>
</div>
