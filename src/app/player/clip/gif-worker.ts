/** Choosing a frame's colours takes too long for the page's own thread. */
import { expose } from 'comlink';
import { GifWriter } from '../../../sandbox/render/gif.ts';

expose(GifWriter);
