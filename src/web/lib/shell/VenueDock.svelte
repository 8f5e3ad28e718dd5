<script lang="ts">
  import { useDevice } from '#lib/device.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import CardAlerts from '#lib/table-reports/CardAlerts.svelte';
  import { alertsOf, cardsInVenue } from '#lib/table-reports/cards-in-venue.ts';
  import WaitingLine from '#lib/table-reports/WaitingLine.svelte';
  import { t } from '#lib/text/staff.ts';
  import Dock from './Dock.svelte';

  const session = useSession();
  const device = useDevice();

  const tournaments = $derived(cardsInVenue(session, device));
  const alerts = $derived(alertsOf(tournaments));
  const [first] = $derived(tournaments);
  const text = $derived(alerts[0]?.text ?? '');
</script>

{#snippet waiting()}
  {#key first?.tournament_id}
    <WaitingLine {text} onshow={() => first && session.showTournament(first.tournament_id)} />
  {/key}
{/snippet}

<Dock idle={first && waiting} />
<CardAlerts cards={alerts} reminder={first ? t('report_cards.waiting', { count: alerts.length }) : ''} />
