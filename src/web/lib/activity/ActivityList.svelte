<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import type { ActivityLine } from '#rules/views/activity/activity.ts';

  let { lines, with_changes }: { lines: ActivityLine[]; with_changes?: boolean } = $props();

  const tournament = useTournament();
</script>

<ol class="lines" aria-label={t('activity.title')}>
  {#each lines as line (line.seq)}
    <li>
      <PlayerLink to={line.player_ids} class="line grow">
        <span class={['wrap', { undone: line.undone }]}>{line.text}</span>
        {#each with_changes ? line.changes : [] as { what, before, after }, index (index)}
          <span class="change small wrap">
            {t('activity.changed_value', { what })} <del class="muted">{before}</del> → <ins>{after}</ins>
          </span>
        {/each}
        <span class="small muted">
          {[tournament.format.time(line.at_ms), line.operator_name, line.undone && t('activity.undone')]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </PlayerLink>
      {#if line.undo_label && !line.undone && tournament.mayCorrect(line)}
        <Button
          kind="bare"
          tone="accent"
          icon={Undo2}
          label={t('activity.undo_action', { action: line.undo_label })}
          onclick={() => tournament.undo(line.action_id, { player_id: line.undo_player_id ?? undefined })}
        />
      {/if}
    </li>
  {/each}
</ol>

<style>
  li > :global(.line) {
    margin-block: 0;
    padding-block: var(--space-1);
    font-size: 0.9375rem;
  }
  .change {
    margin-block: 2px;
    padding-left: var(--space-2);
    border-left: 2px solid var(--edge);
  }
  del,
  ins {
    text-decoration: none;
  }
  .undone {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
