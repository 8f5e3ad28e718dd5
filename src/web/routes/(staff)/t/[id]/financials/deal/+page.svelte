<script lang="ts">
  import Handshake from '@lucide/svelte/icons/handshake';
  import { DealDraft } from '#lib/deals/deal-draft.svelte.ts';
  import DealBuilder from '#lib/deals/DealBuilder.svelte';
  import DealCard from '#lib/deals/DealCard.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import MoneyTasks from '#lib/money/MoneyTasks.svelte';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { MAX_DEAL_PLAYERS } from '#rules/core/limits.ts';

  const tournament = useTournament();
  const { view } = $derived(tournament);

  let draft = $state.raw(new DealDraft(() => tournament.view));
  let wants_another = $state(false);

  const is_possible = $derived(
    view.started_at_ms !== null &&
      tournament.is_in_play &&
      view.prizes_left.length > 0 &&
      view.players_left <= MAX_DEAL_PLAYERS,
  );
  const is_on_table = $derived(view.deals.some(({ state }) => state !== 'confirmed'));

  function another(): void {
    draft = new DealDraft(() => tournament.view);
    wants_another = true;
  }
</script>

<PageTitle title={t('deals.title')} back={pageOf(view, '/financials')} />

{#each view.deals as deal (deal.deal_id)}<DealCard {deal} />{/each}

<!-- A deal that ends play leads on to the cash-up. -->
{#if view.status === 'completed'}<div class="narrow stack"><MoneyTasks /></div>{/if}

{#if is_possible && !is_on_table}
  {#if view.deals.length === 0 || wants_another}
    <DealBuilder bind:draft />
  {:else}
    <div class="narrow row"><Button wide onclick={another}>{t('deals.divide_the_rest')}</Button></div>
  {/if}
{:else if view.deals.length === 0}
  <EmptyState
    icon={Handshake}
    title={t('deals.nothing_to_divide')}
    detail={t('deals.requirements', { most: MAX_DEAL_PLAYERS })}
  />
{/if}
