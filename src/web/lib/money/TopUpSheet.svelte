<script lang="ts">
  import { untrack } from 'svelte';
  import BountyChoice from '#lib/bounties/BountyChoice.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { describeStatus } from '#lib/tournament/player-status.ts';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { PaymentTerms } from '#rules/money/purchases.ts';
  import { MAX_BATCH } from '#rules/core/limits.ts';
  import { nameFilter } from '#rules/core/name-matching.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
  import { watchFieldAccounts } from './field-accounts.ts';
  import { saleLabel, saleTermsOf } from './sales.ts';
  import SaleFooter from './SaleFooter.svelte';

  type Props = { missed?: boolean } & (
    | { kind: 'rebuy' | 'add_on'; player_id?: string }
    | { kind: 're_entry'; player_id: string }
  );

  /** A rebuy or a re-entry is for one player, and add-ons are for many at once. */
  let { kind, player_id, missed }: Props = $props();

  const COMMANDS = { rebuy: 'rebuy', re_entry: 're-entry' } as const;

  const tournament = useTournament();
  const sheets = useSheets();
  const accountOf = watchFieldAccounts();

  let query = $state('');
  let method: PaymentTerms = $state('cash');
  let with_bounty = $state(true);
  let ticked: string[] = $state(untrack(() => (player_id ? [player_id] : [])));

  const sale = $derived(saleTermsOf(tournament, kind, undefined, with_bounty));
  const eligible = $derived.by(() => {
    const { pending, view, floor } = tournament;
    const may_have = pending
      .applyTo(view.players)
      .filter((row) => saleTermsOf(tournament, kind, row) && row.player_id === (player_id ?? row.player_id));
    if (missed) return may_have;
    const out = kind === 'add_on' ? [] : may_have.filter(({ status }) => status === 'busted');
    if (kind === 're_entry') return out;
    const by_seat = new Set([...pending.applyTo(floor.tables.flatMap(({ players }) => players)), ...pending.unseated]);
    const seated = [...by_seat].filter((row) => row.status === 'active' && may_have.includes(row));
    return [...out.sort((a, b) => (a.place ?? 0) - (b.place ?? 0)), ...seated];
  });
  const shown = $derived(eligible.filter((row) => nameFilter(query)(row.name)).slice(0, MAX_BATCH));
  // Ticks outlast a search, and the button counts them. A single choice that is out of sight would be a surprise.
  const buyers = $derived((kind === 'add_on' ? eligible : shown).filter((row) => ticked.includes(row.player_id)));
  const is_all_ticked = $derived(shown.length > 0 && shown.every((row) => buyers.includes(row)));
  const title = $derived.by(() => {
    if (missed && kind !== 're_entry') return t(`money.missed.${kind}`);
    return kind === 'add_on' ? t('entries.add_ons') : t(`money.purchase_title.${kind}`);
  });
  const label_kind = $derived(kind === 'add_on' && buyers.length > 0 ? 'many_add_ons' : kind);

  function toggle({ player_id }: PlayerRow): void {
    const others = kind === 'add_on' ? ticked.filter((id) => id !== player_id) : [];
    ticked = ticked.includes(player_id) ? others : [...others, player_id];
  }

  /** Ticks or unticks only the players in sight, because a search hides ticks that are still meant. */
  function toggleShown(): void {
    const shown_ids = shown.map((row) => row.player_id);
    const hidden_ids = ticked.filter((id) => !shown_ids.includes(id));
    ticked = is_all_ticked ? hidden_ids : [...hidden_ids, ...shown_ids];
  }

  function sell(override: boolean): Promise<void> {
    const player_ids = buyers.map((row) => row.player_id);
    return sheets.closeAfter(
      kind === 'add_on'
        ? tournament.sendWithUndo('add-on', { player_ids, method, override, with_bounty, missed })
        : tournament.sendWithUndo(COMMANDS[kind], { player_id: player_ids[0] ?? '', method, override, with_bounty }),
    );
  }
</script>

<Sheet {title} tall={!player_id} is_edited={buyers.length > 1}>
  {#if !player_id}
    <div class="row">
      <div class="grow"><SearchBox label={t('ui.search_by_name')} bind:value={query} /></div>
      {#if kind === 'add_on'}
        <Button disabled={shown.length === 0} onclick={toggleShown}>
          {is_all_ticked ? t('ui.none') : t('ui.all')}
        </Button>
      {/if}
    </div>
  {/if}
  <ChoiceGroup
    label={shown.length > 0 ? t('money.who_is_buying') : t('money.nobody_can_buy')}
    across={player_id ? 1 : 2}
  >
    {#each shown as row (row.player_id)}
      <Choice
        ticks={kind === 'add_on'}
        title={row.name}
        detail={tournament.pending.noteOf(row.player_id) ?? describeStatus(row, tournament.floor)}
        chosen={buyers.includes(row)}
        onclick={() => toggle(row)}
      />
    {/each}
  </ChoiceGroup>
  {#snippet footer()}
    {#if sale}
      {const total = $derived({ ...sale, price: sale.price * Math.max(1, buyers.length) })}
      {#if tournament.view.status === 'completed' && !missed}
        <p class="small toned" data-tone="warning" role="alert">{t('money.sale_reopens')}</p>
      {/if}
      <BountyChoice {kind} bind:with_bounty />
      <SaleFooter
        {sale}
        accounts={buyers.map((row) => accountOf(row.player_id))}
        label={saleLabel(label_kind, total, tournament.format, buyers.length)}
        disabled={buyers.length === 0}
        onsell={() => sell(sale.override)}
        bind:method
      />
    {/if}
  {/snippet}
</Sheet>
