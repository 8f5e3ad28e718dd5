<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Hand from '@lucide/svelte/icons/hand';
  import { WAITING } from '#lib/outbox/outbox.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { isOnBubble } from '#rules/prizes/bubble.ts';
  import { placesToReach } from '#rules/satellites/bubble-places.ts';

  const tournament = useTournament();

  const { view, floor } = $derived(tournament);
  // A flight has no bubble, but one that ends at a share of its entries has a last player out.
  const is_one_off = $derived(
    view.event?.part === 'flight'
      ? view.event.flight_end?.players_to_go === 1 && !view.registration_open
      : view.money.prize_pool > 0 && isOnBubble(view.players_left, placesToReach(view.payouts.length, view.satellite)),
  );
  const title = $derived.by(() => {
    if (view.event_part === 'flight') return t('multi_day.one_off_bagging');
    return view.satellite?.tickets_left ? t('satellites.one_off_the_tickets') : t('hand_for_hand.one_off_the_money');
  });
  const is_due = $derived(
    tournament.may_bust &&
      !view.shootout &&
      floor.tables.length > 1 &&
      // When the final table is next, the TD should make it: a single table has no others to keep in step with.
      !(view.balance?.kind === 'break' && view.is_final_table_next) &&
      is_one_off,
  );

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
    detail={t('hand_for_hand.tap_each_table', { count: playing })}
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
{:else if is_due}
  <Notice tone="hands" icon={Hand} {title} detail={t('hand_for_hand.keep_in_step')}>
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
