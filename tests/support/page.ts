import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { serve } from './server.ts';

/** The page as a user works it. */
export class App {
  readonly page: Page;
  readonly url: string;

  constructor(page: Page, url: string) {
    this.page = page;
    this.url = url;
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async tick(): Promise<number> {
    return Number((await this.page.locator('#tick').innerText()).replaceAll(',', ''));
  }

  async hash(): Promise<string> {
    await expect(this.page.locator('#hash')).not.toBeEmpty();
    return this.page.locator('#hash').innerText();
  }

  /** Opens a built-in and leaves it paused at tick 0. */
  async openAtStart(id: string): Promise<void> {
    await this.page.goto(`${this.url}?scenario=${id}`);
    await expect(this.page.locator('#legend button').first()).toBeVisible();
    await this.button('Step').click();
    await this.hash();
    await this.button('Restart').click();
    await expect(this.page.locator('#tick')).toHaveText('0');
  }

  async run(ticks: number): Promise<void> {
    const end = (await this.tick()) + ticks;
    await this.page.getByLabel('ticks', { exact: true }).fill(String(ticks));
    await this.button('Run').click();
    await expect(this.page.locator('#tick')).toHaveText(end.toLocaleString('en'), { timeout: 100_000 });
    await this.hash();
  }

  async type(control: string, value: string): Promise<void> {
    const field = this.page.getByRole('textbox', { name: control, exact: true });
    await field.fill(value);
    await field.press('Enter');
  }

  /** Waits until what the worker last sent has been drawn. */
  async settle(): Promise<void> {
    for (let i = 0; i < 6; i++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

export const test = base.extend<{ app: App }, { address: string }>({
  address: [
    async ({ browserName: _ }, use) => {
      const { url, stop } = await serve();
      await use(url);
      await stop();
    },
    { scope: 'worker' },
  ],
  app: async ({ page, address }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(new App(page, address));
    expect(errors).toEqual([]);
  },
});
