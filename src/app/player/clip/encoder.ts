/** Turns what a canvas shows, time after time, into a file. */
export interface ClipEncoder {
  /** With its dot. */
  readonly extension: string;
  /** Takes the canvas as it is now, to be shown for this long. Gives false once the file is full. */
  add(milliseconds: number): Promise<boolean>;
  finish(): Promise<Blob>;
  /** Lets go of whatever it holds, finished or not. */
  close(): void;
}
