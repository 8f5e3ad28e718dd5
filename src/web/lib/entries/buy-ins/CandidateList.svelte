<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { connection } from '#lib/api/connection.svelte.ts';
  import { useEarlierBags } from '#lib/multi-day/day/earlier-bags.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { describeStatus } from '#lib/tournament/player-status.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { otherTournamentsOf, type Candidate } from './candidate-search.svelte.ts';
  import type { DoorList } from './door-list.svelte.ts';
  import type { Door } from './door.svelte.ts';
  import DoorExtras from './DoorExtras.svelte';
  import PlayerFacts from './PlayerFacts.svelte';

  let { door, door_list }: { door: Door; door_list: DoorList } = $props();

  const tournament = useTournament();
  const bags = useEarlierBags();
  const toasts = useToasts();
  const { search, bill, offers } = $derived(door);
  const candidates = $derived(door.candidates.filter((candidate) => !door_list.has(candidate)));
  const card_holder = $derived(search.is_from_card ? tournament.pending.player(search.candidates[0]?.id) : undefined);

  function choose(candidate: Candidate): void {
    toasts.dismissError();
    if (door_list.isMatchOnly(candidate)) void door_list.match(candidate);
    else door.choose(candidate);
  }

  function describeCandidate(candidate: Candidate): string {
    const entered = tournament.pending.player(candidate.id);
    if (door_list.isMatchOnly(candidate)) return t('sign_ups.tap_to_match');
    if (entered) return tournament.pending.noteOf(candidate.id) ?? describeStatus(entered, tournament.floor);
    if (candidate.is_new) return candidate.has_namesake ? t('entries.buy_in.namesake') : t('entries.buy_in.new_player');
    const tournaments = otherTournamentsOf(candidate, tournament.id);
    const elsewhere = tournaments.length > 0 && t('entries.buy_in.playing_elsewhere', { tournaments });
    const invitation = tournament.view.final?.invitations.find(({ player_id }) => player_id === candidate.id);
    return [
      invitation?.status === 'declined' && t('final.state.declined'),
      candidate.identity,
      bags.describe(candidate.id),
      elsewhere,
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

{#snippet extras()}
  {#if bill && offers.length > 0}
    <DoorExtras optional_bounties={door.optional_bounties} {bill} {offers} method={door.method} />
  {/if}
{/snippet}

{#if card_holder && door.offersFor(search.candidates[0]).length === 0}
  <p class="toned" data-tone="warning" role="alert">
    {t('entries.buy_in.card_holder_entered', { name: card_holder.name, is_out: card_holder.status === 'busted' })}
  </p>
{/if}
<div class="stack" style:--gap="var(--space-2)">
  {#if door.chosen?.is_unnamed}
    {#if door.checking_in}
      <Choice
        mark="+"
        title={door.chosen.name}
        detail={t('sign_ups.guest_hint')}
        chosen
        onclick={() => door.chooseUnnamed()}
      />
    {/if}
    {@render extras()}
  {/if}
  {#if door_list.is_shown && candidates.length > 0}<h3 class="eyebrow">{t('sign_ups.other_players')}</h3>{/if}
  {#each candidates as candidate (candidate.id ?? candidate.name)}
    {const chosen_bill = $derived(door.isChosen(candidate) ? bill : null)}
    <Choice
      mark={candidate.is_new ? '+' : undefined}
      title={tournament.pending.player(candidate.id)?.name ?? candidate.name}
      detail={describeCandidate(candidate)}
      chosen={chosen_bill !== null}
      disabled={!door.mayChoose(candidate) && !door_list.isMatchOnly(candidate)}
      onclick={() => choose(candidate)}
    >
      <PlayerFacts
        id={candidate.id}
        account={chosen_bill?.account ?? door.accountOf(candidate)}
        membership={chosen_bill?.membership ?? candidate.membership}
        notes={candidate.notes}
      />
    </Choice>
    {#if chosen_bill}{@render extras()}{/if}
  {:else}
    {#if search.is_from_card}
      <p class="muted" role="status">
        {connection.is_down ? t('entries.buy_in.card_not_on_device') : t('entries.buy_in.unknown_card')}
      </p>
    {:else if !door.last && !door_list.is_shown && !door.checking_in}
      <EmptyState icon={UserPlus} title={t('entries.buy_in.who')} detail={t('entries.buy_in.type_a_name')} />
    {/if}
  {/each}
</div>
