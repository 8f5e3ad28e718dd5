<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import List from '@lucide/svelte/icons/list';
  import TroubleNotices from '#lib/box/TroubleNotices.svelte';
  import { useWaitingCards } from '#lib/table-reports/waiting-cards.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import HandForHandCard from '#lib/hand-for-hand/HandForHandCard.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import SeatingTasks from '#lib/seating/SeatingTasks.svelte';
  import SelectedPlayerBar from '#lib/entries/SelectedPlayerBar.svelte';
  import DraggedPlayer from '#lib/seating/table-map/DraggedPlayer.svelte';
  import { SeatTools } from '#lib/seating/table-map/seat-tools.svelte.ts';
  import TableList from '#lib/seating/table-map/TableList.svelte';
  import TableOval from '#lib/seating/table-map/TableOval.svelte';
  import TablesMenuSheet from '#lib/seating/TablesMenuSheet.svelte';
  import TableTitle from '#lib/seating/table-map/TableTitle.svelte';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';

  const MANY_TABLES = 10;

  const tournament = useTournament();
  const cards = useWaitingCards();
  const session = useSession();
  const sheets = useSheets();
  const tools = new SeatTools(tournament, useToasts());

  let wants_list: boolean | undefined = $state();
  const { tables, finished_tables } = $derived(tournament.floor);
  const in_play = $derived(tables.filter((table) => !finished_tables.includes(table)));
  const is_list = $derived(wants_list ?? tables.length >= MANY_TABLES);
</script>

<PageTitle title={t('shell.tab.tables')} unseen />

{#if tournament.view.status === 'completed' || tournament.view.status === 'cancelled'}
  <EmptyState icon={Armchair} title={t('seating.tables_clear')} detail={t('seating.tournament_over')} />
{:else}
  <div class="row">
    <div class="grow tools">
      {#if tournament.may_run}
        <SegmentedControl
          label={t('seating.tool.title')}
          options={[
            ['move', t('seating.tool.move')],
            ['button', t('seating.tool.button')],
            ...(tournament.view.shootout ? [] : [['block', t('seating.tool.block')] as const]),
          ]}
          bind:value={tools.tool}
        />
      {/if}
    </div>
    <Button
      icon={is_list ? LayoutGrid : List}
      label={is_list ? t('seating.show_as_tables') : t('seating.show_as_a_list')}
      onclick={() => (wants_list = !is_list)}
    />
    <Button icon={Ellipsis} label={t('seating.more_for_the_tables')} onclick={() => sheets.open(TablesMenuSheet, {})} />
  </div>
  <div class="floor jobs">
    {#if session.is_box_replaced}<TroubleNotices />{/if}
    <HandForHandCard
      is_offered_on_card={cards.shown_job === 'hands'}
    />{#if tournament.view.timing !== 'over'}<SeatingTasks job_on_card={cards.shown_job} />{/if}
  </div>
  {#if is_list}
    <TableList tables={[...in_play, ...finished_tables]} {tools} />
  {:else}
    <div class="floor">
      {#each in_play as table (table.id)}
        <section class="card" aria-label={table.name}><TableTitle {table} /><TableOval {table} {tools} /></section>
      {/each}
    </div>
    {#if finished_tables.length > 0}<TableList tables={finished_tables} {tools} />{/if}
  {/if}
  {#if tools.can_move && tournament.view.players_left > 0}<p class="small muted">{t('seating.how_to_move')}</p>{/if}
{/if}

{#if tools.can_move}<DraggedPlayer drag={tools.drag} />{/if}
{#if tools.selected}<SelectedPlayerBar player={tools.selected} ondeselect={() => tools.deselect()} />{/if}

<style>
  .tools > :global(*) {
    max-width: 400px;
  }
  .floor {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(360px, 100%), 1fr));
    align-items: start;
    gap: var(--space-3);
  }
  .jobs {
    grid-template-columns: repeat(auto-fit, minmax(min(360px, 100%), 1fr));
  }
  @supports selector(:has(*)) {
    .jobs:not(:has(:global(*))) {
      display: none;
    }
  }
  section {
    padding: 0 var(--space-2) var(--space-3);
    content-visibility: auto;
    contain-intrinsic-height: auto 280px;
  }
</style>
