import { expose } from 'comlink';
import { Session } from './session.ts';

// Nothing may be awaited before this, or the page's first call is lost.
expose(new Session());
