<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { beforeNavigate } from '$app/navigation';
  import { provideSheets, Sheets } from './sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';

  interface Props {
    /** A layer holds one open sheet. With several, a sheet can open above another and leave it open. */
    layer?: Sheets;
    /** A sheet of a later layer is open above this one's. */
    is_covered?: boolean;
    children?: Snippet;
  }

  let { layer, is_covered, children }: Props = $props();

  const sheets = provideSheets(untrack(() => layer) ?? new Sheets(useToasts(), () => undefined));
  beforeNavigate((navigation) => {
    // The phone's Back closes the top sheet, and stays on the page. A link in the top sheet must not lose this one's edits.
    const is_back = navigation.type === 'popstate';
    if (!sheets.current || !(is_back || (is_covered && sheets.hasEdits()))) return sheets.close();
    navigation.cancel();
    if (!(is_back && is_covered)) sheets.dismiss();
  });
</script>

{@render children?.()}

<!-- This is a list of one, so that a sheet which is still finishing a request keeps its props after it has closed. -->
{#each sheets.current ? [sheets.current] : [] as sheet (sheet)}
  <sheet.Content {...sheet.props} />
{/each}
