<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { onMount, untrack } from 'svelte';
  import { connection } from '#lib/api/connection.svelte.ts';
  import { WAITING } from '#lib/outbox/outbox.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import type { PlayerProfile } from '#lib/players/player-profile.ts';
  import CardScanner from '#lib/players/scanning/CardScanner.svelte';
  import SaleMethodPicker from '#lib/money/SaleMethodPicker.svelte';
  import { saleLabel, saleTermsOf, type SaleTerms } from '#lib/money/sales.ts';
  import ReceiptSheet from '#lib/receipts/ReceiptSheet.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import SeatPicker from '#lib/seating/moves/SeatPicker.svelte';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import type { PaymentTerms } from '#rules/money/purchases.ts';
  import { CandidateSearch, type Candidate } from './candidate-search.svelte.ts';
  import SeatTicket from './SeatTicket.svelte';
  import { describeStatus } from '#lib/tournament/player-status.ts';
  import BuyInManySheet from './BuyInManySheet.svelte';

  /** `player_id` comes from a scanned card. */
  let { player_id: scanned_id }: { player_id?: string } = $props();

  const COMMANDS = { buy_in: 'buy-in', rebuy: 'rebuy', re_entry: 're-entry' } as const;
  /** An offer is one way in which a player can get into the tournament now. */
  type Offer = SaleTerms & { kind: keyof typeof COMMANDS };

  const tournament = useTournament();
  const session = useSession();
  const search = new CandidateSearch(session, tournament);

  let search_box: { focus(): void } | undefined = $state();
  let chosen = $state.raw<Candidate | null>(null);
  let method: PaymentTerms = $state('cash');
  let ticked: PlayerProfile[] = $state.raw([]);
  let is_buying = $state(false);
  /** A sale that had to wait has no action or receipt to show here. */
  let last = $state.raw<{ player_id: string; action_id?: string; receipt_numbers?: number[] } | null>(null);
  let subsheet: 'seat' | 'receipt' | 'many' | null = $state(null);

  const last_player = $derived(tournament.pending.player(last?.player_id));
  const is_undone = $derived(
    tournament.feed.activity.lines.some(({ action_id, undone }) => undone && action_id === last?.action_id),
  );
  // Players who can't be picked are listed only when searched for, to show why.
  const candidates = $derived(
    search.candidates.filter((candidate) => search.query !== '' || offersFor(candidate).length > 0),
  );
  const offers = $derived(offersFor(chosen));
  const card_holder = $derived(search.is_from_card ? tournament.pending.player(search.candidates[0]?.id) : undefined);

  $effect(() => {
    if (search.is_from_device && !connection.is_down) untrack(() => void search.find(search.query));
  });

  function offersFor(candidate: Candidate | null): Offer[] {
    const player = tournament.pending.player(candidate?.id);
    const kinds = !player ? (['buy_in'] as const) : player.status === 'busted' ? (['rebuy', 're_entry'] as const) : [];
    return kinds.flatMap((kind) => {
      const sale = saleTermsOf(tournament, kind, player);
      return sale ? [{ kind, ...sale }] : [];
    });
  }

  function isChosen({ id, name }: Candidate): boolean {
    return chosen?.id === id && chosen.name === name;
  }

  function chooseUnnamed(): void {
    chosen = { id: null, name: t('entries.buy_in.unnamed_guest'), is_new: true, is_unnamed: true };
  }

  async function buy({ kind, override }: Offer): Promise<void> {
    if (!chosen || is_buying) return;
    const candidate = chosen;
    // Focus is taken during the tap itself, or a phone would not bring its keyboard back.
    search_box?.focus();
    is_buying = true;
    const player_id = candidate.id ?? crypto.randomUUID();
    const newcomer = candidate.id === null ? { ...candidate, id: player_id } : undefined;
    const options = { newcomer, names: { [player_id]: candidate.name }, offers_undo: true };
    const done = await tournament.send(COMMANDS[kind], { player_id, method, override }, options);
    is_buying = false;
    // A new player may have been added though the sale was refused, and must not be added twice.
    if (!done) return newcomer && chosen === candidate ? type(search.query) : undefined;
    last = { ...(done !== WAITING && done), player_id };
    method = 'cash';
    // The TD may already be typing the next name.
    if (chosen === candidate) type('');
  }

  function otherTournamentsOf(candidate: Candidate | null): string[] {
    return candidate?.playing_in?.filter(({ id }) => id !== tournament.feed.id).map(({ name }) => name) ?? [];
  }

  function describeCandidate(candidate: Candidate): string {
    const entered = tournament.pending.player(candidate.id);
    if (entered) return tournament.pending.noteOf(candidate.id) ?? describeStatus(entered, tournament.floor);
    if (candidate.is_new) return candidate.has_namesake ? t('entries.buy_in.namesake') : t('entries.buy_in.new_player');
    const tournaments = otherTournamentsOf(candidate);
    const elsewhere = tournaments.length > 0 && t('entries.buy_in.playing_elsewhere', { tournaments });
    return [candidate.identity, elsewhere].filter(Boolean).join(' · ');
  }

  function type(query: string): void {
    chosen = null;
    void search.find(query);
  }

  /** The first Enter picks, and the second confirms, unless there is a choice to make or a rule to override. */
  async function enter(): Promise<void> {
    const [only, other] = offers;
    if (chosen) return only && !other && !only.override ? buy(only) : undefined;
    await search.settled;
    chosen = (search.query !== '' && candidates.find((one) => !one.has_namesake && offersFor(one).length > 0)) || null;
  }

  function scan(text: string): Promise<void> {
    type(text);
    return enter();
  }

  onMount(() => {
    if (scanned_id) void search.findOne(scanned_id).then(enter);
  });
