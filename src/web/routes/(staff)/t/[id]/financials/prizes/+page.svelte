<script lang="ts">
  import { goto } from '$app/navigation';
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import { pageOf } from '#lib/desk/pages.ts';
  import { ConfigEdit } from '#lib/setup/config-edit.svelte.ts';
  import PrizeFields from '#lib/setup/PrizeFields.svelte';
  import Form from '#lib/ui/Form.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';

  const desk = useDesk();
  const edit = new ConfigEdit(desk);
  const back = pageOf(desk.live, '/financials');
</script>

<div class="narrow stack">
  <PageTitle title="Prizes" {back} />
  <Form action="Save" readonly={!desk.may_act} onsubmit={async () => (await edit.save()) && goto(back)}>
    <div class="card stack">
      <PrizeFields format={desk.format} tonight={edit.tonight} bind:config={edit.config} />
      {#if desk.view.bubble_prizes.length > 0}
        <p class="small muted">The bubble prize is shaved from whatever table you set here.</p>
      {/if}
    </div>
  </Form>
</div>
