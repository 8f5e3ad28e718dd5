<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { useSignUps } from '#lib/sign-ups/sign-up-list.svelte.ts';
  import { describeMatch, describeTypedName } from '#lib/sign-ups/sign-up-text.ts';
  import { t } from '#lib/text/staff.ts';
  import { describeStatus } from '#lib/tournament/player-status.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { ordinal } from '#rules/core/message.ts';
  import type { PaymentTerms } from '#rules/money/purchases.ts';
  import { otherTournamentsOf } from './candidate-search.svelte.ts';
  import type { DoorList, DoorRow } from './door-list.svelte.ts';
  import { DOOR_GROUPS } from './door-places.ts';
  import PlayerFacts from './PlayerFacts.svelte';

  let { door_list, method }: { door_list: DoorList; method: PaymentTerms } = $props();

  const tournament = useTournament();
  const list = useSignUps();
  const toasts = useToasts();
  const { money } = $derived(tournament.format);
  const invitations = $derived(new Map(tournament.view.final?.invitations.map((row) => [row.player_id, row])));
  const groups = $derived(Map.groupBy(door_list.rows, ({ group }) => group));

  function describeRow({ item, name, entered, bill }: DoorRow): string {
    const { chips, rank } = invitations.get(item.player_id ?? '') ?? {};
    const stack = chips && t('entries.chip_count', { chips: tournament.format.number(chips) });
    if (entered) {
      const seat = tournament.pending.noteOf(entered.player_id) ?? describeStatus(entered, tournament.floor);
      return [seat, stack].filter(Boolean).join(' · ');
    }
    if (!bill) return item.sure_id ? t('sign_ups.may_be_twice') : describeMatch(item, list);
    const tournaments = otherTournamentsOf(bill.candidate, tournament.id);
    return [
      rank && item.status === 'waiting' && t('final.reserve_rank', { rank: ordinal(rank) }),
      stack,
      item.status === 'out' && t('sign_ups.has_withdrawn'),
      item.waiting_place !== null && t('sign_ups.waiting_place', { place: item.waiting_place }),
      bill.candidate.is_new && !item.is_guest && t('sign_ups.new_player'),
      describeTypedName(item, name),
      bill.pays_dues && bill.kind && t('sign_ups.with_dues', { amount: money(bill.kind.price) }),
      tournaments.length > 0 && t('entries.buy_in.playing_elsewhere', { tournaments }),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  /** A row has less to say once its debts are paid, and the rows below must stay where they are. */
  function neverShrink(row: HTMLElement): () => void {
    const observer = new ResizeObserver(() => (row.style.minHeight = `${row.getBoundingClientRect().height}px`));
    observer.observe(row);
    return () => observer.disconnect();
  }

  function tap(row: DoorRow): Promise<void> {
    toasts.dismissError();
    return door_list.checkIn(row);
  }
</script>

{#each DOOR_GROUPS as status (status)}
  {const rows = $derived(groups.get(status) ?? [])}
  {#if rows.length > 0}
    <section class="stack" style:--gap="var(--space-2)">
      <h3 class="eyebrow">
        {status === 'in'
          ? t(tournament.view.final ? 'final.door_heading' : 'sign_ups.door_heading', {
              here: rows.filter(({ entered }) => entered).length,
              count: rows.length,
            })
          : status === 'waiting' && tournament.view.final
            ? t('final.group.reserve')
            : t('sign_ups.heading', { status, count: rows.length })}
      </h3>
      {#each rows as row (row.item.id)}
        {const { name, entered, bill, offer } = $derived(row)}
        {const total = $derived(bill && offer && bill.totalWith(offer.price, method))}
        <div class={['door-row', { entered }]} {@attach neverShrink}>
          <div>
            <Choice
              ticks
              title={name}
              detail={describeRow(row)}
              figure={total ? money(total) : undefined}
              chosen={entered !== undefined}
              disabled={entered !== undefined || door_list.isSending(row)}
              onclick={() => tap(row)}
            >
              {#if bill && !entered}
                <PlayerFacts account={bill.account} membership={bill.membership} notes={bill.candidate.notes} />
              {/if}
            </Choice>
          </div>
          {#if offer}
            <Button
              kind="bare"
              icon={Ellipsis}
              label={t('sign_ups.more_for', { name })}
              onclick={() => door_list.ask(row)}
            />
          {/if}
        </div>
      {/each}
    </section>
  {/if}
{/each}

<style>
  .door-row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) var(--target);
    align-items: center;
  }
  .door-row > div {
    align-self: stretch;
  }
  /* The TD reads the seat out from a row that is checked in, so it must not fade. */
  .entered :global(button:disabled) {
    opacity: 1;
  }
</style>
