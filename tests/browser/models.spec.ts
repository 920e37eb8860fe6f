import { expect } from '@playwright/test';
import { test } from '../support/page.ts';

test.use({ arrangement: '' });

test('a model opens with its chart in sight, and the knob that its question is about pinned', async ({ app, page }) => {
  await page.goto(`${app.url}?scenario=forest-fire`);
  await expect(page.locator('#charts-panel').getByText('The fire', { exact: true })).toBeInViewport();
  await expect(page.getByRole('textbox', { name: 'density', exact: true })).toBeVisible();
  await expect(app.button('Knobs')).toHaveCount(0);
});
