/** Paints the shapes' outlines into canvases: white ones for the sprites to tint, and coloured ones for the legend. */

import type Phaser from 'phaser';
import type { AddedShape } from '../../../../engine/define/pen.ts';
import type { Outline } from '../../../sandbox/render/outlines.ts';
import { outlinesWith } from '../../../sandbox/render/outlines.ts';

const CELL = 256;
/** A shape takes up only the middle of its cell, so that shrunken copies of the atlas do not run shapes together. */
const SHAPE_PIXELS = 176;
/** A square is cut from the solid middle of its cell, so its edges stay hard however far it is stretched. */
const SQUARE_PIXELS = 4;

export interface Atlas {
  /** Its texture's key. */
  readonly key: string;
  /** By shape number: the frame's name, and how many of the atlas's pixels make up the shape's width. */
  readonly names: readonly string[];
  readonly spans: readonly number[];
}

export function paintShape(outline: Outline, cell: number, span: number): ImageData {
  const image = new ImageData(cell, cell);
  const half = span / 2;
  image.data.fill(255);
  for (let row = 0; row < cell; row++) {
    for (let column = 0; column < cell; column++) {
      const outside = outline((column + 0.5 - cell / 2) / half, (row + 0.5 - cell / 2) / half) * half;
      image.data[4 * (row * cell + column) + 3] = 255 * (0.5 - outside);
    }
  }
  return image;
}

/** The stock shapes, and after them those that traits have added. */
export function addAtlas(textures: Phaser.Textures.TextureManager, added: readonly AddedShape[]): Atlas {
  const outlines = [...outlinesWith(added)];
  const [key, names] = [`shapes ${JSON.stringify(added)}`, outlines.map(([name]) => name)];
  const atlas = { key, names, spans: names.map((name) => (name === 'square' ? SQUARE_PIXELS : SHAPE_PIXELS)) };
  if (textures.exists(key)) return atlas;
  const canvas = document.createElement('canvas');
  // WebGL 1 makes mipmaps only for sides that are powers of two.
  const across = 2 ** Math.ceil(Math.log2(Math.sqrt(names.length)));
  canvas.width = across * CELL;
  canvas.height = across * CELL;
  const corners = names.map((_, i) => [(i % across) * CELL, Math.floor(i / across) * CELL]);
  outlines.forEach(([, outline], i) => {
    canvas.getContext('2d')?.putImageData(paintShape(outline, CELL, SHAPE_PIXELS), corners[i][0], corners[i][1]);
  });
  const texture = textures.addCanvas(key, canvas);
  names.forEach((name, i) => {
    const side = name === 'square' ? SQUARE_PIXELS : CELL;
    const inset = (CELL - side) / 2;
    texture?.add(name, 0, corners[i][0] + inset, corners[i][1] + inset, side, side);
  });
  return atlas;
}
