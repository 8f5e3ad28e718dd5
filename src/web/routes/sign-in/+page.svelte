<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import type { ResolvedPathname } from '$app/types';
  import { send } from '#lib/api/send.ts';
  import { useDevice } from '#lib/device.svelte.ts';
  import Doorway from '#lib/staff/Doorway.svelte';
  import Keypad from '#lib/ui/Keypad.svelte';
  import TextField from '#lib/ui/TextField.svelte';
  import { Refusal } from '#rules/refusal.ts';

  const { operator_name } = useDevice();

  let venue_name = $state('Felt');
  let name = $state(operator_name.value);
  let pin = $state('');
  let pending = $state(false);
  let refusal = $state('');

  void send('GET /box').then(async (box) => {
    if (box instanceof Refusal) return;
    venue_name = box.venue_name;
    if (box.needs_setup) await goto(resolve('/setup'), { replace: true });
  });

  async function signIn(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    pending = true;
    const reply = await send('POST /auth/login', { body: { name, pin } });
    pending = false;
    pin = '';
    refusal = reply instanceof Refusal ? reply.detail : '';
    if (refusal) return;
    operator_name.value = name.trim();
    await goto((page.state.return_to as ResolvedPathname | undefined) ?? resolve('/(staff)/(venue)'), {
      replace: true,
    });
  }
</script>

<Doorway title={venue_name} detail="Sign in with your name and PIN." width={320}>
  <form class="stack" onsubmit={signIn}>
    <TextField label="Name" autocomplete="username" bind:value={name} />
    <p class="small toned" data-tone="danger" role="alert">{refusal}</p>
    <Keypad {pending} bind:pin />
  </form>
</Doorway>

<style>
  p {
    min-height: 1.35em;
    text-align: center;
  }
</style>
