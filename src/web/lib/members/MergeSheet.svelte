<script lang="ts">
  import { untrack } from 'svelte';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/Choice.svelte';
  import Choices from '#lib/ui/Choices.svelte';
  import SearchBox from '#lib/ui/SearchBox.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts.svelte.ts';
  import { particularsOf, type Member } from './member.ts';

  interface Props {
    /** The record that goes. */
    member: Pick<Member, 'id' | 'name'>;
    /** The one to keep, if that is known. */
    into?: Member;
    onmerged?: () => unknown;
  }

  let { member, into, onmerged }: Props = $props();

  const session = useSession();
  const sheets = useSheets();
  const toasts = useToasts();

  let q = $state('');
  let kept = $state.raw(untrack(() => into));
  const found = fetched(() => session.read('GET /players', { query: { q } }));
  const others = $derived(
    into ? [into] : (found.value?.items ?? []).filter(({ id, alias_ids }) => ![id, ...alias_ids].includes(member.id)),
  );

  async function merge({ id, name }: Member): Promise<boolean> {
    if (!(await session.write('POST /players/{id}/merge', { id: member.id, body: { into_id: id } }))) return false;
    toasts.show('success', `${member.name} was merged into ${name}.`);
    onmerged?.();
    return true;
  }
</script>

<Sheet title="Merge {member.name}" tall={!into}>
  <p class="small muted">
    The player that you keep gains the tournaments, the notes and any details that they lack. It cannot be undone.
  </p>
  {#if !into}<SearchBox label="Search by name" first bind:value={q} />{/if}
  <Choices label={others.length > 0 ? 'Keep' : 'Nobody matches'} across={1}>
    {#each others as other (other.id)}
      <Choice
        title={other.name}
        detail={particularsOf(other)}
        chosen={other.id === kept?.id}
        onclick={() => (kept = other)}
      />
    {/each}
  </Choices>
  {#snippet footer()}
    <Button kind="solid" wide disabled={!kept} onclick={() => kept && sheets.closeAfter(merge(kept))}>
      {kept ? `Merge into ${kept.name}` : 'Merge'}
    </Button>
  {/snippet}
</Sheet>
