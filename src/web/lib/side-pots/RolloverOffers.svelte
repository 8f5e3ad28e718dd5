<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { watchRollovers } from './watch-rollovers.ts';

  let { name }: { name: string } = $props();

  const tournament = useTournament();
  const waiting = watchRollovers();
  /** A tap that has yet to reach the box must not be made again. */
  const taken_ids = $derived(tournament.unshown_taps.map(({ request }) => request.body?.rollover_id));
  const offers = $derived(waiting.value?.items.filter(({ rollover_id }) => !taken_ids.includes(rollover_id)) ?? []);
  const { format } = $derived(tournament);
</script>

{#each offers as { rollover_id, ...rollover } (rollover_id)}
  {const amount = $derived(format.money(rollover.amount))}
  {const other = $derived(rollover.meant_for?.tournament_id === tournament.view.id ? null : rollover.meant_for)}
  <div>
    <p class="grow wrap">
      <strong>{t('side_pots.rolled_over', { amount })}</strong><br />
      <span class="small muted">
        {t('side_pots.from_night', {
          name: rollover.name,
          night: rollover.tournament_name,
          date: format.date(rollover.at_ms),
        })}
        {#if other}<br />{t('calendar.rollover_meant_for', { name: other.name, date: format.date(other.date_ms) })}{/if}
      </span>
    </p>
    <Button
      kind={other ? 'plain' : 'solid'}
      label={t('side_pots.add_it_in_full', { amount, name })}
      onclick={() => tournament.sendWithUndo('side-pot/take-rollover', { name, rollover_id })}
    >
      {t('side_pots.add_it')}
    </Button>
  </div>
{/each}
