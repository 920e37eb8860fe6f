/** Paints the shapes' outlines into canvases: white ones for the sprites to tint, and coloured ones for the legend. */
import type Phaser from 'phaser';
import { SHAPES, type ShapeName } from '../../../../engine/define/pen.ts';
import { OUTLINES } from '../../../sandbox/render/outlines.ts';

export const ATLAS_KEY = 'shapes';
const CELL = 256;
/** A shape takes up only the middle of its cell, so that shrunken copies of the atlas do not run shapes together. */
const SHAPE_PIXELS = 176;
/** A square is cut from the solid middle of its cell, so its edges stay hard however far it is stretched. */
const SQUARE_PIXELS = 4;

/** By shape number: how many of the atlas's pixels make up the shape's width. */
export const SHAPE_SPANS = SHAPES.map((shape) => (shape === 'square' ? SQUARE_PIXELS : SHAPE_PIXELS));

export function paintShape(shape: ShapeName, cell: number, span: number): ImageData {
  const image = new ImageData(cell, cell);
  const outline = OUTLINES[shape];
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

export function addAtlas(textures: Phaser.Textures.TextureManager): void {
  const canvas = document.createElement('canvas');
  // WebGL 1 makes mipmaps only for sides that are powers of two.
  const across = 2 ** Math.ceil(Math.log2(Math.sqrt(SHAPES.length)));
  canvas.width = across * CELL;
  canvas.height = across * CELL;
  const corners = SHAPES.map((_, i) => [(i % across) * CELL, Math.floor(i / across) * CELL]);
  SHAPES.forEach((shape, i) => {
    canvas.getContext('2d')?.putImageData(paintShape(shape, CELL, SHAPE_PIXELS), corners[i][0], corners[i][1]);
  });
  const texture = textures.addCanvas(ATLAS_KEY, canvas);
  SHAPES.forEach((shape, i) => {
    const side = shape === 'square' ? SQUARE_PIXELS : CELL;
    const inset = (CELL - side) / 2;
    texture?.add(shape, 0, corners[i][0] + inset, corners[i][1] + inset, side, side);
  });
}
