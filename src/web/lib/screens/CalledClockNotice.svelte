<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { secondsLeft } from '#rules/clock/format-time.ts';
  import { calledClocksAt } from '#rules/screens/active-notices.ts';

  const tournament = useTournament();
  const clocks = $derived(calledClocksAt(tournament.view.notices, tournament.clock.server_time_ms));
</script>

{#each clocks as called (called.number)}
  <Notice
    tone="warning"
    icon={Timer}
    title={called.left_ms > 0
      ? t('call_clock.seconds_left', { seconds: secondsLeft(called.left_ms) })
      : t('call_clock.time_is_up')}
    detail={called.table ?? undefined}
  >
    {#if tournament.may_act}<Button
        onclick={() => tournament.sendWithUndo('call-clock', { stop: true, number: called.number })}
      >
        {t('call_clock.stop')}
      </Button>{/if}
  </Notice>
{/each}
