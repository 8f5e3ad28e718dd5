<script lang="ts">
  import { page } from '$app/state';
  import { t } from '#lib/text/staff.ts';
  import { isFormPage } from '#lib/tournament-pages.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import CardAlerts from './CardAlerts.svelte';
  import CardListSheet from './CardListSheet.svelte';
  import CardTray from './CardTray.svelte';
  import { alertsOf } from './cards-in-venue.ts';
  import { useWaitingCards } from './waiting-cards.svelte.ts';

  const tournament = useTournament();
  /** A form's Save is where the tray would be, so there the dock leads to the cards instead. */
  const is_form_page = $derived(isFormPage(tournament, page.url.pathname));

  const waiting = useWaitingCards();
  const own = $derived(waiting.own.map(({ id, origin, title }) => ({ id, text: `${origin}: ${title}` })));

  /** A sheet needs no reminder of the cards that it shows. */
  const reminder = $derived.by(() => {
    const { opened, cards } = waiting;
    const sheet = tournament.sheets.current;
    const is_cards_own = opened?.sheet === sheet && cards.some(({ id }) => id === opened.card_id);
    const count = waiting.count - Number(is_cards_own);
    if (count === 0 || sheet?.Content === CardListSheet) return '';
    return is_cards_own ? t('report_cards.others_waiting', { count }) : t('report_cards.waiting', { count });
  });
</script>

{#if !is_form_page}<CardTray />{/if}
<CardAlerts cards={[...alertsOf(waiting.elsewhere), ...own]} {reminder} />
