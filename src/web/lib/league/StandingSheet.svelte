<script lang="ts">
  import User from '@lucide/svelte/icons/user';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import { pageOfMember } from '#lib/members/member.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets.svelte.ts';
  import PointsForm from './PointsForm.svelte';
  import type { SeasonView, TableRow } from './words.ts';

  let { season, row, onsaved }: { season: SeasonView; row: TableRow; onsaved: () => void } = $props();

  const session = useSession();
  const sheets = useSheets();
  const { id, name, rules } = $derived(season);
  const { player_id } = $derived(row);
  const is_listed = $derived(rules.guest_ids.includes(player_id));

  const finish = (write: Promise<unknown>): Promise<void> => sheets.closeAfter(write).then(onsaved);

  function flipGuest(): Promise<void> {
    const guest_ids = is_listed
      ? rules.guest_ids.filter((other) => other !== player_id)
      : [...rules.guest_ids, player_id];
    return finish(session.write('PUT /seasons/{id}', { id, body: { name, rules: { ...rules, guest_ids } } }));
  }
</script>

<Sheet title={row.name}>
  <div class="lines">
    <MenuLine icon={User} title="Profile and results" href={pageOfMember({ id: player_id })} />
    {#if session.may('floor') && is_listed === row.is_guest}
      <MenuLine
        icon={UserMinus}
        title={is_listed ? 'Rank them again' : 'Make them a guest'}
        detail="Guests are listed, and not ranked"
        onclick={flipGuest}
      />
    {/if}
  </div>
  {#if session.may('floor')}
    <PointsForm
      onsubmit={(points: number, reason: string) =>
        finish(session.write('POST /seasons/{id}/adjustments', { id, body: { player_id, points, reason } }))}
    />
  {/if}
</Sheet>
