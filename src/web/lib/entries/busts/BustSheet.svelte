<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Skull from '@lucide/svelte/icons/skull';
  import { untrack } from 'svelte';
  import BountyChoice from '#lib/bounties/BountyChoice.svelte';
  import { pointsOnHead } from '#lib/leagues/league-night.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { watchFieldAccounts } from '#lib/money/field-accounts.ts';
  import SaleMethodPicker from '#lib/money/SaleMethodPicker.svelte';
  import { saleLabel, saleTermsOf } from '#lib/money/sales.ts';
  import Button from '#lib/ui/Button.svelte';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
  import { bustedByPlace } from './bust-timing.ts';
  import BustedPlayerCard from './BustedPlayerCard.svelte';
  import { BustDraft, type DraftedBust, type ReportedHand } from './bust-draft.svelte.ts';
  import StartingStacks from './StartingStacks.svelte';
  import SeatedPlayerPicker from '#lib/seating/player-picker/SeatedPlayerPicker.svelte';
  import { fitsTwoScreens, tablesInPlay } from '#lib/seating/player-picker/small-field.ts';
  import BustTimingField from './BustTimingField.svelte';

  let { player, reported }: { player?: PlayerRow; reported?: ReportedHand } = $props();

  const tournament = useTournament();
  const { till_prompt } = useSession();
  const sheets = useSheets();
  const accountOf = watchFieldAccounts({ is_needed: tournament.view.config.rebuy !== null });
  const draft = new BustDraft();
  const { busts } = draft;

  /** A player whose bust is waiting can't bust again or knock anyone out. */
  const rows = $derived(tournament.pending.applyTo(tournament.by_name.rows));
  const players_left = $derived(rows.filter(({ status }) => status === 'active' || status === 'waiting').length);

  let form: HTMLFormElement | undefined = $state();
  let table_id: string | null = $state(null);
  untrack(() => reported && draft.fill(reported, rows));
  let is_picking = $state(busts.length === 0);
  let is_sent = $state(false);
  untrack(() => player && add(player));

  const alone = $derived(busts.length === 1 ? busts[0]?.player : undefined);
  const { out } = $derived(draft);
  const buyers = $derived(busts.filter(({ rebuy }) => rebuy || alone));
  const losers = $derived([
    ...draft.earlierLosers(tournament.view),
    ...out.map(({ player: { player_id, table_id } }) => ({ player_id, table_id: table_id ?? '', stack: null })),
  ]);
  // A report knows its own moment and hand.
  const asks_hand = $derived(tournament.view.has_last_hand && !reported);
  // Just after the bubble bursts, a prize hangs on which hand it was, and neither is the safer guess.
  const must_say_hand = $derived(asks_hand && !tournament.view.hand);
  const rebuy = $derived(
    [alone && saleTermsOf(tournament, 'rebuy', alone, draft.with_bounty)].find((sale) => sale && !sale.override),
  );
  const placed = $derived(bustedByPlace(tournament.view.players));
  const gone = $derived(
    is_sent ? undefined : busts.find(({ player }) => tournament.pending.player(player.player_id)?.status !== 'active'),
  );
  const lacks_hitman = $derived(
    tournament.view.config.bounty?.mode === 'progressive' && busts.some(({ hitman_ids }) => hitman_ids.length === 0),
  );

  // Nobody may have seen the hand, so the bust can go in without a hitman, but not by oversight.
  const unclaimed = $derived(
    busts.find(
      ({ player, hitman_ids }) => hitman_ids.length === 0 && pointsOnHead(tournament.view.league, player.player_id) > 0,
    ),
  );

  /** In a shootout, a hand is played among those who are left at one table. */
  const in_contention = $derived(
    busts[0] && tournament.view.shootout
      ? rivalsOf(busts[0].player).filter(({ status }) => status === 'active').length
      : players_left,
  );

  /** In a shootout, nobody at another table can be the hitman. */
  function rivalsOf({ table_id }: PlayerRow): PlayerRow[] {
    return tournament.view.shootout ? rows.filter((row) => row.table_id === table_id) : rows;
  }

  function add(player: PlayerRow): void {
    const rivals = rivalsOf(player);
    draft.add(player, players_left === 2 || (tournament.view.shootout && rivals.length === 2) ? rivals : []);
    table_id = fitsTwoScreens(tablesInPlay(tournament.floor)) ? null : player.table_id;
    is_picking = false;
  }

  function back(): void {
    if (!is_picking) {
      busts.pop();
      is_picking = busts.length === 0;
    } else if (table_id) table_id = null;
    else is_picking = false;
  }

  async function submit(and_rebuy: boolean): Promise<void> {
    if (is_sent || !form?.reportValidity()) return;
    is_sent = true;
    const input = draft.toInput(tournament.view, and_rebuy);
    await sheets.closeAfter(reported ? reported.send(input) : tournament.sendWithUndo('bust', input));
    is_sent = false;
  }
</script>

