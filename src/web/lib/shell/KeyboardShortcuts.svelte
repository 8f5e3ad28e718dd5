<script lang="ts">
  import { goto } from '$app/navigation';
  import BustSheet from '#lib/entries/busts/BustSheet.svelte';
  import BuyInSheet from '#lib/entries/buy-ins/BuyInSheet.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { clockButtonOf } from '#lib/overview/clock-button.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import ShortcutsSheet from './ShortcutsSheet.svelte';
  import { pageOf } from '#lib/tournament-pages.ts';

  const tournament = useTournament();
  const sheets = useSheets();

  /** A control that was reached with Tab keeps the space bar. One that was merely clicked last gives it up. */
  let is_tabbing = false;

  async function search(): Promise<void> {
    await goto(pageOf(tournament.feed, '/players'), { reset: false });
    document.querySelector<HTMLElement>('input[type=search]')?.focus();
  }

  const all: { key: string; label: string; is_hidden?: boolean; run: () => unknown }[] = $derived([
    {
      key: ' ',
      label: t('shell.shortcut.clock'),
      is_hidden: !tournament.may_act,
      run: () => tournament.may_bust && tournament.phase !== 'hands' && clockButtonOf(tournament, sheets).run(),
    },
    { key: '/', label: t('shell.shortcut.search'), run: search },
    {
      key: 'b',
      label: t('shell.shortcut.buy_in'),
      is_hidden: !tournament.may_sell,
      run: () => tournament.may_buy_in && sheets.open(BuyInSheet, {}),
    },
    {
      key: 'x',
      label: t('shell.shortcut.bust'),
      is_hidden: !tournament.may_act,
      run: () => tournament.may_bust && sheets.open(BustSheet, {}),
    },
    { key: '?', label: t('shell.shortcut.help'), run: (): void => sheets.open(ShortcutsSheet, { shortcuts }) },
  ]);
  const shortcuts = $derived(all.filter(({ is_hidden }) => !is_hidden));

  function press(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
    if (key === 'Tab') is_tabbing = true;
    const is_typing = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    const is_pressing = key === ' ' && is_tabbing && target instanceof HTMLButtonElement;
    const shortcut = shortcuts.find((each) => each.key === key);
    if (!shortcut || sheets.current || is_typing || is_pressing || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    if (target instanceof HTMLButtonElement && key === ' ') target.blur();
    if (!repeat) void shortcut.run();
  }
</script>

<svelte:window onkeydown={press} onpointerdown={() => (is_tabbing = false)} />
