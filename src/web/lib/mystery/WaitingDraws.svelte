<script lang="ts">
  import Mail from '@lucide/svelte/icons/mail';
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { openAll } from '#lib/tournament/open-envelope.ts';
  import Notice from '#lib/ui/Notice.svelte';
  import SettlingButton from '#lib/ui/toasts/SettlingButton.svelte';
  import type { EarnedDraw } from '#rules/mystery/envelopes.ts';
  import AwaitedDraws from './AwaitedDraws.svelte';

  /** A winner's card that stands above has already said what waits on these draws. */
  let { is_under_winner = false }: { is_under_winner?: boolean } = $props();

  const MAX_LISTED = 5;

  const tournament = useTournament();
  /** Those that hold up the winner's money come first, so that they are among the few that are listed. */
  const draws = $derived.by(() => {
    const draws = tournament.view.mystery?.draws ?? [];
    const awaited = draws.filter(({ player_ids }) =>
      player_ids.some((id) => tournament.view.mystery?.awaited_ids.includes(id)),
    );
    return [...new Set([...awaited, ...draws])];
  });
  /** A draw that has yet to reach the box must not be made again. */
  const sent_owner_ids = $derived(
    tournament.unshown_taps.map(({ request }) => (request.body as Partial<EarnedDraw> | undefined)?.owner_id),
  );

  /** Nothing rides on the order of the draws if the winner has all that are left. */
  const sole_id = $derived.by(() => {
    const [id, ...others] = new Set(draws.flatMap(({ player_ids }) => player_ids));
    return draws.length > 1 && others.length === 0 && tournament.floor.player(id)?.status === 'winner' ? id : undefined;
  });

  function nameOf(player_id: string): string {
    return tournament.floor.player(player_id)?.name ?? '';
  }

  function describeReason({ owner_id, player_ids }: EarnedDraw): string {
    return player_ids.includes(owner_id) ? t('mystery.own_draw') : t('mystery.draw_for', { name: nameOf(owner_id) });
  }
</script>

{#if sole_id}
  <Notice
    tone="paused"
    icon={Mail}
    title={t('mystery.draws_waiting', { count: draws.length })}
    detail={t('mystery.all_the_winners', { name: nameOf(sole_id) })}
  >
    {#if tournament.may_act}
      <SettlingButton kind="solid" disabled={sent_owner_ids.some(Boolean)} onclick={() => openAll(tournament, draws)}>
        {t('mystery.open_all')}
      </SettlingButton>
    {/if}
  </Notice>
{:else if draws.length > 0}
  <Notice
    tone="paused"
    icon={Mail}
    title={t('mystery.draws_waiting', { count: draws.length })}
    detail={draws.length > MAX_LISTED ? t('mystery.oldest_first', { count: MAX_LISTED }) : undefined}
  >
    {#snippet steps()}
      {#if !is_under_winner}<AwaitedDraws />{/if}
      {#each draws.slice(0, MAX_LISTED) as draw, index (draw.owner_id)}
        {const names = $derived(draw.player_ids.map(nameOf))}
        <div class="row">
          <PlayerLink to={[...new Set([...draw.player_ids, draw.owner_id])]} class="grow wrap">
            <span>{t('mystery.names', { names })}</span>
            <span class="small muted">{describeReason(draw)}</span>
          </PlayerLink>
          <!-- A draw can't be undone, so a button that has just moved under the finger takes no tap at first. -->
          {#key index}
            {#if tournament.may_act}
              <SettlingButton
                kind="solid"
                label={t('mystery.open_for', { names })}
                disabled={sent_owner_ids.includes(draw.owner_id)}
                onclick={() => tournament.openEnvelope(draw)}
              >
                {t('mystery.open')}
              </SettlingButton>
            {/if}
          {/key}
        </div>
      {/each}
    {/snippet}
  </Notice>
{/if}
