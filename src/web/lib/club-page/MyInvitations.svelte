<script lang="ts">
  import { send } from '#lib/api/send.ts';
  import { polled } from '#lib/public/polled.svelte.ts';
  import { Refusal } from '#rules/core/refusal.ts';
  import type { PublicVenue } from '#rules/views/tournament/public-view.ts';
  import InvitationCard from './InvitationCard.svelte';
  import { RESULTS_REFRESH_MS } from './refresh.ts';

  let { key, venue }: { key: string; venue: PublicVenue } = $props();

  const found = polled(() => send('GET /me/{key}/invitations', { key }), RESULTS_REFRESH_MS);
  const invitations = $derived(found.value instanceof Refusal ? [] : (found.value?.items ?? []));
</script>

{#each invitations as invitation (invitation.public_key)}
  <InvitationCard {key} {venue} {invitation} onchange={found.reload} />
{/each}
