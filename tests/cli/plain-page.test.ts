import { expect, test } from 'bun:test';
import { parse } from 'acorn';

const built = (name) => Bun.file(new URL(`../../dist/app/web/${name}`, import.meta.url)).text();

// Chromium 68 has all of ES2019's syntax, and none of ES2020's `?.` and `??`.
test.each([
  ['plain.js', 2019],
  ['old-browsers.js', 5],
])('%s has no syntax that an old TV would reject', async (name, ecmaVersion) => {
  expect(parse(await built(name), { ecmaVersion }).type).toBe('Program');
});

test('the plain page has no style that an old TV would drop', async () => {
  const rules = (await built('plain.css')).replace(/\/\*.*?\*\//gs, '');
  expect(rules).not.toMatch(
    /\b(min|max|clamp|color-mix)\(|\b(gap|inset|[a-z]+-(inline|block)):|\d(dvh|cq[wh])|:(is|has)\(/,
  );
});
