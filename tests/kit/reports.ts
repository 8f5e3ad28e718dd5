// Reads reports over HTTP. Amounts are in cents.

const searchOf = (query) => new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined));

export function takingsOf(client, from, to = from, more = {}) {
  return client.get(`/reports/takings?${searchOf({ from, to, ...more })}`);
}

/** Returns the amount of each figure that is not zero. */
export function amountsIn({ figures }) {
  return Object.fromEntries(Object.entries(figures).flatMap(([name, { amount }]) => (amount ? [[name, amount]] : [])));
}

export function partsOf({ figures }, name) {
  return Object.fromEntries(figures[name].parts.map(({ name, amount }) => [name, amount]));
}

/** Returns all the items of one of a report's figures, which it reads a page at a time. */
export async function itemsBehind(client, { from, to, currency }, choice, limit = 1000) {
  const items = [];
  for (;;) {
    const query = { from, to, currency, ...choice, limit, offset: items.length };
    const page = await client.get(`/reports/takings/items?${searchOf(query)}`);
    items.push(...page.items);
    if (items.length >= page.count) return items;
  }
}
