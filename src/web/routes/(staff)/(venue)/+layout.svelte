<script lang="ts">
  import type { Snippet } from 'svelte';
  import OfflineNotice from '#lib/offline/OfflineNotice.svelte';
  import OutboxNotice from '#lib/outbox/OutboxNotice.svelte';
  import { providePlayerLinks } from '#lib/player-links/player-links.ts';
  import { pageOfProfile } from '#lib/players/player-profile.ts';
  import WaitingReceipts from '#lib/receipts/WaitingReceipts.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import SheetHost from '#lib/ui/sheets/SheetHost.svelte';
  import VenueDock from '#lib/shell/VenueDock.svelte';

  let { children }: { children: Snippet } = $props();

  const session = useSession();
  providePlayerLinks(([id, another]) => (id && !another ? { href: pageOfProfile({ id }) } : null));
</script>

<SheetHost>
  <div>
    <main class="stack">
      <OfflineNotice /><OutboxNotice controls={session.outbox_controls} shows_waiting />
      {#if session.receipts.printer}<WaitingReceipts />{/if}
      {@render children()}
    </main>
    <VenueDock />
  </div>
</SheetHost>

<style>
  div {
    --page-width: 1040px;
    --dock-height: 68px;
    --bars-height: calc(var(--dock-height) + env(safe-area-inset-bottom));
  }
  main {
    max-width: var(--page-width);
    margin-inline: auto;
    padding: var(--space-4) var(--space-4) calc(var(--bars-height) + 88px);
  }
  @media print {
    div {
      --bars-height: 0px;
    }
  }
</style>
