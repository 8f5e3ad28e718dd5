<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import type { PreviewedNight } from '#rules/past-results/reports.ts';
  import PastResultLine from '../PastResultLine.svelte';

  let { night, names }: { night: PreviewedNight; names: readonly string[] } = $props();

  const session = useSession();
</script>

<Sheet title={night.name}>
  <ul class="card lines" aria-label={t('tournament.results')}>
    {#each night.results as result (result.player)}
      <li><PastResultLine name={names[result.player] ?? ''} {result} format={session.format} /></li>
    {/each}
  </ul>
</Sheet>
