<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Package from '@lucide/svelte/icons/package';
  import Plus from '@lucide/svelte/icons/plus';
  import Save from '@lucide/svelte/icons/save';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { offersBagging } from '#lib/chips/bagging.ts';
  import ChipIcon from '#lib/chips/ChipIcon.svelte';
  import RoundSheet from '#lib/shootouts/staff/RoundSheet.svelte';
  import { drawRound } from '#lib/shootouts/staff/draw-round.ts';
  import TableLinksLine from '#lib/table-links/TableLinksLine.svelte';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import LayoutSheet from '#lib/seating/layouts/LayoutSheet.svelte';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import AddTableSheet from './AddTableSheet.svelte';
  import DrawSheet from '#lib/seating/draws/DrawSheet.svelte';
  import { readOutTitle } from '#lib/seating/draws/read-out-title.ts';
  import ReadOutSheet from '#lib/seating/draws/ReadOutSheet.svelte';

  const tournament = useTournament();
  const sheets = useSheets();
  const read_outs = fetched(() => tournament.read('GET /tournaments/{id}/read-outs'));
  const { view } = $derived(tournament);

  function saveLayout(): void {
    const tables = [...view.tables, ...view.closed_tables]
      .sort((a, b) => a.position - b.position)
      .map(({ name, seats, reserve }) => ({ name, seats, reserve }));
    sheets.open(LayoutSheet, { layout: { name: '', tables } });
  }
</script>

<!-- The lists grow as play goes on, so they come after the tasks, which then stay where the thumb knows them. -->
<Sheet title={t('seating.tables')}>
  {#if view.shootout}
    <div class="lines">
      <MenuLine icon={ListChecks} title={t('shootouts.read_out')} onclick={() => sheets.open(RoundSheet, {})} />
      {#if tournament.may_run && view.shootout.may_draw_again}
        <MenuLine
          icon={Shuffle}
          title={t('shootouts.draw_again')}
          onclick={() => drawRound(tournament, sheets, true)}
        />
      {/if}
      {#if tournament.may_run}<TableLinksLine />{/if}
    </div>
  {:else if tournament.may_run}
    <div class="lines">
      {#if tournament.may_bust && !view.hand}
        <MenuLine
          icon={Hand}
          title={t('hand_for_hand.start')}
          onclick={() => sheets.closeAfter(tournament.send('hand-for-hand/start', {}))}
        />
      {/if}
      <MenuLine icon={Plus} title={t('seating.add_a_table')} onclick={() => sheets.open(AddTableSheet, {})} />
      <MenuLine
        icon={Shuffle}
        title={t('seating.redraw_all_seats')}
        onclick={() => sheets.open(DrawSheet, { draw: 'redraw' })}
      />
      <MenuLine icon={Save} title={t('seating.save_as_layout')} onclick={saveLayout} />
      <TableLinksLine />
    </div>
  {/if}
  {#if view.started_at_ms !== null}
    <div class="lines">
      <MenuLine icon={ChipIcon} title={t('counts.title')} href={pageOf(view, '/tables/counts')} />
      {#if tournament.may_bust && offersBagging(view)}
        <MenuLine icon={Package} title={t('bag.title')} detail={t('bag.hint')} href={pageOf(view, '/tables/bag')} />
      {/if}
    </div>
  {/if}
  {#if read_outs.value?.items.length}
    <h3 class="eyebrow">{t('seating.read_out.lists')}</h3>
    <div class="lines">
      {#each read_outs.value.items as read_out (read_out.action_id)}
        <MenuLine
          icon={ListChecks}
          title={readOutTitle(read_out, tournament.floor)}
          detail={t('seating.read_out.made_at', { time: tournament.format.time(read_out.at_ms) })}
          onclick={() => sheets.open(ReadOutSheet, { read_out })}
        />
      {/each}
    </div>
  {:else if !tournament.may_run && !view.shootout}
    <p class="muted">{t('seating.read_out.none_yet')}</p>
  {/if}
  {#if tournament.may_run && !view.shootout && view.closed_tables.length > 0}
    <ChoiceGroup label={t('seating.open_a_closed_table')} across={3}>
      {#each view.closed_tables as { id: table_id, name, seats } (table_id)}
        <Choice
          title={name}
          detail={t('seating.seat_count', { count: seats })}
          onclick={() => sheets.closeAfter(tournament.sendWithUndo('open-table', { table_id }))}
        />
      {/each}
    </ChoiceGroup>
  {/if}
</Sheet>
