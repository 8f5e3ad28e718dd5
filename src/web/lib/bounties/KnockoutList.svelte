<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { sum } from '#rules/core/sums.ts';
  import type { KnockoutView } from '#rules/views/bounties/knockout-views.ts';
  import HitmenSheet from './HitmenSheet.svelte';

  let { player_id, knockouts }: { player_id: string; knockouts: KnockoutView[] } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const { money } = $derived(tournament.format);

  const from_knockouts = $derived(
    sum(knockouts.flatMap(({ hitmen }) => hitmen.filter((one) => one.player_id === player_id).map(({ cash }) => cash))),
  );
  const kept = $derived(sum(knockouts.map((one) => (one.is_kept && one.player_id === player_id ? one.head : 0))));
  const at_the_end = $derived((tournament.floor.player(player_id)?.bounty_won ?? 0) - from_knockouts - kept);

  function nameOf(one: { player_id: string }): string {
    return tournament.floor.player(one.player_id)?.name ?? '';
  }

  /** A line names the player's victim, or else their hitmen. */
  function othersIn(knockout: KnockoutView): string[] {
    return knockout.player_id === player_id ? knockout.hitmen.map((one) => one.player_id) : [knockout.player_id];
  }

  function describeKnockout(knockout: KnockoutView): [what: string, money: string | false] {
    const { exit, head, hitmen, is_kept, is_sealed } = knockout;
    const award = hitmen.find((hitman) => hitman.player_id === player_id);
    if (award) {
      const name = nameOf(knockout);
      const gain =
        award.onto_head > 0
          ? t('bounties.won_cash_and_head', { cash: money(award.cash), onto_head: money(award.onto_head) })
          : t('bounties.won_cash', { cash: money(award.cash) });
      return [
        hitmen.length > 1 ? t('bounties.knocked_out_shared', { name }) : t('bounties.knocked_out', { name }),
        is_sealed && head === 0
          ? t('mystery.not_opened')
          : head > 0 && (award.cash + award.onto_head === 0 ? t('bounties.won_nothing') : gain),
      ];
    }
    const loss = tournament.view.mystery ? 'mystery.envelope_held' : 'bounties.lost_head';
    return [
      hitmen.length > 0 ? t('bounties.busted_by', { names: hitmen.map(nameOf) }) : t(`bounties.exit.${exit}`),
      head > 0 && t(is_kept ? 'bounties.kept_head' : loss, { amount: money(head) }),
    ];
  }
</script>

<ol class="lines" aria-label={t('bounties.knockouts')}>
  {#each knockouts as knockout (knockout.action_id + knockout.player_id)}
    {const [what, gain] = $derived(describeKnockout(knockout))}
    <li>
      <PlayerLink to={othersIn(knockout)} class="grow">
        <span class="wrap">{what}</span>
        <span class="small muted">
          {t('clock.level_title', { round_number: knockout.round_number })}{gain ? ` · ${gain}` : ''}
        </span>
      </PlayerLink>
      {#if tournament.may_act && knockout.exit === 'bust'}
        <Button
          kind="bare"
          icon={Pencil}
          label={t('bounties.change_hitmen', { name: nameOf(knockout) })}
          onclick={() => sheets.open(HitmenSheet, { knockout })}
        />
      {/if}
    </li>
  {:else}
    <li class="muted">{t('bounties.no_knockouts')}</li>
  {/each}
  {#if at_the_end > 0 && tournament.view.status === 'completed'}
    <li>
      <div>
        <p>{tournament.view.mystery ? t('mystery.at_the_end') : t('bounties.own_head')}</p>
        <p class="small muted">{t('bounties.won_cash', { cash: money(at_the_end) })}</p>
      </div>
    </li>
  {/if}
</ol>
