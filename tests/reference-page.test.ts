import { expect, test } from 'vitest';
import { referencePage } from '../tools/reference.ts';

test('the reference is up to date with the declarations', async () => {
  await expect(referencePage()).toMatchFileSnapshot('../docs/reference.md');
});
