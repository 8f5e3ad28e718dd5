<script lang="ts">
  import { untrack } from 'svelte';
  import { watchFieldAccounts } from '#lib/money/field-accounts.ts';
  import SaleFooter from '#lib/money/SaleFooter.svelte';
  import { useShowPlayer } from '#lib/player-links/player-links.ts';
  import { t } from '#lib/text/staff.ts';
  import { describeStatus } from '#lib/tournament/player-status.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { MAX_BATCH } from '#rules/core/limits.ts';
  import { nameFilter } from '#rules/core/name-matching.ts';
  import type { PaymentTerms } from '#rules/money/purchases.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
  import LeavePotSheet from './LeavePotSheet.svelte';
  import { stakeTermsOf } from './stake-terms.ts';

  /** With no player given, the sheet lists the whole field, and those who are in the pot already. */
  let { pot_id, player_id }: { pot_id: number; player_id?: string } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const showPlayer = useShowPlayer();
  const accountOf = watchFieldAccounts();

  let query = $state('');
  let method: PaymentTerms = $state('cash');
  let ticked: string[] = $state(untrack(() => (player_id ? [player_id] : [])));

  const pot = $derived(tournament.view.side_pots.find(({ id }) => id === pot_id));
  const in_pot = $derived(new Set(pot?.player_ids));
  const rows = $derived(tournament.by_name.rows.filter((row) => row.player_id === (player_id ?? row.player_id)));
  // An admin's correction is made from the player's own sheet, so that All never takes in someone who has lost.
  const eligible = $derived(
    rows.filter((row) => {
      const terms = pot && !in_pot.has(row.player_id) && stakeTermsOf(tournament, pot, row);
      return terms && (player_id !== undefined || !terms.override);
    }),
  );
  const shown = $derived(matching(eligible));
  const members = $derived(matching(rows.filter((row) => in_pot.has(row.player_id))));
  const buyers = $derived(eligible.filter((row) => ticked.includes(row.player_id)));
  const is_all_ticked = $derived(shown.length > 0 && shown.every((row) => ticked.includes(row.player_id)));

  function matching(some: PlayerRow[]): PlayerRow[] {
    const matches = nameFilter(query);
    return some.filter(({ name }) => matches(name)).slice(0, MAX_BATCH);
  }

  function setTicked(some: PlayerRow[], is_ticked: boolean): void {
    const ids = some.map((row) => row.player_id);
    ticked = [...ticked.filter((id) => !ids.includes(id)), ...(is_ticked ? ids : [])];
  }

  function join(name: string, override: boolean): Promise<void> {
    const player_ids = buyers.map((row) => row.player_id);
    return sheets.closeAfter(tournament.sendWithUndo('side-pot/join', { name, player_ids, method, override }));
  }
</script>

<Sheet title={pot?.name ?? t('side_pots.title')} tall={!player_id} is_edited={buyers.length > 1}>
  {#if !player_id}
    <div class="row">
      <div class="grow"><SearchBox label={t('ui.search_by_name')} bind:value={query} /></div>
      {#if shown.length > 0}
        <Button onclick={() => setTicked(shown, !is_all_ticked)}>{is_all_ticked ? t('ui.none') : t('ui.all')}</Button>
      {/if}
    </div>
  {/if}
  {#if shown.length > 0}
    <ChoiceGroup label={t('side_pots.who_is_joining')} across={player_id ? 1 : 2}>
      {#each shown as row (row.player_id)}
        {const chosen = $derived(ticked.includes(row.player_id))}
        <Choice
          ticks
          title={row.numbered_name ?? row.name}
          detail={describeStatus(row, tournament.floor)}
          {chosen}
          onclick={() => setTicked([row], !chosen)}
        />
      {/each}
    </ChoiceGroup>
  {:else if query === ''}
    <p class="muted">{pot?.is_open ? t('side_pots.nobody_else') : t('side_pots.has_closed')}</p>
  {/if}
  {#if pot && members.length > 0}
    <ChoiceGroup label={t('side_pots.who_is_in')}>
      {#each members as player (player.player_id)}
        <Choice
          title={player.numbered_name ?? player.name}
          detail={describeStatus(player, tournament.floor)}
          onclick={() =>
            stakeTermsOf(tournament, pot, player)
              ? sheets.open(LeavePotSheet, { pot, player })
              : showPlayer(player.player_id)}
        />
      {/each}
    </ChoiceGroup>
  {/if}
  {#snippet footer()}
    {const sale = $derived(pot && eligible[0] && stakeTermsOf(tournament, pot, eligible[0]))}
    {#if pot && sale}
      {const price = $derived(tournament.format.money(sale.price * Math.max(1, buyers.length)))}
      {const label = $derived(t('side_pots.join_for', { count: buyers.length, price }))}
      <SaleFooter
        {sale}
        accounts={buyers.map((row) => accountOf(row.player_id))}
        label={sale.override ? t('money.override_sale', { sale: label }) : label}
        disabled={buyers.length === 0}
        onsell={() => join(pot.name, sale.override)}
        bind:method
      />
    {:else}
      <Button wide onclick={() => sheets.close()}>{t('ui.done')}</Button>
    {/if}
  {/snippet}
</Sheet>
