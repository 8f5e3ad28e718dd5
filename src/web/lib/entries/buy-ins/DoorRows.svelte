<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { useEarlierBags } from '#lib/multi-day/day/earlier-bags.svelte.ts';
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
  import { DOOR_GROUPS, type DoorGroup } from './door-places.ts';
  import PlayerFacts from './PlayerFacts.svelte';

  interface Props {
    door_list: DoorList;
    method: PaymentTerms;
    /** This is called with the player of a row that is checked in. */
    onopen: (player_id: string) => void;
  }

  let { door_list, method, onopen }: Props = $props();

  const tournament = useTournament();
  const bags = useEarlierBags();
  const list = useSignUps();
  const toasts = useToasts();
  const { money } = $derived(tournament.format);
  const invitations = $derived(new Map(tournament.view.final?.invitations.map((row) => [row.player_id, row])));
  const groups = $derived(Map.groupBy(door_list.shown_rows, ({ group }) => (door_list.is_searching ? 'in' : group)));

  /** Rows stay under their first heading, so the counts go by how each stands now. */
  function headingOf(group: DoorGroup, rows: DoorRow[]): string {
    const { final } = tournament.view;
    if (door_list.is_searching) return t('sign_ups.signed_up');
    if (group === 'waiting' && final) return t('final.group.reserve');
    if (group === 'in') {
      const expected = door_list.rows.filter(({ item, entered }) => entered ?? item.status === 'in');
      const here = expected.filter(({ entered }) => entered).length;
      return t(final ? 'final.door_heading' : 'sign_ups.door_heading', { here, count: expected.length });
    }
    const counted = group === 'new' ? rows : rows.filter(({ item, entered }) => !entered && item.status === group);
    return t('sign_ups.heading', { status: group, count: counted.length });
  }

  function describeStanding({ item: { status, waiting_place }, group }: DoorRow): string {
    if (status === 'out') return t('sign_ups.has_withdrawn');
    if (waiting_place !== null) return t('sign_ups.waiting_place', { place: waiting_place });
    if (status === 'maybe' && group !== 'maybe') return t('sign_ups.is_maybe');
    return status === 'in' && (group === 'waiting' || group === 'maybe') ? t('sign_ups.has_place_now') : '';
  }

  function describeRow(row: DoorRow): string {
    const { item, name, entered, bill } = row;
    const { chips, rank } = invitations.get(item.player_id ?? '') ?? {};
    const stack = chips && t('entries.chip_count', { chips: tournament.format.number(chips) });
    if (entered) {
      const seat = tournament.pending.noteOf(entered.player_id) ?? describeStatus(entered, tournament.floor);
      return [seat, stack].filter(Boolean).join(' · ');
    }
    if (!bill)
      return [describeStanding(row), item.sure_id ? t('sign_ups.may_be_twice') : describeMatch(item, list)]
        .filter(Boolean)
        .join(' · ');
    const price = row.offer?.price ?? 0;
    const change = (bill.ticket?.value ?? 0) - price;
    const tournaments = otherTournamentsOf(bill.candidate, tournament.id);
    return [
      rank && item.status === 'waiting' && t('final.reserve_rank', { rank: ordinal(rank) }),
      stack,
      bags.describe(bill.candidate.id),
      describeStanding(row),
      bill.candidate.is_new && !item.is_guest && t('sign_ups.new_player'),
      describeTypedName(item, name),
      bill.fromTicket(price) > 0 && t('tickets.door.row', { has_change: change > 0, change: money(change) }),
      price > 0 && bill.ticketNeedsAdmin(price) && t('tickets.door.row_needs_admin'),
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

  function tap(row: DoorRow, act: (row: DoorRow) => unknown): void {
    toasts.dismissError();
    if (row.entered) onopen(row.entered.player_id);
    else act(row);
  }
</script>

{#each DOOR_GROUPS as group (group)}
  {const rows = $derived(groups.get(group) ?? [])}
  {#if rows.length > 0}
    <section class="stack" style:--gap="var(--space-2)">
      <h3 class="eyebrow">{headingOf(group, rows)}</h3>
      {#each rows as row (row.item.id)}
        {const { item, name, entered, bill, offer } = $derived(row)}
        {const total = $derived(bill && offer && bill.totalWith(offer.price, method))}
        {const is_out = $derived(entered !== undefined && entered.status !== 'active' && entered.status !== 'waiting')}
        <div class={['door-row', { entered, withdrawn: !entered && item.status === 'out' }]} {@attach neverShrink}>
          <div>
            <Choice
              ticks
              title={name}
              detail={describeRow(row)}
              figure={total ? money(total) : undefined}
              chosen={entered !== undefined}
              disabled={is_out || door_list.isSending(row)}
              onclick={() => tap(row, (one) => door_list.checkIn(one))}
            >
              {#if bill && !entered}
                <PlayerFacts
                  id={bill.candidate.id}
                  account={bill.account}
                  membership={bill.membership}
                  notes={bill.candidate.notes}
                />
              {/if}
            </Choice>
          </div>
          {#if offer ?? (entered && !is_out)}
            <Button
              kind="bare"
              icon={Ellipsis}
              label={t('sign_ups.more_for', { name })}
              onclick={() => tap(row, (one) => door_list.ask(one))}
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
  .withdrawn :global(.choice) {
    border-style: dashed;
    background: none;
    color: var(--muted);
  }
</style>
