/** Gives the commands about the tables' links, each with its weight and a function that makes its input. */
export function tableLinkCommands({ random, oneOf }, { table_links }, weight) {
  const table_id = () => oneOf(table_links)?.table_id ?? 'none';
  const once_made = (table_links.length > 0 ? 0.5 : 0.1) * weight;
  return {
    'table-links/make': [0.5 * weight, () => ({})],
    'table-links/end': [once_made, () => ({ table_id: table_id() })],
    'table-links/trust': [once_made, () => ({ table_ids: oneOf([undefined, [table_id()]]), trusted: random(3) > 0 })],
  };
}
