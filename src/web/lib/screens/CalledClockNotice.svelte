<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { secondsLeft } from '#rules/clock/format-time.ts';
  import { calledClocksAt } from '#rules/screens/active-notices.ts';

  const tournament = useTournament();
  const clocks = $derived(calledClocksAt(tournament.view.notices, tournament.clock.server_time_ms));
</script>

<!-- All the clocks share one line, so the page below moves only for the first and after the last. -->
{#if clocks.length > 0}
  <section class="row" aria-label={t('call_clock.called')} data-tone="warning">
    <Timer size={20} color="var(--tone)" aria-hidden="true" />
    {#each clocks as { number, table, left_ms } (number)}
      <button
        type="button"
        disabled={!tournament.may_act}
        onclick={() => tournament.sendWithUndo('call-clock', { stop: true, number })}
      >
        <strong class="clip">{table ?? t('call_clock.called')}</strong>
        <span class="figures">
          {t('call_clock.seconds_left', { seconds: secondsLeft(left_ms), may_stop: tournament.may_act })}
        </span>
      </button>
    {/each}
  </section>
{/if}

<style>
  section {
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--rim);
    background: var(--wash);
  }
  button {
    display: grid;
    flex: 1;
    align-content: center;
    min-width: 0;
    min-height: var(--target);
    padding-inline: 2px;
    border-radius: var(--radius);
    background: var(--tone);
    color: var(--on-colour);
    line-height: 1.15;
    text-align: center;
  }
  span {
    font-size: 0.75rem;
    font-weight: 600;
  }
</style>
