<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets.svelte.ts';
  import type { Member } from './member.ts';

  let { member, onerased }: { member: Member; onerased: () => unknown } = $props();

  const session = useSession();
  const sheets = useSheets();

  async function erase(): Promise<boolean> {
    const done = await session.write('POST /players/{id}/erase', { id: member.id });
    if (done) onerased();
    return done !== null;
  }
</script>

<!-- The one place that asks first, since there is nothing left to undo it from. -->
<Sheet title="Erase {member.name}">
  <p>Their name, nickname, contact details and notes go for good. It cannot be undone.</p>
  <p class="muted">
    Their results and money stay, under “Erased player”. Exports and copies made earlier still have them.
  </p>
  {#snippet footer()}
    <Button kind="solid" tone="danger" wide onclick={() => sheets.closeAfter(erase())}>Erase for good</Button>
  {/snippet}
</Sheet>