</script>

{#if subsheet === 'seat' && last_player}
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
        first
        scans
        onenter={enter}
        bind:this={search_box}
        bind:value={() => search.query, type}
      />
    </CardScanner>
    {#if search.query === '' && saleTermsOf(tournament, 'buy_in')}
      <div class="row">
        <Button wide icon={ListChecks} onclick={() => (subsheet = 'many')}>{t('entries.buy_in.tick_many')}</Button>
        <Button wide kind={chosen?.is_unnamed ? 'soft' : 'plain'} icon={UserPlus} onclick={chooseUnnamed}>
          {t('entries.buy_in.no_name')}
        </Button>
      </div>
    {/if}
    {#if last && last_player && !is_undone && search.query === ''}
      <SeatTicket
        player={last_player}
        action_id={last.action_id}
        onchange={() => (subsheet = 'seat')}
        onreceipt={() => (subsheet = 'receipt')}
      />
    {/if}
    {#if card_holder && offersFor(search.candidates[0] ?? null).length === 0}
      <p class="toned" data-tone="warning" role="alert">
        {t('entries.buy_in.card_holder_entered', { name: card_holder.name, is_out: card_holder.status === 'busted' })}
      </p>
    {/if}
    <div class="stack" style:--gap="var(--space-2)">
      {#each candidates as candidate (candidate)}
        <Choice
          mark={candidate.is_new ? '+' : undefined}
          title={tournament.pending.player(candidate.id)?.name ?? candidate.name}
          detail={describeCandidate(candidate)}
          chosen={isChosen(candidate)}
          disabled={offersFor(candidate).length === 0}
          onclick={() => (chosen = candidate)}
        />
      {:else}
        {#if search.is_from_card}
          <p class="muted" role="status">
            {connection.is_down ? t('entries.buy_in.card_not_on_device') : t('entries.buy_in.unknown_card')}
          </p>
        {:else if !last}<EmptyState
            icon={UserPlus}
            title={t('entries.buy_in.who')}
            detail={t('entries.buy_in.type_a_name')}
          />{/if}
      {/each}
    </div>
    {#snippet footer()}
      {const tournaments = $derived(otherTournamentsOf(chosen))}
      {#if tournaments.length > 0}<p class="small toned" data-tone="warning" role="alert">
          {t('entries.buy_in.playing_elsewhere_warning', { tournaments })}
        </p>{/if}
      {#if tournament.view.status === 'completed' && offers.length > 0}
        <p class="small toned" data-tone="warning" role="alert">{t('money.sale_reopens')}</p>
      {/if}
      {#if offers.some(({ price }) => price > 0)}<SaleMethodPicker accounts={[]} price={0} bind:value={method} />{/if}
      {#each offers as offer (offer.kind)}
        <Button
          kind="solid"
          tone={offer.override ? 'warning' : 'accent'}
          wide
          disabled={!chosen}
          pending={is_buying}
          onclick={() => buy(offer)}
        >
          {saleLabel(offer.kind, offer, tournament.format)}{chosen && offers.length === 1 ? ` · ${chosen.name}` : ''}
        </Button>
      {:else}
        <p class="muted">{t('entries.buy_in.closed')}</p>
      {/each}
    {/snippet}
  </Sheet>
{/if}
