<script lang="ts">
  import Mail from '@lucide/svelte/icons/mail';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Notice from '#lib/ui/Notice.svelte';
  import SettlingButton from '#lib/ui/toasts/SettlingButton.svelte';
  import type { Draw } from '#rules/mystery/envelopes.ts';

  const MAX_LISTED = 5;

  const tournament = useTournament();
  const draws = $derived(tournament.view.mystery?.draws ?? []);
  /** A draw that has yet to reach the box must not be made again. */
  const sent_owner_ids = $derived(
    tournament.unshown_taps.map(({ request }) => (request.body as Partial<Draw> | undefined)?.owner_id),
  );

  function nameOf(player_id: string): string {
    return tournament.floor.player(player_id)?.name ?? '';
  }

  function describeReason({ owner_id, player_ids }: Draw): string {
    return player_ids.includes(owner_id) ? t('mystery.own_draw') : t('mystery.draw_for', { name: nameOf(owner_id) });
  }
</script>

{#if draws.length > 0}
  <Notice
    tone="paused"
    icon={Mail}
    title={t('mystery.draws_waiting', { count: draws.length })}
    detail={draws.length > MAX_LISTED ? t('mystery.oldest_first', { count: MAX_LISTED }) : undefined}
  >
    {#snippet steps()}
      {#each draws.slice(0, MAX_LISTED) as draw, index (draw.owner_id)}
        {const names = $derived(draw.player_ids.map(nameOf))}
        <div class="row">
          <div class="grow wrap">
            <p>{t('mystery.names', { names })}</p>
            <p class="small muted">{describeReason(draw)}</p>
          </div>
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
