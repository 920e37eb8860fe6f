/** The colours that a scenario may name. They are chosen to read well on a dark ground. */
export const PALETTE: Readonly<Record<string, number>> = {
  amber: 0xf5b041,
  black: 0x000000,
  blue: 0x5aa9f7,
  brown: 0xa9794f,
  cyan: 0x4fd6e0,
  green: 0x5fc46b,
  grey: 0x8b96a3,
  lime: 0xb5d95a,
  orange: 0xf58a3c,
  pink: 0xf58fb8,
  purple: 0xb48cf2,
  red: 0xf2635f,
  teal: 0x36b5a0,
  white: 0xffffff,
  yellow: 0xf7e06b,
};

export function isColour(text: string): boolean {
  return Object.hasOwn(PALETTE, text) || /^#([0-9a-f]{3}){1,2}$/i.test(text);
}

/** A checked colour name, "#rgb" or "#rrggbb", as 0xRRGGBB. */
export function parseColour(text: string): number {
  if (!text.startsWith('#')) return PALETTE[text];
  const digits = text.slice(1);
  return Number.parseInt(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits, 16);
}

export function formatColour(rgb: number): string {
  return `#${(rgb & 0xffffff).toString(16).padStart(6, '0')}`;
}

export function blendColours(from: number, to: number, share: number): number {
  let blend = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    const start = (from >> shift) & 255;
    blend |= (start + (((to >> shift) & 255) - start) * share + 0.5) << shift;
  }
  return blend;
}

/** Set in an entity's colour column when it has a colour of its own, so that 0 can mean "as its species looks". */
export const OWN_COLOUR = 0x1000000;

/** As the colour column holds it. */
export function packColour([red, green, blue]: readonly number[]): number {
  return OWN_COLOUR | (red << 16) | (green << 8) | blue;
}
