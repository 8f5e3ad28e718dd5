<script lang="ts">
  import { pointsOnHead } from '#lib/leagues/league-night.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { saleTermsOf } from '#lib/money/sales.ts';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
  import type { DraftedBust } from './bust-draft.svelte.ts';
  import HitmanPicker from '#lib/bounties/HitmanPicker.svelte';

  interface Props {
    bust: DraftedBust;
    candidates: PlayerRow[];
    is_alone: boolean;
  }

  let { bust = $bindable(), candidates, is_alone }: Props = $props();

  const tournament = useTournament();
  const { player } = $derived(bust);
  const points = $derived(pointsOnHead(tournament.view.league, player.player_id));
  const is_needed = $derived(tournament.view.config.bounty?.mode === 'progressive');
  const is_optional = $derived(tournament.view.config.bounty?.restricted === true);
  const hitmen = $derived(candidates.filter(({ player_id }) => bust.hitman_ids.includes(player_id)));
  const is_kept = $derived(is_optional && player.bounty > 0 && hitmen.length > 0 && hitmen.every(hasNoBounty));

  /** A player who has gone out since has no head any more, whether or not they had bought one. */
  function hasNoBounty({ status, bounty }: PlayerRow): boolean {
    return is_optional && status === 'active' && bounty === 0;
  }
</script>

<section class="stack" aria-label={player.name}>
  <div>
    <h3 class="wrap">{player.name}</h3>
    <p class="muted">
      {tournament.floor.seatOf(player)}
      {#if player.bounty > 0}· <strong class="toned">
          {t('bounties.amount_on_head', { amount: tournament.format.money(player.bounty) })}
        </strong>{:else if is_optional}· {t('bounties.no_bounty')}{/if}
      {#if points > 0}· <strong class="toned">{t('points_bounty.on_head', { points })}</strong>{/if}
    </p>
    {#if is_alone && bust.rebuy}<strong class="toned" data-tone="warning">{t('entries.bust.wants_rebuy')}</strong>{/if}
  </div>
  {#if !is_alone && saleTermsOf(tournament, 'rebuy', player)?.override === false}
    <SegmentedControl
      label={t('entries.bust.then')}
      options={[
        [false, t('entries.bust.is_out')],
        [true, t('entries.bust.rebuys')],
      ]}
      bind:value={bust.rebuy}
    />
  {/if}
  <HitmanPicker
    label={points > 0
      ? t('points_bounty.who_gets_it', { points })
      : is_needed
        ? t('bounties.knocked_out_by')
        : t('bounties.knocked_out_by_optional')}
    table_id={player.table_id}
    {candidates}
    detailOf={(row: PlayerRow) => (hasNoBounty(row) ? t('bounties.no_bounty') : undefined)}
    bind:hitman_ids={bust.hitman_ids}
    bind:is_as_reported={bust.is_as_reported}
  />
  {#if is_kept}<p class="small muted" role="status">{t('bounties.will_keep', { name: player.name })}</p>{/if}
</section>

<style>
  h3 {
    font-size: 1.75rem;
    font-weight: 750;
    letter-spacing: -0.03em;
    line-height: 1.15;
  }
  @media (max-width: 22em) {
    h3 {
      font-size: 1.25rem;
    }
  }
</style>
