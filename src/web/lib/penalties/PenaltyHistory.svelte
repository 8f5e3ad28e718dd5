<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t, textOf } from '#lib/text/staff.ts';
  import { pageOfPlayer } from '#lib/tournament-pages.ts';
  import { describeTerms } from '#rules/penalties/terms.ts';

  let { player_id }: { player_id: string } = $props();

  const session = useSession();
  const history = fetched(() => session.watch('GET /players/{id}/penalties', { id: player_id }));
</script>

{#if history.value?.items.length}
  <section class="card lines" aria-label={t('penalties.history')}>
    <h2 class="eyebrow">{t('penalties.history')}</h2>
    {#each history.value.items as penalty (penalty.id)}
      <a href={pageOfPlayer({ id: penalty.tournament_id }, player_id)}>
        <span class="grow wrap">
          <strong>{t('penalties.terms', { terms: textOf(describeTerms(penalty)) })}</strong>
          {#if penalty.reason}<span>{penalty.reason}</span>{/if}
          <span class="small muted">{penalty.tournament_name} · {session.format.date(penalty.at_ms)}</span>
        </span>
      </a>
    {/each}
  </section>
{/if}

<style>
  .grow {
    display: grid;
    padding-block: var(--space-1);
  }
</style>
