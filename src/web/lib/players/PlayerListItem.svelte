<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import MembershipTag from './MembershipTag.svelte';
  import { t } from '#lib/text/staff.ts';
  import { pageOfProfile, describeIdentity, type PlayerProfile } from './player-profile.ts';

  /** `narrow` drops the initials, to leave room for the name where a button stands beside it. */
  let { player, narrow }: { player: PlayerProfile; narrow?: boolean } = $props();

  const initials = $derived(player.name.split(/\s+/, 2).map(([letter]) => letter));
</script>

<a href={pageOfProfile(player)}>
  {#if !narrow}<span class="initials" aria-hidden="true">{initials.join('')}</span>{/if}
  <span class="grow words">
    <strong class="wrap">{player.name}</strong>
    <span class="small muted wrap">{describeIdentity(player)}</span>
  </span>
  {#if player.membership.status !== 'none' && !narrow}<MembershipTag membership={player.membership} />
  {:else if player.state === 'unnamed'}<span class="badge" data-tone="warning">{t('profile.unnamed')}</span>
  {:else if player.playing_in.length > 0}<span class="badge">{t('profile.playing')}</span>{/if}
  <ChevronRight size={18} color="var(--muted)" aria-hidden="true" />
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 60px;
    padding-block: var(--space-1);
  }
  .words {
    display: grid;
  }
  .initials {
    display: grid;
    flex: none;
    place-items: center;
    width: 38px;
    height: 38px;
    font-size: min(var(--text-small), 18px);
    border-radius: 50%;
    background: var(--raised);
    font-weight: 650;
    text-transform: uppercase;
  }
</style>
