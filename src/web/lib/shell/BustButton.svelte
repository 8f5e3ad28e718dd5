<script lang="ts">
  import Skull from '@lucide/svelte/icons/skull';
  import { page } from '$app/state';
  import BustSheet from '#lib/entries/busts/BustSheet.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { pageClass } from '#lib/ui/page-class.ts';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';

  const tournament = useTournament();
  const sheets = useSheets();

  const is_overview = $derived(page.url.pathname === pageOf(tournament, ''));
  // In heads-up matches the Overview lists the pairs, and one tap on the winner does this.
  const is_shown = $derived(is_overview && tournament.may_bust && !tournament.view.shootout?.is_heads_up);
</script>

<!-- The button is part of the dock, so that it covers nothing, and no task on the Overview can push it out of reach. -->
{#if is_shown}
  <button type="button" data-tone="accent" onclick={() => sheets.open(BustSheet, {})} {@attach pageClass('has-bust')}>
    <Skull size={20} aria-hidden="true" />{t('shell.bust')}
  </button>
{/if}

<style>
  button {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    height: 56px;
    padding-inline: var(--space-4);
    border-radius: 28px;
    background: var(--wash);
    box-shadow: inset 0 0 0 1px var(--tone);
    color: var(--tone);
    font-weight: 600;
  }
  @media (max-width: 699px) and (min-height: 481px) {
    button {
      flex-direction: column;
      gap: 1px;
      width: 56px;
      height: 48px;
      padding: 0;
      border-radius: var(--radius);
      font-size: 13px;
      line-height: 1.2;
    }
  }
</style>
