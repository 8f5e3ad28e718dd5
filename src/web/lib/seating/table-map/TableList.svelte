<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import { countdownOf } from '#lib/penalties/penalty-countdowns.ts';
  import RichText from '#lib/text/RichText.svelte';
  import { t, translator } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import type { SeatedTable } from '#lib/tournament/floor-plan.ts';
  import { message } from '#rules/core/message.ts';
  import SeatButton from './SeatButton.svelte';
  import type { SeatTools } from './seat-tools.svelte.ts';
  import TableTitle from './TableTitle.svelte';

  let { tables, tools }: { tables: SeatedTable[]; tools: SeatTools } = $props();

  const tournament = useTournament();
</script>

{#snippet unseen(text: string)}<span class="unseen">{text}</span>{/snippet}

<!-- Each table has one line, so that a big room fits on a screen. A tap opens its seats, and so does a drag that rests on it. -->
<div class="list">
  {#each tables as table (table.id)}
    {const is_open = $derived(tools.isOpen(table.id))}
    {const is_halted = $derived(tournament.view.halted_table_ids.includes(table.id))}
    <section class={{ is_open }} aria-label={table.name}>
      <button
        type="button"
        class="row line"
        aria-expanded={is_open}
        data-table-id={table.id}
        onclick={() => tools.toggleTable(table.id)}
      >
        {#if tournament.floor.finished_tables.includes(table)}
          {const names = $derived(table.players.map(({ name, numbered_name }) => numbered_name ?? name))}
          <strong class="clip" style:flex="none" style:max-width="40%">{table.name}</strong>
          <span class="grow clip muted">{t('shootouts.are_through', { names, count: names.length })}</span>
        {:else}
          <strong class="grow clip">{table.name}</strong>
          {#if is_halted && !is_open}<span class="badge" data-tone="danger">{t('seating.halt')}</span>{/if}
          {const countdowns = $derived(
            table.players.flatMap(({ player_id }) => countdownOf(tournament, player_id) ?? []),
          )}
          {#if countdowns.length > 0 && !is_open}
            <span class="badge figures" data-tone="warning">
              <Gavel size={12} aria-label={t('penalties.penalty')} />
              {countdowns.length > 1 ? t('penalties.count', { count: countdowns.length }) : countdowns[0]}
            </span>
          {:else}
            <span class="pips row" aria-hidden="true" data-tone={is_halted ? 'danger' : 'accent'}>
              {#each table.occupants as occupant, index (index)}
                <span class={{ taken: occupant, free: table.free_seats.includes(index + 1) }}></span>
              {/each}
            </span>
          {/if}
          <span class="count figures">
            <RichText
              {translator}
              message={message('seating.player_count_with_hidden_unit', { count: table.players.length })}
              b={unseen}
            />
          </span>
        {/if}
      </button>
      {#if is_open}
        <div class="seats">
          {#each table.occupants.keys() as index (index)}<SeatButton {table} seat={index + 1} {tools} />{/each}
        </div>
        <TableTitle {table} is_named={false} />
      {/if}
    </section>
  {/each}
</div>

<style>
  .list {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
    align-items: start;
    gap: var(--space-1) var(--space-2);
  }
  section {
    padding-inline: var(--space-4);
    border-radius: var(--radius);
    background: var(--card);
    content-visibility: auto;
    contain-intrinsic-height: auto 48px;
  }
  .is_open {
    content-visibility: visible;
  }
  .line {
    width: 100%;
    height: var(--target);
    outline-offset: -2px;
  }
  strong {
    font-weight: 600;
  }
  .pips {
    gap: 3px;
  }
  .pips span {
    width: 10px;
    height: 10px;
    border-radius: 50%;
  }
  .taken {
    background: var(--tone);
  }
  .free {
    border: 1px solid var(--edge);
  }
  .count {
    width: 2.5ch;
    font-weight: 700;
    text-align: right;
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-2);
    padding-top: var(--space-2);
  }
</style>
