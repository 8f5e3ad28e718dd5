<script lang="ts">
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import PackagePlus from '@lucide/svelte/icons/package-plus';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Skull from '@lucide/svelte/icons/skull';
  import Timer from '@lucide/svelte/icons/timer';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import TopUpSheet from '#lib/money/TopUpSheet.svelte';
  import BustSheet from '#lib/entries/busts/BustSheet.svelte';
  import BuyInSheet from '#lib/entries/buy-ins/BuyInSheet.svelte';
  import AnnounceSheet from '#lib/screens/AnnounceSheet.svelte';
  import CallClockSheet from '#lib/screens/CallClockSheet.svelte';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import type { Icon } from '#lib/ui/icon.ts';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { clockButtonOf } from '#lib/overview/clock-button.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';

  const tournament = useTournament();
  const sheets = useSheets();

  const { windows } = $derived(tournament.view);
  const clock = $derived(clockButtonOf(tournament, sheets));

  function callClock(): unknown {
    if (tournament.floor.tables.filter(({ players }) => players.length > 0).length > 1)
      return sheets.open(CallClockSheet, {});
    return sheets.closeAfter(tournament.sendWithUndo('call-clock', {}));
  }

  function toggleClock(): void {
    // The button may open a sheet of its own, which must stay.
    const { run } = clock;
    sheets.close();
    run();
  }
</script>

{#snippet action(title: string, Glyph: Icon, onclick: () => void)}
  <button type="button" {onclick}><Glyph size={28} color="var(--accent)" aria-hidden="true" />{title}</button>
{/snippet}

<Sheet title={t('shell.quick_actions')}>
  {#if tournament.may_act}<div class="row">
      <Button icon={Megaphone} wide onclick={() => sheets.open(AnnounceSheet, {})}>{t('shell.announce')}</Button>
      {#if tournament.may_bust}<Button icon={Timer} wide onclick={callClock}>{t('shell.call_the_clock')}</Button>{/if}
    </div>{/if}
  <!-- The commonest action is last, under the thumb that has just opened the sheet. -->
  <div class="actions">
    {#if tournament.may_run && !clock.disabled}{@render action(clock.label, clock.icon, toggleClock)}{/if}
    {#if tournament.may_buy_in}{@render action(
        windows.buy_in === 'open' || windows.re_entry === 'open' ? t('shell.buy_in') : t('shell.late_buy_in'),
        UserPlus,
        () => sheets.open(BuyInSheet, {}),
      )}{/if}
    {#if tournament.mayTopUp('add_on')}{@render action(t('shell.add_on'), PackagePlus, () =>
        sheets.open(TopUpSheet, { kind: 'add_on' }),
      )}{/if}
    {#if tournament.mayTopUp('rebuy')}{@render action(t('shell.rebuy'), RefreshCw, () =>
        sheets.open(TopUpSheet, { kind: 'rebuy' }),
      )}{/if}
    {#if tournament.may_bust}{@render action(t('shell.bust'), Skull, () => sheets.open(BustSheet, {}))}{/if}
  </div>
</Sheet>

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
  }
  .actions button {
    flex: 1 1 max(28%, 5rem);
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-2);
    min-height: 100px;
    padding-block: var(--space-2);
    border-radius: var(--radius-large);
    background: var(--raised);
    font-weight: 650;
  }
</style>
