// Names tills and works them over HTTP. Amounts are in cents.

class Shift {
  constructor(client, { id, till_id }, opening) {
    Object.assign(this, { client, id, till_id, opening, path: `/shifts/${id}` });
  }

  /** Sends a command as the operator who opened the till. */
  do(command, body) {
    return this.client.post(`${this.path}/${command}`, body);
  }

  async view() {
    return (await this.client.get(this.path)).shift;
  }

  /** Returns the figures in the float's currency. */
  async money() {
    return (await this.view()).money[0];
  }
}

/** Names these tills, and returns their ids. */
export async function nameTills(admin, ...names) {
  const ids = [];
  for (const name of names) ids.push((await admin.post('/tills', { name })).id);
  return ids;
}

export async function openTill(client, till_id, float = 0) {
  const opening = await client.post(`/tills/${till_id}/open`, { float });
  const { items } = await client.get('/tills');
  return new Shift(client, items.find(({ id }) => id === till_id).shift, opening);
}
