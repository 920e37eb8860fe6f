import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { withoutDrawing } from '../../tools/without-drawing.ts';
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

  panel(title: string): Locator {
    return this.page.locator(`.panel[aria-label="${title}"]`);
  }

  /** Brings a panel into sight from the Panels menu, unless it is on show. */
  async openPanel(title: string): Promise<void> {
    const entry = this.page.locator('#panel-buttons').getByText(title, { exact: true });
    if ((await entry.getAttribute('aria-pressed')) === 'true') return;
    if (await this.button('Panels').isVisible()) await this.button('Panels').click();
    await entry.click();
    await expect(this.panel(title)).toBeVisible();
  }

  chart(name: string): Locator {
    return this.page.getByRole('region', { name, exact: true });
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
    await expect(this.page.locator('#legend button').first()).toBeAttached();
    await this.dismissBanners();
    await this.restartPaused();
  }

  async restartPaused(): Promise<void> {
    await this.button('Step').click();
    await expect(this.page.locator('#tick')).not.toHaveText('0');
    await expect(this.button('Play')).toBeVisible();
    await this.button('Restart').click();
    await expect(this.page.locator('#tick')).toHaveText('0');
  }

  async run(ticks: number): Promise<void> {
    if (await this.button('Pause').isVisible()) await this.button('Pause').click();
    await this.hash();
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

  async dismissBanners(): Promise<void> {
    await this.page
      .locator('#banners button.icon')
      .evaluateAll((buttons) => buttons.map((one) => (one as HTMLElement).click()));
  }

  async fromGallery(name: string): Promise<void> {
    await this.button('Gallery').click();
    await this.page.locator('#gallery').getByRole('button', { name, exact: true }).click();
  }

  async goTo(tick: number): Promise<void> {
    await this.page.getByLabel('Tick to go to').fill(String(tick));
    await this.button('Go').click();
    await expect(this.page.locator('#tick')).toHaveText(tick.toLocaleString('en'));
    await this.hash();
  }

  /** Presses these buttons in turn, and gives the file that the last one downloads. */
  async download(...buttons: (string | Locator)[]): Promise<{ name: string; path: string }> {
    const downloading = this.page.waitForEvent('download');
    for (const one of buttons) await (typeof one === 'string' ? this.button(one) : one).click();
    const download = await downloading;
    return { name: download.suggestedFilename(), path: await download.path() };
  }

  async shareLink(): Promise<string> {
    await this.button('Share').click();
    await expect(this.page.getByRole('textbox', { name: 'Link' })).toHaveValue(/#run=/);
    const link = await this.page.getByRole('textbox', { name: 'Link' }).inputValue();
    await expect(this.page.locator('#share-code')).toBeVisible({ visible: link.length <= 1000 });
    await this.button('Close').click();
    return link;
  }

  /** Opens a scenario written in YAML, as a file. */
  async openText(text: string): Promise<void> {
    await this.page
      .locator('#file')
      .setInputFiles({ name: 'mine.yaml', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await expect(this.page.locator('h1')).toHaveText(/^name: (.*)$/m.exec(text)?.[1] ?? 'Untitled');
  }

  /** Where any point of a world that is fitted to the view lies on the page. */
  async screen(worldWidth: number, worldHeight: number): Promise<(x: number, y: number) => [number, number]> {
    await this.settle();
    const {
      x: left,
      y: top,
      width,
      height,
    } = await this.page.locator('#world').evaluate((world) => world.getBoundingClientRect().toJSON());
    const scale = Math.min((width - 32) / worldWidth, (height - 32) / worldHeight);
    return (x, y) => [
      left + width / 2 + (x - worldWidth / 2) * scale,
      top + height / 2 + (y - worldHeight / 2) * scale,
    ];
  }

  async drag(from: [number, number], to: [number, number]): Promise<void> {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 3 });
    await this.page.mouse.up();
  }

  /** Waits until the browser's store has all that has been done. */
  async stored(): Promise<void> {
    await this.settle();
    await expect(this.page.locator('body')).not.toHaveAttribute('data-unsaved');
  }

  tool(name: string): Promise<void> {
    return this.page.getByRole('radio', { name, exact: true }).check();
  }

  /** Waits until what the worker last sent has been drawn. */
  async settle(): Promise<void> {
    for (let i = 0; i < 6; i++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

export const test = base.extend<{ app: App; arrangement: string; draws: boolean }, { address: string }>({
  // The one that the page was last left in. Tune has every control in sight; '' stands for a first visit.
  arrangement: ['Tune', { option: true }],
  // A test that looks at the world's pixels must ask for them.
  draws: [false, { option: true }],
  address: [
    async ({ browserName: _ }, use) => {
      const { url, stop } = await serve();
      await use(url);
      await stop();
    },
    { scope: 'worker' },
  ],
  app: async ({ page, address, arrangement, draws }, use) => {
    if (!draws) await page.addInitScript(withoutDrawing);
    if (arrangement)
      await page.addInitScript((name) => {
        if (location.protocol === 'http:') localStorage['ecotone arrangement'] ??= JSON.stringify(name);
      }, arrangement);
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(new App(page, address));
    expect(errors).toEqual([]);
  },
});
