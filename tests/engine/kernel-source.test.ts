import { expect, test } from 'vitest';
import { compileKernels } from '../../tools/compile-kernels.ts';

test('the compiled kernels are those of the source, and `npm run kernels` renews them', async () => {
  await expect(await compileKernels()).toMatchFileSnapshot('../../engine/kernels/compiled.ts');
});
