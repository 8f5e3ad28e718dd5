<script lang="ts">
  import { useDevice } from '#lib/device.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import FixNotice from './FixNotice.svelte';
  import { liveOutlook } from './live-outlook.ts';

  const tournament = useTournament();
  const { dismissed } = useDevice();
  const { view, clock } = $derived(tournament);
  const break_id = $derived(`fix:${view.id}:${clock.round_number}`);
  const is_time_to_offer = $derived(
    tournament.may_run &&
      view.status === 'running' &&
      clock.level.level_type === 'break' &&
      !dismissed.has(break_id) &&
      !tournament.unshown_taps.some(({ tap }) => tap?.command === 'finish-time/shorten'),
  );
  const outlook = $derived(is_time_to_offer ? liveOutlook(tournament) : null);
</script>

{#if outlook?.fix}
  <FixNotice fix={outlook.fix} {outlook}>
    <Button onclick={() => dismissed.add([break_id])}>{t('finish_time.not_now')}</Button>
  </FixNotice>
{/if}
