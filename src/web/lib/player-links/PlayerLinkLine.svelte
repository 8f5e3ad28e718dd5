<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import UserRound from '@lucide/svelte/icons/user-round';
  import PlayerLink from './PlayerLink.svelte';

  let { to, name }: { to: string; name: string } = $props();
</script>

<!-- A sheet that is about something of a player's, such as a receipt or a ticket, has this line to lead to them. -->
<div class="lines">
  <PlayerLink {to}>
    <UserRound size={20} color="var(--muted)" aria-hidden="true" />
    <span class="grow wrap">{name}</span>
    <ChevronRight size={18} color="var(--muted)" aria-hidden="true" />
  </PlayerLink>
</div>

<style>
  span {
    font-weight: 550;
  }
</style>
