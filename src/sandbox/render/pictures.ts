import type { AddedShape, Picture } from '../../../engine/define/pen.ts';
import { Space } from '../../../engine/space/space.ts';
import type { Frame } from './frame.ts';
import { Painter } from './painter.ts';

/** A trait's picture as plain data, in the form of a frame. */
export interface DrawnPicture extends Frame {
  readonly caption: string;
  readonly description: string;
}

export function drawPicture(picture: Picture, shapes: readonly AddedShape[]): DrawnPicture {
  const { caption, description = caption, width, height } = picture;
  const space = new Space({ width, height, edges: 'wall', tileSize: 1, tiled: false });
  const painter = new Painter(space, shapes, { x: 0, y: 0, width, height }, 1, new ArrayBuffer(0));
  const ground = painter.sprites;
  picture.draw(painter);
  const { sprites, labels } = painter;
  return { caption, description, width, height, shapes, ground, layers: [], keys: [], sprites, labels };
}
