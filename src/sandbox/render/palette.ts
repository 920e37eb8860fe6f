/** From low to high. It rises in brightness all the way, so it can be read without telling hues apart. */
export const RAMP = [0x5a5fe0, 0x36b5a0, 0xffe95c] as const;

export const GROUND_COLOUR = 0x131b22;