<Sheet
  title={is_picking ? t('entries.bust.who') : t('shell.bust')}
  tall
  onback={busts.length > 0 || table_id ? back : undefined}
>
  {#if is_picking}
    <SeatedPlayerPicker except={draft.player_ids} onpick={add} bind:table_id />
  {:else}
    <form class="stack" style:--gap="var(--space-5)" onsubmit={(event) => event.preventDefault()} bind:this={form}>
      {#if asks_hand}
        {#if must_say_hand}<h3 class="eyebrow">{t('entries.bust.which_hand_was_it')}</h3>{/if}
        <SegmentedControl
          label={t('entries.bust.which_hand')}
          options={[
            [false, tournament.view.hand ? t('entries.bust.this_hand') : t('clock.normal_play')],
            [true, t('entries.bust.last_hand')],
          ]}
          bind:value={
            () => draft.on_last_hand ?? (must_say_hand ? null : false),
            (late: boolean | null) => (draft.on_last_hand = late)
          }
        />
      {/if}
      {#if losers.length > 1}<StartingStacks
          out={losers}
          stacks={draft.stacks}
          onstack={(id: string, stack: number | undefined) => (draft.stacks[id] = stack)}
        />{/if}
      {#each busts as bust, index (bust.player.player_id)}
        <BustedPlayerCard
          candidates={draft.possibleHitmen(rivalsOf(bust.player))}
          is_alone={busts.length === 1}
          bind:bust={() => bust, (changed: DraftedBust) => (busts[index] = changed)}
        />
      {/each}
    </form>
    {#if in_contention > busts.length + 1}
      <Button kind="bare" tone="accent" icon={Plus} onclick={() => (is_picking = true)}>
        {t('entries.bust.another')}
      </Button>
    {/if}
    {#if placed.length > 0 && !draft.on_last_hand && !reported}
      <Collapsible
        title={t('entries.bust.earlier')}
        status={draft.when
          ? t('entries.bust.timing', { is_same_hand: draft.when.is_same_hand, name: draft.when.other.name })
          : ''}
      >
        <BustTimingField
          label={t('entries.bust.went_out')}
          otherwise={t('entries.bust.just_now')}
          {placed}
          joins_hands
          bind:when={draft.when}
        />
      </Collapsible>
    {/if}
  {/if}
  {#snippet footer()}
    {#if gone}
      <p class="toned" data-tone="warning" role="alert">
        {t('entries.bust.already_out', { name: gone.player.name })}
      </p>
    {:else if !is_picking}
      {#if unclaimed && !lacks_hitman}<p class="small toned" data-tone="warning" style:flex-basis="100%">
          {t('points_bounty.name_the_hitman', { name: unclaimed.player.name })}
        </p>{/if}
      {#if rebuy || out.length < busts.length}<BountyChoice
          kind="rebuy"
          label={t('bounties.rebuy_comes_with')}
          bind:with_bounty={draft.with_bounty}
        />{/if}
      {#if rebuy?.price || out.length < busts.length}
        {#if till_prompt.is_undecided}<p class="small muted" style:flex-basis="100%">
            {t('tills.rebuy_goes_to_box')}
          </p>{/if}
        <SaleMethodPicker
          label={t('entries.bust.rebuy_paid_by')}
          accounts={buyers.map(({ player }) => accountOf(player.player_id))}
          price={saleTermsOf(tournament, 'rebuy', undefined, draft.with_bounty)?.price ?? 0}
          currency={tournament.view.currency}
          bind:value={draft.method}
        />{/if}
      {#if lacks_hitman}
        <p class="missing toned" data-tone="warning">{t('entries.bust.hitman_first')}</p>
      {:else if must_say_hand && draft.on_last_hand === null}
        <p class="missing toned" data-tone="warning">{t('entries.bust.hand_first')}</p>
      {:else if alone && busts[0]?.rebuy}
        <Button wide onclick={() => submit(false)}>{t('entries.bust.no_rebuy')}</Button>
        {#if rebuy}<Button kind="solid" wide onclick={() => submit(true)}>
            {saleLabel('rebuy', rebuy, tournament.format)}
          </Button>{/if}
      {:else if rebuy}
        <Button kind="soft" wide onclick={() => submit(true)}>{saleLabel('rebuy', rebuy, tournament.format)}</Button>
        <Button kind="solid" icon={Skull} wide onclick={() => submit(false)}>{t('shell.bust')}</Button>
      {:else}
        <Button kind="solid" icon={Skull} wide onclick={() => submit(false)}>
          {alone ? t('entries.bust.one', { name: alone.name }) : t('entries.bust.several', { count: busts.length })}
        </Button>
      {/if}
    {/if}
  {/snippet}
</Sheet>

<style>
  /* This holds the buttons' place, so that nothing moves when they come. */
  .missing {
    display: grid;
    flex: 1;
    place-items: center;
    min-height: var(--target);
    font-weight: 600;
  }
</style>
