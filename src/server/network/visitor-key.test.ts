import { expect, test } from 'bun:test';
import { visitorKeyOf } from './visitor-key.ts';

test.each([
  ['203.0.113.9', '203.0.113.9'],
  ['203.0.113.9:51234', '203.0.113.9'],
  ['::ffff:203.0.113.9', '203.0.113.9'],
  ['2001:DB8:0:7:aaaa:bbbb:cccc:dddd', '2001:db8:0:7::/64'],
  ['[2001:0db8::7:0:0:0:1]:443', '2001:db8:0:7::/64'],
  ['2001:db8::', '2001:db8:0:0::/64'],
  ['fe80::1%eth0', 'fe80:0:0:0::/64'],
  ['::1', '0:0:0:0::/64'],
  ['whatever was typed', 'unknown'],
  ['', 'unknown'],
])('the address "%s" is counted under %s', (address, key) => {
  expect(visitorKeyOf(address)).toBe(key);
});
