<script lang="ts">
  import Skull from '@lucide/svelte/icons/skull';
  import { page } from '$app/state';
  import BustSheet from '#lib/entries/busts/BustSheet.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';

  const tournament = useTournament();
  const sheets = useSheets();

  const is_overview = $derived(page.url.pathname === pageOf(tournament, ''));
  // In heads-up matches the Overview lists the pairs, and one tap on the winner does this.
  const is_shown = $derived(is_overview && tournament.may_bust && !tournament.view.shootout?.is_heads_up);
</script>

<!-- The button is part of the dock, so that no task that appears on the Overview can push it out of reach. -->
{#if is_shown}
  <div><Button kind="soft" icon={Skull} onclick={() => sheets.open(BustSheet, {})}>{t('shell.bust')}</Button></div>
{/if}

<style>
  div {
    --target: 56px;
    --radius: 28px;
    display: flex;
    flex: none;
    border-radius: var(--radius);
    box-shadow: 0 0 0 1px var(--rim);
  }
  /* A phone's dock needs all of its width for a toast, so there the button floats above it. */
  @media (max-width: 699px) {
    div {
      position: absolute;
      right: calc(var(--space-2) + env(safe-area-inset-right));
      bottom: calc(100% + var(--space-3));
      box-shadow:
        0 0 0 1px var(--rim),
        var(--shadow);
    }
    /* A card from the tables takes this place. */
    :global(.has-card) div {
      display: none;
    }
  }
</style>
