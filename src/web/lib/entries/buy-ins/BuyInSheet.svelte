<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { onMount, untrack } from 'svelte';
  import { connection } from '#lib/api/connection.svelte.ts';
  import { saleTermsOf } from '#lib/money/sales.ts';
  import type { PlayerWithAccount } from '#lib/players/player-profile.ts';
  import CardScanner from '#lib/players/scanning/CardScanner.svelte';
  import ReceiptSheet from '#lib/receipts/ReceiptSheet.svelte';
  import SeatPicker from '#lib/seating/moves/SeatPicker.svelte';
  import { useSignUps } from '#lib/sign-ups/sign-up-list.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import BuyInFooter from './BuyInFooter.svelte';
  import BuyInManySheet from './BuyInManySheet.svelte';
  import CandidateList from './CandidateList.svelte';
  import CheckedInSheet from './CheckedInSheet.svelte';
  import { DoorList } from './door-list.svelte.ts';
  import { Door } from './door.svelte.ts';
  import DoorRows from './DoorRows.svelte';
  import SeatTicket from './SeatTicket.svelte';

  /** `player_id` comes from a scanned card. */
  let { player_id: scanned_id }: { player_id?: string } = $props();

  const tournament = useTournament();
  const session = useSession();
  const toasts = useToasts();
  const door = new Door(session, tournament);
  const door_list = new DoorList(door, useSignUps(), session, tournament);
  const { search } = door;
  /** A touch screen's keyboard would cover the door list. */
  const starts_in_search = !door_list.is_shown || !matchMedia('(pointer: coarse)').matches;

  let search_box: { focus(): void } | undefined = $state();
  let ticked: PlayerWithAccount[] = $state.raw([]);
  let subsheet: 'seat' | 'receipt' | 'many' | null = $state(null);
  let opened_id: string | null = $state(null);

  const opened = $derived(tournament.pending.player(opened_id));
  const { last } = $derived(door);
  const last_player = $derived(tournament.pending.player(last?.player_id));
  const is_undone = $derived(
    tournament.feed.activity.lines.some(({ action_id, undone }) => undone && action_id === last?.action_id),
  );

  $effect(() => {
    if (search.is_from_device && !connection.is_down) untrack(() => void search.find(search.query));
  });

  // The sheet stays open all evening, while other desks take debts and deposits.
  let revision = untrack(() => session.track('GET /players/{id}'));
  $effect(() => {
    const before = revision;
    revision = session.track('GET /players/{id}');
    if (revision !== before) untrack(() => void search.refresh());
  });

  // An undo brings a debt back, and the TD's next tap is often that very player.
  $effect(() => {
    if (is_undone) untrack(() => void search.refresh());
  });

  // The list comes back once the buy-in is undone, and must stay if it is made again.
  $effect(() => {
    if (!opened) opened_id = null;
  });

  function type(query: string): void {
    toasts.dismissError();
    void door.type(query);
  }

  /** Focus is taken during the tap itself, or a phone would not bring its keyboard back. */
  function readyForNext(): void {
    if (starts_in_search) search_box?.focus();
  }

  /** The first Enter picks, and the second confirms, unless there is a choice to make or a rule to override. */
  async function enter(): Promise<void> {
    const [only, other] = door.offers;
    if (!door.chosen) return door_list.chooseFirst();
    if (only && !other && !only.override) await door.sell(only);
  }

  function scan(text: string): Promise<void> {
    type(text);
    return door.chooseFirst();
  }

  onMount(() => {
    if (scanned_id) void search.findOne(scanned_id).then(enter);
  });
</script>

{#if opened}
  <CheckedInSheet player={opened} onback={() => (opened_id = null)} />
{:else if subsheet === 'seat' && last_player}
  <Sheet title={t('entries.buy_in.seat_for', { name: last_player.name })} tall onback={() => (subsheet = null)}>
    <SeatPicker player={last_player} onmoved={() => (subsheet = null)} />
  </Sheet>
{:else if subsheet === 'receipt' && last?.receipt_numbers?.[0]}
  <ReceiptSheet number={last.receipt_numbers[0]} onback={() => (subsheet = null)} />
{:else if subsheet === 'many'}
  <BuyInManySheet bind:ticked onback={() => (subsheet = null)} />
{:else}
  <Sheet title={t('entries.buy_in.title', { count: tournament.view.field_size })} tall>
    <CardScanner onscan={scan}>
      <SearchBox
        label={t('entries.buy_in.search')}
        first={starts_in_search}
        scans
        onenter={enter}
        bind:this={search_box}
        bind:value={() => search.query, type}
      />
    </CardScanner>
    {#if door.checking_in}
      <div class="row">
        <strong class="grow wrap">{t('sign_ups.checking_in', { name: door.checking_in.name })}</strong>
        <Button onclick={() => door.startAfresh()}>{t('sign_ups.back_to_list')}</Button>
      </div>
    {:else if search.query === '' && saleTermsOf(tournament, 'buy_in')}
      <div class="row">
        <Button wide icon={ListChecks} onclick={() => (subsheet = 'many')}>{t('entries.buy_in.tick_many')}</Button>
        {#if !tournament.view.final}
          <Button
            wide
            kind={door.chosen?.is_unnamed ? 'soft' : 'plain'}
            icon={UserPlus}
            onclick={() => door.chooseUnnamed()}
          >
            {t('entries.buy_in.no_name')}
          </Button>
        {/if}
      </div>
    {/if}
    {#if last && last_player && !is_undone && search.query === '' && !door.checking_in}
      <SeatTicket
        player={last_player}
        action_id={last.action_id}
        onchange={() => (subsheet = 'seat')}
        onreceipt={() => (subsheet = 'receipt')}
      />
    {/if}
    {#if !door.chosen?.is_unnamed && door_list.is_shown}<DoorRows
        {door_list}
        method={door.method}
        onopen={(id) => (opened_id = id)}
      />{/if}
    <CandidateList {door} {door_list} />
    {#snippet footer()}<BuyInFooter {door} has_door_list={door_list.is_shown} onpay={readyForNext} />{/snippet}
  </Sheet>
{/if}
