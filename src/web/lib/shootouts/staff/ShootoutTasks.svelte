<script lang="ts">
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import type { StaffShootout } from '#rules/views/shootouts/progress.ts';
  import BracketLine from './BracketLine.svelte';
  import DrawTasks from './DrawTasks.svelte';
  import MatchesInPlay from './MatchesInPlay.svelte';

  let { shootout }: { shootout: StaffShootout } = $props();

  const tournament = useTournament();
</script>

{#if shootout.is_heads_up && tournament.may_bust}<MatchesInPlay />{/if}
<DrawTasks {shootout} />
{#if shootout.is_drawn}<BracketLine {shootout} />{/if}
