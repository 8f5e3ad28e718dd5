<script lang="ts">
  import Zap from '@lucide/svelte/icons/zap';
  import { untrack } from 'svelte';
  import { page } from '$app/state';
  import { areBagsInPlay } from '#lib/chips/bagging.ts';
  import OutboxButton from '#lib/outbox/OutboxButton.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import CardListSheet from '#lib/table-reports/CardListSheet.svelte';
  import { useWaitingCards } from '#lib/table-reports/waiting-cards.svelte.ts';
  import WaitingLine from '#lib/table-reports/WaitingLine.svelte';
  import { t } from '#lib/text/staff.ts';
  import { isFormPage } from '#lib/tournament-pages.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import SettlingButton from '#lib/ui/toasts/SettlingButton.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import BustButton from './BustButton.svelte';
  import Dock from './Dock.svelte';
  import QuickActionsSheet from './QuickActionsSheet.svelte';

  const tournament = useTournament();
  const session = useSession();
  const sheets = useSheets();
  const toasts = useToasts();
  const waiting = useWaitingCards();

  /** After this long, Undo is more likely to be hit by accident than wanted, and the activity feed still has it. */
  const OFFERED_MS = 5 * 60 * 1000;
  /** Undoing one of these stops the clock and takes back the time played since. */
  const CLOCK_STARTS = ['clock/start', 'clock/resume', 'clock/catch-up'];
  const BAG_COMMANDS = ['bag', 'count-chips'];

  /** Beside a form, an Undo would be taken for the undo of the last edit. */
  const is_form_page = $derived(isFormPage(tournament, page.url.pathname));
  $effect(() => {
    if (is_form_page && untrack(() => toasts.current)?.actions.some(({ kind }) => kind === 'undo')) toasts.dismiss();
  });

  // While this device is sending, the change may be its own, and the answer will bring a toast.
  $effect(() => {
    if (!session.outbox.is_sending) toasts.replaceIfStale();
  });

  const is_outbox_in_use = $derived(session.outbox.waiting.length + session.outbox.refused.length > 0);
  const last = $derived(tournament.feed.activity.lastUndoableBy(session.operator.id));
  const is_offered = $derived(
    tournament.may_sell &&
      !is_form_page &&
      !session.outbox.is_sending &&
      last &&
      !(BAG_COMMANDS.includes(last.command) && areBagsInPlay(tournament.view)) &&
      tournament.clock.server_time_ms - last.at_ms < OFFERED_MS,
  );
  /** The button is just above the tabs, so a slip must not be enough to stop the clock or reopen the night. */
  const must_ask = $derived(CLOCK_STARTS.includes(last?.command ?? '') || !tournament.is_in_play);
</script>

{#snippet outbox()}
  <div class="outbox row"><OutboxButton controls={session.outbox_controls} /></div>
{/snippet}

{#snippet cards()}
  <WaitingLine
    text={t('report_cards.waiting', { count: waiting.count })}
    onshow={() => sheets.open(CardListSheet, {})}
  />
{/snippet}

<!-- This Undo is just where a toast has its own. -->
{#snippet undoLast()}
  {#if last}
    {const { action_id, undo_label } = $derived(last)}
    {const label = $derived(t('shell.undo_last', { action: undo_label ?? '' }))}
    <div class="undo row">
      {#key action_id}
        <SettlingButton {label} onclick={() => tournament.undo(action_id, {}, { must_ask })}>
          {t('ui.undo')}
        </SettlingButton>
      {/key}
      <p class="muted small grow" aria-hidden="true">{undo_label}</p>
    </div>
  {/if}
{/snippet}

<Dock idle={is_outbox_in_use ? outbox : is_offered ? undoLast : is_form_page && waiting.count > 0 ? cards : undefined}>
  <div class="jobs">
    <BustButton />
    {#if tournament.may_run || tournament.may_buy_in || tournament.mayTopUp('rebuy') || tournament.mayTopUp('add_on')}
      <button
        type="button"
        class="quick"
        aria-label={t('shell.quick_actions')}
        onclick={() => sheets.open(QuickActionsSheet, {})}
      >
        <Zap size={26} strokeWidth={2.4} aria-hidden="true" />
      </button>
    {/if}
  </div>
</Dock>

<style>
  .undo,
  .outbox {
    padding-inline: var(--space-2);
  }
  /* The button keeps clear of the place where a toast has its Undo. */
  .outbox {
    justify-content: flex-end;
  }
  .jobs {
    display: flex;
    flex: none;
    gap: inherit;
    margin-right: var(--space-1);
  }
  .quick {
    display: grid;
    flex: none;
    place-items: center;
    width: 56px;
    height: 56px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-colour);
  }
  /* A phone's toast needs all the width that it has, so there Bust goes above the quick actions. */
  @media (max-width: 699px) and (min-height: 481px) {
    .jobs {
      flex-direction: column;
      gap: 3px;
    }
    :global(.has-bust) .quick {
      height: 48px;
      border-radius: var(--radius);
    }
  }
</style>
