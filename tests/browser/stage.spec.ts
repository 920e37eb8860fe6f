import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { test } from '../support/page.ts';

test.use({ draws: true });

/** A red bird flies a tile a tick along the middle of the world. */
const BIRD = `format: 2
name: Bird
world: { width: 20, height: 9 }
regions: { pond: { tiles: [0, 0, 6, 2], colour: blue } }
species: { bird: { look: { shape: square, colour: '#f00' }, rules: [{ name: fly, do: forward(1) }] } }
populate: [{ species: bird, tile: [2, 4], heading: 1.5707963, name: <b>Ada</b> }]
view: { pauseOnStart: true, speed: 1 }
`;

test.beforeEach(async ({ app, page }) => {
  await page.goto(`${app.url}?scenario=cells`);
  await expect(page.locator('h1')).toHaveText('Cells');
  await app.openText(BIRD);
  await app.dismissBanners();
});

async function colourAt(app, x, y) {
  const [left, top] = (await app.screen(20, 9))(x, y);
  return [...decode(await app.page.screenshot({ clip: { x: left, y: top, width: 1, height: 1 } })).data.slice(0, 3)];
}

async function record(app, format, seconds) {
  await app.button('File').click();
  await app.button('Record a clip…').click();
  await app.page.getByRole('dialog').getByLabel('Format').selectOption(format);
  await app.page.getByLabel('Seconds').fill(String(seconds));
  await app.button('Record').click();
}

test('a tooltip, a name, a trail and the light theme show, and leave the run alone', async ({ app, page }) => {
  const [tip, hash] = [page.getByRole('tooltip'), await app.hash()];
  await page.mouse.move(...(await app.screen(20, 9))(2.5, 4.5));
  await expect(tip).toContainText('<b>Ada</b>, bird 1');
  await page.keyboard.press('Escape');
  await expect(tip).toBeHidden();

  const inkedLabels = () =>
    page.locator('#labels').evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((level) => level > 0).length;
    });
  const withPlaces = await inkedLabels();
  await page.getByLabel('Places', { exact: true }).uncheck();
  await expect.poll(inkedLabels).toBeLessThan(withPlaces);
  expect(await inkedLabels()).toBeGreaterThan(0);

  await page.getByLabel('Trails').check();
  await app.settle();
  await app.run(3);
  await expect.poll(async () => (await colourAt(app, 4.5, 4.5))[0]).toBeGreaterThan(50);
  await app.goTo(0);
  await expect.poll(() => colourAt(app, 4.5, 4.5)).toEqual([0x13, 0x1b, 0x22]);

  await page.locator('#theme').click();
  await expect.poll(async () => Math.min(...(await colourAt(app, 4.5, 4.5)))).toBeGreaterThan(240);
  await page.locator('#theme').click();
  await expect.poll(() => colourAt(app, 2.5, 4.5)).toEqual([255, 0, 0]);
  expect(await app.hash()).toBe(hash);
});

test('a GIF shows a creature between its tiles, and a video plays for its length', async ({ app, page }) => {
  await app.button('Play').click();
  let downloading = page.waitForEvent('download');
  await record(app, 'GIF', 3);
  const gif = new GifReader(readFileSync(await (await downloading).path()));
  const screen = new Uint8Array(4 * gif.width * gif.height);
  const leftEdges = Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, screen);
    const row = screen.subarray(4 * gif.width * (gif.height >> 1));
    return (20 * row.findIndex((level, at) => at % 4 === 0 && level > 200 && row[at + 1] < 60)) / 4 / gif.width;
  });
  expect(leftEdges.some((x) => Math.abs(x - Math.round(x)) > 0.2)).toBe(true);

  await record(app, 'Video', 60);
  await app.button('Discard').click();
  downloading = page.waitForEvent('download');
  await record(app, 'Video', 1);
  const video = await downloading;
  expect(video.suggestedFilename()).toMatch(/\.(mp4|webm)$/);
  const seconds = await page.evaluate(
    async (bytes) => {
      const player = document.createElement('video');
      player.src = URL.createObjectURL(new Blob([Uint8Array.from(bytes)]));
      await new Promise((resolve, reject) => Object.assign(player, { onloadeddata: resolve, onerror: reject }));
      return player.duration;
    },
    [...readFileSync(await video.path())],
  );
  expect(seconds).toBeCloseTo(1, 0);
});
