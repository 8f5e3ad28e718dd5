<script lang="ts">
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Empty from '#lib/ui/Empty.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import NewTournamentForm from './NewTournamentForm.svelte';

  const templates = useSession().read('GET /templates');
</script>

<Sheet title="New tournament">
  {#await templates}
    <Skeleton heights={[150, 70, 380]} />
  {:then reply}
    {#if reply}
      <NewTournamentForm templates={reply.items} />
    {:else}
      <Empty icon={WifiOff} title="Felt is not answering" detail="Check the Wi-Fi, then open this again." />
    {/if}
  {/await}
</Sheet>
