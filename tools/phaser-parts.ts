import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const SOURCE = normalizePath(join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src'));
const ENTRY = '\0phaser-parts';

/** Each adds itself to every scene as it loads. */
const SCENE_PARTS = [
  'events/EventEmitter',
  'cameras/2d/CameraManager',
  'gameobjects/GameObjectCreator',
  'gameobjects/GameObjectFactory',
  'scene/ScenePlugin',
  'gameobjects/DisplayList',
  'gameobjects/UpdateList',
  'gameobjects/graphics/GraphicsFactory',
  'gameobjects/shader/ShaderFactory',
  'gameobjects/spritegpulayer/SpriteGPULayerFactory',
];

/** All of `Phaser` that src/app/player/stage names. */
const CODE = `${SCENE_PARTS.map((part) => `import '${SOURCE}/${part}.js';`).join('\n')}
import constants from '${SOURCE}/const.js';
import Game from '${SOURCE}/core/Game.js';
import rendererEvents from '${SOURCE}/renderer/events/index.js';
import Scale from '${SOURCE}/scale/const/SCALE_MODE_CONST.js';
import Scene from '${SOURCE}/scene/Scene.js';
import textureEvents from '${SOURCE}/textures/events/index.js';
export default { ...constants, Game, Scale, Scene, Renderer: { Events: rendererEvents }, Textures: { Events: textureEvents } };`;

/** Phaser's source asks `typeof` of these, for its bundler to answer. */
const FEATURES = /typeof (WEBGL_RENDERER|CANVAS_RENDERER|WEBGL_DEBUG|FEATURE_SOUND)/g;

/** Builds only the parts of Phaser that the stage uses, from its source, which halves it. `vite dev` serves it whole. */
export function phaserParts(): Plugin {
  return {
    name: 'phaser-parts',
    apply: 'build',
    enforce: 'pre',
    resolveId: { filter: { id: /^phaser$/ }, handler: () => ENTRY },
    load: { filter: { id: /^\0phaser-parts$/ }, handler: () => CODE },
    transform: {
      filter: { id: /node_modules[\\/]phaser[\\/]src/, code: 'typeof ' },
      handler: (code) => code.replace(FEATURES, (_, feature) => String(feature === 'WEBGL_RENDERER')),
    },
  };
}
