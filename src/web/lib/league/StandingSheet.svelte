<script lang="ts">
  import User from '@lucide/svelte/icons/user';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import { untrack } from 'svelte';
  import { pageOfMember } from '#lib/members/member.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets.svelte.ts';
  import Stats from '#lib/ui/Stats.svelte';
  import { useToasts } from '#lib/ui/toasts.svelte.ts';
  import { counted, ordinal } from '#rules/wording.ts';
  import PointsForm from './PointsForm.svelte';
  import type { SeasonView, TableRow } from './words.ts';

  let { season, row, onsaved }: { season: SeasonView; row: TableRow; onsaved: () => void } = $props();

  const session = useSession();
  const sheets = useSheets();
  const toasts = useToasts();
  const { number } = session.format;
  // Read once, since Undo is tapped after the sheet has gone.
  const { id, name, rules, player_id, player, reload } = untrack(() => ({
    ...season,
    player_id: row.player_id,
    player: row.name,
    reload: onsaved,
  }));
  const is_listed = rules.guest_ids.includes(player_id);

  const standing = $derived.by(() => {
    if (row.rank !== null) return `${ordinal(row.rank)} after ${counted(row.nights, 'night')}`;
    if (row.is_guest) return 'A guest, and so not ranked';
    return `Not ranked yet: ${row.nights} of the ${counted(rules.min_nights, 'night')} needed`;
  });

  async function finish<Reply>(
    write: Promise<Reply | null>,
    text: string,
    undo: (reply: Reply) => Promise<unknown>,
  ): Promise<void> {
    await sheets.closeAfter(write);
    reload();
    const reply = await write;
    if (!reply) return;
    toasts.show('success', text, {
      async Undo(): Promise<void> {
        toasts.dismiss();
        await undo(reply);
        reload();
      },
    });
  }

  function setGuests(guest_ids: string[]): Promise<unknown> {
    return session.write('PUT /seasons/{id}', { id, body: { name, rules: { ...rules, guest_ids } } });
  }

  function flipGuest(): Promise<void> {
    return finish(
      setGuests(is_listed ? rules.guest_ids.filter((other) => other !== player_id) : [...rules.guest_ids, player_id]),
      is_listed ? `${player} is no longer a guest.` : `${player} is now a guest, at the foot of the table.`,
      () => setGuests(rules.guest_ids),
    );
  }

  function adjust(points: number, reason: string): Promise<void> {
    return finish(
      session.write('POST /seasons/{id}/adjustments', { id, body: { player_id, points, reason } }),
      `${player} ${points < 0 ? 'loses' : 'gets'} ${counted(Math.abs(points), 'point')}.`,
      (given) => session.write('DELETE /adjustments/{id}', { id: given.id }),
    );
  }
</script>

<Sheet title={row.name}>
  <p class="muted">{standing}</p>
  <Stats
    title="This season"
    stats={[
      ['Score', number(row.score)],
      ['All nights', number(row.points)],
      ['Best night', number(row.best_night)],
    ]}
  />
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
    <PointsForm onsubmit={adjust} />
  {/if}
</Sheet>
