<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import Plus from '@lucide/svelte/icons/plus';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { resolve } from '$app/paths';
  import { fetched } from '#lib/fetched.svelte.ts';
  import NewSeasonSheet from '#lib/leagues/NewSeasonSheet.svelte';
  import { pageOfSeason, describeScoring } from '#lib/leagues/season.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';

  const session = useSession();
  const sheets = useSheets();
  const leagues = fetched(() => session.watch('GET /leagues'));
</script>

<div class="narrow stack">
  <PageTitle title={t('leagues.title')} back={resolve('/(staff)/(venue)')}>
    {#if session.may('floor')}<Button
        kind="solid"
        icon={Plus}
        label={t('leagues.new_league')}
        onclick={() => sheets.open(NewSeasonSheet, {})}
      >
        {t('leagues.new')}
      </Button>{/if}
  </PageTitle>
  {#if !leagues.value}
    <Skeleton heights={[120]} />
  {:else}
    {#each leagues.value.items as { id, name, seasons } (id)}
      <section class="card lines" aria-label={name}>
        <div>
          <h2 class="grow clip">{name}</h2>
          {#if session.may('floor')}<Button
              kind="bare"
              tone="accent"
              onclick={() => sheets.open(NewSeasonSheet, { league_id: id, seasons })}
            >
              {t('leagues.new_season')}
            </Button>{/if}
        </div>
        {#each seasons as season (season.id)}
          <MenuLine
            icon={Trophy}
            title={season.name}
            detail={describeScoring(season.rules)}
            href={pageOfSeason(season.id)}
          />
        {/each}
      </section>
    {:else}
      <EmptyState
        icon={Trophy}
        title={t('leagues.no_leagues_yet')}
        detail={session.may('floor') ? t('leagues.how_to_start') : t('leagues.others_start')}
      />
    {/each}
  {/if}
  {#if session.may('floor')}
    <div class="card lines">
      <MenuLine
        icon={FileUp}
        title={t('leagues.import_nights')}
        detail={t('leagues.import_detail')}
        href={resolve('/(staff)/(venue)/import')}
      />
    </div>
  {/if}
</div>
