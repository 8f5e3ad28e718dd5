<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import { pageOf } from '#lib/desk/pages.ts';
  import Winner from '#lib/overview/Winner.svelte';
  import Empty from '#lib/ui/Empty.svelte';
  import LongList from '#lib/ui/LongList.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import type { PlayerRow } from '#rules/tournament/views/player-rows.ts';
  import { counted, ordinal } from '#rules/wording.ts';

  type Placed = PlayerRow & { place: number };

  const desk = useDesk();
  const placed = $derived(
    desk.view.players
      .flatMap(({ place, ...row }) => (place === null ? [] : [{ ...row, place }]))
      .sort((a, b) => a.place - b.place),
  );
</script>

<div class="narrow stack">
  <PageTitle title="Results" back={pageOf(desk.view, '')} />
  <Winner />
  {#if placed.length === 0}
    <Empty icon={Trophy} title="No places yet" detail="They fill in from the bottom as players go out." />
  {:else}
    <div class="card places">
      <LongList label="Results" items={placed} key={({ player_id }: Placed) => player_id} row_height={56}>
        {#snippet children({ place, name, knockouts, prize }: Placed)}
          <div class="line row">
            <span class={['place figures', prize > 0 ? 'toned' : 'muted']}>{ordinal(place)}</span>
            <span class="who grow">
              <strong class="clip">{name}</strong>
              {#if knockouts > 0}<span class="small muted">{counted(knockouts, 'knockout')}</span>{/if}
            </span>
            {#if prize > 0}<strong class="figures">{desk.format.money(prize)}</strong>{/if}
          </div>
        {/snippet}
      </LongList>
    </div>
  {/if}
</div>

<style>
  .places {
    padding-block: 0;
    overflow: clip;
  }
  .line {
    height: 100%;
    box-shadow: 0 1px var(--line);
  }
  .place {
    min-width: 2.75rem;
    font-weight: 650;
  }
  .who {
    display: grid;
    line-height: 1.25;
  }
  .who strong {
    font-weight: 600;
  }
</style>
