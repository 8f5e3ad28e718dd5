<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { KnockoutView } from '#rules/views/bounties/knockout-views.ts';
  import HitmanPicker from './HitmanPicker.svelte';

  let { knockout }: { knockout: KnockoutView } = $props();

  const tournament = useTournament();
  const sheets = useSheets();

  const { action_id, player_id, hitmen } = untrack(() => knockout);
  const seen = { hitman_ids: hitmen.map((hitman) => hitman.player_id) };
  let hitman_ids = $state([...seen.hitman_ids]);

  const busted = $derived(tournament.floor.player(player_id));
  // After a bust that its player came back from, anyone may have gone out before or since.
  const place = $derived((busted?.bust_action_id === action_id && busted.place) || Infinity);
  const candidates = $derived(
    tournament.by_name.rows.filter(
      (row) => row.player_id !== player_id && (row.is_placed_last ?? (row.place ?? 0) < place),
    ),
  );
  // A hitman who was named by mistake most likely shares a table with the right one, so that table is offered first.
  const table_id = $derived(tournament.floor.player(hitmen[0]?.player_id)?.table_id ?? null);
</script>

<Sheet title={t('bounties.who_knocked_out', { name: busted?.name ?? '' })}>
  <Form
    action={t('ui.save')}
    onsubmit={() =>
      sheets.closeAfter(tournament.save('hitmen', { seen, edited: { hitman_ids }, rest: { action_id, player_id } }))}
  >
    <HitmanPicker label={t('bounties.pick_several')} {table_id} {candidates} bind:hitman_ids />
  </Form>
</Sheet>
