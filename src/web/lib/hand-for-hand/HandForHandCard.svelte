<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Hand from '@lucide/svelte/icons/hand';
  import { WAITING } from '#lib/outbox/outbox.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { handForHandOffer } from './offer.ts';

  /** A card can make the offer instead. */
  let { is_offered_on_card }: { is_offered_on_card: boolean } = $props();

  const tournament = useTournament();

  const { view, floor } = $derived(tournament);
  const is_bust_waiting = $derived(view.table_reports.cards.some(({ kind }) => kind === 'bust'));
  const offer = $derived(handForHandOffer(tournament));
  const reported_ids = $derived(
    view.table_reports.cards.flatMap(({ kind, table_id, hand_number }) =>
      kind === 'hand' && hand_number === view.hand?.number ? table_id : [],
    ),
  );

  function whatIsLeft(tables: { table_id: string; finished: boolean }[]): string {
    const unmarked = tables.filter(({ finished }) => !finished);
    const count = unmarked.filter(({ table_id }) => !reported_ids.includes(table_id)).length;
    if (count === 0 && unmarked.length > 0) return t('hand_for_hand.accept_the_reports');
    if (count === 0 && is_bust_waiting) return t('hand_for_hand.answer_the_bust');
    return t('hand_for_hand.tap_each_table', { count });
  }

  async function report(table_id: string, finished: boolean, hand_number: number): Promise<void> {
    const done = await tournament.send('hand-for-hand/table', { table_id, finished, hand_number });
    if (done !== WAITING && done?.is_hand_over) tournament.offerUndo(done);
  }
</script>

{#if view.hand}
  {const { number, tables } = $derived(view.hand)}
  <Notice
    tone="hands"
    icon={Hand}
    title={view.satellite?.is_last_hand ? t('satellites.last_hand') : t('hand_for_hand.title', { number })}
    detail={whatIsLeft(tables)}
  >
    {#snippet steps()}
      <div class="tables">
        {#each floor.tables as { id, name } (id)}
          {const table = $derived(tables.find(({ table_id }) => table_id === id))}
          {#if table}
            <button
              type="button"
              aria-pressed={table.finished}
              disabled={!tournament.may_run}
              onclick={() => report(id, !table.finished, number)}
            >
              <strong class="clip">{name}</strong>
              <span class="row small">
                {#if table.finished}<Check size={16} aria-hidden="true" />{t(
                    'hand_for_hand.finished',
                  )}{:else if reported_ids.includes(id)}{t('hand_for_hand.reported')}{:else}{t(
                    'hand_for_hand.playing',
                  )}{/if}
              </span>
            </button>
          {/if}
        {/each}
      </div>
    {/snippet}
  </Notice>
{:else if offer && !is_offered_on_card}
  <Notice tone="hands" icon={Hand} title={offer} detail={t('hand_for_hand.keep_in_step')}>
    <Button kind="solid" onclick={() => tournament.send('hand-for-hand/start', {})}>{t('hand_for_hand.start')}</Button>
  </Notice>
{/if}

<style>
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(96px, 1fr));
    gap: var(--space-2);
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    height: 68px;
    padding-inline: var(--space-2);
    border: 2px solid var(--tone);
    border-radius: var(--radius);
    background: var(--card);
    text-align: center;
  }
  span {
    justify-content: center;
    gap: var(--space-1);
  }
  [aria-pressed='true'] {
    background: var(--tone);
    color: var(--on-colour);
  }
</style>
