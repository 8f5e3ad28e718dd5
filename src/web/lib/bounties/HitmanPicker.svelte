<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import { steadyList } from '#lib/ui/steady-list.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';

  interface Props {
    label: string;
    /** The candidates are all who could have made the knockout, sorted by name. */
    candidates: PlayerRow[];
    /** The candidates at this table get a button each, and the rest are in a list. */
    table_id: string | null;
    detailOf?: (candidate: PlayerRow) => string | undefined;
    hitman_ids: string[];
    /** Someone else chose these hitmen, so a first tap on another name corrects them, and does not split the bounty. */
    is_as_reported?: boolean;
  }

  let {
    label,
    candidates,
    table_id,
    detailOf,
    hitman_ids = $bindable(),
    is_as_reported = $bindable(false),
  }: Props = $props();

  const MAX_BUTTONS = 12;

  const likely = $derived.by(
    steadyList(
      () => candidates.filter(isLikely).sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0)),
      ({ player_id }) => player_id,
    ),
  );
  const candidate_ids = $derived(new Set(candidates.map(({ player_id }) => player_id)));
  const others = $derived(candidates.filter((row) => !likely.some(({ player_id }) => player_id === row.player_id)));

  function isLikely(row: PlayerRow): boolean {
    if (hitman_ids.includes(row.player_id)) return true;
    return table_id ? row.table_id === table_id : candidates.length <= MAX_BUTTONS;
  }

  function toggle(id: string): void {
    if (!id) return;
    if (hitman_ids.includes(id)) hitman_ids = hitman_ids.filter((other) => other !== id);
    else hitman_ids = is_as_reported ? [id] : [...hitman_ids, id];
    is_as_reported = false;
  }
</script>

<ChoiceGroup {label}>
  {#each likely as candidate (candidate.player_id)}
    {const { player_id, seat, name } = $derived(candidate)}
    <Choice
      mark={seat ?? undefined}
      title={name}
      detail={detailOf?.(candidate)}
      chosen={hitman_ids.includes(player_id)}
      disabled={!candidate_ids.has(player_id) && !hitman_ids.includes(player_id)}
      onclick={() => toggle(player_id)}
    />
  {/each}
</ChoiceGroup>
{#if others.length > 0}
  {#key others.length}
    <SelectField
      label={likely.length > 0 ? t('bounties.or_someone_else') : t('bounties.hitman')}
      fills_late
      options={[
        ['', t('bounties.choose')] as const,
        ...others.map(({ player_id, name }) => [player_id, name] as const),
      ]}
      bind:value={() => '', toggle}
    />
  {/key}
{/if}
