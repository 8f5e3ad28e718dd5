<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import { useDevice } from '#lib/device.svelte.ts';
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { t } from '#lib/text/staff.ts';
  import { paidAction } from '#lib/tournament/bust-follow-ups.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import Button from '#lib/ui/Button.svelte';
  import SettlingButton from '#lib/ui/toasts/SettlingButton.svelte';
  import { playerIdsIn } from '#rules/core/late-taps.ts';
  import { sum } from '#rules/core/sums.ts';

  const MAX_LISTED = 5;

  const tournament = useTournament();
  const { bounty_list } = useDevice();

  const { money } = $derived(tournament.format);
  const is_open = $derived(bounty_list.value === 'open');
  const Chevron = $derived(is_open ? ChevronUp : ChevronDown);
  const owed = $derived(tournament.by_name.rows.filter(({ bounty_due }) => bounty_due > 0));
  /** A payment that has yet to reach the box must not be made again. */
  const settling_ids = $derived(
    tournament.unshown_taps.flatMap(({ tap, request }) =>
      tap?.command === 'settle' ? playerIdsIn(request.body ?? {}) : [],
    ),
  );
</script>

<!-- A TD who leaves bounties for the cash-up folds this to one line, and it stays folded on that device. -->
{#if owed.length > 0}
  <section class="card lines" aria-label={t('bounties.to_pay')}>
    <button type="button" aria-expanded={is_open} onclick={() => (bounty_list.value = is_open ? 'folded' : 'open')}>
      <span class="grow muted">{t('bounties.to_pay')}</span>
      <strong class="figures">{money(sum(owed.map(({ bounty_due }) => bounty_due)))}</strong>
      <Chevron size={20} aria-hidden="true" />
    </button>
    {#if is_open}
      {#each owed.slice(0, MAX_LISTED) as { player_id, name, bounty_due }, index (player_id)}
        {const { label, full_label, run } = $derived(
          paidAction(tournament, [{ player_id, amount: bounty_due }], 'bounty'),
        )}
        <div>
          <PlayerLink to={player_id} class="grow wrap">{name}</PlayerLink>
          <strong class="figures">{money(bounty_due)}</strong>
          <!-- A button that has just moved under the finger, or changed its amount, takes no tap at first. -->
          {#key `${index} ${bounty_due}`}
            <SettlingButton kind="soft" label={full_label} disabled={settling_ids.includes(player_id)} onclick={run}>
              {label}
            </SettlingButton>
          {/key}
        </div>
      {/each}
      {#if owed.length > MAX_LISTED}
        <div>
          <Button kind="bare" tone="accent" wide href={pageOf(tournament, '/financials/cash-up')}>
            {t('bounties.more_in_cash_up', { count: owed.length - MAX_LISTED })}
          </Button>
        </div>
      {/if}
    {/if}
  </section>
{/if}

<style>
  button {
    text-align: start;
  }
</style>
