<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Hand from '@lucide/svelte/icons/hand';
  import { WAITING } from '#lib/outbox/outbox.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { handForHandOffer } from './offer.ts';

  const tournament = useTournament();

  const { view, floor } = $derived(tournament);
  const is_bust_waiting = $derived(view.table_reports.cards.some(({ kind }) => kind === 'bust'));
  const offer = $derived(handForHandOffer(tournament));

  async function report(table_id: string, finished: boolean, hand_number: number): Promise<void> {
    const done = await tournament.send('hand-for-hand/table', { table_id, finished, hand_number });
    if (done !== WAITING && done?.is_hand_over) tournament.offerUndo(done);
  }
</script>

{#if view.hand}
  {const { number, tables } = $derived(view.hand)}
  {const playing = $derived(tables.filter(({ finished }) => !finished).length)}
  <Notice
    tone="hands"
    icon={Hand}
    title={view.satellite?.is_last_hand ? t('satellites.last_hand') : t('hand_for_hand.title', { number })}
    detail={playing === 0 && is_bust_waiting
      ? t('hand_for_hand.answer_the_bust')
      : t('hand_for_hand.tap_each_table', { count: playing })}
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
                {#if table.finished}<Check size={16} aria-hidden="true" />{t('hand_for_hand.finished')}{:else}{t(
                    'hand_for_hand.playing',
                  )}{/if}
              </span>
            </button>
          {/if}
        {/each}
      </div>
    {/snippet}
  </Notice>
{:else if offer}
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
