<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { beforeNavigate } from '$app/navigation';
  import { provideSheets, Sheets } from './sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';

  interface Props {
    /** A layer holds one open sheet. With several, a sheet can open above another and leave it open. */
    layer?: Sheets;
    children?: Snippet;
  }

  let { layer, children }: Props = $props();

  const sheets = provideSheets(untrack(() => layer) ?? new Sheets(useToasts(), () => undefined));
  beforeNavigate((navigation) => {
    // The phone's Back closes a sheet, and stays on the page.
    if (!sheets.current || navigation.type !== 'popstate') return sheets.close();
    navigation.cancel();
    sheets.dismiss();
  });
</script>

{@render children?.()}

<!-- This is a list of one, so that a sheet which is still finishing a request keeps its props after it has closed. -->
{#each sheets.current ? [sheets.current] : [] as sheet (sheet)}
  <sheet.Content {...sheet.props} />
{/each}
