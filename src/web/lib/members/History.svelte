<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { ReplyTo } from '#lib/api/send.ts';
  import { pageOf } from '#lib/desk/pages.ts';
  import { Format } from '#lib/format.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Empty from '#lib/ui/Empty.svelte';
  import Stats from '#lib/ui/Stats.svelte';
  import { sum } from '#rules/sums.ts';
  import { ordinal } from '#rules/wording.ts';

  type Night = ReplyTo<'GET /players/{id}'>['tournaments'][number];

  let { nights }: { nights: Night[] } = $props();

  const session = useSession();

  /** A venue may have changed its currency, and two currencies never add up. */
  function winnings(some: Night[]): string {
    const totals = [...new Set(some.map(({ currency }) => currency))].map((currency) => {
      const won = some
        .filter((night) => night.currency === currency)
        .map(({ prize, bounty_won }) => prize + bounty_won);
      return new Format(session.venue, currency).money(sum(won));
    });
    return totals.join(' + ');
  }
</script>

{#if nights.length === 0}
  <div class="card">
    <Empty icon={Trophy} title="No tournaments yet" detail="Their results show here once they have played." />
  </div>
{:else}
  <Stats
    title="Record"
    stats={[
      ['Played', session.format.number(nights.length)],
      ['Wins', session.format.number(nights.filter(({ place }) => place === 1).length)],
      ['Won', winnings(nights)],
    ]}
  />
  <section class="card lines" aria-label="Tournaments">
    {#each nights as night (night.tournament_id)}
      <a href={pageOf({ id: night.tournament_id }, night.place === null ? '' : '/results')}>
        <span class="grow words">
          <strong class="clip">{night.name}</strong>
          <span class="small muted">{session.format.date(night.at_ms)}</span>
        </span>
        {#if night.place === null}
          <span class="badge">Under way</span>
        {:else}
          <span class="words result figures">
            <span>{ordinal(night.place)} of {night.field_size}</span>
            {#if night.prize + night.bounty_won > 0}<span class="small toned">{winnings([night])}</span>{/if}
          </span>
        {/if}
      </a>
    {/each}
  </section>
{/if}

<style>
  .words {
    display: grid;
  }
  .result {
    text-align: right;
  }
</style>
