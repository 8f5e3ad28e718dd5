<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';

  let { name }: { name: string } = $props();

  const [session, tournament] = [useSession(), useTournament()];
  const waiting = fetched(() => session.watch('GET /tournaments/{id}/rollovers', { id: tournament.id }));
  const { format } = $derived(tournament);
</script>

{#each waiting.value?.items ?? [] as { rollover_id, ...rollover } (rollover_id)}
  {const amount = $derived(format.money(rollover.amount))}
  <div>
    <p class="grow wrap">
      <strong>{t('side_pots.rolled_over', { amount })}</strong><br />
      <span class="small muted">
        {t('side_pots.from_night', {
          name: rollover.name,
          night: rollover.tournament_name,
          date: format.date(rollover.at_ms),
        })}
      </span>
    </p>
    <Button
      kind="solid"
      label={t('side_pots.add_it_in_full', { amount, name })}
      onclick={() => tournament.sendWithUndo('side-pot/take-rollover', { name, rollover_id })}
    >
      {t('side_pots.add_it')}
    </Button>
  </div>
{/each}
