<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import Settings from '@lucide/svelte/icons/settings';
  import Sigma from '@lucide/svelte/icons/sigma';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { fetched } from '#lib/fetched.svelte.ts';
  import SeasonFinalCard from '#lib/finals/SeasonFinalCard.svelte';
  import SeasonChart from '#lib/leagues/SeasonChart.svelte';
  import SeasonRecords from '#lib/leagues/SeasonRecords.svelte';
  import SeasonSheet from '#lib/leagues/SeasonSheet.svelte';
  import StandingsLinkSheet from '#lib/leagues/StandingsLinkSheet.svelte';
  import StandingSheet from '#lib/leagues/StandingSheet.svelte';
  import StandingsTable from '#lib/leagues/StandingsTable.svelte';
  import { describeScoring, type StandingsRow } from '#lib/leagues/season.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import ExportSheet from '#lib/ui/sheets/ExportSheet.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';

  const session = useSession();
  const sheets = useSheets();
  const id = $derived(page.params.id ?? '');
  const found = fetched(() => session.watch('GET /seasons/{id}', { id }));
  const season = $derived(found.value);
  const onsaved = found.reload;
</script>

<PageTitle title={season?.league_name ?? t('season.season')} back={resolve('/(staff)/(venue)/leagues')}>
  {#if season && session.may('floor')}<Button
      icon={Settings}
      label={t('season.rules')}
      onclick={() => sheets.open(SeasonSheet, { season, onsaved })}
    />{/if}
</PageTitle>

{#if !season}
  <Skeleton heights={[400]} />
{:else}
  {const { table, rules } = $derived(season)}
  <!-- These buttons go above the table, which on a phone is several screens long. -->
  <div class="row">
    <p class="grow wrap">
      <strong>{season.name}</strong><br />
      <span class="small muted">
        {t('standings.after_nights', { nights: table.nights.length })} · {describeScoring(rules)}
      </span>
    </p>
    <Button
      icon={QrCode}
      label={t('season.show_the_players')}
      onclick={() => sheets.open(StandingsLinkSheet, { season, onsaved })}
    />
    <Button
      icon={Download}
      label={t('season.export')}
      onclick={() =>
        sheets.open(ExportSheet, { title: t('season.export_the_standings'), path: `/seasons/${id}/export` })}
    />
  </div>
  {#if session.may('admin') && table.rows.length > 0 && table.rows.every(({ points }) => points === 0)}
    <Notice tone="warning" icon={Sigma} title={t('past_night.no_points_yet')}>
      <Button href={resolve('/(staff)/(venue)/seasons/[id]/rescore', { id })}>{t('results_import.give_points')}</Button>
    </Notice>
  {/if}
  <SeasonFinalCard {season} />
  <div class="columns" style:--column="340px">
    {#if table.rows.length > 0}
      <StandingsTable
        {table}
        {rules}
        carrier_ids={season.carrier_ids}
        champions={season.champions}
        locale={session.venue.locale}
        onpick={(row: StandingsRow) => sheets.open(StandingSheet, { season, row })}
      />
    {:else}
      <div class="card">
        <EmptyState
          icon={Trophy}
          title={t('standings.no_nights_yet')}
          detail={session.may('floor') ? t('season.how_to_add_nights') : t('season.nights_will_show')}
        >
          <Button href={resolve('/(staff)/(venue)/library')}>{t('season.templates')}</Button>
        </EmptyState>
      </div>
    {/if}
    <div class="stack">
      <SeasonChart {table} />
      {#if session.may('admin') && table.nights.length > 0}
        <div class="card lines">
          <MenuLine
            icon={Sigma}
            title={t('rescore.title')}
            detail={t('season.rescore_detail')}
            href={resolve('/(staff)/(venue)/seasons/[id]/rescore', { id })}
          />
        </div>
      {/if}
      <SeasonRecords {season} />
    </div>
  </div>
{/if}
