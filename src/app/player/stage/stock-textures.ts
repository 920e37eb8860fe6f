import Phaser from 'phaser';

const SIDE = 4;

/**
 * Phaser loads its three stock textures from `data:` images, and never starts where a host's policy forbids those. With
 * this in its configuration they are made from bytes.
 */
export const STOCK_TEXTURES = {
  // Its types leave out the null that it takes for "none".
  images: { default: null, missing: null, white: null } as unknown as Phaser.Types.Core.ImagesConfig,
  callbacks: {
    // Textures can be added only once the game has booted, which it does straight after this call.
    preBoot: ({ textures }: Phaser.Game): void =>
      queueMicrotask(() => {
        for (const [key, byte] of Object.entries({ __DEFAULT: 0, __MISSING: 0, __WHITE: 255 }))
          textures.addUint8Array(key, new Uint8Array(4 * SIDE * SIDE).fill(byte), SIDE, SIDE);
        textures.emit(Phaser.Textures.Events.READY);
      }),
  },
};
