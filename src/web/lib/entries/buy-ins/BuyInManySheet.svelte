<script lang="ts">
  import { connection } from '#lib/api/connection.svelte.ts';
  import BountyChoice from '#lib/bounties/BountyChoice.svelte';
  import SaleFooter from '#lib/money/SaleFooter.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useEarlierBags } from '#lib/multi-day/day/earlier-bags.svelte.ts';
  import { describeIdentity, type PlayerProfile, type PlayerWithAccount } from '#lib/players/player-profile.ts';
  import { saleLabel, saleTermsOf } from '#lib/money/sales.ts';
  import { useSignUps } from '#lib/sign-ups/sign-up-list.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { NO_CREDIT_OR_DEBT } from '#rules/accounts/credit-and-debt.ts';
  import type { PaymentTerms } from '#rules/money/purchases.ts';
  import PlayerFacts from './PlayerFacts.svelte';

  /** The buy-in sheet holds `ticked`, so that going back to add a newcomer loses no ticks. */
  let { ticked = $bindable(), onback }: { ticked: PlayerWithAccount[]; onback: () => void } = $props();

  const MAX_SHOWN = 300;

  const tournament = useTournament();
  const bags = useEarlierBags();
  const session = useSession();
  const sheets = useSheets();
  const sign_ups = useSignUps();

  let query = $state('');
  let method: PaymentTerms = $state('cash');
  let with_bounty = $state(true);

  const mayEnter = ({ id, alias_ids }: PlayerProfile): boolean =>
    ![id, ...alias_ids].some((one) => tournament.pending.player(one));
  const isInvited = ({ id }: PlayerProfile): boolean =>
    tournament.view.final?.invitations.some(({ player_id, status }) => player_id === id && status === 'invited') ??
    true;
  const isBarred = ({ membership }: PlayerProfile): boolean => membership.status === 'barred';
  const { currency } = tournament.view;
  const found = fetched(() => session.read('GET /players', { query: { q: query, limit: MAX_SHOWN, currency } }));
  const listed = $derived(
    connection.is_down ? tournament.regulars.find(query).slice(0, MAX_SHOWN) : found.value?.items,
  );
  const signed_up_ids = $derived(
    new Set(
      sign_ups.items.flatMap(({ status, player_id, sure_id }) =>
        status === 'in' && !tournament.view.final ? (player_id ?? sure_id ?? []) : [],
      ),
    ),
  );
  const shown = $derived(
    (listed ?? [])
      .filter((one) => one.state === 'named' && mayEnter(one) && isInvited(one))
      .sort((a, b) => Number(signed_up_ids.has(b.id)) - Number(signed_up_ids.has(a.id))),
  );
  // Another device may have bought one of them in meanwhile.
  const buyers = $derived(ticked.filter(mayEnter));
  const player_ids = $derived(buyers.map(({ id }) => id));
  // An admin lets a barred player in by name, never as one of many.
  const unticked = $derived(shown.filter((one) => !player_ids.includes(one.id) && !isBarred(one)));
  const order = $derived(signed_up_ids.size > 0 ? t('sign_ups.signed_up_first') : t('entries.buy_in.regulars_first'));
  const sale = $derived(saleTermsOf(tournament, 'buy_in', undefined, with_bounty));

  function toggle(player: PlayerWithAccount): void {
    ticked = player_ids.includes(player.id) ? ticked.filter(({ id }) => id !== player.id) : [...ticked, player];
  }

  /** Ticks or unticks only the players in sight, because a search hides ticks that are still meant. */
  function toggleShown(): void {
    ticked =
      unticked.length > 0 ? [...ticked, ...unticked] : ticked.filter(({ id }) => !shown.some((one) => one.id === id));
  }

  function sell(override: boolean): Promise<void> {
    const names = Object.fromEntries(ticked.map(({ id, name }) => [id, name]));
    return sheets.closeAfter(
      tournament.sendWithUndo('buy-in-many', { player_ids, method, override, with_bounty }, { names }),
    );
  }

  function detailOf(player: PlayerProfile): string {
    const names = player.playing_in.map(({ name }) => name);
    const elsewhere = names.length > 0 ? t('entries.buy_in.playing_elsewhere', { tournaments: names }) : '';
    if (player.namesake) return [describeIdentity(player), elsewhere].filter(Boolean).join(' · ');
    return elsewhere || describeIdentity({ ...player, phone: null, email: null });
  }
</script>

<Sheet title={t('entries.buy_in.tick_title')} tall is_edited={player_ids.length > 1} {onback}>
  <div class="row">
    <div class="grow"><SearchBox label={t('ui.search_by_name')} bind:value={query} /></div>
    <Button disabled={shown.length === 0} onclick={toggleShown}>
      {unticked.length > 0 ? t('ui.all') : t('ui.none')}
    </Button>
  </div>
  <ChoiceGroup label={shown.length > 0 || !listed ? order : t('entries.buy_in.nobody_to_tick')}>
    {#each shown as player (player.id)}
      <Choice
        ticks
        title={player.name}
        detail={[signed_up_ids.has(player.id) && t('sign_ups.signed_up'), bags.describe(player.id), detailOf(player)]
          .filter(Boolean)
          .join(' · ')}
        chosen={player_ids.includes(player.id)}
        disabled={(isBarred(player) || bags.keepsOut(player.id)) && !player_ids.includes(player.id)}
        onclick={() => toggle(player)}
      >
        <PlayerFacts id={player.id} account={player.account} membership={player.membership} notes={player.notes} />
      </Choice>
    {/each}
  </ChoiceGroup>
  {#if !listed?.length && !found.value}<Skeleton heights={[160]} />{/if}
  {#snippet footer()}
    {#if sale}
      {const total = $derived({ ...sale, price: sale.price * player_ids.length })}
      <BountyChoice kind="buy_in" bind:with_bounty />
      <SaleFooter
        {sale}
        accounts={buyers.map(({ account }) => account ?? NO_CREDIT_OR_DEBT)}
        label={saleLabel('many_buy_ins', total, tournament.format, player_ids.length)}
        disabled={player_ids.length === 0}
        onsell={() => sell(sale.override)}
        bind:method
      />
    {:else}
      <p class="muted">{t('entries.buy_in.closed')}</p>
    {/if}
  {/snippet}
</Sheet>
