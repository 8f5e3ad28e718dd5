<script lang="ts">
  import User from '@lucide/svelte/icons/user';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import { untrack } from 'svelte';
  import { pageOfProfile } from '#lib/players/player-profile.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import StatGrid from '#lib/ui/StatGrid.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { runWithUndo, type UndoableStep } from '#lib/ui/toasts/undo-toast.ts';
  import { ordinal } from '#rules/core/message.ts';
  import PointsAdjustmentForm from './PointsAdjustmentForm.svelte';
  import type { SeasonView, StandingsRow } from './season.ts';

  let { season, row }: { season: SeasonView; row: StandingsRow } = $props();

  const session = useSession();
  const sheets = useSheets();
  const toasts = useToasts();
  const { number } = session.format;
  // These are read once, since Undo is tapped after the sheet has gone.
  const { id, rules, player_id, player } = untrack(() => ({
    ...season,
    player_id: row.player_id,
    player: row.name,
  }));
  const is_listed = rules.guest_ids.includes(player_id);

  const standing = $derived.by(() => {
    if (row.rank !== null) return t('season.rank_after_nights', { rank: ordinal(row.rank), nights: row.nights });
    if (row.is_guest && rules.members_only && !is_listed) return t('membership.not_ranked');
    if (row.is_guest) return t('season.guest_not_ranked');
    return t('season.not_ranked_yet', { played: row.nights, needed: rules.min_nights });
  });

  function guestStep(is_guest: boolean): UndoableStep {
    return {
      text: is_guest ? t('season.now_a_guest', { player }) : t('season.no_longer_a_guest', { player }),
      run: () =>
        session.write(is_guest ? 'PUT /seasons/{id}/guests/{player_id}' : 'DELETE /seasons/{id}/guests/{player_id}', {
          id,
          player_id,
        }),
    };
  }

  function toggleGuest(): Promise<void> {
    return sheets.closeAfter(runWithUndo(toasts, guestStep(!is_listed), guestStep(is_listed)));
  }

  function adjust(points: number, reason: string): Promise<void> {
    const kind = points < 0 ? 'penalty' : 'bonus';
    let given: { id: string } | null = null;
    const give = async (): Promise<unknown> =>
      given
        ? session.write('POST /adjustments/{id}/restore', { id: given.id })
        : (given = await session.write('POST /seasons/{id}/adjustments', { id, body: { player_id, points, reason } }));
    const takeBack = (): Promise<unknown> => session.write('DELETE /adjustments/{id}', { id: given?.id });
    return sheets.closeAfter(
      runWithUndo(
        toasts,
        { text: t(`adjustment.given.${kind}`, { player, points: Math.abs(points) }), run: give },
        { text: t(`adjustment.taken_back.${kind}`), run: takeBack },
      ),
    );
  }
</script>

<Sheet title={row.name}>
  <p class="muted">{standing}</p>
  <StatGrid
    title={t('season.this_season')}
    stats={[
      [t('season.score'), number(season.table.rows.find((one) => one.player_id === player_id)?.figure ?? 0)],
      [t('season.all_nights'), number(row.points)],
      [t('season.tie_break.best_night'), number(row.best_night)],
    ]}
  />
  {#if row.dropped.length > 0}
    <h3 class="eyebrow">{t('season.dropped_nights')}</h3>
    <ul class="lines" aria-label={t('season.dropped_nights')}>
      {#each row.dropped as { night, points } (night)}
        {const played = $derived(season.table.nights[night])}
        <li>
          <span class="grow wrap">
            {played?.name} <span class="small muted">{session.format.date(played?.at_ms ?? 0)}</span>
          </span>
          <span class="figures muted">{points === null ? t('season.missed') : number(points)}</span>
        </li>
      {/each}
    </ul>
  {/if}
  <div class="lines">
    <MenuLine icon={User} title={t('season.profile_and_results')} href={pageOfProfile({ id: player_id })} />
    {#if session.may('floor') && is_listed === row.is_guest}
      <MenuLine
        icon={UserMinus}
        title={is_listed ? t('season.rank_them_again') : t('season.make_them_a_guest')}
        detail={t('season.guest_explanation')}
        onclick={toggleGuest}
      />
    {/if}
  </div>
  {#if session.may('floor')}
    <PointsAdjustmentForm onsubmit={adjust} />
  {/if}
</Sheet>
